import type { Odds } from "../../core/odds.ts";
import { refuse } from "../../core/refusal.ts";
import type { Table } from "../../core/tables.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Figure, Prompt } from "../../core/views.ts";
import { modifiersOf, variablesOf } from "../statistics.ts";
import { outOfRange } from "./check.ts";
import { planOf, poolOf, type ManifestCall, type Plan } from "./plan.ts";
import { isAimed, MASTERY } from "./psyker.ts";
import { baseRange, canStretch } from "./range.ts";
import { chanceToReach } from "./roll.ts";
import { warpOdds } from "./warp.ts";

type Tables = Record<string, Table>;

/** Gives the odds for any number of dice, which share the work on the table. */
function oddsFor(plan: Plan, { phenomena }: Tables): (dice: number) => Odds {
  const warp = warpOdds(plan, phenomena ?? refuse("table.missing", { table: label("phenomena") }));
  return (dice) => ({
    success: chanceToReach(dice, plan.threshold - plan.bonus),
    ...warp(dice, poolOf(dice, plan.restraint).ignored),
  });
}

export const manifestOdds = (plan: Plan, tables: Tables): Odds => oddsFor(plan, tables)(plan.dice);

/** Why other faces than the usual ones count, if they do. */
export const warpNotes = ({ mark, markedBy, ignored, ignoredBy }: Plan): Text[] => [
  ...(mark.length > 1 ? [t("dh.power.marked", { names: markedBy, faces: mark.map(String) })] : []),
  ...(ignored ? [t("dh.power.ignored", { names: ignoredBy, count: ignored })] : []),
];

function figuresOf({ actor, item: { system: power } }: ManifestCall, plan: Plan): Figure[] {
  const range = baseRange(power, variablesOf(actor));
  const { step, text } = power.overbleed;
  return [
    { label: label("threshold"), value: plan.threshold },
    ...(plan.mastered
      ? [{ label: label("mastery"), value: t("dh.power.discount", { discount: MASTERY.discount }) }]
      : []),
    { label: label("focusTime"), value: label(power.focusTime) },
    ...(range === null ? [] : [{ label: label("range"), value: t("unit.metres", { length: range }) }]),
    ...(step ? [{ label: label("overbleed"), value: t("dh.power.perStep", { step, text }) }] : []),
    ...plan.favouredBy.map((name) => ({ label: name, value: t("dh.power.mildest", { count: plan.rolls }) })),
  ];
}

export function manifestPrompt(call: ManifestCall, tables: Tables): Prompt {
  const { actor, item } = call;
  const power = item.system;
  const plan = planOf(call);
  const odds = oddsFor(plan, tables);
  const rows = Array.from({ length: actor.system.psyRating }, (_, index) => {
    const dice = index + 1;
    return { value: dice, label: t("dh.power.dice", { dice }), odds: odds(dice), selected: dice === plan.dice };
  });
  const far = outOfRange(call);
  const converts = modifiersOf(actor, power.discipline).some(({ stat }) => stat === "fleshForPower");
  return {
    fields: [
      "modifier",
      ...(power.sustainable ? ["sustain"] : []),
      ...(converts ? ["fleshSpent"] : []),
      ...(far.length && canStretch(power) ? ["stretch"] : []),
    ],
    chart: { option: "dice", rows },
    terms: plan.terms,
    figures: figuresOf(call, plan),
    warnings: [
      // The first is the reason that the roll is refused, which the dialog shows already.
      ...far.slice(plan.stretch ? 0 : 1),
      ...(isAimed(power) && !plan.targets.length && !call.point ? [t("dh.power.noTarget")] : []),
      ...(plan.forced ? [t("dh.power.forced", { names: plan.forcedBy })] : []),
      ...warpNotes(plan),
    ],
  };
}
