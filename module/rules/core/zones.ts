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

/** In degrees. */
interface Axis {
  /** Clockwise from east, as Foundry has it. */
  direction: number;
  /** Upward. It is left out when the axis is level. */
  pitch?: number;
}

export type Spread = Axis & ({ shape: "line"; width: number } | { shape: "cone"; angle: number });

/** With no `spread` it is a circle. */
export interface Zone {
  at: Place;
  radius: number;
  spread?: Spread;
}

/** Keeps a token that only borders a line or a cone out of it. */
const HAIR = 1e-6;

/** A line stands on its axis, as a wall does. */
const LINE_HEIGHT = 3;

const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

/** From the centre of one place to that of another, in the ruleset's unit. */
function stepBetween(from: Place, to: Place, world: World): { east: number; south: number; up: number } {
  const scale = world.pixelsPerUnit(from.scene);
  const rise = to.elevation - from.elevation;
  const up = rise && Math.sign(rise) * world.distance(from, { ...from, elevation: to.elevation });
  return { east: (to.x - from.x) / scale, south: (to.y - from.y) / scale, up };
}

/** Undefined for a line or a cone that has no direction. */
export function zoneFrom(
  outline: Outline,
  at: Place,
  toward: Place | null | undefined,
  world: World,
): Zone | undefined {
  const { shape, radius, lineWidth: width, coneAngle: angle } = outline;
  if (shape === "circle") return { at, radius };
  if (!toward) return undefined;
  const { east, south, up } = stepBetween(at, toward, world);
  if (!east && !south && !up) return undefined;
  const axis: Axis = { direction: (toDegrees(Math.atan2(south, east)) + 360) % 360 };
  if (up) axis.pitch = toDegrees(Math.atan2(up, Math.hypot(east, south)));
  return { at, radius, spread: shape === "line" ? { shape, ...axis, width } : { shape, ...axis, angle } };
}

/** A line between two places stops at the second, unless its length runs out first. */
export function zoneAt(outline: Outline, { at, toward }: Point, world: World): Zone | undefined {
  if (outline.shape !== "line" || !toward) return zoneFrom(outline, at, toward, world);
  const { east, south, up } = stepBetween(at, toward, world);
  return zoneFrom({ ...outline, radius: Math.min(outline.radius, Math.hypot(east, south, up)) }, at, toward, world);
}

/** How much of the map a zone's axis crosses. */
export const flatLength = ({ radius, spread }: Zone): number => radius * Math.cos(toRadians(spread?.pitch ?? 0));

/** Where on the map a zone's axis ends. */
export function endOf(zone: Zone, world: World): Place {
  const { at, spread } = zone;
  const [reach, turn] = [flatLength(zone) * world.pixelsPerUnit(at.scene), toRadians(spread?.direction ?? 0)];
  return { ...at, x: at.x + reach * Math.cos(turn), y: at.y + reach * Math.sin(turn) };
}

/** Where a token's centre is, as seen along an axis. */
function sighting(at: Place, axis: Axis, token: Place, world: World): Record<"along" | "aside" | "above", number> {
  const { east, south, up } = stepBetween(at, token, world);
  const [turn, tilt] = [toRadians(axis.direction), toRadians(axis.pitch ?? 0)];
  const ahead = east * Math.cos(turn) + south * Math.sin(turn);
  return {
    along: ahead * Math.cos(tilt) + up * Math.sin(tilt),
    aside: Math.abs(south * Math.cos(turn) - east * Math.sin(turn)),
    above: up * Math.cos(tilt) - ahead * Math.sin(tilt),
  };
}

/** The radians by which a token's centre is outside a cone's side. They are negative within it. */
export function outsideCone(at: Place, cone: Axis & { angle: number }, token: Place, world: World): number {
  const { along, aside, above } = sighting(at, cone, token, world);
  return Math.atan2(Math.hypot(aside, above), along) - toRadians(cone.angle / 2);
}

const beyond = (value: number, most: number): number => Math.max(0, -value, value - most);

/** Whether a line or a cone touches the ball that fits in a token. */
export function touches({ at, radius }: Zone, spread: Spread, token: Place, world: World): boolean {
  if (token.scene !== at.scene) return false;
  const body = Math.min(token.width, token.height) / world.pixelsPerUnit(at.scene) / 2 - HAIR;
  const { along, aside, above } = sighting(at, spread, token, world);
  if (spread.shape === "line")
    return Math.hypot(beyond(along, radius), beyond(aside, spread.width / 2), beyond(above, LINE_HEIGHT)) < body;
  // A cone's nearest part lies on the ray within it that points closest to the token.
  const [distance, turn] = [Math.hypot(along, aside, above), Math.max(0, outsideCone(at, spread, token, world))];
  return Math.hypot(beyond(distance * Math.cos(turn), radius), distance * Math.sin(turn)) < body;
}
