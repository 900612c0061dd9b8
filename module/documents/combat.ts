import { loadEngine } from "../engine/load.ts";

const tiebreakOf = ({ initiative, flags }: Combatant.Stored): number =>
  initiative === null ? 0 : (flags.psykana?.tiebreak ?? 0);

export class PsykanaCombat extends Combat {
  /** Each ruleset has its own formula, which lasting effects can change. */
  override async rollInitiative(
    ids: string | string[],
    options: Parameters<Combat["rollInitiative"]>[1] = {},
  ): Promise<this> {
    if (options.formula) return super.rollInitiative(ids, options);
    const { initiativeOf } = await loadEngine();
    const byFormula = new Map<string | undefined, string[]>();
    const updates = [];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      const { formula, tiebreak } = await initiativeOf(combatant?.actor);
      byFormula.set(formula, [...(byFormula.get(formula) ?? []), id]);
      if (tiebreak && combatant?.isOwner) updates.push({ _id: id, flags: { psykana: { tiebreak } } });
    }
    if (updates.length) await this.updateEmbeddedDocuments("Combatant", updates);
    for (const [formula, group] of byFormula) await super.rollInitiative(group, { ...options, formula });
    return this;
  }

  /** The tiebreak is stored with the roll, so that nothing shows it and no later wound reorders the fight. */
  protected override _sortCombatants(a: Combatant.Stored, b: Combatant.Stored): number {
    return (a.initiative === b.initiative && tiebreakOf(b) - tiebreakOf(a)) || super._sortCombatants(a, b);
  }
}
