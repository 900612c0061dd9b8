import { field, type Data } from "./shape.ts";
import type { Place, World } from "./world.ts";

/** The circles, lines and cones that steps cover. */

/** For a step that has a `radius`, which is also the length of a line or a cone. */
export const outlineFields = {
  shape: field.choice("circle", "line", "cone"),
  lineWidth: field.number(1, 1, 1000),
  coneAngle: field.number(30, 1, 360),
};

/** A shape that has yet to be put anywhere. Its lengths are in the ruleset's unit. */
export interface Outline extends Data<typeof outlineFields> {
  radius: number;
}

/** Where a power was placed. A line or a cone that starts there runs `toward` a second place. */
export interface Point {
  at: Place;
  toward: Place | null;
}

/** Angles are in degrees, clockwise from east, as Foundry has them. */
export type Spread = { direction: number } & ({ shape: "line"; width: number } | { shape: "cone"; angle: number });

/** With no `spread` it is a circle. */
export interface Zone {
  at: Place;
  radius: number;
  spread?: Spread;
}

/** Keeps a token that only borders a line or a cone out of it. */
const HAIR = 1e-6;

const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Undefined for a line or a cone that has no direction. */
export function zoneFrom(outline: Outline, at: Place, toward?: Place | null): Zone | undefined {
  const { shape, radius, lineWidth: width, coneAngle: angle } = outline;
  if (shape === "circle") return { at, radius };
  if (!toward || (toward.x === at.x && toward.y === at.y)) return undefined;
  const direction = (toDegrees(Math.atan2(toward.y - at.y, toward.x - at.x)) + 360) % 360;
  return { at, radius, spread: shape === "line" ? { shape, direction, width } : { shape, direction, angle } };
}

/** A line between two places stops at the second, unless its length runs out first. */
export function zoneAt(outline: Outline, { at, toward }: Point, world: World): Zone | undefined {
  if (outline.shape !== "line" || !toward) return zoneFrom(outline, at, toward);
  const length = Math.hypot(toward.x - at.x, toward.y - at.y) / world.pixelsPerUnit(at.scene);
  return zoneFrom({ ...outline, radius: Math.min(outline.radius, length) }, at, toward);
}

/** The far end of a zone's axis. */
export function endOf({ at, radius, spread }: Zone, world: World): Place {
  const [reach, turn] = [radius * world.pixelsPerUnit(at.scene), toRadians(spread?.direction ?? 0)];
  return { ...at, x: at.x + reach * Math.cos(turn), y: at.y + reach * Math.sin(turn) };
}

/** Whether a line or a cone touches the circle that fits in a token. It is measured on the flat, at any elevation. */
export function touches({ at, radius }: Zone, spread: Spread, token: Place, world: World): boolean {
  if (token.scene !== at.scene) return false;
  const scale = world.pixelsPerUnit(at.scene);
  const [east, south] = [(token.x - at.x) / scale, (token.y - at.y) / scale];
  const body = Math.min(token.width, token.height) / scale / 2 - HAIR;
  const distance = Math.hypot(east, south);
  const bearing = Math.abs(((toDegrees(Math.atan2(south, east)) - spread.direction + 900) % 360) - 180);
  // A cone's nearest part lies on the ray within it that points closest to the token.
  const turn = toRadians(spread.shape === "cone" ? Math.max(0, bearing - spread.angle / 2) : bearing);
  const beyondEnds = Math.abs(distance * Math.cos(turn) - radius / 2) - radius / 2;
  const beyondSides = distance * Math.sin(turn) - (spread.shape === "line" ? spread.width / 2 : 0);
  return Math.hypot(Math.max(0, beyondEnds), Math.max(0, beyondSides)) < body;
}
