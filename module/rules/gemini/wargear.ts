import { itemsOf, type Item } from "../core/actor.ts";
import { refuse } from "../core/refusal.ts";
import { carriedBy, isPsyker, type Unit } from "./psyker.ts";
import { WARGEAR, type UnitData, type Wargear } from "./shapes.ts";

export const gearIn = (draft: UnitData, id: string): Wargear =>
  itemsOf<Wargear>(draft, WARGEAR).find((item) => item.id === id)?.system ?? refuse("refusal.itemGone");

export const hoodOf = (actor: Unit): Item<Wargear> | undefined =>
  carriedBy(actor).find(({ system }) => system.psychicHood);

/** A force weapon drains any other item that stores points. */
export function rodsOf(actor: UnitData): Item<Wargear>[] {
  const carried = carriedBy(actor);
  const drained = (rod: Item<Wargear>): boolean => carried.some((other) => other !== rod && other.system.forceWeapon);
  return carried.filter((item) => item.system.storedPoints.value > 0 && !drained(item));
}

/** A weapon with a Grey Knight's profile channels points for nobody else. */
export function wieldedBy(actor: Unit, gear: Wargear): Wargear["blow"] & { channels: boolean } {
  const attuned = gear.greyKnightBlow.strength !== "";
  const own = attuned && actor.system.greyKnight;
  return {
    ...(own ? gear.greyKnightBlow : gear.blow),
    channels: gear.forceWeapon && isPsyker(actor) && own === attuned,
  };
}
