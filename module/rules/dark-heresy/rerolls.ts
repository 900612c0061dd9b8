import { useEffects } from "../core/lasting.ts";
import { ask, branch, commit, read, say, within, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { label, signed, t, type Text } from "../core/text.ts";
import type { Character, CharacterData } from "./shapes.ts";
import { modifiersTo } from "./statistics.ts";

export interface Offer {
  /** Statistics that grant a reroll at no cost, which is then always taken. */
  free?: string[];
  fate: boolean;
  /** Nothing waits on the result, so the card is finished without an answer. */
  optional?: boolean;
}

function* spendFate({ subject }: Scope): Rule<boolean> {
  const text = t("change.counter", { counter: label("fate"), amount: signed(-1) });
  // Another card may have spent the last point since this one asked.
  return yield* commit<CharacterData, boolean>(
    subject,
    text,
    ({ system: { fate } }) => fate.value > 0 && fate.value-- > 0,
  );
}

/** Whether the subject rolls again, having paid for it. Nobody is asked who has nothing to pay with. */
export function* rerolls({ free = [], fate, optional = false }: Offer, scope: Scope): Rule<boolean> {
  const { subject } = scope;
  const means = yield* read(subject, (actor: Character) => {
    const first = (...stats: string[]): { label: Text; effect: string | null } | null => {
      const found = modifiersTo(actor, ...stats).find(({ value }) => value > 0);
      return found ? { label: found.label, effect: found.effect } : null;
    };
    return { free: first(...free), luck: first("anyReroll"), fate: fate ? actor.system.fate.value : 0 };
  });
  if (!means.free && !means.luck && !means.fate) return false;

  let source = means.free;
  if (!source) {
    const choices = [
      ...(means.luck ? [{ id: "luck", label: t("dh.reroll.with", { name: means.luck.label }) }] : []),
      ...(means.fate ? [{ id: "fate", label: t("dh.reroll.fate", { count: means.fate }) }] : []),
      ...(optional ? [] : [{ id: "keep", label: t("dh.reroll.keep") }]),
    ];
    const { choice } = yield* ask({
      actor: subject,
      prompt: t("dh.reroll.prompt"),
      choices,
      fallback: "keep",
      optional,
    });
    if (choice === "fate") return yield* within(spendFate(scope), { volunteer: subject });
    source = choice === "luck" ? means.luck : null;
  }
  if (!source) return false;
  yield* say(t("dh.reroll.by", { name: source.label }));
  yield* branch(useEffects(subject, [source.effect], scope), means.free ? {} : { volunteer: subject });
  return true;
}
