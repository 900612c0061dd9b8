import {
  entriesAt,
  firstText,
  numberAt,
  textAt,
  valueAt,
  type Exported,
  type ForeignItem,
} from "../../core/foreign.ts";
import { slugify } from "../../core/ids.ts";
import { t, type Text } from "../../core/text.ts";
import { CHARACTERISTICS, LOCATIONS, TRAINING } from "../shapes.ts";
import { formulaFrom } from "./formula.ts";
import { FRENCH_LOCATIONS, FRENCH_POWERS, FRENCH_SKILLS, FRENCH_WORDS } from "./french.ts";
import { weaponFrom } from "./weapons.ts";

const ABBREVIATIONS = ["WS", "BS", "S", "T", "Ag", "Int", "Per", "WP", "Fel"];
const BEST_TRAINING = 20;

const describe = (system: unknown): string =>
  [...new Set(["effect", "benefit", "description"].map((path) => textAt(system, path)))].filter(Boolean).join("\n");

const trainingAt = (bonus: number): string | undefined => TRAINING[1 + Math.min(bonus, BEST_TRAINING) / 10];

function power({ name, system }: Exported): ForeignItem {
  const word = (...paths: string[]): string => {
    const text = firstText(system, ...paths);
    return FRENCH_WORDS.get(slugify(text)) ?? text;
  };
  // Packs mark a name with its book, as in "Spasme (DH)".
  const plain = slugify(name.split("(", 1)[0] ?? "");
  const threshold = numberAt(system, "threshold");
  const sustained = firstText(system, "sustainable", "sustained");
  const cells = {
    discipline: word("discipline"),
    focusTime: word("focusTime", "action"),
    range: formulaFrom(textAt(system, "range").replace(/^self$/i, "")),
    // The second edition gives the action that it takes to sustain a power.
    sustainable: /action|^(?:half|full|free)$/i.test(sustained) ? "yes" : sustained,
    "overbleed.text": textAt(system, "overbleed").replace(/^-$/, ""),
    description: describe(system),
  };
  const alias = FRENCH_POWERS.get(plain) ?? plain;
  return { name, type: "dhPower", alias, own: threshold ? { threshold } : {}, cells, needs: "threshold" };
}

export function itemFrom(item: Exported): ForeignItem {
  const { name, type, system } = item;
  const cells = { description: describe(system) };
  const equipped = valueAt(system, "equipped") !== false;
  switch (type) {
    case "psychicPower":
      return power(item);
    case "talent":
    case "trait":
    case "specialAbility":
      return { name, type: "dhTalent", cells };
    case "armour": {
      const points = valueAt(system, "armourPoints") ?? valueAt(system, "part") ?? valueAt(system, "locations");
      if (!points) return { name, type: "dhArmour" };
      const armour = Object.fromEntries(
        LOCATIONS.map((location) => [
          location,
          numberAt(points, location) ?? numberAt(points, FRENCH_LOCATIONS[location]),
        ]),
      );
      return { name, type: "dhArmour", own: { armour, equipped }, cells };
    }
    case "gear":
    case "tool":
    case "drug":
    case "consumable":
    case "cybernetic":
      return { name, type: "dhGear", own: { quantity: numberAt(system, "quantity") }, cells };
    case "weapon":
    case "rangedWeapon":
      return weaponFrom(item, cells.description, equipped);
    case "advancedSkill":
      return { name, type: "dhSkill", own: { training: trainingAt(numberAt(system, "mastery") ?? 0) } };
    default:
      return { name, type };
  }
}

/** "techUse" becomes "Tech Use". */
const titleOf = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, " $&");

/** The trained skills of a system that keeps them on the actor. `bonusOf` is below 0 for an untrained one. */
export function skillsFrom(system: unknown, bonusOf: (advance: number) => number, notes: Text[]): ForeignItem[] {
  return entriesAt(system, "skills").flatMap(([key, skill]) => {
    const characteristic = CHARACTERISTICS[ABBREVIATIONS.indexOf(textAt(skill, "characteristics.0"))] ?? "";
    const specialities = entriesAt(skill, "specialities").map(([name, speciality]): [string, unknown] => [
      `${titleOf(key)} (${textAt(speciality, "label") || titleOf(name)})`,
      speciality,
    ]);
    return [[titleOf(key), skill] as const, ...specialities].flatMap(([name, stored]): ForeignItem[] => {
      const bonus = bonusOf(numberAt(stored, "advance") ?? NaN);
      const training = bonus >= 0 && trainingAt(bonus);
      if (!training) return [];
      if (bonus > BEST_TRAINING) notes.push(t("exchange.foreign.training", { name, bonus, best: BEST_TRAINING }));
      return [{ name, type: "dhSkill", own: { training }, cells: { characteristic } }];
    });
  });
}

/** The basic skills of `dark-heresy-v1`, under their English names, by which the compendium knows them. */
export function frenchSkillsFrom(system: unknown, notes: Text[]): ForeignItem[] {
  return Object.entries(FRENCH_SKILLS).flatMap(([key, [name, characteristic]]) => {
    const training = trainingAt(numberAt(system, `skills.${key}.mastery`) ?? NaN);
    const bonus = numberAt(system, `skills.${key}.bonus`);
    if (bonus) notes.push(t("exchange.foreign.skillBonus", { name, bonus }));
    return training ? { name, type: "dhSkill", own: { training }, cells: { characteristic } } : [];
  });
}
