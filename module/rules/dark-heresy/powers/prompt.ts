import type { Odds } from "../../core/odds.ts";
import { refuse } from "../../core/refusal.ts";
import type { Table } from "../../core/tables.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { ChartRow, Figure, Prompt } from "../../core/views.ts";
import { turnWarnings } from "../round.ts";
import { modifiersOf, variablesOf } from "../statistics.ts";
import { outOfRange } from "./check.ts";
import { planOf, poolOf, type ManifestCall, type Plan } from "./plan.ts";
import { prospectsOf } from "./prospects.ts";
import { MASTERY } from "./psyker.ts";
import { baseRange, canStretch } from "./range.ts";
import { chanceToReach } from "./roll.ts";
import { warpOdds } from "./warp.ts";

type Tables = Record<string, Table>;

/** Gives the odds and the mean overbleed for any number of dice, which share the work on the table. */
function oddsFor(plan: Plan, { phenomena }: Tables, call: ManifestCall): (dice: number) => [Odds, number] {
  const warp = warpOdds(plan, phenomena ?? refuse("table.missing", { table: label("phenomena") }));
  const prospects = prospectsOf(call, plan);
  return (dice) => {
    const { overbleed, ...landing } = prospects(dice);
    const success = chanceToReach(dice, plan.threshold - plan.bonus);
    return [{ success, ...landing, ...warp(dice, poolOf(dice, plan.restraint).ignored) }, overbleed];
  };
}

export const manifestOdds = (plan: Plan, tables: Tables, call: ManifestCall): Odds =>
  oddsFor(plan, tables, call)(plan.dice)[0];

function chartRows(plan: Plan, tables: Tables, call: ManifestCall): ChartRow[] {
  const oddsWith = oddsFor(plan, tables, call);
  return Array.from({ length: plan.restraint.psyRating }, (_, index) => {
    const dice = index + 1;
    const [odds, meanOverbleed] = oddsWith(dice);
    // Manifesting short of the target is no success.
    if ("reaches" in odds) delete odds.success;
    const means = plan.overbleedStep ? { means: { meanOverbleed } } : {};
    return { value: dice, label: t("dh.power.dice", { dice }), odds, ...means, selected: dice === plan.dice };
  });
}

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
  const far = outOfRange(call);
  const converts = modifiersOf(actor, power.discipline).some(({ stat }) => stat === "fleshForPower");
  return {
    fields: [
      "modifier",
      ...(power.sustainable ? ["sustain"] : []),
      ...(converts ? ["fleshSpent"] : []),
      ...(far.length && canStretch(power) ? ["stretch"] : []),
    ],
    chart: { option: "dice", rows: chartRows(plan, tables, call) },
    terms: plan.terms,
    figures: figuresOf(call, plan),
    warnings: [
      // The first is the reason that the roll is refused, which the dialog shows already.
      ...far.slice(plan.stretch ? 0 : 1),
      ...(plan.forced ? [t("dh.power.forced", { names: plan.forcedBy })] : []),
      ...warpNotes(plan),
      ...turnWarnings(actor, call.view, power.focusTime),
    ],
  };
}
