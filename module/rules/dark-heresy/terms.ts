import { WEAPON_STATS } from "./combat/weapon-stats.ts";
import { darkHeresy } from "./ruleset.ts";
import { CHARACTERISTICS, type Characteristic } from "./shapes.ts";
import { NATURES, TRAIT_STATS } from "./traits/terms.ts";

/** Skills that rules and powers name, which can be tested even by someone who lacks the item. */
export const KNOWN_SKILLS = new Map<string, Characteristic>([
  ["awareness", "perception"],
  ["concealment", "agility"],
  ["disguise", "fellowship"],
  ["dodge", "agility"],
  ["gamble", "intelligence"],
  ["invocation", "willpower"],
  ["psyniscience", "perception"],
]);

/** With the rest of the compendium's, which a GM's own power may test in a subject who lacks them. */
export const SHIPPED_SKILLS = new Map<string, Characteristic>([
  ...KNOWN_SKILLS,
  ["charm", "fellowship"],
  ["climb", "strength"],
  ["command", "fellowship"],
  ["deceive", "fellowship"],
  ["forbidden-lore", "intelligence"],
  ["inquiry", "fellowship"],
  ["intimidate", "strength"],
  ["logic", "intelligence"],
  ["medicae", "intelligence"],
  ["scrutiny", "perception"],
  ["search", "perception"],
  ["security", "agility"],
  ["silent-move", "agility"],
  ["tech-use", "intelligence"],
]);

/** What a test can be about, beside its characteristic or skill. */
export const CIRCUMSTANCES = [
  ...["fear", "pinning", "possession", "resistPsychic", "mindPowers", "movementTests", "catchingFire"],
  ...["sight", "hearing", "smell", "taste", "touchSense"],
];

const TESTS = [...CHARACTERISTICS, ...KNOWN_SKILLS.keys(), "parry"];
const GROUPS = ["allTests", "skillTests", "nonCombatTests", "meleeAttacks", "rangedAttacks"];
const REROLLS = ["anyReroll", "mindReroll", "possessionReroll"];
const WARP = ["powerRoll", "warpFaces", "forcedPerils", "phenomenaRolls", "ignoredNines", "fleshForPower"];
const BODY = ["armour", "strengthBonus", "toughnessBonus", "initiative", "fearRating", "corruptionGain"];
const WARDS = ["fearImmunity", "fatigueImmunity", "arrestFall", "catchShots", "toBeDetected"];
const INJURY = ["criticalImmunity", "bloodLossImmunity", "stunImmunity", "trueGrit", "bloodLossReroll", "shrugOffStun"];
const FATE = ["fateKept", "fateWasted"];
const COMBAT = ["toBeStruck", "toBeShot", "rangeBonus", "sureShot", "flamesDoused", "bareHanded"];
const TURN = ["halfActionsOnly", "noReactions", "noParry", "extraDodge", "extraParry"];
const MANOEUVRES = ["aimed", "unavoidable", "pinningImmunity"];

const statuses = Object.keys(darkHeresy.statuses);

export const terms = {
  tests: TESTS,
  stats: [
    ...TESTS,
    ...GROUPS,
    ...CIRCUMSTANCES,
    ...REROLLS,
    ...WARP,
    ...BODY,
    ...WARDS,
    ...INJURY,
    ...FATE,
    ...COMBAT,
    ...TURN,
    ...MANOEUVRES,
    ...TRAIT_STATS,
    ...WEAPON_STATS,
  ],
  counters: ["corruption", "insanity", "fatigue", "fate"],
  statuses,
  traits: ["living", "sentient", "person", "beast", "machine", "daemon", "psyker", "inCombat", ...statuses],
  tables: Object.keys(darkHeresy.tables),
  natures: NATURES,
  damageTypes: ["energy", "impact", "rending", "explosive"],
};
