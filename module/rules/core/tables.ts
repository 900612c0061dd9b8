import { bounds } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import { describeProblem, inspect, withoutDefaults, type Vocabulary } from "./parse.ts";
import { reasonAgainst, refuse } from "./refusal.ts";
import type { Rules, Ruleset } from "./ruleset.ts";
import { field, type Consequence } from "./shape.ts";
import type { Text } from "./text.ts";

/** What a row keeps in `flags.psykana`. */
export const rowFlags = { identifier: field.text(), consequences: field.consequences() };

export interface RowSource {
  identifier: string;
  name: string;
  img: string;
  /** HTML. */
  description: string;
  range: [number, number];
  consequences: unknown;
  /** The UUID of a table to draw from next. */
  link: string | null;
  /** The UUID of any other document that the row names, such as an item to gain. */
  document?: string | undefined;
}

/** A RollTable as it is stored. */
export interface TableSource {
  uuid: string;
  name: string;
  formula: string;
  /** The part that it plays in the ruleset, such as `perils`. */
  role: string | null;
  house: boolean;
  rows: RowSource[];
}

export interface Row extends Omit<RowSource, "link" | "consequences"> {
  consequences: Consequence[];
  link: Table | null;
}

/** A table that has been checked, with its rows in order and its links followed. */
export interface Table extends Omit<TableSource, "rows"> {
  rows: Row[];
}

function checkCoverage({ name, formula }: TableSource, rows: RowSource[]): void {
  const problem = reasonAgainst(() => bounds(formula));
  if (problem) refuse("table.badFormula", { table: name, problem });
  if (!rows.length) refuse("table.empty", { table: name });
  rows.forEach((row, index) => {
    const [from, to] = row.range;
    if (!(from <= to)) refuse("table.badRange", { table: name, row: row.name });
    const previous = rows[index - 1];
    if (!previous) return;
    const expected = previous.range[1] + 1;
    if (from > expected) refuse("table.gap", { table: name, from: expected, to: from - 1 });
    if (from < expected) refuse("table.overlap", { table: name, first: previous.name, second: row.name });
  });
}

/** Checks a table and every table that it leads to. `load` gives nothing for a table that is missing. */
export async function resolveTable(
  source: TableSource,
  load: (uuid: string) => Promise<TableSource | undefined>,
  vocabulary: Vocabulary,
): Promise<Table> {
  const resolved = new Map<string, Table>();

  async function resolve(table: TableSource, trail: TableSource[]): Promise<Table> {
    const tables: Text[] = [...trail, table].map(({ name }) => name);
    if (trail.some(({ uuid }) => uuid === table.uuid)) refuse("table.loop", { tables });
    if (trail.length >= LIMITS.tableChain) refuse("table.chain", { tables, limit: LIMITS.tableChain });
    const known = resolved.get(table.uuid);
    if (known) return known;

    const sorted = table.rows.toSorted((first, second) => first.range[0] - second.range[0]);
    checkCoverage(table, sorted);
    const rows: Row[] = [];
    for (const row of sorted) {
      const names = { table: table.name, row: row.name };
      const { data, problems } = inspect(rowFlags, { consequences: row.consequences }, vocabulary);
      if (problems[0]) refuse("table.badRow", { ...names, problem: describeProblem(problems[0]) });
      const linked = row.link === null ? null : ((await load(row.link)) ?? refuse("table.brokenLink", names));
      rows.push({
        ...row,
        // Cards keep the rows that they draw, so a row leaves out its defaults.
        consequences: (withoutDefaults(rowFlags, data, vocabulary).consequences ?? []) as Consequence[],
        link: linked && (await resolve(linked, [...trail, table])),
      });
    }
    const result = { ...table, rows };
    resolved.set(table.uuid, result);
    return result;
  }

  return resolve(source, []);
}

/** A total below the first row or above the last takes that row. */
export function rowAt({ name, rows }: Table, total: number): Row {
  return rows.find(({ range }) => total <= range[1]) ?? rows.at(-1) ?? refuse("table.empty", { table: name });
}

/** The roles of the tables that are drawn from, as against those that a rule looks up. */
export const drawnRoles = (ruleset: Ruleset, rules: Rules): string[] =>
  Object.keys(ruleset.tables).filter((role) => !rules.tables[role]?.lookedUp);
