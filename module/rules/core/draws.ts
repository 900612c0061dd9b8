import type { Draw as DrawReport } from "../../../types/psykana.d.ts";
import { evaluate } from "./formula.ts";
import { branch, pin, reportEach, within, type Rule } from "./rule.ts";
import { enact, type Scope } from "./scope.ts";
import type { Consequence } from "./shape.ts";
import { rowAt, type Row, type Table } from "./tables.ts";
import { t } from "./text.ts";

export interface Draw {
  table: Table;
  total: number;
  row: Row;
  /** The part of the total that was not rolled. */
  modifier: number;
}

/** What holds for whichever table plays a role, so for a GM's own as for the shipped one. */
export interface TableRole {
  /** What every draw brings on top of its row. */
  each?: Consequence[];
  /** A draw fires the `psykana.peril` hook. */
  peril?: boolean;
  /** It is read by a rule when the need arises, so no sheet loads it and the overview offers no draw from it. */
  lookedUp?: boolean;
  /** Gives the draw that stands for the scope's subject: this one, another from its table, or none. */
  reconsider?(drawn: Draw, scope: Scope): Rule<Draw | null>;
  /** Runs after the row's own steps. */
  afterRow?(row: Row, scope: Scope): Rule;
}

/** Rolls on a table and on every table that the result leads to. No row acts yet. */
export function* draw(table: Table, formula = table.formula, modifier = 0): Rule<Draw[]> {
  return yield* drawAt(table, (yield* evaluate(formula)).total + modifier, modifier);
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

function* onward({ link }: Row): Rule<Draw[]> {
  return link ? yield* draw(link) : [];
}

/** As `draw`, for a first total that is already known. */
export function* drawAt(table: Table, total: number, modifier = 0): Rule<Draw[]> {
  const row = yield* pinnedRow(table, total);
  return [{ table, total, row, modifier }, ...(yield* onward(row))];
}

/** Another roll in the place of a draw. It follows no link. */
export function* redraw({ table, modifier }: Draw): Rule<Draw> {
  const total = (yield* evaluate(table.formula)).total + modifier;
  return { table, total, row: yield* pinnedRow(table, total), modifier };
}

const roleOf = ({ table }: Draw, { rules }: Scope): TableRole => rules.tables[table.role ?? ""] ?? {};

function* enactRow(drawn: Draw, scope: Scope): Rule {
  const { table, total, row } = drawn;
  const { subject } = scope;
  const { identifier, name, img, description } = row;
  const { role, house } = table;
  const played = roleOf(drawn, scope);
  const { each = [], peril = false } = played;
  yield* reportEach("draws", { actor: subject, role, peril, row: identifier, name, total } satisfies DrawReport);
  const rowScope = { ...scope, caster: subject, origin: { identifier, name, img }, source: null, psychic: false };
  function* acting(): Rule {
    if (!subject) return;
    yield* enact([...each, ...row.consequences], rowScope);
    if (played.afterRow) yield* played.afterRow(row, rowScope);
  }
  const caption = t("card.drawn", { table: table.name, total });
  yield* branch(acting(), {
    heading: { title: name, caption, img, description, house, warp: true, ...(row.link && { passing: true }) },
  });
}

/** Shows each row and does what it says. The scope's subject is its "caster"; with none, the rows are only shown. */
export function* enactDraws(draws: Draw[], scope: Scope): Rule {
  const waiting = [...draws];
  for (let drawn; (drawn = waiting.shift());) {
    const role = roleOf(drawn, scope);
    const standing = scope.subject && role.reconsider ? yield* role.reconsider(drawn, scope) : drawn;
    if (standing !== drawn) {
      // The draws that the first row led to go with it.
      if (drawn.row.link) waiting.splice(0, waiting.findIndex(({ row }) => !row.link) + 1);
      if (standing) waiting.unshift(...(yield* onward(standing.row)));
    }
    if (standing) yield* enactRow(standing, scope);
  }
}

/** Does what the rows say, and waits for any roll or decision that could yet fell the caster. An absent GM holds up nothing. */
export function* enactAndAwait(rows: Rule, { caster }: Scope): Rule {
  const refereed = yield* pin("refereed", ({ world }) => world.refereed);
  yield* within(rows, { awaits: refereed ? [caster, null] : [caster] });
}
