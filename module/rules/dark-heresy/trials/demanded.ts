import { read, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { TestResult, TestStep } from "../../core/verbs/harm.ts";
import type { Character } from "../shapes.ts";
import { testUnlessImmune } from "../traits/resistance.ts";
import { knownTest, ADVANCED_SKILLS } from "./skills.ts";
import { basisOf, testName } from "./target.ts";

export const FAILED: TestResult = { passed: false, degrees: 0 };

/** Whether the subject can roll at all. If not, the card says why. */
export function* canAttempt(stat: string, { subject }: Scope): Rule<boolean> {
  const known = knownTest(stat);
  if (known && !ADVANCED_SKILLS.includes(known)) return true;
  if (yield* read("trained", subject, (actor: Character) => basisOf(actor, { stat }) !== undefined)) return true;
  yield* say(t("dh.skills.failsUntrained", { skill: testName(stat) }), "bad");
  return false;
}

/** A step's test. One who lacks an advanced skill fails with no roll, and so with no degrees and no reroll. */
export function* demandedTest(step: TestStep, scope: Scope): Rule<TestResult> {
  return (yield* canAttempt(step.stat, scope)) ? yield* testUnlessImmune(step, scope) : FAILED;
}
