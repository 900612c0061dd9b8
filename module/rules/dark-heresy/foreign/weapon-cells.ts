import { refuse } from "../../core/refusal.ts";
import type { Field } from "../../core/shape.ts";
import type { Cells, Speller, Spreadsheet, Values } from "../../core/spreadsheet.ts";
import { t } from "../../core/text.ts";
import { entriesIn, isNothing, plainFigures, type Wording } from "../../core/wording.ts";
import { weapon, type Weapon } from "../shapes.ts";
import { terms } from "../terms.ts";
import { carriedSpellers } from "./kit.ts";

type WeaponClass = Weapon["weaponClass"];

const choicesOf = (field: Field): readonly string[] => (field.kind === "choice" ? field.choices : []);
const CLASSES = choicesOf(weapon.weaponClass);
export const WEAPON_GROUPS = choicesOf(weapon.group);

/** A list of qualities says which of these a weapon has, and so also which it lacks. */
const LISTED = [
  ...["accurate", "defensive", "flame", "flexible", "inaccurate", "overheats", "powerField", "primitive"],
  ...["recharge", "scatter", "shocking", "smoke", "snare", "tearing", "toxic", "unstable"],
];
const PLAIN = {
  ...Object.fromEntries(LISTED.map((flag) => [flag, false])),
  reliability: "ordinary",
  parry: 0,
  blast: 0,
};
const QUALITIES: Record<string, Values> = {
  ...Object.fromEntries([...LISTED, "twoHanded", "natural"].map((flag) => [flag, { [flag]: true }])),
  reliable: { reliability: "reliable" },
  unreliable: { reliability: "unreliable" },
  balanced: { parry: 10 },
  unbalanced: { parry: -10 },
  unwieldy: { parry: null },
  blast: {},
};
const QUALITY_NAMES = Object.keys(QUALITIES);

const filled = (cell = ""): boolean => !isNothing(cell) && cell !== "0";

const classesIn = (cell: string, wording: Wording): (string | undefined)[] =>
  entriesIn(cell.replace(/\/| or /gi, ",")).map((entry) => wording.choice(CLASSES, entry));

/** Without a Class, a weapon is a gun if it has a gun's figures, and a melee weapon if those columns are blank. */
function classOf(row: Cells, wording: Wording): WeaponClass | undefined {
  const classes = classesIn(row.weaponClass ?? "", wording);
  if (classes.length) return classes.includes("meleeWeapon") ? "meleeWeapon" : (classes[0] as WeaponClass);
  const figures = [row.rateOfFire, row.clip, row.range].filter((cell) => cell !== undefined);
  if (figures.some(filled)) return "basicWeapon";
  return figures.length ? "meleeWeapon" : undefined;
}

const weaponClass: Speller = (cell, wording, row) => {
  const classes = classesIn(cell, wording);
  if (classes.includes(undefined)) return {};
  const throwable = classes.includes("meleeWeapon") && classes.includes("thrownWeapon");
  return { values: { weaponClass: classOf(row, wording), ...(throwable && { throwable }) } };
};

/** Splits `1d10+3 E`. */
function damageIn(cell: string, wording: Wording): { formula?: string | undefined; type?: string | undefined } {
  const text = cell.replace(/[†*]+(?=\s|$)/g, "").trim();
  const [, start = "", word = ""] = /^(.*?[\d)\s])\(?(\p{L}+)\)?$/u.exec(text.slice(0, 200)) ?? [];
  const type = wording.choice(terms.damageTypes, word);
  const typed = type && wording.formula(start.trim());
  return typed ? { formula: typed, type } : { formula: wording.formula(text) };
}

/** The books leave the Strength Bonus out of a blow's damage, and a formula here has it. */
function addsStrength(row: Cells, type: string | undefined, wording: Wording): boolean | undefined {
  if (row.addStrength) return wording.is("yes", row.addStrength);
  const held = classOf(row, wording);
  if (held !== "thrownWeapon") return held && held === "meleeWeapon";
  const bursts = qualities(row.qualities ?? "", wording, row).values?.blast !== 0 || filled(row.blast);
  return !bursts && (type === "impact" || type === "rending");
}

const damage: Speller = (cell, wording, row) => {
  if (wording.is("asGrenade", cell)) return { values: { damage: "0", firesGrenades: true } };
  const { formula, type: given } = damageIn(cell, wording);
  if (!formula && /\d/.test(cell)) refuse("exchange.cell.damage", { value: cell });
  if (!formula) return { values: {}, guesses: { damage: "0" }, words: cell };
  const type = given ?? wording.choice(terms.damageTypes, row.type ?? "");
  const adds = formula === "0" || formula.includes("@sb") ? false : addsStrength(row, type, wording);
  const held = classOf(row, wording);
  const shot = held === "thrownWeapon" ? adds === true : held !== undefined && held !== "meleeWeapon";
  return {
    values: { damage: adds ? `${formula} + @sb` : formula, ...(given && { type }) },
    guesses: { solidShot: shot && formula !== "0" && type !== "energy" },
    ...(adds === undefined && { note: t("exchange.note.noClass") }),
  };
};

/** Some books use Type for the group. */
const type: Speller = (cell, wording) => {
  const group = !wording.choice(terms.damageTypes, cell) && wording.choice(WEAPON_GROUPS, cell);
  return group ? { values: { group } } : {};
};

const group: Speller = (cell, wording) => (wording.choice(WEAPON_GROUPS, cell) ? {} : { values: {}, words: cell });

const range: Speller = (cell, wording, row) => {
  const { formula = "", touch, more } = wording.reach(cell);
  const [, before, after] = /^(?:(\d+) ?\* ?)?@sb(?: ?\* ?(\d+))?$/.exec(formula) ?? [];
  const guesses = { weaponClass: classOf(row, wording) };
  const words = more ? cell : "";
  if (touch || wording.choice(CLASSES, cell) === "meleeWeapon") return { values: { range: 0 } };
  if (/^\d+$/.test(formula)) return { values: { range: Number(formula), rangePerStrength: 0 }, guesses, words };
  if (!before && !after && formula !== "@sb") return { values: {}, words: cell };
  const rangePerStrength = Number(before ?? 1) * Number(after ?? 1);
  return { values: { range: 0, rangePerStrength }, guesses: { weaponClass: "thrownWeapon" }, words };
};

const rateOfFire: Speller = (cell, wording, row) => {
  const parts = plainFigures(cell).replaceAll(" ", "").split("/");
  const [single = "", ...bursts] = parts;
  if (parts.length > 3 || !/^(?:\p{L}|[01]|-*)$/u.test(single) || !bursts.every((each) => /^(?:\d+|-*)$/.test(each))) {
    refuse("exchange.cell.rateOfFire", { value: cell });
  }
  const [semiAuto = 0, fullAuto = 0] = bursts.map((each) => Number(each) || 0);
  // A melee weapon's dashes do not mean that it cannot strike.
  const singleShot = filled(single) || !(semiAuto || fullAuto);
  return { values: { singleShot, semiAuto, fullAuto }, guesses: { weaponClass: classOf(row, wording) } };
};

const ACTIONS = { freeAction: 0, halfAction: 0.5, fullAction: 1, reloadRounds: 1 };
const ACTION_NAMES = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[];

const reloadTime: Speller = (cell, wording) => {
  const [, count = "1", word] = /^(\d+(?:\/2)?)? ?(\p{L}.*)$/u.exec(plainFigures(cell)) ?? [];
  if (!word) return {};
  const action = wording.choice(ACTION_NAMES, word) ?? refuse("exchange.cell.reload", { value: cell });
  return { values: { reloadTime: (parseInt(count) / (count.endsWith("/2") ? 2 : 1)) * ACTIONS[action] } };
};

/** A thrown weapon is listed with a clip of 1, but is used up and not reloaded. */
const clip: Speller = (cell, wording, row) => {
  const size = classOf(row, wording) === "thrownWeapon" ? 0 : wording.whole(cell);
  return { values: { "clip.value": size, "clip.max": size } };
};

const qualities: Speller = (cell, wording) => {
  const values: Values = { ...PLAIN };
  const words: string[] = [];
  const natures: string[] = [];
  for (const entry of wording.is("none", cell) ? [] : entriesIn(cell)) {
    const [, name = entry, level] = /^([^\d([]+)[([]? ?(\d+) ?m? ?[)\]]?$/.exec(entry) ?? [];
    const [quality = "", nature] = [wording.choice(QUALITY_NAMES, name), wording.choice(terms.natures, name)];
    const hasRadius = quality === "blast" || quality === "smoke";
    Object.assign(values, QUALITIES[quality], hasRadius && level && { blast: Number(level) });
    if (nature && !quality) natures.push(nature);
    // The levels of later games, as in Toxic (2), have no rule here.
    const unread = hasRadius ? quality === "blast" && !level : level !== undefined || !(quality || nature);
    if (unread) words.push(entry);
  }
  return { values: { ...values, ...(natures.length > 0 && { natures }) }, words: words.join(", ") };
};

const lacksStrength = ({ weaponClass: held, damage: formula }: Weapon): boolean =>
  (held === "meleeWeapon" || held === "thrownWeapon") && !formula.includes("@sb");

export const weaponSheet: Spreadsheet = {
  kind: "weapons",
  type: "dhWeapon",
  spellers: {
    ...{ ...carriedSpellers, weaponClass, group, damage, type, range, rateOfFire, reloadTime, clip, qualities },
    addStrength: (cell, wording) => ({ values: {}, words: wording.choice(["yes", "no"], cell) ? "" : cell }),
  },
  blank: (key) => ({ damage: "0", reloadTime: 1 })[key],
  exports: { addStrength: (system) => (lacksStrength(system as Weapon) ? "no" : "") },
  claims: (row, wording) => filled(row.damage) || classesIn(row.weaponClass ?? "", wording).some(Boolean),
};
