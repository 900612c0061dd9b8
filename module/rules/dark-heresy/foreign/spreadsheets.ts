import type { Spreadsheet } from "../../core/spreadsheet.ts";
import { adversarySheet } from "./adversaries.ts";
import { armourSheet } from "./armour.ts";
import { asWords, flagsAndModifiers } from "./kit.ts";
import { powerSpellers } from "./powers.ts";
import { weaponSheet } from "./weapon-cells.ts";

const modifiers = flagsAndModifiers([]);

export const spreadsheets: Spreadsheet[] = [
  { kind: "powers", type: "dhPower", spellers: powerSpellers },
  weaponSheet,
  armourSheet,
  { kind: "talents", type: "dhTalent", spellers: { modifiers, prerequisites: asWords } },
  { kind: "traits", type: "dhTrait", spellers: { modifiers } },
  adversarySheet,
];
