import { refuse } from "../../rules/core/refusal.ts";
import { excerpt, plainFigures } from "../../rules/core/wording.ts";

/** An open end is infinite until the table's dice are known. */
export type Range = [number, number];

const NUMBER = String.raw`(-?\d{1,7})(?:[.,]0{1,2})?`;
const FORMS: [RegExp, (first: number, second: number) => Range][] = [
  [RegExp(`^${NUMBER}$`), (only) => [only, only]],
  [RegExp(`^${NUMBER} ?(?:-|to|\\.{2,3}) ?${NUMBER}$`, "i"), (from, to) => [from, to]],
  [RegExp(`^${NUMBER} ?(?:\\+|or (?:more|higher))$`, "i"), (from) => [from, Infinity]],
  [RegExp(`^${NUMBER} or (?:less|lower)$`, "i"), (to) => [-Infinity, to]],
];
const DATE = /^\d+([-/.])\d+\1\d|^\d+\/\d+$|^\d+[-/. ]+\p{L}{3,9}\.?(?:[-/ ]\d+)?$|^\p{L}{3,9}\.?[-/ ]\d+(?:, \d+)?$/u;
/** The day numbers of the years 1982 to 2064, which is how a date shows once its cell is made text. */
const isDayNumber = (value: number): boolean => value >= 30_000 && value <= 60_000;
const DICE = [6, 10, 20, 100, 1000];

/** Reads `7`, `01–05`, `96–00`, `00` and `75+`. `after` is where the row above ended. */
export function readRange(cell: string, after = 0): Range {
  const text = plainFigures(cell).trim();
  const value = excerpt(cell);
  for (const [form, build] of FORMS) {
    const [, first, second] = form.exec(text) ?? [];
    if (first === undefined) continue;
    // On percentile dice 00 is a hundred, and a spreadsheet drops one of its noughts.
    const hundred = second === undefined && (first === "00" || (first === "0" && after === 99));
    const [from, to] = build(hundred ? 100 : Number(first), second === "00" ? 100 : Number(second));
    if (from > to) refuse("exchange.cell.backwards", { value });
    if (from === to && isDayNumber(from) && from !== after + 1) refuse("exchange.cell.date", { value });
    return [from, to];
  }
  return refuse(DATE.test(text) ? "exchange.cell.date" : "exchange.cell.range", { value });
}

/** The dice that a header such as `2d6` or `Roll (d100)` names. */
export function diceIn(header: string): string | undefined {
  const [, count, faces] = /\b(\d{0,2})d(\d{1,4}\b|%)/i.exec(header) ?? [];
  return faces && `${count || 1}d${faces === "%" ? 100 : faces}`;
}

/** The plainest dice that reach every row. `ranges` are in order. */
export function diceFor(ranges: Range[]): string {
  const [first = 1] = ranges[0] ?? [];
  const [start = 1, end = 1] = ranges.at(-1) ?? [];
  const lowest = Number.isFinite(first) ? first : 1;
  const highest = Number.isFinite(end) ? end : (DICE.find((faces) => faces >= start) ?? start);
  if (lowest > 1 && lowest < 5 && DICE.includes(highest / lowest)) return `${lowest}d${highest / lowest}`;
  const die = `1d${Math.max(1, highest - lowest + 1)}`;
  return lowest === 1 ? die : `${die} ${lowest > 1 ? "+" : "-"} ${Math.abs(lowest - 1)}`;
}
