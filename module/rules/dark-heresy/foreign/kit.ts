import type { Spelled, Speller, Values } from "../../core/spreadsheet.ts";
import { entriesIn, figureIn, plainFigures, type Wording } from "../../core/wording.ts";
import { refuse } from "../../core/refusal.ts";
import { terms } from "../terms.ts";

/** The cells that weapons, armour, talents and traits have in common. */

const GRAMS = 1000;

/** `Strength +20`, for a statistic that the ruleset has. */
function modifierIn(entry: string, wording: Wording): Values | undefined {
  const text = plainFigures(entry);
  const [, name = "", after] = /^([^+]+?) ?([+-] ?\d{1,4})$/.exec(text) ?? [];
  const [, before, later = ""] = /^([+-]\d{1,4}) (.+)$/.exec(text) ?? [];
  const stat = wording.choice(terms.stats, name || later);
  return stat ? { stat, value: Number((after ?? before)?.replace(" ", "")) } : undefined;
}

/** Reads a list of flags and modifiers. `flags` are those that the item has; any other word is kept as a word. */
export function flagsAndModifiers(flags: string[]): Speller {
  return (cell, wording): Spelled => {
    if (/^[[{]/.test(cell)) return {};
    const values: Values = Object.fromEntries(flags.map((flag) => [flag, false]));
    const modifiers: Values[] = [];
    const words: string[] = [];
    for (const entry of entriesIn(cell)) {
      const [flag, modifier] = [wording.choice(flags, entry), modifierIn(entry, wording)];
      if (flag) values[flag] = true;
      else if (modifier) modifiers.push(modifier);
      else words.push(entry);
    }
    return { values: { ...values, ...(modifiers.length > 0 && { modifiers }) }, words: words.join(", ") };
  };
}

const weight: Speller = (cell) => {
  const [, amount = "", unit = ""] = /^(.*?) ?(kg|g)?s?\.?$/i.exec(plainFigures(cell)) ?? [];
  const figure = amount === "1⁄2" || amount === "1/2" ? 0.5 : figureIn(amount);
  return Number.isNaN(figure) ? {} : { values: { weight: /^g$/i.test(unit) ? figure / GRAMS : figure } };
};

/** Nobody gives a price to three decimals, so 1,250 is thousands here. */
const cost: Speller = (cell, wording) => {
  const [, digits, unit] = /^\p{Sc}? ?(\d{1,3}(?:[.,' ]\d{3})+|\d+) ?(\p{L}+)?\p{Sc}?$/u.exec(plainFigures(cell)) ?? [];
  if (unit && !wording.is("currency", unit)) refuse("exchange.cell.number", { value: cell });
  if (digits) return { values: { cost: Number(digits.replace(/\D/g, "")) } };
  return /\d/.test(cell) ? {} : { values: {}, words: cell };
};

export const carriedSpellers = { weight, cost };

/** A column that the books have and no field holds. */
export const asWords: Speller = (cell) => ({ values: {}, words: cell });
