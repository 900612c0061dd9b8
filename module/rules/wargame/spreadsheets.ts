import type { Speller, Spreadsheet, Values } from "../core/spreadsheet.ts";

/** These games have no rule of touch. Models this many inches apart are close enough to fight. */
const CONTACT = 2;

/** `key` is the field of the range, and `onSelf` is what else marks a power that needs no target. */
export function wargamePowers(type: string, key: string, onSelf: Values = {}): Spreadsheet {
  const range: Speller = (cell, wording) => {
    const { formula, touch, self, radius, more } = wording.reach(cell);
    const inches = touch ? CONTACT : Number(formula);
    if (Number.isInteger(inches)) {
      return { values: { [key]: inches }, words: touch || radius || more ? cell : "" };
    }
    const unmeasured = self ?? wording.is("unlimited", cell);
    return { values: unmeasured ? { [key]: null, ...(self && onSelf) } : {}, words: cell, agrees: () => true };
  };
  return { kind: "powers", type, spellers: { [key]: range } };
}
