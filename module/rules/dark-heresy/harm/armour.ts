import { itemsOf } from "../../core/actor.ts";
import { modified } from "../../core/modifiers.ts";
import type { Armour, Character, Location } from "../shapes.ts";
import { inUse, modifiersTo } from "../statistics.ts";

/** What of a blow bears on the armour that it meets. */
export interface Threat {
  /** Left out when no weapon is in question, as on the sheet. */
  primitive?: boolean | undefined;
  blastEdge?: boolean | undefined;
  /** It passes through all but warded armour and fields. */
  warp?: boolean;
}

const FLAK_AGAINST_BLAST = 5;

/** Armour counts double against a weapon that is more primitive than it is, and half against one that is less. */
function pointsOf(piece: Armour, location: Location, { primitive = piece.primitive, blastEdge }: Threat): number {
  const listed = piece.armour[location];
  const points = listed && piece.flak && blastEdge ? Math.max(listed, FLAK_AGAINST_BLAST) : listed;
  if (primitive === piece.primitive) return points;
  return primitive ? 2 * points : Math.ceil(points / 2);
}

/** The best piece worn, with natural armour on top. */
export function wornAt(actor: Character, location: Location, threat: Threat = {}): number {
  const pieces = itemsOf<Armour>(actor, "dhArmour")
    .filter((item) => inUse(item) && (!threat.warp || item.system.warded))
    .map(({ system }) => pointsOf(system, location, threat));
  return (threat.warp ? 0 : actor.system.armour[location]) + Math.max(0, ...pieces);
}

/** With what traits add, and the fields that effects give. */
export function armourAgainst(actor: Character, location: Location, threat: Threat = {}): number {
  const modifiers = modifiersTo(actor, "armour").filter(({ effect }) => !threat.warp || effect !== null);
  return Math.max(0, modified(wornAt(actor, location, threat), modifiers));
}
