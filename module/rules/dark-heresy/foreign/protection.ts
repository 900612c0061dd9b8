import { numberAt, valueAt, type Exported, type ExportedActor } from "../../core/foreign.ts";
import { LOCATIONS, type Location } from "../shapes.ts";
import { FRENCH_LOCATIONS } from "./french.ts";

/** Armour points, which the other systems keep on armour, on implants and on the actor. */

type Points = Partial<Record<Location, number>>;

export function pointsOn({ system }: Exported): Points | undefined {
  const points = valueAt(system, "armourPoints") ?? valueAt(system, "part") ?? valueAt(system, "locations");
  if (!points) return undefined;
  const at = LOCATIONS.map((each) => [each, numberAt(points, each) ?? numberAt(points, FRENCH_LOCATIONS[each])]);
  return Object.fromEntries(at) as Points;
}

/** Here only the best piece counts, so points that add to it become natural armour. */
export const addsArmour = ({ system }: Exported): boolean =>
  valueAt(system, "isAdditive") === true || valueAt(system, "hasArmourPoints") === true;

/** `total` is what the actor's own sheet gives, which includes what it wears. */
export function naturalArmourAt(
  location: Location,
  total: number | undefined,
  { items }: ExportedActor,
): number | undefined {
  const pointsOf = (pieces: Exported[]): number[] => pieces.map((piece) => pointsOn(piece)?.[location] ?? 0);
  const added = pointsOf(items.filter(addsArmour));
  if (added.length) return added.reduce((sum, points) => sum + points);
  const worn = items.filter(({ type, system }) => type === "armour" && valueAt(system, "equipped") !== false);
  return total && Math.max(0, total - Math.max(0, ...pointsOf(worn)));
}
