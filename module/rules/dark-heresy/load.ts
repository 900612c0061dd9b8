import type { ActorData } from "../core/actor.ts";
import type { Modifier } from "../core/modifiers.ts";
import type { Gear } from "./shapes.ts";

/** Kilograms that can be carried, by the sum of the Strength and Toughness Bonuses. */
const CARRYING = [0.9, 2.25, 4.5, 9, 18, 27, 36, 45, 56, 67, 78, 90, 112, 225, 337, 450, 675, 900, 1350, 1800, 2250];

export const OVERLOADED: Modifier[] = [
  { stat: "agilityBonus", value: -1, mode: "add" },
  { stat: "movement", value: -1, mode: "add" },
  { stat: "movementTests", value: -10, mode: "add" },
];

export const carryingAt = (bonuses: number): number =>
  CARRYING[Math.max(0, Math.min(bonuses, CARRYING.length - 1))] ?? 0;

/** All that is on the sheet counts, in use or not. It is rounded to grams, because tenths do not add up exactly. */
export function weightCarriedBy({ items }: ActorData): number {
  const weights = items.map(({ system }) => {
    const { weight = 0, quantity = 1 } = system as Partial<Gear>;
    return weight * quantity;
  });
  return Math.round(1000 * weights.reduce((sum, weight) => sum + weight, 0)) / 1000;
}
