import { SAMPLE_GRID, SAMPLE_PARTS, type Sample } from "../../module/integrations/sample-parts.ts";
import { iconPath, packUuid, stableId } from "../../module/rules/core/ids.ts";
import { inspect } from "../../module/rules/core/parse.ts";
import type { Rules, Ruleset } from "../../module/rules/core/ruleset.ts";
import type { Shape } from "../../module/rules/core/shape.ts";
import { rowFlags } from "../../module/rules/core/tables.ts";
import { isIcon } from "../icons.ts";
import { inEnglish } from "../lang.ts";
import { type Data, merge } from "../objects.ts";
import { Problems, reject } from "../problems.ts";
import type { ActorEntry, Entry, ItemEntry, PackDocument, PackType, RowEntry, TableEntry } from "./format.ts";

export interface Context {
  pack: string;
  ruleset: Ruleset;
  rules: Rules;
  /** Follows a `<pack>/<id>` reference, or rejects it. */
  find: (reference: string, type?: PackType) => { pack: string; type: PackType; entry: Entry };
}

/** Foundry migrates what an older core wrote and refuses what a newer one did, so this is the manifest's minimum. */
export const STATS = { coreVersion: "13.351", systemId: "psykana" };
const SHOWN_TO_OWNER = 40;
export const SORT_STEP = 100_000;
const DISPOSITIONS: Partial<Record<string, number>> = { secret: -2, hostile: -1, neutral: 0, friendly: 1 };

function checkKeys(value: object, known: string[]): void {
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown) reject(`unknown key "${unknown}"`);
}

function appearance(entry: Entry, otherKeys: string[]): { name: string; img: string } {
  const { id, name, icon } = entry as Partial<Record<keyof Entry, unknown>>;
  checkKeys(entry, ["id", "name", "icon", ...otherKeys]);
  if (typeof id !== "string" || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)) reject("an id is lower case with hyphens");
  if (typeof name !== "string" || !name.trim()) reject("it has no name");
  if (typeof icon !== "string" || !isIcon(icon)) reject(`there is no icon called "${String(icon)}"`);
  return { name, img: iconPath(icon) };
}

function checked(shape: Shape, value: Data, rules: Rules): Data {
  const { data, problems } = inspect(shape, value, rules);
  if (problems.length) throw new Problems(problems.map(({ path, text }) => `${path}: ${inEnglish(text)}`));
  return data;
}

function within<T>(place: string, build: () => T): T {
  try {
    return build();
  } catch (error) {
    throw error instanceof Problems ? new Problems([`${place}: ${error.message}`]) : error;
  }
}

function typed({ id, type, system }: ItemEntry, shapes: Record<string, Shape>, rules: Rules): Data {
  const shape = shapes[type] ?? reject(`the ruleset has no type "${type}"`);
  const identity = "identifier" in shape ? { identifier: id } : {};
  return { type, system: checked(shape, { ...system, ...identity }, rules), effects: [] };
}

export function topLevel(collection: string, pack: string, id: string): Pick<PackDocument, "_id" | "_key"> & Data {
  const _id = stableId(pack, id);
  const _key = `!${collection}!${_id}`;
  return { _id, _key, folder: null, sort: 0, ownership: { default: 0 }, flags: {}, _stats: STATS };
}

function item(entry: ItemEntry, { pack, ruleset, rules }: Context): PackDocument {
  return {
    ...appearance(entry, ["type", "system"]),
    ...topLevel("items", pack, entry.id),
    ...typed(entry, ruleset.items, rules),
  };
}

function ownedItems({ id, items = [] }: ActorEntry, context: Context): PackDocument[] {
  const owned = items.map((each) => (typeof each === "string" ? { from: each } : each));
  return owned.map(({ from, ...changes }, index) => {
    const { pack, entry } = context.find(from, "Item");
    const copies = owned.slice(0, index).filter((other) => other.from === from).length;
    const _id = stableId(context.pack, id, from, String(copies));
    return {
      ...within(`item ${from}`, () => item(merge({ ...entry }, changes) as unknown as ItemEntry, context)),
      _id,
      _key: `!actors.items!${stableId(context.pack, id)}.${_id}`,
      sort: (index + 1) * SORT_STEP,
      _stats: { ...STATS, compendiumSource: packUuid(pack, "Item", entry.id) },
    };
  });
}

function prototypeToken({ name, icon, token = {} }: ActorEntry, [bar1, bar2]: Ruleset["bars"]): Data {
  checkKeys(token, ["actorLink", "disposition", "width", "height"]);
  const { disposition = "friendly" } = token;
  const side = Object.entries(DISPOSITIONS).find((pair) => pair.includes(disposition));
  return {
    actorLink: true,
    ...token,
    name,
    texture: { src: iconPath(icon) },
    disposition: side?.[1] ?? reject(`"${disposition}" is not a disposition`),
    displayName: SHOWN_TO_OWNER,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: bar1 },
    bar2: { attribute: bar2 ?? null },
  };
}

function checkedSample(sample: Sample): Sample {
  checkKeys(sample, ["part", "at"]);
  if (!SAMPLE_PARTS.includes(sample.part)) reject(`"${sample.part}" is not a part in the sample fight`);
  const inside = sample.at.every(([column, row]) => column < SAMPLE_GRID.columns && row < SAMPLE_GRID.rows);
  return inside ? sample : reject("it stands outside the sample scene");
}

function actor(entry: ActorEntry, context: Context): PackDocument {
  const { pack, ruleset, rules } = context;
  const items = ownedItems(entry, context);
  const sample = entry.sample && checkedSample(entry.sample);
  return {
    ...appearance(entry, ["type", "system", "items", "token", "demo", "sample"]),
    ...topLevel("actors", pack, entry.id),
    ...typed(entry, ruleset.actors, rules),
    ...(sample && { flags: { psykana: { starter: sample.part === "psyker", sample } } }),
    items,
    prototypeToken: prototypeToken(entry, ruleset.bars),
  };
}

function result(row: RowEntry, table: TableEntry, { pack, rules, find }: Context): PackDocument {
  const { id, range, description = "", consequences, link } = row;
  if (table.rows?.find((other) => other.id === id) !== row) reject("duplicate id");
  const isRange = Array.isArray(range) && range.every(Number.isInteger) && (range as number[]).length === 2;
  if (!isRange) reject("a range is two whole numbers");
  const target = link ? find(link) : undefined;
  const _id = stableId(pack, table.id, id);
  return {
    ...appearance({ ...{ icon: table.icon }, ...row }, ["range", "description", "consequences", "link"]),
    _id,
    _key: `!tables.results!${stableId(pack, table.id)}.${_id}`,
    type: target ? "document" : "text",
    ...(target && { documentUuid: packUuid(target.pack, target.type, target.entry.id) }),
    description,
    range,
    weight: range[1] - range[0] + 1,
    drawn: false,
    flags: { psykana: checked(rowFlags, { identifier: id, consequences }, rules) },
    _stats: STATS,
  };
}

function table(entry: TableEntry, context: Context): PackDocument {
  const { id, description = "", formula, role, house = false, rows = [] } = entry;
  if (typeof formula !== "string") reject("it has no formula");
  return {
    ...appearance(entry, ["description", "formula", "role", "house", "rows"]),
    ...topLevel("tables", context.pack, id),
    description,
    formula,
    replacement: true,
    displayRoll: true,
    results: rows.map((row) => within(`row ${row.id}`, () => result(row, entry, context))),
    flags: { psykana: { ruleset: context.ruleset.id, ...(role && { role }), house } },
  };
}

export function buildDocument(type: PackType, entry: Entry, context: Context): PackDocument {
  if (type === "Item") return item(entry as ItemEntry, context);
  return type === "Actor" ? actor(entry as ActorEntry, context) : table(entry as TableEntry, context);
}
