import { bounds } from "../../rules/core/formula.ts";
import { slugify } from "../../rules/core/ids.ts";
import { reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import { field } from "../../rules/core/shape.ts";
import type { StoredTable } from "../../rules/core/stored-table.ts";
import { rowFlags } from "../../rules/core/tables.ts";
import { fold } from "../../rules/core/spelling.ts";
import { t, type Text } from "../../rules/core/text.ts";
import { excerpt } from "../../rules/core/wording.ts";
import { diceFor, diceIn, readRange, type Range } from "./ranges.ts";
import { mapped, type Job } from "./job.ts";
import { picked } from "./paths.ts";
import { Reading, type Context, type Patch } from "./reading.ts";
import { Sheet, writeSheet, type Entry } from "./sheet.ts";
import { survey } from "./survey.ts";
import { paragraphs } from "./text.ts";

type Result = StoredTable["results"][number] & {
  weight?: number;
  /** The name of another table in the same file, which has no UUID until it is written. */
  leadsTo?: string;
};

export interface TableData extends StoredTable {
  img?: string | null;
  description: string;
  results: Result[];
}

/** A range is exported as two numbers, because a spreadsheet would take `1-5` for a date. */
const exported = {
  table: field.text(),
  from: field.text(),
  to: field.text(),
  name: field.text(),
  description: field.html(),
  consequences: rowFlags.consequences,
  link: field.text(),
  identifier: rowFlags.identifier,
  img: field.text(),
  formula: field.text(),
  role: field.term("tables"),
  house: field.flag(),
  tableDescription: field.html(),
  tableImg: field.text(),
};
const tableRow = { ...exported, roll: field.text() };

type Row = Entry<typeof tableRow>;
type Ranged = Row & { range: Range };

const UUID = /^(?:Compendium\.[\w-]+\.[\w-]+\.)?[A-Z]\w+\.[A-Za-z0-9]{16}(?:\.[A-Z]\w+\.[A-Za-z0-9]{16})*$/;
const NAME_LENGTH = 60;
const NAMED = RegExp(`^([^:\n]{1,${NAME_LENGTH}}):\\s([^]+)$`);

/** Splits `Name: text`. Without a name, the text's first words stand in for one. */
function nameAndText(cell: string): { name: string; description: string } {
  const [, name, text] = NAMED.exec(cell) ?? [];
  if (name && text) return { name: name.trim(), description: paragraphs(text) };
  const start = excerpt(cell.split("\n", 1)[0] ?? "", NAME_LENGTH);
  return { name: start, description: start === cell ? "" : paragraphs(cell) };
}

function spanOf({ results }: Pick<TableData, "results">): string {
  const ends = results.flatMap(({ range }) => range).sort((a, b) => a - b);
  return [ends[0], ends.at(-1)].join();
}

class TableReader {
  readonly reading = new Reading<TableData>();
  readonly #sheet: Sheet<typeof tableRow>;
  readonly #context: Context;

  constructor(context: Context) {
    const otherHeader = (header: string): string | undefined =>
      /^\d*d[\d%]+(?: \p{L}+)?$/iu.test(header.trim()) ? "roll" : undefined;
    this.#context = context;
    this.#sheet = new Sheet({ kind: "tables", shape: tableRow, otherHeader }, context, this.reading);
  }

  get #rangeKey(): string {
    return this.#sheet.header("from") ? "from" : "roll";
  }

  *read(text: string, untitled: string): Job {
    const tables = new Map<string, Row[]>();
    let name = untitled;
    const take = (row: Row): void => {
      name = row.data.table || name;
      if (!tables.get(name)?.push(row)) tables.set(name, [row]);
    };
    const needs = [
      ["roll", "from"],
      ["name", "description"],
    ];
    const example = t("exchange.example.tables");
    yield* survey(text, { sheets: [this.#sheet], needs, example, take }, this.#context, this.reading);
    const names = new Map([...tables.keys()].map((each) => [fold(each), each]));
    for (const [title, rows] of tables) yield* this.#table(title, rows, names);
  }

  #problem({ row }: Row, key: string, text: Text): void {
    this.reading.problems.push(this.#sheet.remark(row, key, text));
  }

  /** In order, or nothing if any cannot be read: the gaps that they left would only be noise. */
  *#ranges(rows: Row[]): Job<Ranged[]> {
    const ranged: Ranged[] = [];
    for (const row of rows) {
      yield;
      const { from, to, roll } = row.data;
      const cell = to && to !== from ? `${from} to ${to}` : from || roll;
      const problem = reasonAgainst(() => ranged.push({ ...row, range: readRange(cell, ranged.at(-1)?.range[1]) }));
      if (problem) this.#problem(row, this.#rangeKey, cell ? problem : t("invalid.blank"));
    }
    return ranged.length < rows.length ? [] : ranged;
  }

  #checkCoverage(sorted: Ranged[]): void {
    sorted.forEach((row, index) => {
      const above = sorted[index - 1];
      if (!above) return;
      const [from, to] = [above.range[1] + 1, row.range[0] - 1];
      if (from <= to) this.#problem(row, this.#rangeKey, t("exchange.cell.gap", { from, to }));
      else if (from > to + 1) this.#problem(row, this.#rangeKey, t("exchange.cell.overlap", { other: above.row }));
    });
  }

  #result(row: Ranged, [low, high]: Range, tables: Map<string, string>): Result {
    const { data, cells, prose } = row;
    const [from, to] = row.range;
    const range: Range = [from === -Infinity ? Math.min(low, to) : from, to === Infinity ? Math.max(high, from) : to];
    const oneColumn = !this.#sheet.header("name") || !this.#sheet.header("description");
    const { name, description } = oneColumn ? nameAndText(cells.name ?? cells.description ?? "") : data;
    if (oneColumn && !name) this.#problem(row, this.#sheet.header("name") ? "name" : "description", t("invalid.blank"));
    const documentUuid = UUID.test(data.link) ? data.link : null;
    const leadsTo = data.link && !documentUuid ? tables.get(fold(data.link)) : undefined;
    if (data.link && !documentUuid && !leadsTo) {
      this.#problem(row, "link", t("exchange.cell.link", { value: excerpt(data.link) }));
    }
    const identifier = this.#sheet.header("identifier") ? data.identifier : slugify(name);
    return {
      type: data.link ? "document" : "text",
      name,
      description: description + prose,
      img: data.img || null,
      documentUuid,
      ...(leadsTo && { leadsTo }),
      range,
      weight: range[1] - range[0] + 1,
      flags: { psykana: { identifier, consequences: data.consequences } },
    };
  }

  /** What a result changes in an old row of its name: only what the sheet has columns for. */
  #patch(result: Result, { prose, said }: Row): Patch {
    const has = (key: string): boolean => this.#sheet.header(key) !== undefined && !said.words.has(key);
    const paths = [
      "name",
      "range",
      "weight",
      ...(result.description.length > prose.length || (has("name") && has("description")) ? ["description"] : []),
      ...(has("img") ? ["img"] : []),
      ...(has("link") ? ["type", "documentUuid", "leadsTo"] : []),
      ...["identifier", "consequences"].filter(has).map((key) => `flags.psykana.${key}`),
    ];
    return picked(result, paths);
  }

  *#table(name: string, rows: Row[], tables: Map<string, string>): Job {
    const ranged = yield* this.#ranges(rows);
    const sorted = ranged.toSorted((a, b) => a.range[0] - b.range[0]);
    const [first] = ranged;
    if (!first) return;
    this.#checkCoverage(sorted);
    const stating = (key: keyof typeof exported): Row => rows.find(({ cells }) => cells[key]) ?? first;

    const stated = stating("formula").data.formula || diceIn(this.#sheet.header(this.#rangeKey) ?? "");
    const formula = stated ?? diceFor(sorted.map(({ range }) => range));
    const problem = reasonAgainst(() => bounds(formula));
    if (problem) {
      this.#problem(stating("formula"), "formula", problem);
      return;
    }
    const [low, high] = bounds(formula);
    const [from = low, to = high] = [sorted[0]?.range[0], sorted.at(-1)?.range[1]];
    if (!stated) this.reading.notes.push({ text: t("exchange.note.formula", { name, formula }) });
    if (from > low || to < high) this.reading.notes.push({ text: t("exchange.note.short", { name, formula }) });

    const { role } = stating("role").data;
    const { tableImg: img } = stating("tableImg").data;
    const source = {
      name,
      ...(img && { img }),
      description: stating("tableDescription").data.tableDescription,
      formula,
      flags: {
        psykana: { ruleset: this.#context.ruleset.id, ...(role && { role }), house: stating("house").data.house },
      },
      results: yield* mapped(ranged, (row) => this.#result(row, [low, high], tables)),
    };
    const columns = { description: "tableDescription", "flags.psykana.house": "house" };
    const given = Object.entries(columns).flatMap(([path, key]) => (this.#sheet.header(key) ? path : []));
    const results = yield* mapped(source.results, (result, index) => this.#patch(result, ranged[index] ?? first));
    const paths = ["name", "img", "flags.psykana.ruleset", "flags.psykana.role", ...given];
    this.reading.drafts.push({
      row: first.row,
      source,
      patch: { ...picked(source, stated ? [...paths, "formula"] : paths), results },
      // Dice that were only guessed take the place of the old ones if the rows now cover other numbers.
      consequent: (old) => (spanOf(old as TableData) === spanOf(source) ? {} : { formula }),
      summary: [formula, t("exchange.rows", { count: rows.length })],
    });
  }
}

/** `untitled` names the table of a sheet that has no Table column. */
export function* readTables(text: string, context: Context, untitled: string): Job<Reading<TableData>> {
  const reader = new TableReader(context);
  yield* reader.read(text, untitled);
  return reader.reading;
}

export function* writeTables(tables: (TableData & { uuid: string })[], context: Context): Job<string> {
  const seen = new Set<string>();
  for (const { name, results } of tables) {
    if (seen.has(fold(name))) refuse("exchange.refusal.sameName", { name });
    if (!results.length) refuse("table.empty", { table: name });
    seen.add(fold(name));
  }
  // A world's UUID means nothing in another world, so a link within the file goes by name.
  const names = new Map(tables.flatMap(({ uuid, name }) => (uuid.startsWith("Compendium.") ? [] : [[uuid, name]])));
  const rows = tables.flatMap(({ name: table, formula, flags, description, img, results }) =>
    results
      .toSorted((a, b) => (a.range[0] ?? 0) - (b.range[0] ?? 0))
      .map(({ range: [from, to], documentUuid, ...result }, index) => ({
        ...result,
        identifier: slugify(result.name),
        ...result.flags.psykana,
        table,
        from,
        to,
        link: result.type === "document" ? (names.get(documentUuid ?? "") ?? documentUuid) : "",
        ...(index === 0 && { ...flags.psykana, formula, tableDescription: description, tableImg: img }),
      })),
  );
  return yield* writeSheet(exported, rows, context);
}
