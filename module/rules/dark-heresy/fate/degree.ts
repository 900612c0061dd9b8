import { askUnless, branch, join, read, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { spendFate } from "./spend.ts";

function* offerDegree(degrees: number, scope: Scope): Rule<boolean> {
  const { subject } = scope;
  const count = yield* read("fate", subject, ({ system }: Character) => system.fate.value);
  if (!count) return false;
  const spent = (view: WorldView): boolean => !(view.stored(subject)?.system as CharacterData | undefined)?.fate.value;
  const answer = yield* askUnless(spent, {
    actor: subject,
    prompt: t("dh.fate.degreePrompt"),
    choices: [{ id: "degree", label: t("dh.reroll.fate", { count }) }],
    fallback: "degree",
    optional: true,
    lapses: true,
  });
  if (!answer || !(yield* spendFate(scope))) return false;
  yield* say(t("dh.fate.degree", { count: degrees + 1 }), "good");
  return true;
}

/**
 * Offers one more degree on a passed test, and gives whether it has been bought. Nothing waits for the answer: the
 * card goes on with the degrees that were rolled, and works out again what follows if the offer is taken in time.
 */
export function* buysDegree(test: { roll: number; target: number; degrees: number }, scope: Scope): Rule<boolean> {
  const key = `degree ${scope.subject} ${test.roll} ${test.target}`;
  const offer = yield* branch(offerDegree(test.degrees, scope), { key });
  return offer.done && (yield* join([offer])).includes(true);
}
