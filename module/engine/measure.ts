import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Place } from "../rules/core/world.ts";

/** From the stored position, because the prepared one lags behind a token that is sliding there. */
export function placeOf(token: TokenDocument): Place {
  const { x, y, elevation, width, height } = token._source;
  const centre = token.getCenterPoint({ x, y, elevation, width, height });
  const { id, grid } = token.parent as Scene;
  return { scene: id ?? "", x: centre.x, y: centre.y, elevation, width: width * grid.size, height: height * grid.size };
}

const METRES: [RegExp, number][] = [
  [/^(ft|feet|foot|')$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilomet(re|er)s?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];
const INCHES: [RegExp, number][] = [
  [/^(in|inch|inches|"|″)$/, 1],
  [/^(cm|centimet(re|er)s?)$/, 1 / 2.54],
  [/^(mm|millimet(re|er)s?)$/, 1 / 25.4],
];

/** A scene's unit is only a label. One that is not known is a metre; for a wargame, a grid space is then an inch. */
function scaleOf({ units, distance }: Scene["grid"], unit: Ruleset["unit"]): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  const known = (unit === "metres" ? METRES : INCHES).find(([pattern]) => pattern.test(name));
  return known?.[1] ?? (unit === "metres" ? 1 : 1 / distance);
}

export function pixelsPerUnit(scene: string, unit: Ruleset["unit"]): number {
  const grid = game.scenes.get(scene)?.grid;
  return grid ? grid.size / grid.distance / scaleOf(grid, unit) : 1;
}

/** As the scene's ruler would measure between the two tokens' nearest spaces. */
export function distanceBetween(from: Place, to: Place, unit: Ruleset["unit"]): number {
  const grid = game.scenes.get(from.scene)?.grid;
  if (!grid) return Infinity;
  const nearest = (own: Place, other: { x: number; y: number }): Pick<Place, "x" | "y" | "elevation"> => {
    const toward = (centre: number, size: number, goal: number): number => {
      const reach = Math.max(0, (size - grid.size) / 2);
      return Math.min(Math.max(goal, centre - reach), centre + reach);
    };
    return { x: toward(own.x, own.width, other.x), y: toward(own.y, own.height, other.y), elevation: own.elevation };
  };
  const start = nearest(from, to);
  return grid.measurePath([start, nearest(to, start)], {}).distance * scaleOf(grid, unit);
}
