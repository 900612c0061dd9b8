import { itemsOf, type Actor, type Item } from "../../core/actor.ts";
import { pinnedRow, redraw, type Draw, type TableRole } from "../../core/draws.ts";
import { bounds } from "../../core/formula.ts";
import { slugify } from "../../core/ids.ts";
import { pin, read, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { defaults } from "../../core/shape.ts";
import { rowAt, type Row } from "../../core/tables.ts";
import { label, t } from "../../core/text.ts";
import { trait, type Trait } from "../shapes-traits.ts";
import type { Character } from "../shapes.ts";
import { giveItem } from "../traits/grant.ts";
import { severityAt } from "./disorders.ts";

/** Tables whose rows stay with a character. The trait that a row leaves is also what keeps it from coming twice. */

/** With one rare row left, rolling on could take hundreds of dice. After this many, the next free row stands. */
const MOST_REROLLS = 20;

/** The words by which an actor is known to have a row already. A row that only leads to another table has none. */
const namesOf = ({ identifier, name, link }: Row): string[] =>
  link ? [] : [identifier, slugify(name)].filter(Boolean);

/** A GM's row may leave an endless effect in place of a trait. */
const heldBy = (actor: Actor): string[] => [
  ...new Set([
    ...itemsOf<Trait>(actor, "dhTrait").flatMap(({ name, system }) => [system.identifier, slugify(name)]),
    ...actor.effects.flatMap(({ origin, ends, area, psychic }) => (ends || area || psychic ? [] : origin)),
  ]),
];

const isAmong = (held: string[], names: string[]): boolean => names.some((name) => held.includes(name));

/** The rows that a draw's dice can give, each with a total that gives it. */
function withinReach({ table, modifier }: Draw): { total: number; names: string[] }[] {
  const [lowest, highest] = bounds(table.formula);
  const [first, last] = [rowAt(table, lowest + modifier), rowAt(table, highest + modifier)];
  const rows = table.rows.slice(table.rows.indexOf(first), table.rows.indexOf(last) + 1);
  return rows.map((row) => ({ total: row.range[0], names: namesOf(row) }));
}

function* withoutRepeat(first: Draw, { subject }: Scope): Rule<Draw | null> {
  // What was a repeat when it was rolled stays one, or applying an undone card in another order would give other rows.
  const heldThen = yield* pin("held", (view) => heldBy(view.actor(subject)));
  const held = [...heldThen, ...(yield* read("held", subject, heldBy))];
  const repeats = ({ row }: Draw): boolean => isAmong(held, namesOf(row));
  if (!repeats(first)) return first;

  const free = (yield* pin("reach", () => withinReach(first))).filter(({ names }) => !isAmong(held, names));
  if (!free[0]) {
    yield* say(t("dh.mind.allHeld", { table: first.table.name }));
    return null;
  }
  const totals: string[] = [];
  let drawn = first;
  while (repeats(drawn) && totals.length < MOST_REROLLS) {
    totals.push(String(drawn.total));
    drawn = yield* redraw(first);
  }
  yield* say(t("dh.mind.rolledAgain", { totals }));
  if (!repeats(drawn)) return drawn;
  const { total } = free.find((other) => other.total > drawn.total) ?? free[0];
  yield* say(t("dh.mind.nextFree"));
  return { ...drawn, total, row: yield* pinnedRow(first.table, total) };
}

/** The trait that a row links to, or else one made of its own name and text. */
const traitOf = ({ name, img, description, document }: Row): Rule<Item<Trait>> =>
  pin(`trait ${name}`, async ({ world }) => {
    const linked = document ? await world.item(document) : undefined;
    if (linked?.type === "dhTrait") return linked as Item<Trait>;
    return { id: "", type: "dhTrait", name, img, system: { ...defaults(trait), description } };
  });

function* leaveTrait(category: Trait["category"], row: Row, scope: Scope): Rule {
  const [identifier] = namesOf(row);
  if (!identifier) return;
  const { held, insanity } = yield* read("afflicted", scope.subject, (actor: Character) => ({
    held: isAmong(heldBy(actor), namesOf(row)),
    insanity: actor.system.insanity,
  }));
  if (held) return;
  const item = yield* traitOf(row);
  const system = { ...item.system, identifier, category };
  if (category === "disorder") {
    system.severity = severityAt(scope.variables.mark ?? insanity);
    yield* say(label(system.severity));
  }
  yield* giveItem({ ...item, system }, scope);
}

export const afflictions = (category: Trait["category"]): TableRole => ({
  reconsider: withoutRepeat,
  afterRow: (row, scope) => leaveTrait(category, row, scope),
});
