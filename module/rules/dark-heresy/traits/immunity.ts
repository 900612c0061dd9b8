import { sumOf } from "../../core/modifiers.ts";
import type { Text } from "../../core/text.ts";
import type { Character } from "../shapes.ts";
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
