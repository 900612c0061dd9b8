import { firstText, numberAt, textAt, valueAt } from "../../core/foreign.ts";
import type { Exported, Finder, ForeignItem } from "../../core/foreign.ts";
import { slugify } from "../../core/ids.ts";
import type { Text } from "../../core/text.ts";
import { englishName } from "./french-names.ts";
import { FRENCH_POWERS, inEnglish } from "./french.ts";
import { abilityNamed, stem } from "./names.ts";
import { addsArmour, pointsOn } from "./protection.ts";
import { advancedSkillFrom } from "./skills.ts";
import { weaponFrom } from "./weapons.ts";

const CATEGORIES = new Map([
  ["trait", "creatureTrait"],
  ["mentalDisorder", "disorder"],
  ["mutation", "mutation"],
  ["malignancy", "malignancy"],
]);

const describe = (system: unknown): string =>
  [...new Set(["effect", "benefit", "description"].map((path) => textAt(system, path)))].filter(Boolean).join("\n");

function power({ name, system }: Exported): ForeignItem {
  // Packs mark a name with its book, as in "Spasme (DH)".
  const plain = slugify(stem(name));
  const threshold = numberAt(system, "threshold");
  const cells = {
    discipline: inEnglish(textAt(system, "discipline")),
    focusTime: inEnglish(firstText(system, "focusTime", "action")),
    range: inEnglish(textAt(system, "range")),
    sustainable: firstText(system, "sustainable", "sustained"),
    "overbleed.text": textAt(system, "overbleed").replace(/^-$/, ""),
    description: describe(system),
  };
  const alias = FRENCH_POWERS.get(plain) ?? plain;
  return { name, type: "dhPower", alias, own: threshold ? { threshold } : {}, cells, needs: "threshold" };
}

/** It keeps the name that its player knows it by, and has the mechanics of ours. */
function ability({ name: given, type, system }: Exported, find: Finder): ForeignItem {
  const level = numberAt(system, "level");
  const name = level ? `${stem(given)} (${level})` : given;
  const category = CATEGORIES.get(type);
  const ours = abilityNamed(englishName(name), category ? "dhTrait" : "dhTalent", find);
  const own = { ...ours.own, ...(type !== "trait" && category && { category }) };
  return { ...ours, name, alias: ours.alias ?? ours.name, own, cells: { description: describe(system) } };
}

function armour(item: Exported, cells: Record<string, string>, own: object): ForeignItem {
  const { name, system } = item;
  const points = pointsOn(item);
  if (!points) return { name, type: "dhArmour" };
  const group = /^(?:flak|primitive)$/i.exec(textAt(system, "type"))?.[0] ?? "";
  return { name, type: "dhArmour", own: { ...own, armour: points }, cells: { ...cells, group } };
}

export function itemsFrom(item: Exported, find: Finder, notes: Text[]): ForeignItem[] {
  const { name, type, system } = item;
  const cells = { description: describe(system) };
  // A figure of 0 was never filled in, so the compendium's is better.
  const figure = (path: string): number | undefined => Math.max(0, numberAt(system, path) ?? 0) || undefined;
  const carried = { weight: figure("weight"), cost: figure("price") };
  const worn = { ...carried, equipped: valueAt(system, "equipped") !== false };
  if (CATEGORIES.has(type)) return [ability(item, find)];
  switch (addsArmour(item) ? "gear" : type) {
    case "psychicPower":
      return [power(item)];
    case "talent":
    case "specialAbility":
      return [ability(item, find)];
    case "armour":
      return [armour(item, cells, worn)];
    case "ammunition":
    case "forceField":
    case "gear":
    case "tool":
    case "drug":
    case "consumable":
    case "cybernetic":
      return [{ name, type: "dhGear", own: { ...carried, quantity: numberAt(system, "quantity") }, cells }];
    case "weapon":
    case "rangedWeapon":
      return [weaponFrom(item, cells, worn)];
    case "advancedSkill":
      return advancedSkillFrom(item, find, notes);
    default:
      return [{ name, type }];
  }
}
