import { enumerate, memoise, oddsOf } from "../../core/odds.ts";
import { dice, type Rule } from "../../core/rule.ts";
import type { RollLine } from "../../core/card/lines.ts";
import type { Term } from "../../core/modifiers.ts";
import { label, t, type Text } from "../../core/text.ts";

export interface PowerRoll {
  dice: number;
  bonus: number;
  threshold: number;
  /** The faces that bring phenomena; none for upkeep. */
  mark: number[];
  /** How many of those faces do not count. */
  ignored: number;
}

export interface PowerResult {
  faces: number[];
  total: number;
  success: boolean;
  margin: number;
  phenomena: number;
}

export const phenomenaFrom = (marked: number, ignored: number): number => Math.max(0, marked - ignored);

export function* powerRoll({ dice: count, bonus, threshold, mark, ignored }: PowerRoll): Rule<PowerResult> {
  const { faces, total, marked } = yield* dice(count, 10, mark);
  const margin = total + bonus - threshold;
  const phenomena = phenomenaFrom(marked, ignored);
  return { faces, total: total + bonus, success: count > 0 && margin >= 0, margin, phenomena };
}

export const quietRoll = (dice: number, bonus: number, threshold: number): Rule<PowerResult> =>
  powerRoll({ dice, bonus, threshold, mark: [], ignored: 0 });

/** The chance that the dice alone come to the number needed. */
export const chanceToReach = memoise(
  (dice: number, needed: number): number =>
    oddsOf(() => quietRoll(dice, 0, needed), { success: ({ success }) => success }).success,
);

export const overbleedOf = ({ success, margin }: PowerResult, step: number): number =>
  success && step ? Math.floor(margin / step) : 0;

/** The chance of manifesting with each number of steps of overbleed, from none to the most that the dice allow. */
export const overbleedChances = memoise((dice: number, needed: number, step: number): number[] => {
  const chances: (number | undefined)[] = [];
  enumerate(
    () => quietRoll(dice, 0, needed),
    (result, chance) => {
      const steps = overbleedOf(result, step);
      if (result.success) chances[steps] = (chances[steps] ?? 0) + chance;
    },
  );
  return Array.from(chances, (chance) => chance ?? 0);
});

const SAFE_ENOUGH = 0.95;

/** Each die risks the warp, so this is the fewest that are nearly sure to work, or all if none is. */
export function safestDice(psyRating: number, chanceWith: (dice: number) => number): number {
  for (let dice = 1; dice < psyRating; dice++) if (chanceWith(dice) >= SAFE_ENOUGH) return dice;
  return psyRating;
}

export function rollLine(name: Text, result: PowerResult, terms: Term[], verdict: Text): RollLine {
  const { faces, total, success, margin } = result;
  return {
    kind: "roll",
    label: name,
    faces,
    terms,
    total,
    success,
    target: { label: label("threshold"), value: total - margin },
    notes: [verdict, t(margin < 0 ? "dh.power.short" : "dh.power.margin", { margin: Math.abs(margin) })],
  };
}
