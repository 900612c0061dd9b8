import type { Location } from "../shapes.ts";

const BODY: [number, Location][] = [
  [10, "head"],
  [20, "rightArm"],
  [30, "leftArm"],
  [70, "body"],
  [85, "rightLeg"],
];

/** The roll to hit, read backwards. */
export function locationOf(roll: number): Location {
  const reversed = (roll % 10) * 10 + (Math.floor(roll / 10) % 10) || 100;
  return BODY.find(([upTo]) => reversed <= upTo)?.[1] ?? "leftLeg";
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
