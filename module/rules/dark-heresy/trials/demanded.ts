import { findListed, listed, type Listed } from "../../core/catalogue.ts";
import { pin, read, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { TestResult, TestStep } from "../../core/verbs/harm.ts";
import type { Character, Skill } from "../shapes.ts";
import { testUnlessImmune } from "../traits/resistance.ts";
import { knownTest, ADVANCED_SKILLS } from "./skills.ts";
import { basisIn, basisOf, testName, type Tested } from "./target.ts";

/** Tests that an actor does not choose, and so may lack the skill for. */

/** What the actor would roll against. A skill that it lacks is looked up, because a GM's own may be a basic one. */
export function* testFor(actor: string, stat: string): Rule<Tested | undefined> {
  const known = knownTest(stat);
  if (known && !ADVANCED_SKILLS.includes(known)) return { stat };
  if (yield* read("trained", actor, (tester: Character) => basisOf(tester, { stat }) !== undefined)) return { stat };
  const untrained = yield* pin(`skill ${stat}`, async ({ world }) => {
    const skill = findListed((await listed(world, "dhSkill")) as Listed<Skill>[], stat);
    return (skill && basisIn(skill, 0)) ?? null;
  });
  return untrained ? { stat, untrained } : undefined;
}

/** One who lacks an advanced skill fails with no roll, and so with no degrees and no reroll. */
export function* demand(stat: string, { subject }: Scope, take: (what: Tested) => Rule<TestResult>): Rule<TestResult> {
  const what = yield* testFor(subject, stat);
  if (what) return yield* take(what);
  yield* say(t("dh.skills.failsUntrained", { skill: testName(stat) }), "bad");
  return { passed: false, degrees: 0 };
}

/** For `Rules.test`. */
export const demandedTest = (step: TestStep, scope: Scope): Rule<TestResult> =>
  demand(step.stat, scope, (what) => testUnlessImmune({ ...step, ...what }, scope));
