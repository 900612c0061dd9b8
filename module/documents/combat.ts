import { loadEngine } from "../engine/load.ts";

export class PsykanaCombat extends Combat {
  /** Each ruleset has its own formula, which lasting effects can change. */
  override async rollInitiative(
    ids: string | string[],
    options: Parameters<Combat["rollInitiative"]>[1] = {},
  ): Promise<this> {
    if (options.formula) return super.rollInitiative(ids, options);
    const { initiativeOf } = await loadEngine();
    const byFormula = new Map<string | undefined, string[]>();
    for (const id of [ids].flat()) {
      const formula = await initiativeOf(this.combatants.get(id)?.actor);
      byFormula.set(formula, [...(byFormula.get(formula) ?? []), id]);
    }
    for (const [formula, group] of byFormula) await super.rollInitiative(group, { ...options, formula });
    return this;
  }
}
