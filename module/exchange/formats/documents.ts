import { commonItem } from "../../rules/core/actor.ts";
import { slugify } from "../../rules/core/ids.ts";
import { describeProblem } from "../../rules/core/parse.ts";
import { reasonAgainst } from "../../rules/core/refusal.ts";
import { field, type Shape } from "../../rules/core/shape.ts";
import type { Spelled, Spreadsheet, Values } from "../../rules/core/spreadsheet.ts";
import { t, type Text } from "../../rules/core/text.ts";
import { excerpt } from "../../rules/core/wording.ts";
import { settable } from "./columns.ts";
import { derive, Inventory, inventoryColumns } from "./inventory.ts";
import { mapped, type Job } from "./job.ts";
import { companionsOf, shapeOf } from "./kinds.ts";
import type { Library } from "./library.ts";
import { overlaid, picked } from "./paths.ts";
import { Reading, type ActorSource, type Context, type Draft, type ItemSource } from "./reading.ts";
import { Sheet, writeSheet, type Entry } from "./sheet.ts";
import { summariser } from "./summary.ts";
import { survey } from "./survey.ts";

/** Items and actors, one to a row. */

export interface DocumentOptions {
  /** The items that a row may name. An item's own name is looked up here for its mechanics. */
  library?: Library;
  /** False to leave the library's mechanics out of the items that share their names. */
  mechanics?: boolean;
}

/** What a footnote or a heading looks like, and a name does not. */
const SENTENCE = /^[#*†(]|[.:]$|: |^.{61}/;

/** The subtype's own fields come first, and the bookkeeping last. */
function rowShape({ type, lists }: Spreadsheet, { ruleset }: Context): Shape {
  const fields = settable(shapeOf(ruleset, type));
  const last = ["description", "notes", ...Object.keys(commonItem)].filter((name) => name in fields);
  const own = Object.entries(fields).filter(([name]) => !last.includes(name));
  return {
    name: field.text(),
    ...Object.fromEntries(own),
    ...(lists && inventoryColumns(lists)),
    ...(picked(fields, last) as Shape),
    img: field.text(),
  };
}

/** A formula that cannot be worked out agrees with nothing. */
function agrees(spelled: Spelled, shipped: Values): boolean {
  let agreed = false;
  reasonAgainst(() => (agreed = spelled.agrees?.(shipped) ?? false));
  return agreed;
}

class DocumentReader {
  readonly reading = new Reading<ItemSource>();
  readonly #context: Context;
  readonly #options: DocumentOptions;
  readonly #inventory: Inventory;
  readonly #summarise: (type: string, system: object) => Text[];

  constructor(context: Context, options: DocumentOptions) {
    this.#context = context;
    this.#options = options;
    this.#inventory = new Inventory(context, options.library);
    this.#summarise = summariser(context.ruleset);
  }

  *read(text: string, main: Spreadsheet): Job {
    const others = companionsOf(this.#context.ruleset, main);
    const kinds = new Map<Sheet<Shape>, Spreadsheet>();
    const sheetOf = (spreadsheet: Spreadsheet): Sheet<Shape> => {
      const layout = { ...spreadsheet, kind: main.kind, shape: rowShape(spreadsheet, this.#context) };
      const sheet = new Sheet(layout, this.#context, this.reading);
      kinds.set(sheet, spreadsheet);
      return sheet;
    };
    const first = sheetOf(main);
    const plan = {
      sheets: [first, ...others.map(sheetOf)] as [Sheet<Shape>],
      needs: [["name"]],
      example: t("exchange.example.documents"),
      standsAlone: (key: string | undefined, cell: string, row: number): boolean =>
        key === "name" && this.#isName(cell, row, first, main.type),
      take: (entry: Entry<Shape>, sheet: Sheet<Shape>): void => this.#take(entry, sheet, kinds.get(sheet) ?? main),
    };
    yield* survey(text, plan, this.#context, this.reading);
  }

  #isName(name: string, row: number, sheet: Sheet<Shape>, type: string): boolean {
    if (sheet.used.size === 1 || this.#options.library?.(type, name)) return true;
    // A list is often divided by the values of one of its columns, such as the disciplines.
    const divides = Object.values(sheet.layout.shape).some(
      (of) => of.kind === "choice" && sheet.rows.wording.choice(of.choices, name),
    );
    if (divides || SENTENCE.test(name)) return false;
    this.reading.notes.push(sheet.remark(row, "name", t("exchange.note.bare", { value: excerpt(name) })));
    return true;
  }

  #take(entry: Entry<Shape>, sheet: Sheet<Shape>, spreadsheet: Spreadsheet): void {
    const { row, data, cells, said, prose } = entry;
    const { type, lists } = spreadsheet;
    const { name = "", img } = cells;
    if (!name) this.reading.problems.push(sheet.remark(row, "name", t("invalid.blank")));
    const fields = Object.keys(settable(shapeOf(this.#context.ruleset, type)));
    const stated = Object.keys({ ...said.cleared, ...sheet.rows.values(said.stated) });
    const patch = { name, ...(img && { img }), system: picked(picked(data, stated), fields) };

    const shipped = lists ? undefined : this.#shipped(entry, type);
    if (shipped) this.reading.offered++;
    const base = this.#options.mechanics === false ? undefined : shipped;
    if (!base) sheet.noteBlanks(entry);
    const system = picked(base ? this.#withMechanics(entry, sheet, base, fields) : data, fields);
    if (!base && "identifier" in system && !sheet.header("identifier")) system.identifier = slugify(name);
    const key = "description" in system ? "description" : "notes";
    if (prose) system[key] = `${system[key] as string}${prose}`;

    const picture = img || base?.img;
    const source = { name, type, ...(picture && { img: picture }), system };
    const summary = this.#summarise(type, system);
    const draft: Draft<ItemSource> = { row, source, patch, summary, shipped: base !== undefined };
    if (prose) draft.prose = { key, html: prose };
    if (lists) this.#equip(draft, entry, sheet, lists);
    this.reading.drafts.push(draft);
  }

  /** A row that has an identifier is an export, and one that has steps has mechanics of its own. */
  #shipped({ cells, said }: Entry<Shape>, type: string): ItemSource | undefined {
    const steps = [...said.stated.values()].some(({ values }) => "consequences" in values);
    return cells.identifier || steps ? undefined : this.#options.library?.(type, cells.name ?? "");
  }

  /** The shipped item, with whatever the row says otherwise. A blank cell says nothing. */
  #withMechanics({ row, data, said }: Entry<Shape>, sheet: Sheet<Shape>, base: ItemSource, fields: string[]): Values {
    const differing = [...said.stated].filter(([, spelled]) => !agrees(spelled, base.system));
    const own = picked(data, Object.keys(sheet.rows.values(new Map(differing))));
    const checked = sheet.rows.check(overlaid(picked(base.system, fields), own));
    if (this.reading.problems.at(-1)?.row !== row) {
      this.reading.problems.push(...checked.problems.map((each) => sheet.remark(row, "name", describeProblem(each))));
    }
    return checked.data;
  }

  #equip(draft: Draft<ItemSource>, entry: Entry<Shape>, sheet: Sheet<Shape>, lists: Spreadsheet["lists"] = {}): void {
    const { items, patches } = this.#inventory.read(entry.cells, lists, (list, key, text) =>
      this.reading[list].push(sheet.remark(entry.row, key, text)),
    );
    draft.patch.items = patches;
    derive({ ...draft, source: Object.assign(draft.source, { items }) }, this.#context);
    draft.summary.push(t("exchange.items", { count: items.length }));
  }
}

export function* readDocuments(
  text: string,
  spreadsheet: Spreadsheet,
  context: Context,
  options: DocumentOptions = {},
): Job<Reading<ItemSource>> {
  const reader = new DocumentReader(context, options);
  yield* reader.read(text, spreadsheet);
  return reader.reading;
}

/** An actor's item is only named where `library` has it just so. Any other is written out in full. */
export function* writeDocuments(
  documents: (ItemSource | ActorSource)[],
  spreadsheet: Spreadsheet,
  context: Context,
  library?: Library,
): Job<string> {
  const { lists, exports = {} } = spreadsheet;
  const inventory = new Inventory(context, library);
  const rows = yield* mapped(documents, ({ name, img, system, ...rest }) => ({
    ...system,
    name,
    img,
    ...Object.fromEntries(Object.entries(exports).map(([key, write]) => [key, write(system)])),
    ...(lists && "items" in rest && inventory.write(rest.items, lists)),
  }));
  const added = Object.fromEntries(Object.keys(exports).map((key) => [key, field.text()]));
  return yield* writeSheet({ ...rowShape(spreadsheet, context), ...added }, rows, context);
}
