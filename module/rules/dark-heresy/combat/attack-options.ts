import type { Call } from "../../core/action.ts";
import { field, type Data, type Field } from "../../core/shape.ts";
import { choiceOf, LOCATIONS, type CharacterData } from "../shapes.ts";
import { MODE_NAMES } from "./modes.ts";
import { weaponOptions } from "./readiness.ts";

export const AIM = { noAim: 0, halfAim: 10, fullAim: 20 };
export const AIM_COSTS = { noAim: undefined, halfAim: "halfAction", fullAim: "fullAction" } as const;
export const BANDS = { pointBlank: 30, shortRange: 10, normalRange: 0, longRange: -10, extremeRange: -30 };
export type Band = keyof typeof BANDS;

/** Null leaves it to the scene. */
const SWITCH: Field<boolean | null> = { kind: "flag", nullable: true, initial: null };

const switchOptions = {
  targetSize: SWITCH,
  targetProne: SWITCH,
  targetStunned: SWITCH,
  targetSurprised: SWITCH,
  targetRunning: SWITCH,
  targetHelpless: SWITCH,
  targetHated: SWITCH,
  gangingUp: SWITCH,
  threeToOne: SWITCH,
  intoMelee: SWITCH,
  engaged: SWITCH,
  darkness: SWITCH,
  offHand: SWITCH,
  oneHanded: SWITCH,
  unbraced: SWITCH,
  untrainedWeapon: SWITCH,
};
export type SwitchName = keyof typeof switchOptions;

export const attackOptions = {
  attackMode: field.choice("usualAttack", ...MODE_NAMES),
  aim: choiceOf(AIM),
  /** Counts only when there is no distance to measure. */
  rangeBand: choiceOf(BANDS, "normalRange"),
  location: field.choice(...LOCATIONS),
  modifier: field.number(0, -1000, 1000),
  /** The id of the weapon in the other hand. */
  otherWeapon: field.text(),
  /** In place of the target's own size. */
  assumedSize: field.optionalNumber(-3, 3),
  ...switchOptions,
  ...weaponOptions,
};
export type AttackOptions = Data<typeof attackOptions>;

/** A call looks its actor up each time that it is asked, and an attack asks often. This copy has asked once. */
export const withOptions = (
  { actor, view, targets, point, options }: AttackCall,
  changes: Partial<AttackOptions> = {},
): AttackCall => ({ actor, view, targets, point, options: { ...options, ...changes } });

export type AttackCall = Pick<
  Call<CharacterData, unknown, AttackOptions>,
  "actor" | "options" | "view" | "targets" | "point"
>;
