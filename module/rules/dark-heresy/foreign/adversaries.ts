import type { ForeignItem } from "../../core/foreign.ts";
import type { Cells, ItemList, Speller, Spreadsheet, Values } from "../../core/spreadsheet.ts";
import { entriesIn, plainFigures, type Wording } from "../../core/wording.ts";
import type { Ability } from "../shapes-traits.ts";
import { CHARACTERISTICS, TRAINING, type Skill } from "../shapes.ts";
import { abilityNamed, BEST_TRAINING, skillNamed, stem } from "./names.ts";
import { WEAPON_GROUPS } from "./weapon-cells.ts";

const NAMED_FIGURES = ["range", "rateOfFire", "damage", "penetration", "clip", "reloadTime"];

const inBrackets = (entry: string): string => /\((.*)\)/.exec(entry)?.[1] ?? "";

/** "Common Lore (Imperium, War)" is two skills. */
function eachOf(name: string): string[] {
  const parts = entriesIn(inBrackets(name));
  return parts.length > 1 ? parts.map((part) => `${stem(name)} (${part})`) : [name];
}

/** Splits "Frag Grenade x2", "Sound Constitution (x3)" and "2 Knives" into a name and a number. */
function counted(entry: string): [name: string, count: number] {
  const [, name, count] = /^(.+?) ?(?:[ (]x|\(?×) ?(\d{1,2})\)?$/i.exec(entry) ?? [];
  const [, leading, rest] = /^(\d{1,2})(?: ?[x×])? (.+)$/.exec(entry) ?? [];
  return [name ?? rest ?? entry, Number(count ?? leading ?? 1)];
}

const skills: ItemList = {
  type: "dhSkill",
  read(entry, wording, find) {
    const [, text = entry, written = "0"] = /^(.+?) ?\(?\+ ?(\d+)\)?$/.exec(plainFigures(entry)) ?? [];
    const bonus = Number(written);
    // A stat block may give the characteristic, as in "Dodge (Ag)".
    const [, start = text, last = ""] = /^(.+?) ?\(([^()]+)\)$/.exec(text) ?? [];
    const characteristic = find("dhSkill", text) ? undefined : wording.choice(CHARACTERISTICS, last);
    const unautomated = { training: bonus % 10 || bonus > BEST_TRAINING ? `+${bonus}` : "" };
    return eachOf(characteristic ? start : text).map((name) => ({
      ...skillNamed(name, bonus, characteristic ?? "intelligence", find),
      unautomated,
    }));
  },
  write(name, system) {
    const bonus = 10 * (TRAINING.indexOf((system as Skill).training) - 1);
    return bonus > 0 ? `${name} +${bonus}` : name;
  },
};

/** A stat block lists "Psy Rating 3" among the talents, where a character here has a figure. */
function psyRatingIn(entry: string, wording: Wording): number | undefined {
  const [, name = "", rating] = /^(\D+?) ?\(?(\d+)\)?$/.exec(entry) ?? [];
  return wording.is("psyRating", name) ? Number(rating) : undefined;
}

const talentsList: Speller = (cell, wording) => {
  const ratings = entriesIn(cell).flatMap((entry) => psyRatingIn(entry, wording) ?? []);
  return ratings.length ? { values: { psyRating: Math.max(...ratings) } } : {};
};

const talents: ItemList = {
  type: "dhTalent",
  read(entry, wording, find) {
    if (psyRatingIn(entry, wording) !== undefined && !find("dhTalent", entry)) return [];
    const [text, count] = find("dhTalent", entry) ? [entry, 1] : counted(entry);
    const named = (find("dhTalent", stem(text)) ? [text] : eachOf(text)).map((name) => {
      // A weapon group may be abbreviated, as in "Pistol Training (SP)".
      const group = wording.choice(WEAPON_GROUPS, inBrackets(name));
      return abilityNamed((group && find("dhTalent", `${stem(name)} ${group}`)?.name) ?? name, "dhTalent", find);
    });
    return Array.from({ length: count }, () => named).flat();
  },
};

const traits: ItemList = { type: "dhTrait", read: (entry, _wording, find) => [abilityNamed(entry, "dhTrait", find)] };

/** The cells of "30m; S/3/-; 1d10+3 E; Pen 0; Clip 60; Reload Full; Reliable". */
function weaponCells(figures: string, wording: Wording): Cells {
  // A stat block's damage has the Strength Bonus in it already.
  const cells: Cells = { addStrength: "no" };
  const qualities: string[] = [];
  for (const part of entriesIn(plainFigures(figures))) {
    const [, word = "", value] = /^(\p{L}+)[.:]* (.+)$/u.exec(part) ?? [];
    const key = wording.choice(NAMED_FIGURES, word);
    if (key) cells[key] = value;
    else if (/^\d*d\d/i.test(part)) cells.damage = part;
    else if (/^[^/]+\/[^/]+\/[^/]+$/.test(part)) cells.rateOfFire = part;
    else if (wording.formula(part)) cells.range = part;
    else qualities.push(part);
  }
  return { ...cells, qualities: qualities.join(", ") };
}

/** Things that are carried. `cellsOf` reads the figures that may follow a name in brackets. */
function kit(type: string, cellsOf?: (figures: string, wording: Wording) => Cells): ItemList {
  const read: ItemList["read"] = (entry, wording, find) => {
    const exact = find(type, entry);
    if (exact) return [{ name: exact.name, type }];
    const [text, quantity] = counted(entry);
    const figures = cellsOf && /\d/.test(inBrackets(text)) ? inBrackets(text) : "";
    const name = figures ? stem(text) : text;
    const known = find(type, name) ?? (quantity > 1 ? find(type, name.replace(/s$/, "")) : undefined);
    const item: ForeignItem = { name: known?.name ?? name, type, alias: stem(name) };
    if (figures) Object.assign(item, { cells: cellsOf?.(figures, wording), keepsFigures: true });
    if (quantity === 1) return [item];
    return type === "dhArmour" ? Array.from({ length: quantity }, () => item) : [{ ...item, own: { quantity } }];
  };
  return { type, read, write: (name, { quantity = 1 }) => (quantity === 1 ? name : `${name} x${quantity as number}`) };
}

const powers: ItemList = {
  type: "dhPower",
  read: (name, _wording, find) => [{ name: find("dhPower", name)?.name ?? name, type: "dhPower" }],
};

/** A stat block puts an unnatural bonus in brackets beside the figure. Its trait gives that here. */
function characteristic(key: string): [string, Speller] {
  return [key, (cell, wording) => ({ values: { [key]: wording.whole(cell.replace(/\(\d+\)/, "").trim() || cell) } })];
}

/** The Wounds that a file gives count what its talents add, so those must not be added again. */
function derived(system: Values, items: { system: Values }[]): Values {
  const modifiers = items.flatMap((item) => (item.system as Partial<Ability>).modifiers ?? []);
  const count = modifiers.reduce((sum, { stat, value }) => sum + (stat === "maxWounds" ? value : 0), 0);
  return count && system.wounds ? { extraWounds: [{ id: "maxWounds", count }] } : {};
}

export const adversarySheet: Spreadsheet = {
  kind: "adversaries",
  type: "dhCharacter",
  spellers: {
    ...Object.fromEntries(CHARACTERISTICS.map((name) => characteristic(`characteristics.${name}`))),
    talentsList,
  },
  // A dash means that the creature lacks the characteristic.
  blank: (key, cell) => (cell && key.startsWith("characteristics.") ? 0 : undefined),
  lists: {
    ...{ skills, talents, traits, weapons: kit("dhWeapon", weaponCells) },
    ...{ armour: kit("dhArmour", (locations) => ({ locations })), gear: kit("dhGear"), powers },
  },
  derived,
};
