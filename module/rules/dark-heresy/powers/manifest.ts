import { action } from "../../core/action.ts";
import { aimOf } from "../../core/aim.ts";
import { enactAndAwait, enactDraws, type Draw } from "../../core/draws.ts";
import { useEffects } from "../../core/lasting.ts";
import { branch, report, reported, say, show, type Rule } from "../../core/rule.ts";
import { withVariables, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { injure } from "../harm/injury.ts";
import { spendTurn } from "../round.ts";
import type { CharacterData, Power } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { rerolls } from "../trials/rerolls.ts";
import { mayTurnLater } from "../verbs/power.ts";
import { checkManifest } from "./check.ts";
import { offerDetection } from "./detection.ts";
import { land } from "./landing.ts";
import { manifestOptions, planOf, type Plan } from "./plan.ts";
import { manifestOdds, manifestPrompt, warpNotes } from "./prompt.ts";
import { advisedDice, targetingOf } from "./prospects.ts";
import { MASTERY } from "./psyker.ts";
import { baseRange } from "./range.ts";
import { overbleedOf, powerRoll, rollLine, type PowerResult } from "./roll.ts";
import { missingTraining } from "./training.ts";
import { drawWarp } from "./warp.ts";

function* rollOnce(plan: Plan): Rule<PowerResult> {
  const result = yield* powerRoll(plan);
  const { total, success, margin, faces } = result;
  const overbleed = overbleedOf(result, plan.overbleedStep);
  const line = rollLine(label("powerRoll"), result, plan.terms, t(success ? "dh.power.manifests" : "dh.power.fails"));
  const notes = [
    ...(line.notes ?? []),
    ...(overbleed ? [t("dh.power.overbleed", { count: overbleed })] : []),
    ...(plan.mastered ? [t("dh.power.mastered", { discount: MASTERY.discount })] : []),
  ];
  yield* show({ ...line, notes, mark: plan.mark, main: true });
  yield* report({ faces, total, threshold: plan.threshold, success, margin, overbleed });
  return result;
}

/** What the attempt costs, whether or not it works. */
function* pay({ round, uses, cost = "freeAction", effects, fleshSpent }: Plan, scope: Scope): Rule {
  const { caster } = scope;
  const text = uses.length ? t(uses.includes("focus") ? "dh.power.usesAttack" : "dh.power.usesPower") : null;
  yield* spendTurn(caster, round, cost, uses, text);
  yield* branch(useEffects(caster, effects, scope));
  if (fleshSpent) yield* branch(injure(fleshSpent, scope));
}

const rowsOf = (draws: Draw[], role: string): string[] =>
  draws.filter(({ table }) => table.role === role).map(({ row }) => row.identifier);

export const manifest = action<CharacterData, Power>()({
  options: manifestOptions,
  item: "dhPower",
  tables: ["phenomena", "perils"],
  aim: ({ actor, item: { system: power } }) =>
    aimOf(power.consequences, variablesOf(actor), baseRange(power, variablesOf(actor))),
  plan: planOf,
  check: checkManifest,
  odds: manifestOdds,
  advise: (call) => ({ dice: advisedDice(call) }),
  targeting: (call) => ({ ...targetingOf(call), doubts: missingTraining(call) }),
  prompt: manifestPrompt,
  *run(plan, scope, source) {
    let result = yield* rollOnce(plan);
    yield* pay(plan, scope);
    // Luck is not offered on its own: a shift-click must reach the warp's answer without another click.
    if (!result.success && plan.fate && (yield* rerolls({ fate: true }, scope))) result = yield* rollOnce(plan);
    for (const note of warpNotes(plan)) yield* say(note);

    const draws = yield* drawWarp(result.phenomena, plan);
    yield* report({ phenomena: rowsOf(draws, "phenomena"), perils: rowsOf(draws, "perils") });
    const casting = { manifested: Number(result.success), beneficial: Number(plan.beneficial) };
    const rows = enactDraws(draws, withVariables(scope, casting));
    yield* draws.some(({ row }) => mayTurnLater(row.consequences)) ? enactAndAwait(rows, scope) : rows;

    const turned = (yield* reported("turned")) === true;
    if (result.success && !(turned && plan.beneficial)) {
      const steps = overbleedOf(result, plan.overbleedStep);
      yield* branch(land({ ...plan, turned, steps, afterWarp: draws.length > 0 }, scope, source));
    }
    yield* offerDetection(scope);
  },
});
