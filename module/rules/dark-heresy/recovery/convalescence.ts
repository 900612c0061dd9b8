import type { WorldView } from "../../core/world-view.ts";
import { incapacity } from "../conditions.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { bonusOf, settingsOf, statOf } from "../statistics.ts";
import { basisOf, plainTarget } from "../trials/target.ts";
import { healingStateOf, STATES, stateOf } from "./health.ts";

/** How much rest heals, and how soon. */

export const HOURS_IN = { days: 24, hours: 1, weeks: 168 };

/** How a party spends a rest. */
export interface Regimen {
  bedRest: boolean;
  /** Who gives extended care, or blank. */
  carer: string;
  /** The carer spends Fate on each test that fails. */
  carerFate?: boolean;
  /** All who rest together, and so share the carer. */
  ward: string[];
}

/** How most of one spell of healing, which is a day or a week, was spent. */
export interface Nursing {
  inBed: boolean;
  tended: boolean;
}

export const MEDICAE = { stat: "medicae" };

/** The hours of rest that make one spell. */
export const spellOf = (actor: Character, view: WorldView): number =>
  HOURS_IN.days * (healingStateOf(actor) === "lightlyWounded" ? 1 : settingsOf(view).slowHealingDays);

/** What one spell heals, before the carer's test. */
export function healingOf(actor: Character, { inBed, tended }: Nursing, view: WorldView): number {
  const state = healingStateOf(actor);
  if (state === "unhurt") return 0;
  if (state === "criticallyWounded") return Math.max(0, statOf(actor, "criticalHealing", Number(inBed && tended)));
  const natural = statOf(actor, "naturalHealing", settingsOf(view).naturalHealing);
  return Math.max(0, natural, inBed ? statOf(actor, "bedRestHealing", bonusOf(actor, "toughness")) : 0);
}

export const careTarget = (medic: Character): number => plainTarget(medic, MEDICAE).value;

export const canNurse = (actor: Character): boolean => basisOf(actor, MEDICAE) !== undefined && !incapacity(actor);

/** A carer tends as many others as their Intelligence Bonus, the worst hurt first. */
export function patientsOf({ carer, ward }: Regimen, view: WorldView): string[] {
  const medic = view.stored(carer) && view.actor<CharacterData>(carer);
  if (!medic || !canNurse(medic)) return [];
  const gravity = (uuid: string): number => STATES.indexOf(stateOf(view.actor<CharacterData>(uuid)));
  return ward
    .filter((uuid) => uuid !== carer && view.stored(uuid) && view.alive(uuid) && gravity(uuid) > 0)
    .sort((first, second) => gravity(second) - gravity(first))
    .slice(0, bonusOf(medic, "intelligence"));
}
