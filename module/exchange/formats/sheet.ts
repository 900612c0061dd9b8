import { valueAt } from "../../rules/core/foreign.ts";
import type { Data, Shape } from "../../rules/core/shape.ts";
import { fold } from "../../rules/core/spelling.ts";
import type { Cells, Spreadsheet } from "../../rules/core/spreadsheet.ts";
import { label, t, type Text } from "../../rules/core/text.ts";
import { excerpt } from "../../rules/core/wording.ts";
import { writeCell } from "./cells.ts";
import { columnsOf, headerMatcher, headerOf, type Match } from "./columns.ts";
import { columnLetter, joinLines, writeLine, type Grid, type Line } from "./grid.ts";
import { mapped, type Job } from "./job.ts";
import type { Context, Reading, Remark } from "./reading.ts";
import { RowReader, type Finding, type Said } from "./row.ts";
import { paragraphs } from "./text.ts";

export interface Layout<S extends Shape> extends Pick<Spreadsheet, "kind" | "spellers" | "blank" | "claims"> {
  shape: S;
  /** Gives the key of the column for a header that is no field's name. */
  otherHeader?: (header: string) => string | undefined;
}

export interface Entry<S extends Shape> {
  row: number;
  data: Data<S>;
  cells: Cells;
  said: Said;
  /** The paragraphs that its other columns have added to the description. */
  prose: string;
}

type Placed = Match & { index: number; header: string };

/** The columns of a spreadsheet as the fields of one shape. Whatever is wrong or left over goes into the reading. */
export class Sheet<S extends Shape> {
  readonly layout: Layout<S>;
  readonly rows: RowReader<S>;
  readonly match: (header: string) => Match | undefined;
  readonly #placed = new Map<string, Placed>();
  readonly #context: Context;
  readonly #reading: Reading<unknown>;

  constructor(layout: Layout<S>, context: Context, reading: Reading<unknown>) {
    this.layout = layout;
    this.#context = context;
    this.#reading = reading;
    this.rows = new RowReader(layout.shape, context, layout);
    const byName = headerMatcher(this.rows.keys, layout.kind, context);
    this.match = (header) => byName(header) ?? byName(layout.otherHeader?.(header) ?? "");
  }

  /** The key of each column that is in use, by its index. */
  get used(): Map<number, string> {
    return new Map([...this.#placed].map(([key, { index }]) => [index, key]));
  }

  /** The header of a column, if the sheet has it. */
  header(key: string): string | undefined {
    return this.#placed.get(key)?.header;
  }

  remark(row: number, key: string, text: Text): Remark {
    return { row, column: this.header(key) ?? this.#context.localize(label(key)), text };
  }

  /** Gives the headers that stand twice. */
  place({ header }: Grid): string[] {
    const matches = header.cells.flatMap((cell, index) => {
      const found = this.match(cell);
      return found ? [{ ...found, header: excerpt(cell), index }] : [];
    });
    return matches
      .sort((a, b) => a.rank - b.rank)
      .flatMap((placed) => {
        const rival = this.#placed.get(placed.key);
        if (!rival) this.#placed.set(placed.key, placed);
        return rival && fold(rival.header) === fold(placed.header) ? placed.header : [];
      });
  }

  cellsOf(line: Line): Cells {
    return Object.fromEntries([...this.#placed].map(([key, { index }]) => [key, line.cells[index] ?? ""]));
  }

  /** Notes the cells of a row that belong to another subtype in the same sheet. */
  leaveOut({ row, cells }: Line, indices: number[], { header }: Grid): void {
    for (const index of indices) {
      const column = excerpt(header.cells[index] ?? "") || columnLetter(index);
      const text = t("exchange.leftOut.cell", { value: excerpt(cells[index] ?? "") });
      this.#reading.leftOut.push({ row, column, text });
    }
  }

  read(line: Line): Entry<S> {
    const { row } = line;
    const cells = this.cellsOf(line);
    const html = [...this.#placed.values()].filter((placed) => placed.html).map(({ key }) => key);
    const said = this.rows.read(cells, html);
    const { data, problems } = this.rows.data(said);
    const words = [...said.words];
    const prose = words.map(([key, text]) => paragraphs(`${this.header(key) ?? key}: ${text}`)).join("");
    const kept = words.map(([key, text]) => ({ key, text: t("exchange.note.prose", { value: excerpt(text) }) }));
    const remarks = (findings: Finding[]): Remark[] => findings.map(({ key, text }) => this.remark(row, key, text));
    this.#reading.problems.push(...remarks([...said.problems, ...problems]));
    this.#reading.notes.push(...remarks([...kept, ...said.notes]));
    return { row, data, cells, said, prose };
  }

  /** Says which blank cells became a figure. That is not so of a row that takes its figures from elsewhere. */
  noteBlanks({ row, said }: Entry<S>): void {
    this.#reading.notes.push(...said.blanks.map(({ key, text }) => this.remark(row, key, text)));
  }
}

export function* writeSheet(shape: Shape, rows: object[], context: Context): Job<string> {
  const columns = columnsOf(shape);
  const lines = yield* mapped(rows, (data) =>
    writeLine(columns.map(({ key, field }) => writeCell(valueAt(data, key), field, context))),
  );
  return joinLines([writeLine(columns.map(headerOf)), ...lines]);
}
