import { useEffects } from "../../core/lasting.ts";
import { ask, askUnless, branch, read, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import { spendFate } from "../fate/spend.ts";
import type { Character } from "../shapes.ts";
import { grantOf, type Grant } from "../statistics.ts";

export interface Offer {
  /** Statistics that grant a reroll at no cost, which is then always taken. */
  free?: string[];
  fate: boolean;
  /** Nothing waits on the result, so the card is finished without an answer. */
  optional?: boolean;
  /** The card goes on with the failure, and the offer stands until what follows is applied. */
  provisional?: boolean | undefined;
}

function* useGrant({ label: name, effect }: Grant, scope: Scope): Rule {
  yield* say(t("dh.reroll.by", { name }));
  yield* useEffects(scope.subject, [effect], scope);
}

/** Whether the subject rolls again, having paid for it. Nobody is asked who has nothing to pay with. */
export function* rerolls({ free = [], fate, optional = false, provisional }: Offer, scope: Scope): Rule<boolean> {
  const { subject } = scope;
  const meansOf = (actor: Character): { free: Grant | null; luck: Grant | null; fate: number } => ({
    free: grantOf(actor, ...free),
    luck: grantOf(actor, "anyReroll"),
    fate: fate ? actor.system.fate.value : 0,
  });
  const means = yield* read("means", subject, meansOf);
  if (means.free) {
    yield* useGrant(means.free, scope);
    return true;
  }
  if (!means.luck && !means.fate) return false;

  const choices = [
    ...(means.luck ? [{ id: "luck", label: t("dh.reroll.with", { name: means.luck.label }) }] : []),
    ...(means.fate ? [{ id: "fate", label: t("dh.reroll.fate", { count: means.fate }) }] : []),
    ...(optional || provisional ? [] : [{ id: "keep", label: t("dh.reroll.keep") }]),
  ];
  const question = { actor: subject, prompt: t("dh.reroll.prompt"), choices, fallback: "keep", optional };
  const spent = (view: WorldView): boolean => {
    const now = view.stored(subject) && meansOf(view.actor(subject));
    return !now?.luck && !now?.fate;
  };
  const answer = yield* provisional ? askUnless(spent, { ...question, optional: true, provisional }) : ask(question);
  const choice = answer?.choice ?? "keep";
  if (choice === "keep") return false;

  // Another roll may have used it up while the question stood open.
  const left = yield* read("meansLeft", subject, meansOf);
  if (choice === "fate" && left.fate) return yield* spendFate(scope);
  if (choice === "luck" && left.luck) {
    yield* branch(useGrant(left.luck, scope), { consentOf: subject });
    return true;
  }
  yield* say(t("dh.reroll.spent"), "bad");
  return false;
}
