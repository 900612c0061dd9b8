import { pinnedRow } from "../core/draws.ts";
import type { Item } from "../core/actor.ts";
import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import { dice, loadItem, newId, pin, say, show, table, type Rule } from "../core/rule.ts";
import { defaults } from "../core/shape.ts";
import { type Row, type Table } from "../core/tables.ts";
import { t } from "../core/text.ts";
import { ABILITY, abilityShape, type Ability, type Entitlement } from "./shapes.ts";

/** The names of the abilities that a psyker has, and the documents that they were copied from. */
export type Known = string[];

export const knownBy = (abilities: Item<Ability>[]): Known =>
  abilities.flatMap(({ name, system }) => [name, system.rolled.document]);

const isKnown = ({ name, document }: Row, known: Known): boolean =>
  known.includes(name) || known.includes(document ?? name);

const sidesOf = ({ rows }: Table, { firstRows }: Entitlement): number =>
  Math.min(firstRows ?? LIMITS.faces, rows.at(-1)?.range[1] ?? 1);

/** The rows that a psyker may roll and does not have, each ability once. */
export function openRows(chart: Table, entitlement: Entitlement, known: Known): Row[] {
  const open = chart.rows.filter(
    (row) => row.document && row.range[0] <= sidesOf(chart, entitlement) && !isKnown(row, known),
  );
  return open.filter((row, index) => open.findIndex(({ document }) => document === row.document) === index);
}

export function* copyOf(document: string, rolled: Partial<Ability["rolled"]> = {}): Rule<Item<Ability>> {
  const item = yield* loadItem<Ability>(document, ABILITY);
  const system = { ...item.system, rolled: { ...defaults(abilityShape).rolled, generated: true, ...rolled, document } };
  return { ...item, id: yield* newId(), system };
}

/** One roll on a chart. A duplicate is replaced at random, and the player may later swap that for any other. */
export function* rollAbility(entitlement: Entitlement, known: Known): Rule<Item<Ability>[]> {
  const chart = yield* table(entitlement.table);
  const { faces, total } = yield* dice(1, yield* pin("sides", () => sidesOf(chart, entitlement)));
  const row = yield* pinnedRow(chart, total);
  yield* show({ kind: "amount", label: row.name, faces, total });
  const document = row.document ?? refuse("gemini.refusal.noAbility", { table: chart.name, row: row.name });
  if (!isKnown(row, known)) return [yield* copyOf(document, entitlement)];

  const open = yield* pin("open", () =>
    openRows(chart, entitlement, known).map(({ name, document }) => ({ name, document })),
  );
  const other = open.length ? open[(yield* dice(1, open.length)).total - 1] : undefined;
  yield* say(other ? t("gemini.generator.duplicate", { name: other.name }) : t("gemini.generator.exhausted"));
  return other?.document ? [yield* copyOf(other.document, { ...entitlement, freeChoice: true })] : [];
}
