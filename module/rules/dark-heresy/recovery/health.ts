import type { Character, CharacterData } from "../shapes.ts";
import { bonusOf, statOf } from "../statistics.ts";

/** From the least hurt to the most. */
export const STATES = ["unhurt", "lightlyWounded", "heavilyWounded", "criticallyWounded"] as const;
export type State = (typeof STATES)[number];

export const damageOf = ({ wounds, critical }: CharacterData): number =>
  Math.max(0, wounds.max - wounds.value) + critical;

export function stateOf(actor: Character): State {
  const damage = damageOf(actor.system);
  if (actor.system.critical) return "criticallyWounded";
  if (!damage) return "unhurt";
  return damage > 2 * bonusOf(actor, "toughness") ? "heavilyWounded" : "lightlyWounded";
}

/** The state by which a character heals, which a talent can make better than it is. */
export function healingStateOf(actor: Character): State {
  const state = stateOf(actor);
  return state !== "unhurt" && statOf(actor, "healsAsLight") > 0 ? "lightlyWounded" : state;
}
