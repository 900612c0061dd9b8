import type { Character } from "./shapes.ts";
import { characteristicOf, statOf } from "./statistics.ts";

export const PACES = { halfMove: 1, fullMove: 2, chargeMove: 3, runMove: 6 };
export type Pace = keyof typeof PACES;

/** Metres. It starts from the tens of Agility, because an unnatural bonus makes nobody faster. */
export function movementOf(actor: Character, pace: Pace): number {
  const stride = statOf(actor, "movement", Math.floor(characteristicOf(actor, "agility") / 10));
  return Math.max(0, stride) * PACES[pace];
}
