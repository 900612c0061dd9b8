import type { Targeting } from "../../core/targeting.ts";
import { evaluate, type Variables } from "../../core/formula.ts";
import { enumerate, tidy } from "../../core/odds.ts";
import { chanceToHit, mayRollToHit } from "../../core/rehearsal.ts";
import { t } from "../../core/text.ts";
import { darkHeresy } from "../ruleset.ts";
import type { Power } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { outOfRange } from "./check.ts";
import { planOf, type ManifestCall, type Plan } from "./plan.ts";
import { baseRange, unspent } from "./range.ts";
import { chanceToReach, overbleedChances, safestDice } from "./roll.ts";

/** What a Power Roll may come to once it has manifested: its overbleed, its reach and its rolls to hit. */

export interface Prospects {
  /** The mean number of steps, with none for a failure. */
  overbleed: number;
  /** When it counts on overbleed for range: the chance that it manifests and gets to every target. */
  reaches?: number;
  /** When it has to hit: the chance that it manifests and hits at least once. */
  lands?: number;
}

const spending = (power: Power, steps: number, options: string[]): Variables => ({
  ...unspent(power),
  ...Object.fromEntries(options.map((name) => [name, steps])),
  overbleed: steps,
  turned: 0,
});

function withRange({ actor, item }: ManifestCall, spent: Variables): Variables {
  const { system: power } = item;
  // `baseRange` spends nothing on the options, so it is told of none.
  const whole = { ...power, overbleed: { ...power.overbleed, options: [] } };
  return { ...spent, range: baseRange(whole, { ...variablesOf(actor), ...spent }) ?? 0 };
}

const chancesFor = ({ threshold, bonus, overbleedStep }: Plan, dice: number): number[] =>
  overbleedChances(dice, threshold - bonus, overbleedStep);

export function targetingOf(call: ManifestCall, plan = planOf(call)): Targeting {
  const { actor, rules, view, item } = call;
  const { name, system: power } = item;
  const most = Math.max(0, chancesFor(plan, plan.dice).length - 1);
  const best = withRange(call, spending(power, most, Object.keys(unspent(power))));
  return {
    ...{ actor, rules, view, name, ruleset: darkHeresy },
    targets: plan.targets,
    point: call.point,
    consequences: power.consequences,
    variables: withRange(call, spending(power, 0, [])),
    atBest: { variables: best, proviso: t("dh.power.withOverbleed") },
    helpful: power.aimedAt === "friend" && power.beneficial,
    targetsOptional: power.aimedAt !== "friend" && power.aimedAt !== "foe",
  };
}

/** Steps go to the first option, as they do when the player names none, unless they are needed for range. */
function spentOn(call: ManifestCall, steps: number, reaching: boolean): Variables {
  const power = call.item.system;
  const ways = power.overbleed.options.map(({ name }) => withRange(call, spending(power, steps, [name])));
  if (reaching) ways.sort((first, second) => (second.range ?? 0) - (first.range ?? 0));
  return ways[0] ?? withRange(call, spending(power, steps, []));
}

const isReaching = (call: ManifestCall, { stretch }: Plan): boolean => stretch && outOfRange(call).length > 0;

/** Gives the prospects of any number of dice, which share the work on each number of steps. */
export function prospectsOf(given: ManifestCall, plan: Plan): (dice: number) => Prospects {
  // A call looks its actor up afresh each time, and each copy would gather its modifiers again.
  const call = { ...given };
  const { actor, view, item, rules } = call;
  const use = mayRollToHit(item.system.consequences, rules) ? targetingOf(call, plan) : undefined;
  const reaching = isReaching(call, plan);
  const mustHit = use !== undefined && chanceToHit(use) !== undefined;

  function outcomeOf(steps: number): { reaches: number; lands: number } {
    const variables = spentOn(call, steps, reaching);
    if (!reaching) return { reaches: 1, lands: mustHit ? (chanceToHit({ ...use, variables }) ?? 0) : 0 };
    const outcome = { reaches: 0, lands: 0 };
    enumerate(
      () => evaluate(item.system.range, { ...variablesOf(actor), ...variables }),
      ({ total: range }, chance) => {
        const targets = plan.targets.filter((uuid) => !view.beyond(actor.uuid, uuid, range));
        if (targets.length === plan.targets.length) outcome.reaches += chance;
        if (mustHit && targets.length)
          outcome.lands += chance * (chanceToHit({ ...use, targets, variables: { ...variables, range } }) ?? 0);
      },
    );
    return outcome;
  }

  const outcomes: ReturnType<typeof outcomeOf>[] = [];
  const at = (steps: number): ReturnType<typeof outcomeOf> => (outcomes[steps] ??= outcomeOf(steps));
  return (dice) => {
    const mean = (measure: (steps: number) => number): number =>
      tidy(chancesFor(plan, dice).reduce((sum, chance, steps) => sum + chance * measure(steps), 0));
    return {
      overbleed: mean((steps) => steps),
      ...(reaching && { reaches: mean((steps) => at(steps).reaches) }),
      ...(mustHit && { lands: mean((steps) => at(steps).lands) }),
    };
  };
}

/** A power that falls short of its target has failed as surely as one that falls short of its threshold. */
export function advisedDice(call: ManifestCall): number {
  const plan = planOf(call);
  const prospects = isReaching(call, plan) ? prospectsOf(call, plan) : undefined;
  const chance = (dice: number): number =>
    prospects?.(dice).reaches ?? chanceToReach(dice, plan.threshold - plan.bonus);
  return safestDice(plan.restraint.psyRating, chance);
}
