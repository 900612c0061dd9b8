import { pin, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import type { TestResult, TestStep } from "../../core/verbs/harm.ts";
import { senseUnless } from "../../core/verbs/senses.ts";
import { fellMeanwhile } from "../harm/criticals.ts";
import { statOf } from "../statistics.ts";
import { test } from "../trials/roll.ts";
import type { Tested } from "../trials/target.ts";
import { immunityTo, shrugsOff } from "./immunity.ts";

/** For `Rules.shielded`. */
export function* shielded(scope: Scope): Rule<boolean> {
  if (yield* fellMeanwhile(scope)) return true;
  const kinds = scope.variables.mindPower ? ["psychic", "mindPowers"] : ["psychic"];
  return yield* shrugsOff(scope.psychic && scope.subject !== scope.caster ? kinds : [], scope);
}

/** Nobody tests against what they are immune to. */
export function* testUnlessImmune(step: TestStep & Tested, scope: Scope): Rule<TestResult> {
  const { subject, caster, psychic } = scope;
  if (yield* shrugsOff(step.tags, scope)) return { passed: true, degrees: 0, unbeatable: true };
  if (!psychic || subject !== caster) return yield* test(step, scope);
  const dulled = yield* pin("psykerTests", (view) => statOf(view.actor(caster), "psykerTests"));
  return yield* test({ ...step, modifier: step.modifier + dulled }, scope);
}

/** No power finds those whom no power touches. */
export const sense = senseUnless((uuid, view) => immunityTo(view.actor(uuid), "psychic") !== undefined);
