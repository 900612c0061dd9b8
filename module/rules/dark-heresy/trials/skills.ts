import { iconPath } from "../../core/ids.ts";
import { fold } from "../../core/spelling.ts";
import { CHARACTERISTICS, type Characteristic } from "../shapes.ts";

export interface BasicSkill {
  characteristic: Characteristic;
  img: string;
  tags?: string[];
}

/** What anyone can try, at half the characteristic. A skill item of the same name takes an entry's place. */
export const BASIC_SKILLS: Record<string, BasicSkill> = {
  awareness: { characteristic: "perception", img: iconPath("eye-target") },
  barter: { characteristic: "fellowship", img: iconPath("shaking-hands") },
  carouse: { characteristic: "toughness", img: iconPath("beer-stein") },
  charm: { characteristic: "fellowship", img: iconPath("lips") },
  climb: { characteristic: "strength", img: iconPath("mountain-climbing"), tags: ["movementTests"] },
  command: { characteristic: "fellowship", img: iconPath("rally-the-troops") },
  concealment: { characteristic: "agility", img: iconPath("hidden") },
  contortionist: { characteristic: "agility", img: iconPath("contortionist") },
  deceive: { characteristic: "fellowship", img: iconPath("duality-mask") },
  disguise: { characteristic: "fellowship", img: iconPath("domino-mask") },
  dodge: { characteristic: "agility", img: iconPath("dodging") },
  evaluate: { characteristic: "intelligence", img: iconPath("scales") },
  gamble: { characteristic: "intelligence", img: iconPath("card-random") },
  inquiry: { characteristic: "fellowship", img: iconPath("conversation") },
  intimidate: { characteristic: "strength", img: iconPath("angry-eyes") },
  logic: { characteristic: "intelligence", img: iconPath("brain") },
  scrutiny: { characteristic: "perception", img: iconPath("magnifying-glass") },
  search: { characteristic: "perception", img: iconPath("flashlight") },
  "silent-move": { characteristic: "agility", img: iconPath("footsteps") },
  swim: { characteristic: "strength", img: iconPath("swimfins"), tags: ["movementTests"] },
};

/** What needs training. These are listed so that forms can offer them and refusals can name them. */
export const ADVANCED_SKILLS = [
  "acrobatics",
  "blather",
  "chem-use",
  "ciphers",
  "common-lore",
  "demolition",
  "drive",
  "forbidden-lore",
  "interrogation",
  "invocation",
  "lip-reading",
  "literacy",
  "medicae",
  "navigation",
  "performer",
  "pilot",
  "psyniscience",
  "scholastic-lore",
  "secret-tongue",
  "security",
  "shadowing",
  "sleight-of-hand",
  "speak-language",
  "survival",
  "tech-use",
  "tracking",
  "trade",
  "wrangling",
];

export const TESTS = [...CHARACTERISTICS, ...Object.keys(BASIC_SKILLS), ...ADVANCED_SKILLS, "parry"];

const BY_SPELLING = new Map(TESTS.map((name) => [fold(name), name]));

/** "Silent Move" and `silentMove` are both `silent-move`. Undefined for a speciality, or a skill that a GM made up. */
export const knownTest = (name: string): string | undefined => BY_SPELLING.get(fold(name));

/** "Forbidden Lore (Warp)" is of the group "Forbidden Lore". Any other skill is a group of its own. */
export const groupOf = (name: string): string => name.replace(/\s*\([^()]*\)\s*$/, "");

/** Circumstances that talents of the mind and body give a bonus in. */
export const HAZARDS = [
  "cold",
  "heat",
  "poison",
  "suffocation",
  "mindControl",
  "against-interrogation",
  "nervousListeners",
];
