import { EntryReader } from "../../rules/core/entry.ts";
import { valueAt } from "../../rules/core/foreign.ts";
import { describeProblem, inspect } from "../../rules/core/parse.ts";
import { reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import type { Data, Shape } from "../../rules/core/shape.ts";
import { fold, synonyms } from "../../rules/core/spelling.ts";
import { label, t, type Text } from "../../rules/core/text.ts";
import { CellReader, isNothing, writeCell } from "./cells.ts";
import { columnsOf, headerMatcher, headerOf, setAt, type Match } from "./columns.ts";
import { readGrid, writeGrid, type Grid, type Line } from "./grid.ts";
import type { Context, Reading, Remark } from "./reading.ts";
import { excerpt, isImage, paragraphs } from "./text.ts";

export interface Layout<S extends Shape> {
  shape: S;
  /** A header must have one column from each of these lists. */
  needs: string[][];
  /** Says what a header looks like, for when none is found. */
  example: Text;
  /** Gives the key of the column for a header that is no field's name. */
  otherHeader?: (header: string) => string | undefined;
}

export interface Entry<S extends Shape> {
  row: number;
  data: Data<S>;
  /** The cells as they were typed, by their column's key. */
  cells: Partial<Record<string, string>>;
}

type Placed = Match & { index: number; header: string };

/** With this many columns, a row with nothing but its first cell is a heading or a footnote. */
const WIDE = 3;
const LETTERS = 26;

const columnLetter = (index: number): string =>
  (index < LETTERS ? "" : columnLetter(Math.floor(index / LETTERS) - 1)) + String.fromCharCode(65 + (index % LETTERS));

/** The rows of a spreadsheet as checked data of one shape. Whatever is wrong or left over goes into the reading. */
export class Sheet<S extends Shape> {
  readonly entries: Entry<S>[];
  readonly #placed = new Map<string, Placed>();
  readonly #shape: S;
  readonly #context: Context;
  readonly #reading: Reading<unknown>;
  readonly #cells: CellReader;
  readonly #entries: EntryReader;

  constructor(text: string, layout: Layout<S>, context: Context, reading: Reading<unknown>) {
    this.#shape = layout.shape;
    this.#context = context;
    this.#reading = reading;
    this.#cells = new CellReader(context);
    this.#entries = new EntryReader(context);

    const byName = headerMatcher(columnsOf(layout.shape), context);
    const match = (header: string): Match | undefined => byName(header) ?? byName(layout.otherHeader?.(header) ?? "");
    const score = (cells: string[]): number => {
      const keys = new Set(cells.flatMap((cell) => match(cell)?.column.key ?? []));
      return layout.needs.every((either) => either.some((key) => keys.has(key))) ? keys.size : 0;
    };
    const grid = readGrid(text, score) ?? refuse("exchange.refusal.noHeader", { example: layout.example });
    for (const line of grid.above) this.#leaveOut(line, "above");
    this.#place(grid, match);
    this.entries = grid.lines.filter((line) => this.#isData(line, grid)).map((line) => this.#read(line));
    if (!this.entries.length && !reading.problems.length) refuse("exchange.refusal.noRows");
  }

  /** The header of a column, if the sheet has it. */
  header(key: string): string | undefined {
    return this.#placed.get(key)?.header;
  }

  remark(row: number, key: string, text: Text): Remark {
    return { row, column: this.header(key) ?? this.#context.localize(label(key)), text };
  }

  #leaveOut({ row, cells }: Line, reason: string): void {
    const value = excerpt(cells.filter(Boolean).join(" "));
    this.#reading.leftOut.push({ row, text: t(`exchange.leftOut.${reason}`, { value }) });
  }

  #place({ header: { row, cells }, width, lines }: Grid, match: (header: string) => Match | undefined): void {
    const matches = cells.flatMap((header, index) => {
      const found = match(header);
      return found ? [{ ...found, header: excerpt(header), index }] : [];
    });
    for (const placed of matches.sort((a, b) => a.rank - b.rank)) {
      const rival = this.#placed.get(placed.column.key);
      if (!rival) this.#placed.set(placed.column.key, placed);
      else if (fold(rival.header) === fold(placed.header)) {
        this.#reading.problems.push({ row, column: placed.header, text: t("exchange.cell.twice") });
      }
    }
    const used = new Set([...this.#placed.values()].map(({ index }) => index));
    Array.from({ length: width }, (_cell, index) => cells[index] ?? "").forEach((header, index) => {
      if (used.has(index) || !lines.some((line) => line.cells[index])) return;
      this.#reading.leftOut.push({
        column: excerpt(header) || columnLetter(index),
        text: t("exchange.leftOut.column"),
      });
    });
  }

  #isData(line: Line, { header, width, lines }: Grid): boolean {
    const { row, cells } = line;
    if (
      cells.length > 1 &&
      cells.length === header.cells.length &&
      cells.every((cell, index) => cell === header.cells[index])
    )
      return false;
    if (cells.length > width) {
      const text = t("exchange.cell.extra", { value: excerpt(cells.at(-1) ?? "") });
      this.#reading.problems.push({ row, column: columnLetter(cells.length - 1), text });
      return false;
    }
    const start = header.cells.findIndex(Boolean);
    const [first = "", ...rest] = cells.slice(start);
    const isSum = (): boolean =>
      rest.every((cell) => /^[\d.,]*$/.test(cell)) && synonyms("sumRow", this.#context).map(fold).includes(fold(first));
    const alone = this.#placed.size >= WIDE && !rest.length;
    const reason = alone ? "alone" : line === lines.at(-1) && isSum() && "sum";
    if (reason) this.#leaveOut(line, reason);
    return !reason;
  }

  #read(line: Line): Entry<S> {
    const { row } = line;
    const { problems, notes } = this.#reading;
    const given: Record<string, unknown> = {};
    const cells: Entry<S>["cells"] = {};
    let prose = "";
    for (const [key, { column, index, header, html }] of this.#placed) {
      const { field } = column;
      const cell = (cells[key] = line.cells[index] ?? "");
      if (this.#cells.isProse(cell, field)) {
        prose += paragraphs(`${header}: ${cell}`);
        notes.push(this.remark(row, key, t("exchange.note.prose")));
        continue;
      }
      const problem = reasonAgainst(() => {
        setAt(given, key, this.#cells.read(cell, field, html));
        if (/img$/i.test(key) && cell && !isImage(cell)) refuse("exchange.cell.image", { value: excerpt(cell) });
      });
      if (problem) problems.push(this.remark(row, key, problem));
      else if (field.kind === "number" && !field.nullable && field.initial && isNothing(cell)) {
        notes.push(this.remark(row, key, t("exchange.note.blank", { value: field.initial as number })));
      }
    }
    if (prose) given.description = ((given.description as string | undefined) ?? "") + prose;

    const entered = this.#entries.understood({ kind: "group", fields: this.#shape, initial: {} }, given);
    const { data, problems: found } = inspect(this.#shape, entered, this.#context.rules);
    for (const problem of [...found, ...this.#entries.problems(this.#shape, data)]) {
      const key = [...this.#placed.keys()].find((each) => `${problem.path}.`.startsWith(`${each}.`)) ?? problem.path;
      problems.push(this.remark(row, key, key === problem.path ? problem.text : describeProblem(problem)));
    }
    return { row, data, cells };
  }
}

export function writeSheet(shape: Shape, rows: object[], context: Context): string {
  const columns = columnsOf(shape);
  const lines = rows.map((data) => columns.map(({ key, field }) => writeCell(valueAt(data, key), field, context)));
  return writeGrid([columns.map(headerOf), ...lines]);
}
