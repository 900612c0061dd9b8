import type { Item } from "../../core/actor.ts";
import { listed, loadListed } from "../../core/catalogue.ts";
import { bounds } from "../../core/formula.ts";
import { refuse } from "../../core/refusal.ts";
import { pin, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { fold } from "../../core/spelling.ts";
import { label } from "../../core/text.ts";
import { disciplinesOf } from "../powers/psyker.ts";
import { DISCIPLINES, type Character, type Power } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import type { Career } from "./shapes.ts";

/** The powers that a Psy Rating grants. */

export type Grant = Career["psyRatings"][number];
export type Characteristics = Character["system"]["characteristics"];

/** So many powers from any of these disciplines. */
export interface Allowance {
  name: "minorPowers" | "disciplinePowers" | "newDiscipline";
  count: number;
  disciplines: string[];
}

/** What is granted for good must not depend on a drug or a power that will wear off. */
export const unaffected = (actor: Character): Character => ({ ...actor, effects: [], statuses: [] });

/** With `alternative`, it is the new discipline that some ratings offer in place of their powers. */
export function allowancesOf(grant: Grant, actor: Character, alternative = false): Allowance[] {
  const variables = variablesOf(unaffected(actor));
  const countOf = (formula: string): number => (formula.trim() ? bounds(formula, variables)[0] : 0);
  const known = disciplinesOf(actor);
  const unknown = DISCIPLINES.filter((discipline) => !known.includes(discipline));
  const opening: Allowance = { name: "newDiscipline", count: 1, disciplines: unknown };
  const usual: Allowance[] = [
    { name: "minorPowers", count: countOf(grant.minorPowers), disciplines: ["minor"] },
    { name: "disciplinePowers", count: countOf(grant.disciplinePowers), disciplines: known },
    ...(grant.newDiscipline === "asWell" ? [opening] : []),
  ];
  return (alternative ? [opening] : usual).filter(({ count, disciplines }) => count > 0 && disciplines.length);
}

/** Those of the powers that an allowance covers. `known` are the folded names of the psyker's own. */
export const coveredBy = <P extends Item<Power>>({ disciplines }: Allowance, powers: P[], known: string[]): P[] =>
  powers.filter(({ name, system }) => disciplines.includes(system.discipline) && !known.includes(fold(name)));

/** Each power once, however often it is named. */
export function* loadPowers(references: string[], scope: Scope): Rule<Item<Power>[]> {
  const powers = new Map<string, Item<Power>>();
  for (const reference of new Set(references)) {
    const power = yield* loadListed<Power>(reference, ["dhPower"], scope);
    powers.set(fold(power.name), power);
  }
  return [...powers.values()];
}

/** Refuses unless the powers fill every allowance, as far as there are powers left to learn. */
export function* checkPicks(powers: Item<Power>[], allowances: Allowance[], known: string[]): Rule {
  const stray = powers.find((power) => !allowances.some((allowance) => coveredBy(allowance, [power], known).length));
  if (stray) refuse("dh.career.refusal.notGranted", { name: stray.name });
  for (const allowance of allowances) {
    const picked = coveredBy(allowance, powers, known).length;
    if (picked === allowance.count) continue;
    const left = yield* pin(`left ${allowance.name}`, async ({ world }) => {
      const all = (await listed(world, "dhPower")) as Item[] as Item<Power>[];
      return coveredBy(allowance, all, known).length;
    });
    const count = Math.min(allowance.count, left);
    if (picked < count || picked > allowance.count)
      refuse("dh.career.refusal.picks", { list: label(allowance.name), count, picked });
  }
}

/** A blank character as it would be with these characteristics. */
export const withCharacteristics = (blank: Character, characteristics: Characteristics): Character => ({
  ...blank,
  system: { ...blank.system, characteristics },
});

/** How many minor powers a new character of this career knows. */
export function firstPowerCount({ psyRating, psyRatings: [grant] }: Career, actor: Character): number {
  const allowances = psyRating && grant ? allowancesOf(grant, actor) : [];
  return allowances.find(({ name }) => name === "minorPowers")?.count ?? 0;
}
