import { dice, type Rule } from "../../core/rule.ts";
import type { Location } from "../shapes.ts";
import { D100 } from "../trials/roll.ts";

const BODY: [number, Location][] = [
  [10, "head"],
  [20, "rightArm"],
  [30, "leftArm"],
  [70, "body"],
  [85, "rightLeg"],
];

export const reversed = (roll: number): number => (roll % 10) * 10 + (Math.floor(roll / 10) % 10) || 100;

/** The roll to hit, read backwards. */
export const locationOf = (roll: number): Location => BODY.find(([upTo]) => reversed(roll) <= upTo)?.[1] ?? "leftLeg";

/** For a hit that had no roll of its own. */
export function* rollLocation(): Rule<Location> {
  return locationOf((yield* dice(D100.count, D100.sides)).total);
}

/** Where the second and later hits land. The last entry repeats. A walk keeps to the side on which it began. */
const WALKS: Record<Location, Location[]> = {
  head: ["head", "rightArm", "body", "rightArm", "body"],
  body: ["body", "rightArm", "head", "rightArm", "body"],
  rightArm: ["rightArm", "body", "head", "body", "rightArm"],
  leftArm: ["leftArm", "body", "head", "body", "leftArm"],
  rightLeg: ["rightLeg", "body", "rightArm", "head", "body"],
  leftLeg: ["leftLeg", "body", "leftArm", "head", "body"],
};

export function locationsOf(first: Location, count: number): Location[] {
  const walk = [first, ...WALKS[first]];
  return Array.from({ length: count }, (_, index) => walk[Math.min(index, walk.length - 1)] ?? first);
}
