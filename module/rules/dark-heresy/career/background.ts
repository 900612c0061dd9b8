import type { ActorData, Item } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";

/** The item subtypes of which a character has one each. */
export const BACKGROUNDS = ["dhHomeWorld", "dhCareer"];

export function checkOneBackground(actor: ActorData, { type }: Item): void {
  const held = BACKGROUNDS.includes(type) && actor.items.find((item) => item.type === type);
  if (held) refuse("dh.career.refusal.oneOnly", { actor: actor.name, name: held.name });
}
