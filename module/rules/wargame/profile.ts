import type { CommonSystem } from "../core/actor.ts";
import { COMPANY } from "../core/effects.ts";
import type { Status } from "../core/ruleset.ts";
import { field, meter, type Data } from "../core/shape.ts";
import type { Turn } from "./turns.ts";

export const SIDES = ["firstSide", "secondSide", "thirdSide", "fourthSide"] as const;

/** Every wargame's units have these. */
export const armyFields = {
  side: field.choice("ownersSide", ...SIDES),
  /** The latest turn that it has been brought into, in open play and in each recent combat. */
  turns: field.records<Turn>(),
  /** Where play was last moved on to from its sheet. */
  phases: field.records<{ id: string; period: string; phase: number }>(),
};

export type Soldier = CommonSystem & Data<typeof armyFields>;

const characteristic = (initial: number): ReturnType<typeof field.number> => field.number(initial, 0, 10);

const characteristics = {
  weaponSkill: characteristic(3),
  ballisticSkill: characteristic(3),
  strength: characteristic(3),
  toughness: characteristic(3),
  initiative: characteristic(3),
  attacks: characteristic(1),
  /** Tested on two dice, so house rules can usefully go past 10. */
  leadership: field.number(7, 0, 12),
};

export type Characteristic = keyof typeof characteristics;
export const CHARACTERISTICS = Object.keys(characteristics) as Characteristic[];
export const UNIT_KINDS = ["infantry", "beast", "daemon", "vehicle"] as const;

/** One token: a lone model, or a squad of identical ones. */
export const unitProfile = {
  ...armyFields,
  profile: field.group(characteristics),
  /** The whole unit's, so that one bar shows a squad's strength and undo has one number to move. */
  wounds: meter(1),
  /** At full strength. */
  models: field.number(1, 1, 100),
  armourSave: field.optionalNumber(2, 6),
  invulnerableSave: field.optionalNumber(2, 6),
  unitKind: field.choice(...UNIT_KINDS),
};

export type Unit = CommonSystem & Data<typeof unitProfile>;

/** Every ruleset that uses the `hits` verb has these. */
export const unitStatuses = { vehicleHit: { icon: "cracked-shield" } } satisfies Record<string, Status>;

/** Whom a power may be aimed at. */
export const targetSide = field.choice(...COMPANY);
