import type { Location, Weapon } from "../shapes.ts";
import type { Rolled } from "../trials/roll.ts";
import type { Strike } from "./strike.ts";
import type { Volley } from "./volley.ts";
import type { Arm } from "./weapons.ts";

/** What a roll to hit comes to. The card and the odds both go by this. */

export interface Score {
  count: number;
  degrees: number;
  location: Location;
}

export const misfires = ({ jamsFrom }: Strike, roll: number): boolean => jamsFrom !== null && roll >= jamsFrom;

const scatters = ({ band }: Strike, { scatter }: Weapon): boolean => scatter && band === "pointBlank";

/** Whether one more degree could add a hit or a die. */
export const degreesCount = (strike: Strike, weapon: Weapon): boolean =>
  strike.shots > 1 || scatters(strike, weapon) || (strike.aimed === true && weapon.accurate);

/** A roll high enough to jam misses, however good the shot. */
export const scores = (strike: Strike, { roll, passed }: Rolled): boolean => passed && !misfires(strike, roll);

/** A burst scores no more hits than it has shots. */
export function hitsFrom(strike: Strike, weapon: Weapon, rolled: Rolled): number {
  const { degrees } = rolled;
  const { sure, shots, mode } = strike;
  const certain = sure ? 1 : 0;
  if (!scores(strike, rolled)) return certain;
  const everyTwo = Math.floor(degrees / 2);
  const burst = Math.min(shots, certain + 1 + (mode === "fullAuto" ? degrees : everyTwo));
  return burst + (scatters(strike, weapon) ? everyTwo : 0);
}

export function volleyOf(strike: Strike, { id: item, system: hit }: Arm, { count, degrees, location }: Score): Volley {
  const { melee, target, sure, unavoidable, aimed = false, mode, band } = strike;
  return {
    ...{ hit, item, count, location, melee, target, degrees, aimed },
    certain: unavoidable ? count : sure ? 1 : 0,
    charging: mode === "chargeAttack",
    far: band === "longRange" || band === "extremeRange",
  };
}

/** The hits are dealt in turn round the victim and those nearby. */
export function sharesOf({ victim, nearby = [] }: Strike, volley: Volley): { victim: string; volley: Volley }[] {
  const victims = victim ? [victim, ...nearby] : [];
  return victims.slice(0, volley.count).map((each, index) => {
    const count = Math.ceil((volley.count - index) / victims.length);
    return { victim: each, volley: { ...volley, count, certain: index ? 0 : Math.min(count, volley.certain) } };
  });
}
