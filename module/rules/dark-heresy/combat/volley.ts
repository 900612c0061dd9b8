import { bounds, compile, type Variables } from "../../core/formula.ts";
import { asTerms, type Term } from "../../core/modifiers.ts";
import type { WorldView } from "../../core/world-view.ts";
import { isNotable } from "../harm/notable.ts";
import type { Wound } from "../harm/wound.ts";
import type { Character, Hit, Location, Weapon } from "../shapes.ts";
import { modifiersTo, statOf } from "../statistics.ts";
import type { Damage } from "./damage.ts";

/** A blast has a centre, and a flame has none. */
export type Area = "blastCentre" | "blastEdge" | "flame";

/** Hits that have been scored on one target. */
export interface Volley {
  /** A weapon, or a power's step. */
  hit: Hit & Partial<Weapon>;
  count: number;
  /** Where the first hit lands. The rest walk on from there. */
  location: Location;
  melee: boolean;
  /** How many of the hits cannot be avoided. */
  certain: number;
  /** What the roll to hit had to be under. Righteous Fury repeats that test, and cannot happen without it. */
  target?: number;
  /** The degrees of success of the roll to hit. */
  degrees?: number;
  /** It is a single shot that was aimed. */
  aimed?: boolean;
  charging?: boolean;
  /** It has come from long or extreme range. */
  far?: boolean;
  area?: Area;
  /** How many metres the subject must move to be out of that area. */
  edge?: number;
  /** The id of the attacker's weapon, which a power field's Parry may destroy. */
  item?: string;
}

/** What the attacker adds to each hit. */
export interface Might {
  bonuses: Term[];
  notable: boolean;
  extraCritical: number;
  /** The sides of a die that adds its roll, less one, to Critical damage. 0 is none. */
  criticalDie: number;
}

export function mightOf(attacker: Character, { hit, melee, charging }: Volley, view: WorldView): Might {
  const notable = isNotable(attacker, view);
  if (!hit.weaponClass) return { bonuses: [], notable, extraCritical: 0, criticalDie: 0 };
  const stats = melee ? ["meleeDamage", ...(charging ? ["chargeDamage"] : [])] : ["rangedDamage"];
  const brawling = melee && (hit.knife || hit.unarmed) ? statOf(attacker, "brawlCritical") : 0;
  return {
    notable,
    bonuses: asTerms(modifiersTo(attacker, ...stats)),
    extraCritical: statOf(attacker, melee ? "meleeCritical" : "rangedCritical") + brawling,
    criticalDie: melee ? Math.max(0, ...modifiersTo(attacker, "cripplingDie").map(({ value }) => value)) : 0,
  };
}

/** Whether it is a net, smoke or the like, for which no damage is rolled. */
export function isHarmless({ damage }: Pick<Hit, "damage">): boolean {
  const { random, variables } = compile(damage);
  return !random && !variables.length && bounds(damage)[1] <= 0;
}

const MOST_ACCURATE_DICE = 2;

/** How one hit's damage is rolled. It holds nothing more, so that its odds can be remembered. */
export function damageOf(volley: Volley, might: Might, known: Variables, helpless = false): Damage {
  const { damage: formula, tearing, unstable, accurate, weaponClass } = volley.hit;
  const sniping = accurate && weaponClass === "basicWeapon" && volley.aimed;
  const used = compile(formula).variables;
  return {
    formula,
    variables: Object.fromEntries(Object.entries(known).filter(([name]) => used.includes(name))),
    bonuses: might.bonuses,
    tearing,
    unstable,
    twice: helpless && !volley.area,
    accurateDice: sniping ? Math.min(MOST_ACCURATE_DICE, Math.floor((volley.degrees ?? 0) / 2)) : 0,
    furyTarget: might.notable ? (volley.target ?? null) : null,
  };
}

export const woundOf = (
  { hit, melee, area, far }: Volley,
  rolled: Pick<Wound, "amount" | "penetration" | "location" | "extraCritical">,
): Wound => ({
  ...rolled,
  type: hit.type,
  primitive: hit.primitive,
  melee,
  natures: hit.flame ? [...hit.natures, "fire"] : hit.natures,
  ignoresArmour: false,
  ignoresToughness: false,
  stoppedByCover: !melee && area !== "flame",
  blastEdge: area === "blastEdge",
  armourDoubled: Boolean(hit.scatter && far),
});
