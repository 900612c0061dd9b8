import { textAt, valueAt, type ForeignItem } from "../../rules/core/foreign.ts";
import { slugify } from "../../rules/core/ids.ts";
import { describeProblem, withoutDefaults } from "../../rules/core/parse.ts";
import { reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import { field, type Shape } from "../../rules/core/shape.ts";
import { fold } from "../../rules/core/spelling.ts";
import type { Cells, ItemList, Values } from "../../rules/core/spreadsheet.ts";
import { label, t, type Text } from "../../rules/core/text.ts";
import { entriesIn, excerpt, isNothing, Wording } from "../../rules/core/wording.ts";
import { readJson } from "./cells.ts";
import { settable } from "./columns.ts";
import { spreadsheetsOf } from "./kinds.ts";
import type { Library } from "./library.ts";
import { isGroup, nested, overlaid, pathsIn, picked } from "./paths.ts";
import type { ActorSource, Context, Draft, ItemSource, Patch, Remarks } from "./reading.ts";
import { RowReader } from "./row.ts";
import { IMPORT_LIMITS, isImage, paragraphs } from "./text.ts";

export type Tell = (list: Remarks, text: Text) => void;

type About = (name: string) => Tell;

export interface Carried {
  source: ItemSource;
  patch: Patch;
  /** The item of the library that it was made from. */
  known?: ItemSource | undefined;
}

/** The column that holds, as JSON, the items that a name does not describe. */
const IN_FULL = "otherItems";
const LONGEST_ENTRY = 300;
/** A list's column may be named like a field, as Armour is, so its key is set apart. */
const keyOf = (list: string): string => `${list}List`;

export const inventoryColumns = (lists: Record<string, ItemList>): Shape =>
  Object.fromEntries([...Object.keys(lists).map(keyOf), IN_FULL].map((key) => [key, field.text()]));

/** Adds to an actor's draft whatever its ruleset derives from its items. */
export function derive({ source, patch }: Draft<ActorSource>, { ruleset }: Context): void {
  const spreadsheet = spreadsheetsOf(ruleset).find(({ type }) => type === source.type);
  const stated = patch.system as Values;
  const derived = spreadsheet?.derived?.(stated, source.items);
  for (const system of [source.system, stated]) Object.assign(system, derived);
}

/** Makes an actor's items from what a file says of them, and from the items of the same names that are known. */
export class Inventory {
  readonly #context: Context;
  readonly #library: Library;
  readonly #wording: Wording;
  readonly #readers = new Map<string, RowReader<Shape>>();

  constructor(context: Context, library: Library = () => undefined) {
    this.#context = context;
    this.#library = library;
    this.#wording = new Wording(context);
  }

  /** Gives nothing for an item that is left out. */
  make(item: ForeignItem, tell: Tell): Carried | undefined {
    const { name, type, alias = "", own = {}, cells, keepsFigures } = item;
    const known = this.#library(type, name) ?? this.#library(type, alias);
    const reader = this.#reader(type);
    if (!name || !reader || !(known ?? cells)) {
      tell("leftOut", t(reader ? "exchange.foreign.unmatched" : "exchange.foreign.noSuchKind"));
      return undefined;
    }
    const read = this.#fromCells(!known || keepsFigures ? item : { ...item, cells: {} }, reader, known, tell);
    const stated = overlaid(own, read.values);
    const base = known ? this.#settable(known) : { identifier: slugify(name), ...read.guesses };
    const system = this.#checked(reader, overlaid(base, stated), tell);
    const source = { name, type, ...(known?.img && { img: known.img }), system };
    return { source, patch: { name, system: picked(system, pathsIn(stated)) }, known };
  }

  /** Whether the actor has this item already, and may not have another. `seen` remembers it. */
  repeats({ name, type }: Pick<ItemSource, "name" | "type">, seen: Set<string>): boolean {
    const key = `${type} ${fold(name)}`;
    return !this.#context.rules.repeatable?.includes(type) && seen.size === seen.add(key).size;
  }

  /** The items that a row names. */
  read(
    cells: Cells,
    lists: Record<string, ItemList>,
    tell: (list: Remarks, key: string, text: Text) => void,
  ): { items: ItemSource[]; patches: Patch[] } {
    const carried: Carried[] = [];
    const seen = new Set<string>();
    const add = <T>(key: string, entries: () => T[], make: (entry: T, tell: About) => Carried | undefined): void => {
      const about: About = (name) => (list, problem) =>
        tell(list, key, t("invalid.in", { name: excerpt(name), problem }));
      const problem = reasonAgainst(() => {
        const listed = entries();
        const limit = IMPORT_LIMITS.carried;
        if (carried.length + listed.length > limit) refuse("exchange.refusal.tooManyItems", { limit });
        for (const made of listed.flatMap((entry) => make(entry, about) ?? [])) {
          if (!this.repeats(made.source, seen)) carried.push(made);
          else about(made.source.name)("leftOut", t("exchange.foreign.twice"));
        }
      });
      if (problem) tell("problems", key, problem);
    };
    for (const [name, list] of Object.entries(lists)) {
      const key = keyOf(name);
      add(key, () => this.#listed(cells[key] ?? "", list), this.#named.bind(this));
    }
    const json = cells[IN_FULL] ?? "";
    add(IN_FULL, () => (isNothing(json) ? [] : readJson(json)), this.#inFull.bind(this));
    return { items: carried.map(({ source }) => source), patches: carried.map(({ patch }) => patch) };
  }

  /** The cells that `read` turns back into these items. */
  write(items: ItemSource[], lists: Record<string, ItemList>): Cells {
    const entries = new Map(Object.keys(lists).map((name): [string, string[]] => [name, []]));
    const inFull: object[] = [];
    for (const item of items) {
      const { name, type, img } = item;
      const shape = this.#context.ruleset.items[type];
      if (!shape) continue;
      const [column = "", list] = Object.entries(lists).find(([, each]) => each.type === type) ?? [];
      const entry = list?.write?.(name, item.system) ?? name;
      if (list && this.#spells(entry, list, item)) entries.get(column)?.push(entry);
      else inFull.push({ name, type, img, system: withoutDefaults(shape, this.#settable(item), this.#context.rules) });
    }
    const cells = [...entries].map(([name, listed]): [string, string] => [keyOf(name), listed.join(", ")]);
    return { ...Object.fromEntries(cells), [IN_FULL]: inFull.length ? JSON.stringify(inFull) : "" };
  }

  #listed(cell: string, list: ItemList): ForeignItem[] {
    const entries = this.#wording.is("none", cell) ? [] : entriesIn(cell);
    const long = entries.find(({ length }) => length > LONGEST_ENTRY);
    if (long) refuse("exchange.cell.entry", { value: excerpt(long), limit: LONGEST_ENTRY });
    return entries.flatMap((entry) => list.read(entry, this.#wording, this.#library));
  }

  #named(item: ForeignItem, about: About): Carried | undefined {
    const made = this.make({ cells: {}, ...item }, about(item.name));
    if (made && !made.known) about(item.name)("notes", t(`exchange.note.${item.keepsFigures ? "figures" : "unknown"}`));
    return made;
  }

  #inFull(data: unknown, about: About): Carried {
    const [name, type, img] = [textAt(data, "name"), textAt(data, "type"), textAt(data, "img")];
    const [reader, given] = [this.#reader(type), valueAt(data, "system") ?? {}];
    if (!name || !reader || !isGroup(given)) refuse("exchange.cell.item", { value: excerpt(JSON.stringify(data)) });
    const source = { name, type, ...(isImage(img) && { img }), system: this.#checked(reader, given, about(name)) };
    return { source, patch: source };
  }

  /** Whether reading the entry gives just this item. */
  #spells(entry: string, list: ItemList, item: ItemSource): boolean {
    let read: (Carried | undefined)[] = [];
    reasonAgainst(() => (read = this.#listed(entry, list).map((each) => this.make(each, () => undefined))));
    const [made, ...others] = read;
    const facts = (of: ItemSource): string =>
      JSON.stringify([of.name, of.img, this.#reader(of.type)?.check(this.#settable(of)).data]);
    return made?.known !== undefined && !others.length && facts(made.source) === facts(item);
  }

  #settable({ type, system }: ItemSource): Values {
    return picked(system, Object.keys(settable(this.#context.ruleset.items[type] ?? {})));
  }

  #reader(type: string): RowReader<Shape> | undefined {
    const { ruleset } = this.#context;
    const shape = Object.hasOwn(ruleset.items, type) ? ruleset.items[type] : undefined;
    if (shape && !this.#readers.has(type)) {
      const spreadsheet = spreadsheetsOf(ruleset).find((each) => each.type === type);
      this.#readers.set(type, new RowReader(settable(shape), this.#context, spreadsheet));
    }
    return this.#readers.get(type);
  }

  #checked(reader: RowReader<Shape>, given: Values, tell: Tell): Values {
    const { data, problems } = reader.check(given);
    for (const problem of problems) tell("problems", describeProblem(problem));
    return { ...data, description: this.#context.sanitize(textAt(data, "description")) };
  }

  /** Figures that come with a name cannot be mended one by one, so what cannot be read goes into the description. */
  #fromCells(
    item: ForeignItem,
    reader: RowReader<Shape>,
    known: ItemSource | undefined,
    tell: Tell,
  ): Record<"values" | "guesses", Values> {
    const { description: text, ...figures } = item.cells ?? {};
    const filled = Object.fromEntries(Object.entries(figures).filter(([, cell = ""]) => !isNothing(cell)));
    const said = reader.read(filled);
    const unread = new Set([...said.problems, ...reader.data(said).problems].map(({ key }) => key));
    for (const key of unread) said.stated.delete(key);

    let description = text || undefined;
    const describe = (key: string, words: string, reason: "described" | "unautomated"): void => {
      const heading = label(key.split(".", 1)[0] ?? key);
      description =
        (description ?? textAt(known, "system.description")) +
        paragraphs(`${this.#context.localize(heading)}: ${words}`);
      tell("notes", t(`exchange.foreign.${reason}`, { field: heading, value: excerpt(words) }));
    };
    for (const key of unread) if (filled[key]) describe(key, filled[key], "described");
    for (const [key, words] of [...said.words, ...Object.entries(item.unautomated ?? {})]) {
      if (words && !unread.has(key)) describe(key, words, "unautomated");
    }
    return { values: nested({ ...reader.values(said.stated), description }), guesses: nested(said.guesses) };
  }
}
