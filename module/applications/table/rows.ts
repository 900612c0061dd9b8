import { entryReader } from "../../engine/entries.ts";
import { localize } from "../../localize.ts";
import { bounds } from "../../rules/core/formula.ts";
import type { Problem } from "../../rules/core/parse.ts";
import { reasonAgainst } from "../../rules/core/refusal.ts";
import type { Rules, Ruleset } from "../../rules/core/ruleset.ts";
import { field, type Data } from "../../rules/core/shape.ts";
import { tableSource, type StoredTable } from "../../rules/core/stored-table.ts";
import { rowFlags } from "../../rules/core/tables.ts";
import { t } from "../../rules/core/text.ts";
import type { Store } from "../form/draft.ts";
import { withoutRow, withRange, withRow, type Range } from "./ranges.ts";

/** What the editor writes to a table's rows. */

const bound = field.number(1, -1_000_000);

export const rowShape = {
  name: field.text(),
  lowestRoll: bound,
  highestRoll: bound,
  description: field.html(),
  consequences: rowFlags.consequences,
  leadsTo: field.link("RollTable"),
};

type Row = Data<typeof rowShape>;

const rangeOf = ({ range: [from, to] }: TableResult): Range => [Number(from), Number(to)];

export const rowsOf = (table: RollTable): TableResult[] =>
  table.results.contents.toSorted((a, b) => rangeOf(a)[0] - rangeOf(b)[0]);

/** The least and the most that the table's formula rolls, if it can be read. */
export function reachOf({ formula }: RollTable): Range | undefined {
  let reach: Range | undefined;
  reasonAgainst(() => (reach = bounds(formula ?? "")));
  return reach;
}

/** Foundry's own Normalize button works from the weights. */
const sized = (range: Range): object => ({ range, weight: range[1] - range[0] + 1 });

async function saveRanges(table: RollTable, rows: TableResult[], ranges: Range[]): Promise<void> {
  const updates = rows.flatMap((row, index) => {
    const range = ranges[index];
    return range && String(range) !== String(rangeOf(row)) ? { _id: row.id, ...sized(range) } : [];
  });
  if (updates.length) await table.updateEmbeddedDocuments("TableResult", updates);
}

/** Adds a row below another, or last. Gives its id. */
export async function addRow(table: RollTable, below?: string): Promise<string | undefined> {
  const rows = rowsOf(table);
  const index = rows.findIndex(({ id }) => id === below) + 1 || rows.length;
  const ranges = withRow(rows.map(rangeOf), index, reachOf(table) ?? [1, 1]);
  const [range = [1, 1]] = ranges.splice(index, 1);
  await saveRanges(table, rows, ranges);
  const data = { type: "text", name: localize(t("ui.table.newRow")), ...sized(range) };
  return (await table.createEmbeddedDocuments("TableResult", [data as never]))[0]?.id;
}

export async function removeRow(table: RollTable, row: TableResult): Promise<void> {
  const rows = rowsOf(table);
  const index = rows.indexOf(row);
  if (!(await row.deleteDialog())) return;
  await saveRanges(table, rows.toSpliced(index, 1), withoutRow(rows.map(rangeOf), index));
}

function read(result: TableResult): Row {
  const results = [result.toObject()] as unknown as StoredTable["results"];
  const [row] = tableSource("", { name: "", formula: "", flags: {}, results }).rows;
  const [lowestRoll, highestRoll] = rangeOf(result);
  return { ...row, lowestRoll, highestRoll, leadsTo: row?.link ?? "" } as Row;
}

async function write(table: RollTable, result: TableResult, changes: Partial<Row>): Promise<void> {
  const { lowestRoll, highestRoll, consequences, leadsTo, ...words } = changes;
  const [rows, [from, to]] = [rowsOf(table), rangeOf(result)];
  const ranges = withRange(rows.map(rangeOf), rows.indexOf(result), [lowestRoll ?? from, highestRoll ?? to]);
  await saveRanges(table, rows, ranges);
  await result.update({
    ...words,
    ...(consequences && { flags: { psykana: { consequences } } }),
    ...(leadsTo !== undefined && { type: leadsTo ? "document" : "text", documentUuid: leadsTo || null }),
  } as never);
}

function check({ lowestRoll, highestRoll }: Partial<Row>): Problem[] {
  const backwards = typeof highestRoll === "number" && Number(lowestRoll) > highestRoll;
  return backwards ? ["lowestRoll", "highestRoll"].map((path) => ({ path, text: t("ui.table.backwards") })) : [];
}

export const rowStore = (table: RollTable, result: TableResult, ruleset: Ruleset, rules: Rules): Store => ({
  shape: rowShape,
  vocabulary: rules,
  entries: entryReader(ruleset, rules),
  check,
  read: () => read(result),
  write: (changes) => write(table, result, changes),
});
