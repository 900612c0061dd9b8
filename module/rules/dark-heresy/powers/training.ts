import { isConditional, stepsIn, type Use } from "../../core/rehearsal.ts";
import type { Consequence } from "../../core/shape.ts";
import { t, type Phrase } from "../../core/text.ts";
import { basisOf, testName } from "../trials/target.ts";
import type { ManifestCall } from "./plan.ts";

/** The statistics that the caster is sure to test. `own` is whether the caster is the subject of these steps. */
function testedByCaster(steps: Consequence[], rules: Use["rules"], own = true): unknown[] {
  return steps.flatMap((step) => {
    if (step.do === "test") return own || step.by === "caster" ? [step.stat] : [];
    if (step.do === "opposed") return [step.casterStat];
    const stillOwn = step.do === "caster" || (own && rules.verbs[step.do]?.selects !== "actors");
    return isConditional(step) ? [] : testedByCaster(stepsIn(step.then), rules, stillOwn);
  });
}

/** Tells a psyker who lacks a skill that the power will test, before the warp is risked for it. */
export const missingTraining = ({ actor, item, rules }: ManifestCall): Phrase[] =>
  testedByCaster(item.system.consequences, rules).flatMap((stat) =>
    typeof stat !== "string" || basisOf(actor, { stat })
      ? []
      : t("dh.skills.powerNeeds", { name: item.name, skill: testName(stat) }),
  );
