import type { Odds } from "../../core/odds.ts";
import { refuse } from "../../core/refusal.ts";
import type { Table } from "../../core/tables.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Figure, Prompt } from "../../core/views.ts";
import { modifiersOf, variablesOf } from "../statistics.ts";
import { baseRange, canStretch, outOfRange, planOf, type ManifestCall, type Plan } from "./plan.ts";
import { isAimed, MASTERY } from "./psyker.ts";
import { chanceToReach } from "./roll.ts";
import { warpOdds } from "./warp.ts";

type Tables = Record<string, Table>;

/** Plans that differ only in their dice share the work on the table. */
function oddsFor(plan: Plan, { phenomena }: Tables): (variant: Plan) => Odds {
  const warp = warpOdds(plan, phenomena ?? refuse("table.missing", { table: label("phenomena") }));
  return ({ dice, threshold, bonus, ignored }) => ({
    success: chanceToReach(dice, threshold - bonus),
    ...warp(dice, ignored),
  });
}

export const manifestOdds = (plan: Plan, tables: Tables): Odds => oddsFor(plan, tables)(plan);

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
  const { actor, item, options, stage, rules, targets } = call;
  const power = item.system;
  const plan = planOf(call);
  const odds = oddsFor(plan, tables);
  const rows = Array.from({ length: actor.system.psyRating }, (_, index) => {
    const dice = index + 1;
    const variant = planOf({ actor, item, stage, rules, targets, options: { ...options, dice } });
    return { value: dice, label: t("dh.power.dice", { dice }), odds: odds(variant), selected: dice === plan.dice };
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
      ...far,
      ...(isAimed(power) && !plan.targets.length ? [t("dh.power.noTarget")] : []),
      ...(plan.forced ? [t("dh.power.forced", { names: plan.forcedBy })] : []),
      ...warpNotes(plan),
    ],
  };
}
