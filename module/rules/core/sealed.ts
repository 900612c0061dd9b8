import { withinLimits } from "./card/answers.ts";
import type { Answer, Question } from "./card/lines.ts";
import { askUnless, branch, join, look, say, type Progress, type Rule } from "./rule.ts";
import { about } from "./scope.ts";
import { t } from "./text.ts";
import type { WorldView } from "./world-view.ts";

type Amounts = Answer["amounts"];

/** With no GM online, the GM's actors hold nobody up: they give no answer. */
function* askIfThere(question: Question): Rule<Answer> {
  const { actor } = question;
  const unattended = (view: WorldView): boolean => !view.world.refereed && (actor === null || !view.played(actor));
  return (yield* askUnless(unattended, question)) ?? { choice: question.fallback, amounts: {}, faces: [] };
}

function* sideBySide<T>(questions: Question[], rule: (question: Question, index: number) => Rule<T>): Rule<T[]> {
  const branches: Progress<T>[] = [];
  for (const [index, question] of questions.entries()) {
    const actor = question.actor ?? undefined;
    // Automatic application answers for absent players, but must not take the GM's own choice away.
    const manual = yield* look("npc", (view) => actor !== undefined && !view.played(actor));
    branches.push(yield* branch(rule(question, index), { heading: { actor }, manual }));
  }
  if (branches.some(({ done }) => !done)) {
    for (const [index, { actor }] of questions.entries()) {
      if (actor && branches[index]?.done) yield* about(actor, say(t("card.committed")), { key: `committed ${index}` });
    }
  }
  return yield* join(branches);
}

function* open(question: Question, seal: string | undefined): Rule<Amounts> {
  if (!seal) return {};
  const reveal = { actor: question.actor, prompt: t("card.revealing"), choices: [], fallback: "", reveals: seal };
  const { amounts, salt } = yield* askIfThere(reveal);
  if (salt !== undefined && withinLimits(amounts, question)) return amounts;
  yield* say(t("card.notRevealed"), "bad");
  return {};
}

/**
 * Asks several actors for amounts that none may know before all have chosen. Each first sends only a seal, and its
 * client opens that once every seal is in. Amounts that are never opened count as nothing.
 */
export function* askInSecret(questions: Question[]): Rule<Amounts[]> {
  // With nobody to hide it from, an amount needs no seal.
  const sealed = questions.length > 1;
  const given = yield* sideBySide(questions, (question) => askIfThere({ ...question, sealed }));
  if (!sealed) return given.map(({ amounts }) => amounts);
  return yield* sideBySide(questions, (question, index) => open(question, given[index]?.seal));
}
