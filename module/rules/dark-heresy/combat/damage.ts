import { evaluate, type Variables } from "../../core/formula.ts";
import { sumOf, type Term } from "../../core/modifiers.ts";
import { enumerate, memoise } from "../../core/odds.ts";
import { dice, show, type DiceRequest, type Pool, type Rule } from "../../core/rule.ts";
import { label, t, type Text } from "../../core/text.ts";
import { D100 } from "../trials/roll.ts";
import { tear, tornPools } from "./tearing.ts";

/** How one hit's damage is rolled. */
export interface Damage {
  formula: string;
  variables: Variables;
  bonuses: Term[];
  tearing: boolean;
  unstable: boolean;
  /** The target is helpless, so two rolls are added. */
  twice: boolean;
  accurateDice: number;
  /** What confirms Righteous Fury; null for an attacker who has none. */
  furyTarget: number | null;
}

interface Tally {
  total: number;
  /** A die has shown a natural 10, and no test has yet denied the Fury. */
  furious: boolean;
}

/** Its dice do not depend on the tally, which lets the odds play each stage once and not once for every earlier roll. */
interface Stage {
  needsFury?: boolean;
  /** The dice that Tearing rolls for it, which it is then given. */
  tears?: DiceRequest | undefined;
  roll(torn?: Pool): Rule<(tally: Tally) => Tally>;
}

const TEN = 10;
/** Ends the run of exploding dice, at odds that no table will ever meet. */
const MOST_FURY_DICE = 15;

const adding =
  (amount: number, ten = false) =>
  ({ total, furious }: Tally): Tally => ({ total: total + amount, furious: furious || ten });

/** A d5 stands for a d10 halved, so its 5 was a natural 10 half of the time. */
function* showsTen({ sides }: DiceRequest, { marked }: Pool): Rule<boolean> {
  if (sides === TEN) return marked > 0;
  return sides === TEN / 2 && (yield* dice(marked, 2, [2])).marked > 0;
}

/** Works the formula out, standing between it and its dice. `torn` answers the first dice that it asks for. */
function* rollFormula(damage: Damage, name: Text, bonuses: Term[], torn?: Pool): Rule<Tally> {
  const run = evaluate(damage.formula, damage.variables);
  let furious = false;
  let step = run.next();
  for (let given = torn; !step.done; given = undefined) {
    const request = step.value as DiceRequest;
    const pool = given ?? (yield* dice(request.count, request.sides, [request.sides]));
    furious ||= damage.furyTarget !== null && (yield* showsTen(request, pool));
    step = run.next(pool);
  }
  const { faces } = step.value;
  const total = Math.max(0, step.value.total + sumOf(bonuses));
  if (!bonuses.length) yield* show({ kind: "amount", label: name, faces, total });
  else {
    const terms = [{ label: label("damage"), value: step.value.total }, ...bonuses];
    yield* show({ kind: "roll", label: name, faces, terms, total });
  }
  return { total, furious };
}

function firstDiceOf({ formula, variables }: Damage): DiceRequest | undefined {
  const step = evaluate(formula, variables).next();
  return step.done ? undefined : (step.value as DiceRequest);
}

const formulaStage = (damage: Damage, name: Text, bonuses: Term[]): Stage => ({
  tears: damage.tearing ? firstDiceOf(damage) : undefined,
  *roll(torn) {
    const { total, furious } = yield* rollFormula(damage, name, bonuses, torn);
    return adding(total, furious);
  },
});

const accurateStage = (count: number): Stage => ({
  *roll() {
    const { total, marked, faces } = yield* dice(count, TEN, [TEN]);
    yield* show({ kind: "amount", label: t("dh.hit.accurate"), faces, total });
    return adding(total, marked > 0);
  },
});

const confirmStage = (value: number): Stage => ({
  needsFury: true,
  *roll() {
    const { total } = yield* dice(D100.count, D100.sides);
    const success = total <= value;
    const target = { label: label("target"), value };
    yield* show({ kind: "roll", label: t("dh.hit.furyTest"), faces: [total], terms: [], total, target, success });
    return (tally) => ({ ...tally, furious: success });
  },
});

const FURY: Stage = {
  needsFury: true,
  *roll() {
    const faces: number[] = [];
    do faces.push((yield* dice(1, TEN)).total);
    while (faces.at(-1) === TEN && faces.length < MOST_FURY_DICE);
    const total = faces.reduce((sum, face) => sum + face, 0);
    yield* show({ kind: "amount", label: t("dh.hit.fury"), faces, total });
    return adding(total);
  },
};

const UNSTABLE: Stage = {
  *roll() {
    const { total: face, faces } = yield* dice(1, TEN);
    const factor = face === 1 ? 0.5 : face === TEN ? 2 : 1;
    const name = factor === 1 ? label("unstable") : t(factor > 1 ? "dh.hit.surges" : "dh.hit.sputters");
    yield* show({ kind: "amount", label: name, faces, total: face });
    return (tally) => ({ ...tally, total: Math.ceil(tally.total * factor) });
  },
};

const stagesOf = (damage: Damage, name: Text): Stage[] => [
  formulaStage(damage, name, damage.bonuses),
  ...(damage.twice ? [formulaStage(damage, t("dh.hit.helpless"), [])] : []),
  ...(damage.accurateDice ? [accurateStage(damage.accurateDice)] : []),
  ...(damage.furyTarget === null ? [] : [confirmStage(damage.furyTarget), FURY]),
  ...(damage.unstable ? [UNSTABLE] : []),
];

const UNROLLED: Tally = { total: 0, furious: false };

const isDue = ({ needsFury }: Stage, { furious }: Tally): boolean => !needsFury || furious;

/** One hit's damage, before armour and Toughness. It only rolls and shows. */
export function* rollDamage(damage: Damage, name: Text = label("damage")): Rule<number> {
  let tally = UNROLLED;
  for (const stage of stagesOf(damage, name)) {
    if (!isDue(stage, tally)) continue;
    const apply = yield* stage.roll(stage.tears && (yield* tear(stage.tears)));
    tally = apply(tally);
  }
  return tally.total;
}

type Spread = Map<number, { tally: Tally; chance: number }>;

function after(stage: Stage, before: Spread): Spread {
  const spread: Spread = new Map();
  const add = (tally: Tally, chance: number): void => {
    const key = tally.total * 2 + Number(tally.furious);
    spread.set(key, { tally, chance: chance + (spread.get(key)?.chance ?? 0) });
  };
  const due = [...before.values()].filter(({ tally }) => isDue(stage, tally));
  for (const { tally, chance } of before.values()) if (!isDue(stage, tally)) add(tally, chance);
  for (const [torn, share] of stage.tears ? tornPools(stage.tears) : [[undefined, 1] as const]) {
    enumerate(
      () => stage.roll(torn),
      (apply, rolled) => {
        for (const { tally, chance } of due) add(apply(tally), chance * share * rolled);
      },
    );
  }
  return spread;
}

/** The exact chance of each amount that `rollDamage` can give, from the same stages. */
export const damageChances = memoise((damage: Damage): { amount: number; chance: number }[] => {
  const start: Spread = new Map([[0, { tally: UNROLLED, chance: 1 }]]);
  const spread = stagesOf(damage, "").reduce((before, stage) => after(stage, before), start);
  const chances = new Map<number, number>();
  for (const { tally, chance } of spread.values()) chances.set(tally.total, chance + (chances.get(tally.total) ?? 0));
  return [...chances].map(([amount, chance]) => ({ amount, chance })).sort((low, high) => low.amount - high.amount);
});
