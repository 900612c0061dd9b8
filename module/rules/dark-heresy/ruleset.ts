import { packUuid } from "../core/ids.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { commonStatuses } from "../core/statuses.ts";
import { career, homeWorld } from "./career/shapes.ts";
import { trait } from "./shapes-traits.ts";
import { armour, character, gear, power, settings, skill, talent, weapon } from "./shapes.ts";

const ROLES = ["phenomena", "perils", "fear", "shock", "trauma", "malignancy", "disorder", "mutation"];
for (const type of ["Energy", "Explosive", "Impact", "Rending"]) {
  for (const part of ["Head", "Arm", "Body", "Leg"]) ROLES.push(`critical${type}${part}`);
}

const shippedTable = (role: string): string =>
  packUuid("dark-heresy-tables", "RollTable", role.replace(/[A-Z]/g, "-$&").toLowerCase());

export const darkHeresy: Ruleset = {
  id: "dark-heresy",
  unit: "metres",
  actors: { dhCharacter: character },
  items: {
    dhPower: power,
    dhSkill: skill,
    dhTalent: talent,
    dhWeapon: weapon,
    dhArmour: armour,
    dhGear: gear,
    dhCareer: career,
    dhHomeWorld: homeWorld,
    dhTrait: trait,
  },
  power: "dhPower",
  settings,
  tables: Object.fromEntries(ROLES.map((role) => [role, shippedTable(role)])),
  statuses: {
    ...commonStatuses,
    banished: { icon: "magic-portal", vanishes: true },
    beset: { icon: "spectre" },
    blinded: { icon: "blindfold", special: "BLIND" },
    bloodLoss: { icon: "bleeding-wound" },
    breathless: { icon: "lungs" },
    catatonic: { icon: "imprisoned" },
    charging: { icon: "charging-bull" },
    controlled: { icon: "puppet" },
    daemonhost: { icon: "devil-mask" },
    deafened: { icon: "hearing-disabled" },
    devoured: { icon: "carnivore-mouth", vanishes: true },
    fleeing: { icon: "run" },
    frenzied: { icon: "enrage" },
    frozen: { icon: "frozen-body" },
    grappled: { icon: "grab" },
    helpless: { icon: "manacles" },
    inCover: { icon: "barricade" },
    inDarkness: { icon: "night-sky" },
    injured: { icon: "arm-sling" },
    levitating: { icon: "magic-swirl" },
    lostSoul: { icon: "broken-skull" },
    maimed: { icon: "amputation" },
    mindSwapped: { icon: "body-swapping" },
    onFire: { icon: "flame" },
    outOfTime: { icon: "backward-time", vanishes: true },
    pinned: { icon: "pin" },
    poisoned: { icon: "poison-bottle" },
    recentlyHealed: { icon: "bandage-roll" },
    retching: { icon: "vomiting" },
    running: { icon: "run" },
    seared: { icon: "burning-skull" },
    shaken: { icon: "terror" },
    stalled: { icon: "cog-lock" },
    suffocating: { icon: "drowning" },
    surprised: { icon: "surprised" },
    unseen: { icon: "invisible", special: "INVISIBLE" },
  },
  bars: ["wounds", "fate"],
  statistics: "characteristics",
  load: async () => (await import("./rules.ts")).rules,
  characterReader: async () => (await import("./foreign/character.ts")).readCharacter,
};
