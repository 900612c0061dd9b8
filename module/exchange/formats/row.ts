import { EntryReader } from "../../rules/core/entry.ts";
import { valueAt } from "../../rules/core/foreign.ts";
import { describeProblem, inspect, type Problem } from "../../rules/core/parse.ts";
import { reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import { same } from "../../rules/core/same.ts";
import { defaults, type Data, type Field, type Shape } from "../../rules/core/shape.ts";
import type { Cells, Spelled, Speller, Spreadsheet, Values } from "../../rules/core/spreadsheet.ts";
import { t, type Text } from "../../rules/core/text.ts";
import { excerpt, isNothing, type Wording } from "../../rules/core/wording.ts";
import { CellReader, isJson } from "./cells.ts";
import { columnsOf } from "./columns.ts";
import { nested, overlaid } from "./paths.ts";
import type { Context } from "./reading.ts";
import { isImage } from "./text.ts";

/** Something to say about the cell in one column. */
export interface Finding {
  key: string;
  text: Text;
}

/** What the cells of one row say. Nothing in it has been checked against the shape. */
export interface Said {
  /** What each column that holds something gives. */
  stated: Map<string, Spelled & { values: Values }>;
  /** What blank cells clear. */
  cleared: Values;
  guesses: Values;
  /** By column, what goes into the description. */
  words: Map<string, string>;
  problems: Finding[];
  notes: Finding[];
  /** Says which blank cells became a figure. */
  blanks: Finding[];
}

const LONGEST_SPELLING = 500;

/** A track such as Wounds may be given as one number, and is then full. */
function meterSpellers(shape: Shape): Record<string, Speller> {
  const full =
    (key: string): Speller =>
    (cell, wording) => {
      const size = wording.whole(cell);
      return { values: { [`${key}.value`]: size, [`${key}.max`]: size } };
    };
  const meters = Object.keys(shape).filter((key) => shape[key]?.meter);
  return Object.fromEntries(meters.map((key) => [key, full(key)]));
}

/** Reads the cells of a row as the fields of one shape, in a ruleset's spellings. */
export class RowReader<S extends Shape> {
  /** The fields' paths, and then the columns that spellings add. */
  readonly keys: string[];
  readonly wording: Wording;
  readonly #shape: S;
  readonly #defaults: object;
  readonly #fields: Map<string, Field>;
  readonly #spellers: Partial<Record<string, Speller>>;
  readonly #blank: Spreadsheet["blank"];
  readonly #context: Context;
  readonly #cells: CellReader;
  readonly #entries: EntryReader;

  constructor(shape: S, context: Context, { spellers, blank }: Pick<Spreadsheet, "spellers" | "blank"> = {}) {
    this.#blank = blank;
    this.#shape = shape;
    this.#defaults = defaults(shape);
    this.#context = context;
    this.#cells = new CellReader(context);
    this.#entries = new EntryReader(context);
    this.#fields = new Map(columnsOf(shape).map(({ key, field }) => [key, field]));
    this.#spellers = { ...meterSpellers(shape), ...spellers };
    this.keys = [...new Set([...this.#fields.keys(), ...Object.keys(this.#spellers)])];
    this.wording = this.#cells.wording;
  }

  /** `html` has the keys of the columns that hold HTML. */
  read(cells: Cells, html: string[] = []): Said {
    const said: Said = {
      stated: new Map(),
      cleared: {},
      guesses: {},
      words: new Map(),
      problems: [],
      notes: [],
      blanks: [],
    };
    for (const key of this.keys) {
      const cell = cells[key];
      if (cell === undefined) continue;
      const problemIn = (row: Cells): Text | undefined =>
        reasonAgainst(() => this.#readCell(key, row, html.includes(key), said));
      const text = problemIn(cells);
      if (!text) continue;
      // A book's remark, as in "11 (see text)", is no mistake to mend.
      const gist = this.wording.gist(cell);
      if (gist === undefined || (gist && problemIn({ ...cells, [key]: gist }))) said.problems.push({ key, text });
      else said.words.set(key, cell);
    }
    return said;
  }

  /** Where two columns speak of one field, its own column wins, unless that only repeats the default. */
  values(stated: Said["stated"]): Values {
    const [repeated, implied, own]: [Values, Values, Values] = [{}, {}, {}];
    for (const [key, { values }] of stated) {
      for (const [path, value] of Object.entries(values)) {
        const isDefault = same(value, valueAt(this.#defaults, path));
        (path !== key ? implied : isDefault ? repeated : own)[path] = value;
      }
    }
    return { ...repeated, ...implied, ...own };
  }

  /** Fills in defaults, and lists what is wrong. */
  check(given: Values): { data: Data<S>; problems: Problem[] } {
    const entered = this.#entries.understood({ kind: "group", fields: this.#shape, initial: {} }, given);
    const { data, problems } = inspect(this.#shape, entered, this.#context.rules);
    return { data, problems: [...problems, ...this.#entries.problems(this.#shape, data)] };
  }

  /** Checks what a row says, and lays each problem at the column that it came from. */
  data({ stated, cleared, guesses }: Said): { data: Data<S>; problems: Finding[] } {
    const { data, problems } = this.check(nested({ ...cleared, ...guesses, ...this.values(stated) }));
    const findings = problems.map((problem): Finding => {
      const holds = (path: string): boolean => `${problem.path}.`.startsWith(`${path}.`);
      const [key = problem.path] = [...stated].find(([, { values }]) => Object.keys(values).some(holds)) ?? [];
      return { key, text: key === problem.path ? problem.text : describeProblem(problem) };
    });
    return { data, problems: findings };
  }

  #readCell(key: string, cells: Cells, html: boolean, said: Said): void {
    const [cell = "", field, speller] = [cells[key], this.#fields.get(key), this.#spellers[key]];
    const isText = field?.kind === "text" || field?.kind === "html";
    if (isText ? !cell : isNothing(cell)) {
      if (field) this.#readBlank(key, cell, field, said);
      return;
    }
    // A figure's spelling is short. A long cell is data or prose, and could keep a pattern busy for seconds.
    if (speller && !isText && cell.length > LONGEST_SPELLING && !isJson(cell)) {
      said.words.set(key, cell);
      return;
    }
    const spelled = speller?.(cell, this.wording, cells) ?? {};
    said.guesses = overlaid(said.guesses, spelled.guesses ?? {});
    if (spelled.note) said.notes.push({ key, text: spelled.note });
    if (spelled.words) said.words.set(key, spelled.words);
    if (spelled.values) said.stated.set(key, { ...spelled, values: spelled.values });
    else if (field && this.#cells.isProse(cell, field)) said.words.set(key, cell);
    else if (/img$/i.test(key) && !isImage(cell)) refuse("exchange.cell.image", { value: excerpt(cell) });
    else if (field) said.stated.set(key, { values: { [key]: this.#cells.read(cell, field, html) } });
  }

  #readBlank(key: string, cell: string, field: Field, said: Said): void {
    const value = this.#blank?.(key, cell) ?? this.#cells.read("", field);
    if (value !== undefined) said.cleared[key] = value;
    else if (field.kind === "number" && field.initial) {
      said.blanks.push({ key, text: t("exchange.note.blank", { value: field.initial as number }) });
    }
  }
}
