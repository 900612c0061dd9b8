import { entriesAt, numberAt, textAt, type Exported, type Finder, type ForeignItem } from "../../core/foreign.ts";
import { t, type Text } from "../../core/text.ts";
import { CHARACTERISTICS } from "../shapes.ts";
import { englishName } from "./french-names.ts";
import { FRENCH_CHARACTERISTICS, FRENCH_SKILLS } from "./french.ts";
import { BEST_TRAINING, skillNamed } from "./names.ts";

const ABBREVIATIONS = ["WS", "BS", "S", "T", "Ag", "Int", "Per", "WP", "Fel"];

/** The second edition merged or renamed these. */
const FIRST_EDITION = new Map(
  Object.entries({
    Athletics: ["Climb", "Swim"],
    Commerce: ["Barter", "Evaluate"],
    Stealth: ["Concealment", "Silent Move"],
    "Navigate (Surface)": ["Navigation (Surface)"],
    "Navigate (Stellar)": ["Navigation (Stellar)"],
    "Navigate (Warp)": ["Navigation (Warp)"],
    "Operate (Surface)": ["Drive (Ground Vehicle)"],
    "Operate (Aeronautica)": ["Pilot (Civilian Craft)"],
    "Operate (Voidship)": ["Pilot (Spacecraft)"],
  }),
);

/** "techUse" becomes "Tech Use". */
const titleOf = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, " $&");

/** The trained skills of a system that keeps them on the actor. `bonusOf` is below 0 for an untrained one. */
export function skillsFrom(
  system: unknown,
  bonusOf: (advance: number) => number,
  find: Finder,
  notes: Text[],
): ForeignItem[] {
  return entriesAt(system, "skills").flatMap(([key, skill]) => {
    const characteristic = CHARACTERISTICS[ABBREVIATIONS.indexOf(textAt(skill, "characteristics.0"))] ?? "";
    const group = key === "linguistics" ? "Speak Language" : titleOf(key);
    const specialities = entriesAt(skill, "specialities").map(([name, speciality]): [string, unknown] => [
      `${group} (${textAt(speciality, "label") || titleOf(name)})`,
      speciality,
    ]);
    return [[group, skill] as const, ...specialities].flatMap(([name, stored]): ForeignItem[] => {
      const bonus = bonusOf(numberAt(stored, "advance") ?? NaN);
      if (!(bonus >= 0)) return [];
      const names = FIRST_EDITION.get(name);
      if (names) notes.push(t("exchange.foreign.renamed", { name, names }));
      if (bonus > BEST_TRAINING) notes.push(t("exchange.foreign.training", { name, bonus, best: BEST_TRAINING }));
      return (names ?? [name]).map((each) => skillNamed(each, bonus, characteristic, find));
    });
  });
}

function frenchSkill(
  name: string,
  stored: unknown,
  characteristic: string,
  find: Finder,
  notes: Text[],
): ForeignItem[] {
  const [mastery = NaN, bonus] = [numberAt(stored, "mastery"), numberAt(stored, "bonus")];
  if (bonus) notes.push(t("exchange.foreign.skillBonus", { name, bonus }));
  return mastery >= 0 ? [skillNamed(name, mastery, characteristic, find)] : [];
}

/** The basic skills of `dark-heresy-v1`, under their English names, by which rules know them. */
export function frenchSkillsFrom(system: unknown, find: Finder, notes: Text[]): ForeignItem[] {
  const stored = new Map(entriesAt(system, "skills"));
  return Object.entries(FRENCH_SKILLS).flatMap(([key, [name, characteristic]]) =>
    frenchSkill(name, stored.get(key), characteristic, find, notes),
  );
}

export function advancedSkillFrom({ name, system }: Exported, find: Finder, notes: Text[]): ForeignItem[] {
  const characteristic = CHARACTERISTICS[FRENCH_CHARACTERISTICS.indexOf(textAt(system, "characteristic"))] ?? "";
  const skills = frenchSkill(englishName(name), { mastery: 0, ...(system as object) }, characteristic, find, notes);
  return skills.map((skill) => ({ ...skill, own: { ...skill.own, advanced: true } }));
}
