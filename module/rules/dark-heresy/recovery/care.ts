import { read, show, within, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { TestResult } from "../../core/verbs/harm.ts";
import { spendFate } from "../fate/spend.ts";
import type { Character } from "../shapes.ts";
import { rollUnder } from "../trials/roll.ts";
import { careTarget, type Regimen } from "./convalescence.ts";

/** The test of extended care. Nobody is asked, so that a long rest waits for no one. */

type Care = Pick<Regimen, "carer" | "carerFate">;

function* testCare({ carer, carerFate }: Care, scope: Scope): Rule<TestResult> {
  const target = yield* read("care", carer, careTarget);
  const first = yield* rollUnder(target);
  if (first.passed || !carerFate) return first;
  if (!(yield* read("fate", carer, ({ system }: Character) => system.fate.value))) return first;
  const spending = spendFate({ ...scope, subject: carer });
  return (yield* within(spending, { heading: { actor: carer } })) ? yield* rollUnder(target) : first;
}

/** A pass doubles the healing, and each degree adds 1. */
export function* nursed(amount: number, care: Care, scope: Scope): Rule<number> {
  const { passed, degrees } = yield* testCare(care, scope);
  const text = t(passed ? "dh.rest.carePassed" : "dh.rest.careFailed", { count: 1 });
  yield* show({ kind: "text", text, tone: passed ? "good" : "bad", tally: true });
  return passed ? 2 * amount + degrees : amount;
}
