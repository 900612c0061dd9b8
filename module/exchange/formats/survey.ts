import { refuse } from "../../rules/core/refusal.ts";
import type { Shape } from "../../rules/core/shape.ts";
import { t, type Text } from "../../rules/core/text.ts";
import { excerpt, isNothing } from "../../rules/core/wording.ts";
import { columnLetter, readGrid, type Grid, type Line } from "./grid.ts";
import type { Job } from "./job.ts";
import type { Context, Reading } from "./reading.ts";
import type { Entry, Sheet } from "./sheet.ts";

export interface Survey<S extends Shape> {
  /** A row is of the first, unless another claims it. */
  sheets: [Sheet<S>, ...Sheet<S>[]];
  /** A header must have one column from each of these lists. */
  needs: string[][];
  /** Says what a header looks like, for when none is found. */
  example: Text;
  /** Whether a cell that is alone in its row is an entry, and not a heading or a footnote. */
  standsAlone?(key: string | undefined, cell: string, row: number): boolean;
  take(entry: Entry<S>, sheet: Sheet<S>): void;
}

/** With fewer columns than this, a row with a single cell is nothing odd. */
const WIDE = 3;
/** A cell of a ruled line, or the fence around text that was copied from a chat. */
const RULE = /^(?:[-:=_`~]{3,})?$/;

function leaveOut(reading: Reading<unknown>, { row, cells }: Line, reason: string): void {
  const value = excerpt(cells.filter(Boolean).join(" "));
  reading.leftOut.push({ row, text: t(`exchange.leftOut.${reason}`, { value }) });
}

/** Why a line is no entry, if it is none. */
function reasonToSkip<S extends Shape>(line: Line, { header, lines }: Grid, survey: Survey<S>): string | undefined {
  const [sheet] = survey.sheets;
  const start = header.cells.findIndex(Boolean);
  const [first = "", ...rest] = line.cells.slice(start);
  const isSum = line === lines.at(-1) && rest.every((cell) => /^[\d.,]*$/.test(cell));
  if (isSum && sheet.rows.wording.is("sumRow", first)) return "sum";
  if (rest.length) return undefined;
  const { used } = sheet;
  return (survey.standsAlone?.(used.get(start), first, line.row) ?? used.size < WIDE) ? undefined : "alone";
}

/** Finds the header, and hands each row below it to `take`, as checked data. */
export function* survey<S extends Shape>(
  text: string,
  plan: Survey<S>,
  context: Context,
  reading: Reading<unknown>,
): Job {
  const { sheets, needs, example } = plan;
  const [main] = sheets;
  const score = (cells: string[]): number => {
    const keys = new Set(cells.flatMap((cell) => main.match(cell)?.key ?? []));
    return needs.every((either) => either.some((key) => keys.has(key))) ? keys.size : 0;
  };
  const grid = (yield* readGrid(text, score, context.pasted)) ?? refuse("exchange.refusal.noHeader", { example });
  const { header, width, lines } = grid;
  for (const line of grid.above) leaveOut(reading, line, "above");
  for (const column of new Set(sheets.flatMap((sheet) => sheet.place(grid)))) {
    reading.problems.push({ row: header.row, column, text: t("exchange.cell.twice") });
  }
  const uses = new Map(sheets.map((sheet) => [sheet, sheet.used]));
  const used = [...new Set(sheets.flatMap((sheet) => [...sheet.used.keys()]))];
  for (let index = 0; index < width; index++) {
    if (used.includes(index) || !lines.some(({ cells }) => cells[index])) continue;
    const column = excerpt(header.cells[index] ?? "") || columnLetter(index);
    reading.leftOut.push({ column, text: t("exchange.leftOut.column") });
  }

  let taken = 0;
  for (const [index, line] of lines.entries()) {
    yield index / lines.length;
    const { row, cells } = line;
    if (cells.length > 1 && cells.join("\n") === header.cells.join("\n")) continue;
    if (cells.every((cell) => RULE.test(cell))) continue;
    const reason = reasonToSkip(line, grid, plan);
    if (cells.length > width) {
      const problem = t("exchange.cell.extra", { value: excerpt(cells.at(-1) ?? "") });
      reading.problems.push({ row, column: columnLetter(cells.length - 1), text: problem });
    } else if (reason) leaveOut(reading, line, reason);
    else {
      const sheet = sheets.find((each) => each.layout.claims?.(each.cellsOf(line), each.rows.wording)) ?? main;
      const strays = used.filter((at) => !uses.get(sheet)?.has(at) && !isNothing(cells[at] ?? ""));
      sheet.leaveOut(line, strays, grid);
      plan.take(sheet.read(line), sheet);
      taken++;
    }
  }
  if (!taken && !reading.problems.length) refuse("exchange.refusal.noRows");
}
