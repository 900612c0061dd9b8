import { sumOf } from "../../core/modifiers.ts";
import { pin, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t, type Text } from "../../core/text.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";

/** Conditions that go by another name as a kind of harm. */
const HARM_BEHIND: Partial<Record<string, string>> = {
  onFire: "fire",
  pinned: "pinning",
  poisoned: "poison",
  stunned: "stun",
  suffocating: "suffocation",
};

/**
 * The name of whatever makes an actor immune to a status or a kind of harm. For any such word, the statistic is that
 * word with `Immunity` after it.
 */
export function immunityTo(actor: Character, harm: string): Text | undefined {
  const modifiers = modifiersTo(actor, `${harm}Immunity`, `${HARM_BEHIND[harm] ?? harm}Immunity`);
  return sumOf(modifiers) > 0 ? modifiers.find(({ value }) => value > 0)?.label : undefined;
}

/** Whether the subject is immune to any of these. If so, the card says why. */
export function* shrugsOff(harms: string[], { subject }: Scope): Rule<boolean> {
  if (!harms.length) return false;
  const name = yield* pin(`immunity ${subject} ${harms.join()}`, (view): Text | null => {
    const actor = view.stored(subject) && view.actor<CharacterData>(subject);
    return (actor && harms.map((harm) => immunityTo(actor, harm)).find(Boolean)) ?? null;
  });
  if (name) yield* say(t("dh.traits.unaffected", { name }));
  return name !== null;
}
