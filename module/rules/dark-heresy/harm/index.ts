import { darkHeresy } from "../ruleset.ts";
import { cookOff, detonate, burstWeapon, ifCarrying, strayShot } from "./explosions.ts";
import { damageArmour, dropHeld, ifArmoured } from "./kit.ts";
import { die, maim, weaken } from "./maiming.ts";
import { bleed, burn } from "./ongoing.ts";

export const injuryVerbs = {
  ...{ die, maim, weaken, bleed, burn },
  ...{ dropHeld, ifCarrying, ifArmoured, damageArmour },
  ...{ cookOff, burstWeapon, detonate, strayShot },
};

export const criticalTables = Object.fromEntries(
  Object.keys(darkHeresy.tables).flatMap((role) => (role.startsWith("critical") ? [[role, { lookedUp: true }]] : [])),
);
