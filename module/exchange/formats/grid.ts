import Papa from "papaparse";
import { refuse } from "../../rules/core/refusal.ts";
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

const DELIMITERS = ["\t", ",", ";", "|"];
const HEADER_WITHIN = 100;
/** What a spreadsheet would run. Text that only looks escaped is escaped again, so that reading can undo it. */
const FORMULA = /^'*[\s=+\-@＝＋－＠]/;

const unescaped = (cell: string): string => (/^'+[=+\-@＝＋－＠\s]/.test(cell) ? cell.slice(1) : cell).trim();

function findHeader(text: string, score: (cells: string[]) => number): { delimiter: string; row: number } | undefined {
  let best = { delimiter: "", row: 0, points: 0 };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: HEADER_WITHIN });
    data.forEach((cells, index) => {
      const points = score(cells.slice(0, IMPORT_LIMITS.columns));
      if (points > best.points) best = { delimiter, row: index + 1, points };
    });
  }
  return best.points ? best : undefined;
}

/**
 * Splits CSV or pasted cells. The delimiter and the header are the pair that `score` rates highest, which a title or a
 * comma in a description cannot mislead. Gives nothing if no row scores.
 */
export function readGrid(source: string, score: (cells: string[]) => number): Grid | undefined {
  // Text that was saved as UTF-16 without a byte order mark is valid UTF-8, but for these.
  if (source.includes("\0")) refuse("exchange.refusal.encoding");
  const text = source.replace(/\r\n?/g, "\n");
  const found = findHeader(text, score);
  if (!found) return undefined;

  const grid: Grid = { above: [], header: { row: found.row, cells: [] }, width: 0, lines: [] };
  let row = 0;
  Papa.parse<string[]>(text, {
    delimiter: found.delimiter,
    newline: "\n",
    step({ data, errors }) {
      row++;
      if (errors.length) refuse("exchange.refusal.quotes", { row });
      const cells = data.map(unescaped);
      cells.length = cells.findLastIndex(Boolean) + 1;
      if (cells.length > IMPORT_LIMITS.columns)
        refuse("exchange.refusal.tooWide", { row, limit: IMPORT_LIMITS.columns });
      if (row === found.row) [grid.header.cells, grid.width] = [cells, Math.min(data.length, IMPORT_LIMITS.columns)];
      else if (cells.length) (row < found.row ? grid.above : grid.lines).push({ row, cells });
      if (grid.lines.length > IMPORT_LIMITS.rows) refuse("exchange.refusal.tooLong", { limit: IMPORT_LIMITS.rows });
    },
  });
  return grid;
}

/** The byte order mark is what makes Excel read the file as UTF-8. */
export const writeGrid = (rows: string[][]): string =>
  `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows, { quotes: Boolean, escapeFormulae: FORMULA })}\r\n`;
