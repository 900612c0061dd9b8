import type { World } from "../core/world.ts";
import { SIDES, type Soldier } from "./profile.ts";

/**
 * Gives each unit's side, from 0. Unless its sheet names one, a unit belongs to a camp, and camps take the sides in
 * order. Where several players have units, each player is a camp. Otherwise, and for the GM's units, dispositions are.
 */
export function sidesOf(world: World, units: string[]): (uuid: string) => number {
  const disposition = world.side.bind(world);
  const owned = units
    .flatMap((uuid) => {
      const owner = world.owner(uuid);
      return owner === undefined ? [] : { uuid, owner };
    })
    .sort((first, second) => first.owner - second.owner || disposition(second.uuid) - disposition(first.uuid));
  const opposed = owned[0]?.owner !== owned.at(-1)?.owner;
  // One of the GM's units joins the first player who has a token of its disposition.
  const patrons = new Map(owned.toReversed().map(({ uuid, owner }) => [disposition(uuid), owner]));
  const campOf = (uuid: string): string => {
    const owner = opposed ? (world.owner(uuid) ?? patrons.get(disposition(uuid))) : undefined;
    return owner === undefined ? `disposition ${disposition(uuid)}` : `player ${owner}`;
  };
  // The hidden come last, so that they move nobody else's side.
  const rest = units.toSorted(
    (first, second) =>
      Number(world.hidden(first)) - Number(world.hidden(second)) || disposition(second) - disposition(first),
  );
  const camps = [...new Set([...owned.map(({ uuid }) => uuid), ...rest].map(campOf))];

  return (uuid) => {
    const { side } = (world.actor(uuid)?.system ?? {}) as Partial<Soldier>;
    if (side && side !== "ownersSide") return SIDES.indexOf(side);
    const camp = campOf(uuid);
    if (!camps.includes(camp)) camps.push(camp);
    return Math.min(camps.indexOf(camp), SIDES.length - 1);
  };
}
