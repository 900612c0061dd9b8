import type { Company } from "./effects.ts";
import { bounds, compile, type Variables } from "./formula.ts";
import { refuse } from "./refusal.ts";
import type { Ruleset } from "./ruleset.ts";
import { field, withDefaults, type Consequence, type Data } from "./shape.ts";
import { t, type Phrase } from "./text.ts";
import type { WorldView } from "./world-view.ts";
import type { Place } from "./world.ts";
import { endOf, outlineFields, zoneAt, zoneFrom, type Outline, type Point, type Zone } from "./zones.ts";

/** Powers that are placed on the map. Their own steps say so, which makes a GM's work as ours do. */

export interface Aim extends Outline {
  /** A line or a cone that starts at the caster, so that the point only gives its direction. */
  fromCaster: boolean;
  who: Company;
  /** Null is no limit. */
  range: number | null;
}

const FARTHEST = 1_000_000;
const coordinates = {
  x: field.optionalNumber(-FARTHEST),
  y: field.optionalNumber(-FARTHEST),
  elevation: field.optionalNumber(-FARTHEST),
};

/** In pixels, on the caster's scene. */
export const aimOptions = {
  point: field.internal(field.group(coordinates)),
  toward: field.internal(field.group(coordinates)),
};

type Unit = Ruleset["unit"];
type AimOptions = Partial<Data<typeof aimOptions>>;
type Coordinates = Data<typeof coordinates>;

/** Steps that run later have no say in how the power is aimed. */
const DEFERRED = ["repeat", "atEnd", "onClick"];

export function* stepsIn(value: unknown): Generator<Consequence> {
  if (typeof value !== "object" || value === null) return;
  if ("do" in value) yield value as Consequence;
  for (const [name, inner] of Object.entries(value)) if (!DEFERRED.includes(name)) yield* stepsIn(inner);
}

const atPoint = ({ around }: Consequence): boolean => around === "point" || around === "target";

const isPlaced = (step: Consequence): boolean =>
  ["area", "effect"].includes(step.do) &&
  Boolean(step.radius) &&
  (atPoint(step) || (step.shape ?? "circle") !== "circle");

/** The least that a radius can come to, since overbleed and dice are not known when it is placed. */
function leastOf(formula: string, known: Variables): number {
  if (Number.isFinite(Number(formula))) return Number(formula);
  const unknown = Object.fromEntries(compile(formula).variables.map((name) => [name, 0]));
  return Math.max(0, bounds(formula, { ...unknown, ...known })[0]);
}

/** Undefined unless the steps cover an area that the caster places. Steps that need targets are aimed at those. */
export function aimOf(consequences: Consequence[], variables: Variables, range: number | null): Aim | undefined {
  const steps = [...stepsIn(consequences)];
  const step = steps.find(isPlaced);
  if (!step || steps.some((other) => other.do === "targets" && !other.orCaster)) return undefined;
  const { shape, lineWidth, coneAngle } = withDefaults(outlineFields, step);
  const who = (step.who ?? step.covers ?? "everyone") as Company;
  const radius = leastOf(String(step.radius), { range: range ?? 0, ...variables });
  return { shape, lineWidth, coneAngle, radius, who, fromCaster: !atPoint(step), range: range || null };
}

const isGiven = (given?: Coordinates): given is Coordinates =>
  given !== undefined && (given.x !== null || given.y !== null);

export const hasPoint = ({ point }: AimOptions): boolean => isGiven(point);

/** The point among an action's parsed options. It is level with the caster unless it says otherwise. */
export function pointIn({ point, toward }: AimOptions, caster: string, view: WorldView): Point | undefined {
  if (!isGiven(point)) return undefined;
  const own = view.world.place(caster) ?? refuse("refusal.pointNeedsToken");
  const placeOf = ({ x, y, elevation }: Coordinates): Place =>
    x === null || y === null
      ? refuse("refusal.halfAPoint")
      : { scene: own.scene, x, y, elevation: elevation ?? own.elevation, width: 0, height: 0 };
  return { at: placeOf(point), toward: isGiven(toward) ? placeOf(toward) : null };
}

/** What a power would cover if it were placed so. */
export function zoneOf(aim: Aim, point: Point, caster: string, { world }: WorldView): Zone | undefined {
  const own = world.place(caster);
  return aim.fromCaster ? own && zoneFrom(aim, own, point.at, world) : zoneAt(aim, point, world);
}

/** Why a power cannot be placed so far away, if it cannot. Both ends of a line must be in range. */
export function tooFar(aim: Aim, point: Point, caster: string, view: WorldView, unit: Unit): Phrase | undefined {
  const { range, fromCaster } = aim;
  if (range === null || fromCaster) return undefined;
  const zone = zoneOf(aim, point, caster, view);
  const ends = zone?.spread?.shape === "line" ? [point.at, endOf(zone, view.world)] : [point.at];
  const far = ends.find((end) => !view.inRange(end, caster, range));
  const distance = far && Math.ceil((view.distance(far, caster) ?? 0) * 10 - 1e-6) / 10;
  if (distance === undefined) return undefined;
  const length = (value: number): Phrase => t(`unit.${unit}`, { length: value });
  return t("refusal.pointOutOfRange", { distance: length(distance), range: length(range) });
}

/** Refuses a point that makes no sense, and gives the rule that forbids it, if one does. */
export function vetPoint(
  aim: Aim | undefined,
  point: Point,
  caster: string,
  view: WorldView,
  unit: Unit,
): Phrase | undefined {
  if (!aim) refuse("refusal.notPlaced");
  if (!zoneOf(aim, point, caster, view)) refuse("refusal.noDirection");
  return tooFar(aim, point, caster, view, unit);
}
