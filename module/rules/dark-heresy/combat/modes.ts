import type { Cost } from "../round.ts";
import type { Character, Weapon } from "../shapes.ts";
import { statOf } from "../statistics.ts";
import { isMelee } from "./weapons.ts";

/** One way of attacking. */
interface Manner {
  toHit: number;
  cost: Cost;
  suits(weapon: Weapon): boolean;
  /** The character needs a statistic of the mode's own name, as a talent gives. */
  learned?: boolean;
  /** How many rolls to hit it makes, if more than one. */
  rolls?: number;
  /** A weapon in the other hand may make an attack of its own, or must share this one's roll. */
  otherHand?: "ownRoll" | "sameRoll";
}

const single = (weapon: Weapon): boolean => isMelee(weapon) || weapon.singleShot;
const aimable = (weapon: Weapon): boolean => single(weapon) && !weapon.flame && !weapon.blast && !weapon.smoke;
const burst = (rate: "semiAuto" | "fullAuto") => (weapon: Weapon) => !isMelee(weapon) && weapon[rate] > 0;

export const fitsOneHand = (weapon: Weapon): boolean =>
  !weapon.twoHanded && (isMelee(weapon) || weapon.weaponClass === "pistol");

const oneHandedBlow = (weapon: Weapon): boolean => fitsOneHand(weapon) && isMelee(weapon);
const oneHandedShot = (weapon: Weapon): boolean => fitsOneHand(weapon) && !isMelee(weapon) && aimable(weapon);

const FULL = { toHit: 0, cost: "fullAction" } as const;

const WAYS = {
  standardAttack: { toHit: 0, cost: "halfAction", suits: single, otherHand: "ownRoll" },
  semiAuto: { ...FULL, toHit: 10, suits: burst("semiAuto"), otherHand: "ownRoll" },
  fullAuto: { ...FULL, toHit: 20, suits: burst("fullAuto"), otherHand: "ownRoll" },
  chargeAttack: { ...FULL, toHit: 10, suits: isMelee },
  allOutAttack: { ...FULL, toHit: 20, suits: isMelee },
  guardedAttack: { ...FULL, toHit: -10, suits: isMelee },
  calledShot: { ...FULL, toHit: -20, suits: aimable },
  swiftAttack: { ...FULL, suits: isMelee, learned: true, rolls: 2, otherHand: "ownRoll" },
  lightningAttack: { ...FULL, suits: isMelee, learned: true, rolls: 3, otherHand: "ownRoll" },
  dualShot: { ...FULL, suits: oneHandedShot, learned: true, otherHand: "sameRoll" },
  dualStrike: { ...FULL, suits: oneHandedBlow, learned: true, otherHand: "sameRoll" },
} satisfies Record<string, Manner>;

export type Mode = keyof typeof WAYS;
export const MODES: Record<Mode, Manner> = WAYS;
export const MODE_NAMES = Object.keys(MODES) as Mode[];

export const isBurst = (mode: Mode): mode is "semiAuto" | "fullAuto" => mode === "semiAuto" || mode === "fullAuto";

export const knowsMode = (actor: Character, mode: Mode): boolean => !MODES[mode].learned || statOf(actor, mode) > 0;

/** The first is the weapon's usual attack. */
export const modesOf = (weapon: Weapon): Mode[] => MODE_NAMES.filter((mode) => MODES[mode].suits(weapon));
