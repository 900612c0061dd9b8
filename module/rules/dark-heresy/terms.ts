import { ATTACK_STATS } from "./combat/attack-stats.ts";
import { WEAPON_STATS } from "./combat/weapon-stats.ts";
import { RECOVERY_STATS } from "./recovery/terms.ts";
import { darkHeresy } from "./ruleset.ts";
import { NATURES, TRAIT_STATS } from "./traits/terms.ts";
import { HAZARDS, TESTS } from "./trials/skills.ts";

/** What a test can be about, beside its characteristic or skill. */
export const CIRCUMSTANCES = [
  ...["fear", "pinning", "possession", "resistPsychic", "mindPowers", "movementTests", "catchingFire"],
  ...["sight", "hearing", "smell", "taste", "touchSense"],
  ...HAZARDS,
];

const GROUPS = ["allTests", "skillTests", "combatTests", "nonCombatTests", "meleeAttacks", "rangedAttacks"];
const REROLLS = ["anyReroll", "mindReroll", "possessionReroll", "pinningReroll", "fearReroll"];
const WARP = ["powerRoll", "warpFaces", "forcedPerils", "phenomenaRolls", "ignoredNines", "fleshForPower"];
const BODY = ["armour", "strengthBonus", "toughnessBonus", "initiative", "fearRating", "corruptionGain"];
const WARDS = ["fearImmunity", "fatigueImmunity", "arrestFall", "catchShots", "toBeDetected"];
const INJURY = ["criticalImmunity", "bloodLossImmunity", "stunImmunity", "trueGrit", "bloodLossReroll", "shrugOffStun"];
const MAIMING = ["mainHandUseless", "offHandUseless", "fingersLost", "fingersBroken", "slowToStand", "toughnessTests"];
const FATE = ["fateKept", "fateWasted", "bestInitiative"];
const MIND = ["shockRolls", "malignancyHalved", "fatiguePenalty"];
const MIND_TESTS = ["disorder", "mutation", "fellowshipTests", "perceptionTests", "intelligenceTests"];
const COMBAT = ["toBeStruck", "toBeShot", "rangeBonus", "sureShot", "flamesDoused", "bareHanded"];
const TURN = ["halfActionsOnly", "noReactions", "noParry", "noAttacks", "extraDodge", "extraParry"];
const MANOEUVRES = ["aimed", "unavoidable", "pinningImmunity", "counterAttack", "toBeShotMoving"];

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
    ...MAIMING,
    ...FATE,
    ...MIND,
    ...MIND_TESTS,
    ...COMBAT,
    ...TURN,
    ...MANOEUVRES,
    ...TRAIT_STATS,
    ...ATTACK_STATS,
    ...WEAPON_STATS,
    ...RECOVERY_STATS,
  ],
  counters: ["corruption", "insanity", "fatigue", "fate"],
  statuses,
  traits: ["living", "sentient", "person", "beast", "machine", "daemon", "psyker", "inCombat", ...statuses],
  tables: Object.keys(darkHeresy.tables),
  natures: NATURES,
  damageTypes: ["energy", "impact", "rending", "explosive"],
};
