import { keyedChanges, type Keyed } from "../keyed.ts";
import { same } from "../rules/core/same.ts";
import { blankEffect, type Effect } from "../rules/core/effects.ts";
import { stableId } from "../rules/core/ids.ts";
import { copy, type Shape } from "../rules/core/shape.ts";

/** An actor's receipts, and the lists that only rules write, such as its effects. */
export type Lists = Record<string, Identified[]>;

interface Identified {
  id: string;
}

export interface StoredSystem {
  format: number;
  records: Keyed;
  /** The actor that wrote the records. A copy, and an unlinked token that has written none, has another UUID. */
  holder: string;
  /** Format 1's receipts. Like its other lists, they are read until the actor's first write moves them. */
  ledger: { card: string; steps: string[]; receipt: unknown[] }[];
  [field: string]: unknown;
}

/** A token cannot delete what it inherits from its base actor, so each entry bears a mark of who wrote it. */
type Entry = [mark: string, list: string, sort: number, record: Identified];

const markOf = (holder: string): string => stableId(holder).slice(0, 6);
const keyOf = (list: string, id: string): string => stableId(list, id).slice(0, 12);

export const listsIn = (shape: Shape): string[] => Object.keys(shape).filter((name) => shape[name]?.kind === "records");

const BLANK: Record<string, unknown> = { ...blankEffect({ id: "", name: "", img: "", caster: "" }) };

const shortEffect = (effect: Identified): Identified =>
  Object.fromEntries(Object.entries(effect).filter(([name, value]) => !same(value, BLANK[name]))) as never;

/** Format 1 knew only whether an effect was private. */
function wholeEffect(stored: Identified): Effect {
  const { private: secret, ...effect } = { ...copy(BLANK), ...stored } as Effect & { private?: boolean };
  return secret ? { ...effect, audience: { card: "", readers: [effect.caster] } } : effect;
}

/** A copy is a creature of its own, so what its original's records say of the original, they now say of it. */
function entriesOf({ records, holder }: StoredSystem, uuid: string): Entry[] {
  const mark = markOf(holder);
  return Object.values(records)
    .map((json) => JSON.parse(holder === uuid ? json : json.replaceAll(`"${holder}"`, `"${uuid}"`)) as Entry)
    .filter(([author, list]) => author === mark && (holder === uuid || list !== "receipts"))
    .sort((first, second) => first[2] - second[2]);
}

function formerList(system: StoredSystem, name: string): Identified[] {
  if (name !== "receipts") return copy(system[name] as Identified[]);
  return copy(system.ledger).map(({ card, steps, receipt }) => ({ id: card, steps, changes: receipt }));
}

export function readLists(system: StoredSystem, names: string[], uuid: string): Lists {
  const entries = entriesOf(system, uuid);
  const read = (name: string): Identified[] => {
    const former = system.holder === uuid ? [] : formerList(system, name);
    const records = former.length ? former : entries.filter(([, list]) => list === name).map((entry) => entry[3]);
    return name === "effects" ? records.map(wholeEffect) : records;
  };
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

/** A record keeps its sort value wherever the order allows, so that it need not be sent again. */
function sortValues(stored: (number | undefined)[]): number[] {
  let last = 0;
  return stored.map((sort, index) => {
    if (sort !== undefined && sort > last) return (last = sort);
    const next = stored.find((later, nth) => nth > index && later !== undefined && later > last);
    return (last = next === undefined ? last + 1 : (last + next) / 2);
  });
}

/** The update to `system` that stores these lists. */
export function listChanges(system: StoredSystem, lists: Lists, uuid: string): Record<string, unknown> {
  const mark = markOf(uuid);
  const sorts = new Map(entriesOf(system, uuid).map(([, list, sort, { id }]) => [keyOf(list, id), sort]));
  const own = ([, json]: [string, string]): boolean => system.holder !== uuid || json.startsWith(`["${mark}"`);
  const records: Keyed = {};
  for (const [name, list] of Object.entries(lists)) {
    const keys = list.map(({ id }) => keyOf(name, id));
    const order = sortValues(keys.map((key) => sorts.get(key)));
    for (const [index, record] of list.entries()) {
      records[keys[index] ?? ""] = JSON.stringify([
        mark,
        name,
        order[index],
        name === "effects" ? shortEffect(record) : record,
      ]);
    }
  }
  const changes = { records: keyedChanges(Object.fromEntries(Object.entries(system.records).filter(own)), records) };
  if (system.holder === uuid) return changes;
  const emptied = Object.keys(lists).map((name): [string, []] => [name === "receipts" ? "ledger" : name, []]);
  return { ...changes, ...Object.fromEntries(emptied), holder: uuid };
}
