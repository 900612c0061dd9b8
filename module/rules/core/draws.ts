import type { Draw as DrawReport } from "../../../types/psykana.d.ts";
import { evaluate } from "./formula.ts";
import { branch, pin, reportEach, within, type Rule } from "./rule.ts";
import { enact, type Scope } from "./scope.ts";
import { rowAt, type Row, type Table } from "./tables.ts";
import { t } from "./text.ts";

export interface Draw {
  table: Table;
  total: number;
  row: Row;
}

/** Rolls on a table and on every table that the result leads to. No row acts yet. */
export function* draw(table: Table, formula = table.formula, modifier = 0): Rule<Draw[]> {
  return yield* drawAt(table, (yield* evaluate(formula)).total + modifier);
}

/** The row for a total, as it was when the card first drew it. */
export function* pinnedRow(table: Table, total: number): Rule<Row> {
  const load = (): Row => {
    const row = rowAt(table, total);
    return { ...row, link: row.link && { ...row.link, rows: [] } };
  };
  const row = yield* pin(`row ${table.role ?? table.uuid} ${total}`, load, ({ name }) => name);
  const rows = table.rows.length ? (rowAt(table, total).link?.rows ?? []) : [];
  return { ...row, link: row.link && { ...row.link, rows } };
}

/** As `draw`, for a first total that is already known. */
export function* drawAt(table: Table, total: number): Rule<Draw[]> {
  const row = yield* pinnedRow(table, total);
  return [{ table, total, row }, ...(row.link ? yield* draw(row.link) : [])];
}

/** Shows each row and does what it says. The scope's subject is its "caster"; with none, the rows are only shown. */
export function* enactDraws(draws: Draw[], scope: Scope): Rule {
  const { rules, subject } = scope;
  for (const { table, total, row } of draws) {
    const { identifier, name, img, description } = row;
    const { role, house } = table;
    const { each = [], peril = false } = rules.tables[role ?? ""] ?? {};
    yield* reportEach("draws", { actor: subject, role, peril, row: identifier, name, total } satisfies DrawReport);
    const consequences = subject ? [...each, ...row.consequences] : [];
    const rowScope = { ...scope, caster: subject, origin: { identifier, name, img }, source: null, psychic: false };
    const caption = t("card.drawn", { table: table.name, total });
    yield* branch(enact(consequences, rowScope), {
      heading: { title: name, caption, img, description, house, warp: true, ...(row.link && { passing: true }) },
    });
  }
}

/** Does what the rows say, and waits for any roll or decision that could yet fell the caster. An absent GM holds up nothing. */
export function* enactAndAwait(rows: Rule, { caster }: Scope): Rule {
  const refereed = yield* pin("refereed", ({ world }) => world.refereed);
  yield* within(rows, { awaits: refereed ? [caster, null] : [caster] });
}
