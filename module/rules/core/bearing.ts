import { t, type Phrase } from "./text.ts";
import type { Place } from "./world.ts";

/** Clockwise from the right-hand edge of the scene, whose top is north. */
const COMPASS = ["east", "southEast", "south", "southWest", "west", "northWest", "north", "northEast"];

/** The way from one place to another, as "to the north-east". */
export function bearingOf(from: Place, to: Place): Phrase {
  if (from.x === to.x && from.y === to.y) {
    if (from.elevation === to.elevation) return t("bearing.here");
    return t(to.elevation > from.elevation ? "bearing.above" : "bearing.below");
  }
  const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
  return t(`bearing.${COMPASS.at(eighths) ?? ""}`);
}
