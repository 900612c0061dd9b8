import Papa from "papaparse";
import { refuse } from "../../rules/core/refusal.ts";
import type { Job } from "./job.ts";
import { split, type Dialect } from "./split.ts";
import { IMPORT_LIMITS } from "./text.ts";

export interface Line {
  /** As a spreadsheet numbers it: empty rows count, and a line break inside a cell does not. */
  row: number;
  cells: string[];
}

export interface Grid {
  /** Whatever stands above the header. */
  above: Line[];
  header: Line;
  /** How many cells the header row has, counting empty ones at its end. */
  width: number;
  lines: Line[];
}

type Score = (cells: string[]) => number;

const DELIMITERS = ["\t", ",", ";", "|"];
const HEADER_WITHIN = 100;
const LONGEST_HEADER = 200;
const LETTERS = 26;
/** What a spreadsheet would run. Text that only looks escaped is escaped again, so that reading can undo it. */
const FORMULA = /^'*[\s=+\-@＝＋－＠]/;

export const columnLetter = (index: number): string =>
  (index < LETTERS ? "" : columnLetter(Math.floor(index / LETTERS) - 1)) + String.fromCharCode(65 + (index % LETTERS));

const unescaped = (cell: string): string => (/^'+[=+\-@＝＋－＠\s]/.test(cell) ? cell.slice(1) : cell).trim();

function* findHeader(text: string, score: Score): Job<{ delimiter: string; row: number; width: number } | undefined> {
  let best = { delimiter: "", row: 0, width: 0, points: 0 };
  for (const delimiter of DELIMITERS) {
    let row = 0;
    for (const { cells } of split(text, { delimiter, pasted: false })) {
      if (++row > HEADER_WITHIN) break;
      const points = score(cells.filter(({ length }) => length <= LONGEST_HEADER));
      if (points > best.points) best = { delimiter, row, width: cells.length, points };
      yield;
    }
  }
  return best.points ? best : undefined;
}

function* gridOf(text: string, dialect: Dialect, header: { row: number; width: number }): Job<Grid> {
  const grid: Grid = { above: [], header: { row: header.row, cells: [] }, width: header.width, lines: [] };
  const { rows, columns, characters } = IMPORT_LIMITS;
  let row = 0;
  for (const { cells: typed, unclear, tooWide } of split(text, dialect)) {
    row++;
    const long = typed.findIndex(({ length }) => length > characters);
    if (unclear) refuse("exchange.refusal.quotes", { row });
    if (tooWide) refuse("exchange.refusal.tooWide", { row, limit: columns });
    if (long >= 0) refuse("exchange.refusal.longCell", { row, column: columnLetter(long), limit: characters });
    const cells = typed.map(unescaped);
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (row === header.row) grid.header.cells = cells;
    else if (cells.length) (row < header.row ? grid.above : grid.lines).push({ row, cells });
    if (grid.lines.length > rows) refuse("exchange.refusal.tooLong", { limit: rows });
    yield;
  }
  return grid;
}

/**
 * Splits CSV or pasted cells. The delimiter and the header are the pair that `score` rates highest, which a title or a
 * comma in a description cannot mislead. Gives nothing if no row scores.
 */
export function* readGrid(source: string, score: Score, pasted = false): Job<Grid | undefined> {
  // Text that was saved as UTF-16 without a byte order mark is valid UTF-8, but for these.
  if (source.includes("\0")) refuse("exchange.refusal.encoding");
  const text = source.replace(/\r\n?/g, "\n");
  const found = yield* findHeader(text, score);
  if (!found) return undefined;
  const { delimiter, width } = found;
  // Text that begins with a quotation mark is a file's, in which every cell may have them.
  const copied = pasted && delimiter === "\t" && width > 1 && !text.startsWith('"');
  return yield* gridOf(text, { delimiter, pasted: copied }, found);
}

export const writeLine = (cells: string[]): string =>
  `${Papa.unparse([cells], { quotes: Boolean, escapeFormulae: FORMULA })}\r\n`;

/** The byte order mark is what makes Excel read the file as UTF-8. */
export const joinLines = (lines: string[]): string => Papa.BYTE_ORDER_MARK + lines.join("");
