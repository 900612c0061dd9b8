import { entriesAt, firstText, numberAt, textAt } from "../../core/foreign.ts";
import type { Exported, ExportedActor, Finder, ForeignItem } from "../../core/foreign.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Characteristic } from "../shapes.ts";
import { englishName } from "./french-names.ts";
import { FRENCH_SIZES } from "./french.ts";
import { abilityNamed, sizeAt } from "./names.ts";

/** What the other systems keep on the actor, and this one keeps as items or as totals. */

export const BACKGROUND_PATHS = [
  ...["bio.homeWorld", "homeworld", "bio.career", "career", "bio.role", "size"],
  ...["mentalDisorders", "malignancies", "mutations", "traits"],
  ...["experience", "resources.experience", "progression", "psy.cost"],
];

const LISTS = { mentalDisorders: "mentalDisorder", malignancies: "malignancy", mutations: "mutation", traits: "trait" };

/** The entries of `dark-heresy-v1`'s lists, as the items that they are in the other systems. */
export const listedOn = (system: unknown): Exported[] =>
  Object.entries(LISTS).flatMap(([path, type]) =>
    entriesAt(system, path).flatMap(([, entry]) => {
      const name = textAt(entry, "name");
      return name ? { name, type, system: entry, flags: {} } : [];
    }),
  );

export function backgroundOf(system: unknown, find: Finder): ForeignItem[] {
  const named = (type: string, ...paths: string[]): ForeignItem[] => {
    const name = firstText(system, ...paths);
    if (!name) return [];
    const known = find(type, englishName(name)) ?? find(type, `${name} World`);
    return [{ name: known?.name ?? name, type }];
  };
  const size = sizeAt(FRENCH_SIZES.get(textAt(system, "size")) ?? numberAt(system, "size") ?? 0);
  return [
    ...named("dhHomeWorld", "bio.homeWorld", "homeworld"),
    ...named("dhCareer", "bio.career", "career", "bio.role"),
    ...(size && size !== "average" ? [abilityNamed(`size-${size}`, "dhTrait", find)] : []),
  ];
}

/** The other systems add `extra` to the bonus, where ours multiplies it, so this takes the nearest multiple. */
export function unnatural(
  name: Characteristic,
  value: number,
  extra: number,
  find: Finder,
  notes: Text[],
): ForeignItem {
  const tens = Math.max(1, Math.floor(value / 10));
  const times = Math.max(2, 1 + Math.round(extra / tens));
  const trait = find("dhTrait", `unnatural-${name}`)?.name;
  if (!trait) return { name: `Unnatural ${name}`, type: "dhTrait" };
  const bonuses = { name: label(name), old: tens + extra, value: tens * times };
  if (bonuses.old !== bonuses.value) notes.push(t("exchange.foreign.unnatural", bonuses));
  return abilityNamed(times > 2 ? `${trait} (x${times})` : trait, "dhTrait", find);
}

/** Every `cost` in the data. `dark-heresy` stores no total, but a price on each thing that was bought. */
const costsIn = (data: unknown, depth = 4): number =>
  entriesAt(data).reduce((sum, [key, value]) => {
    if (key === "cost") return sum + (Number(textAt(data, key)) || 0);
    return sum + (depth ? costsIn(value, depth - 1) : 0);
  }, 0);

export function experienceOf({ system, items }: ExportedActor): { earned?: number; spent: number } | undefined {
  const first = (...paths: string[]): number | undefined =>
    paths.map((path) => numberAt(system, path)).find((figure) => figure !== undefined);
  const earned = first("experience.total", "experience.value", "resources.experience.total");
  if (earned === undefined) return undefined;
  const bought = items.filter(({ type }) => type === "talent" || type === "psychicPower").map((item) => item.system);
  const priced = costsIn(system) + costsIn(bought, 1) + (first("experience.spentOther") ?? 0);
  return { earned, spent: first("experience.used", "resources.experience.spent") || priced };
}
