import { repeats } from "../../rules/core/admission.ts";
import { entriesAt, firstText, textAt, valueAt } from "../../rules/core/foreign.ts";
import type { CharacterReader, Exported, ExportedActor, ForeignItem } from "../../rules/core/foreign.ts";
import { slugify } from "../../rules/core/ids.ts";
import type { Meter } from "../../rules/core/meters.ts";
import { describeProblem, inspect } from "../../rules/core/parse.ts";
import { reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import type { Shape } from "../../rules/core/shape.ts";
import { fold } from "../../rules/core/spelling.ts";
import { label, t, type Text } from "../../rules/core/text.ts";
import { CellReader } from "./cells.ts";
import { columnsOf, setAt, settable } from "./columns.ts";
import { Reading, type ActorSource, type Context, type ItemSource } from "./reading.ts";
import { excerpt, IMPORT_LIMITS, isImage, paragraphs } from "./text.ts";

export interface CharacterOptions {
  reader: CharacterReader;
  /** The ruleset's shipped items. */
  compendium: ItemSource[];
  /** By the key of a question. */
  answers: Partial<Record<string, string | number>>;
}

/** Where each generation of Foundry names the system that made an export. */
const ORIGINS = ["_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId"];

const exportedFrom = (data: unknown): Exported => ({
  name: textAt(data, "name"),
  type: textAt(data, "type"),
  system: valueAt(data, "system") ?? valueAt(data, "data"),
  flags: valueAt(data, "flags"),
});

function parseExport(text: string): ExportedActor & { img: string } {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch (error) {
    refuse("exchange.refusal.json", { reason: excerpt((error as Error).message, 120) });
  }
  const items = entriesAt(data, "items").map(([, item]) => exportedFrom(item));
  const origin = firstText(data, ...ORIGINS);
  return { ...exportedFrom(data), origin, items, img: textAt(data, "img") };
}

class Importer {
  readonly reading = new Reading<ActorSource>();
  readonly #context: Context;
  readonly #options: CharacterOptions;
  readonly #cells: CellReader;
  readonly #shipped = new Map<string, ItemSource>();

  constructor(context: Context, options: CharacterOptions) {
    this.#context = context;
    this.#options = options;
    this.#cells = new CellReader(context);
    for (const item of options.compendium) {
      for (const name of [item.name, textAt(item.system, "identifier")]) {
        this.#shipped.set(`${item.type} ${fold(name)}`, item);
      }
    }
  }

  read(text: string): void {
    const exported = parseExport(text);
    const { name, img, origin } = exported;
    const character = this.#options.reader(exported) ?? refuse("exchange.refusal.unknownExport");
    if (!name) refuse("exchange.refusal.unknownExport");
    if (character.items.length > IMPORT_LIMITS.rows) refuse("exchange.refusal.tooLong", { limit: IMPORT_LIMITS.rows });
    this.reading.notes.push(...character.notes.map((note) => ({ text: note })));
    this.reading.leftOut.push(...character.leftOut.map((note) => ({ text: note })));

    const { type } = character;
    const system = this.#checked(name, this.#context.ruleset.actors[type] ?? {}, character.system);
    const items: ItemSource[] = [];
    for (const [index, foreign] of character.items.entries()) {
      const twice = repeats(this.#context.rules, foreign, items);
      const item = twice ? undefined : this.#item(foreign, index);
      if (twice) this.#remark("leftOut", foreign.name, t("exchange.foreign.twice"));
      if (item) items.push(item);
    }
    // The other system's own pictures are not installed here.
    const portrait = isImage(img) && !img.startsWith("systems/") && { img };
    const powers = items.filter((item) => item.type === this.#context.ruleset.power).map((power) => power.name);
    const summary: Text[] = [...(origin ? [origin] : []), t("exchange.items", { count: items.length }), ...powers];
    this.reading.drafts.push({ source: { name, type, ...portrait, system, items }, summary });
  }

  #checked(name: string, shape: Shape, given: Record<string, unknown>): Record<string, unknown> {
    const { data, problems } = inspect(settable(shape), given, this.#context.rules);
    for (const problem of problems) this.#remark("problems", name, describeProblem(problem));
    for (const [key, { kind, meter }] of Object.entries(shape)) {
      if (kind === "html") data[key] = this.#context.sanitize(textAt(data, key));
      if (meter) data[key] = this.#capped(name, key, data[key] as Meter);
    }
    return data;
  }

  #capped(name: string, key: string, { value, max }: Meter): Meter {
    if (value > max) this.#remark("notes", name, t("exchange.foreign.capped", { field: label(key), value, max }));
    return { value: Math.min(value, max), max };
  }

  #remark(list: "problems" | "notes" | "leftOut", name: string, problem: Text): void {
    this.reading[list].push({ text: t("invalid.in", { name: excerpt(name), problem }) });
  }

  #item(item: ForeignItem, index: number): ItemSource | undefined {
    const { name, type, alias = name, own = {}, cells, keepsFigures, needs } = item;
    const { items, power } = this.#context.ruleset;
    const shape = Object.hasOwn(items, type) ? items[type] : undefined;
    const shipped = this.#shipped.get(`${type} ${fold(name)}`) ?? this.#shipped.get(`${type} ${fold(alias)}`);
    if (!name || !shape || !(shipped ?? cells)) {
      this.#remark("leftOut", name || type, t(shape ? "exchange.foreign.unmatched" : "exchange.foreign.noSuchKind"));
      return undefined;
    }
    if (!shipped && type === power) this.#remark("notes", name, t("exchange.foreign.noMechanics"));

    const base = shipped
      ? Object.fromEntries(Object.keys(settable(shape)).map((key) => [key, shipped.system[key]]))
      : { identifier: slugify(name) };
    const read = !shipped || keepsFigures ? this.#fromCells(item, shape) : {};
    const system: Record<string, unknown> = { ...base, ...own, ...read };
    if (needs && shipped && system[needs] !== shipped.system[needs]) {
      const values = { field: label(needs), value: textAt(system, needs), shipped: textAt(shipped.system, needs) };
      this.#remark("notes", name, t("exchange.foreign.differs", values));
    }
    if (needs) system[needs] ??= this.#ask(`${index}.${needs}`, name, shape, needs);
    return { name, type, ...(shipped?.img && { img: shipped.img }), system: this.#checked(name, shape, system) };
  }

  /** The user cannot mend an export as they can a spreadsheet, so what cannot be read goes into the description. */
  #fromCells({ name, cells = {}, unautomated = {} }: ForeignItem, shape: Shape): Record<string, unknown> {
    const { description = "", ...figures } = cells;
    const system = { description };
    const describe = (key: string, cell: string, reason: "described" | "unautomated"): void => {
      const heading = label(key.split(".", 1)[0] ?? key);
      system.description += paragraphs(`${this.#context.localize(heading)}: ${cell}`);
      this.#remark("notes", name, t(`exchange.foreign.${reason}`, { field: heading, value: excerpt(cell) }));
    };
    for (const { key, field } of columnsOf(shape)) {
      const cell = figures[key];
      if (!cell) continue;
      const problem = reasonAgainst(() => {
        const value = this.#cells.read(cell, field);
        if (inspect({ field }, { field: value }, this.#context.rules).problems.length) refuse("invalid.kind");
        setAt(system, key, value);
      });
      if (problem) describe(key, cell, "described");
    }
    for (const [key, text] of Object.entries(unautomated)) if (text) describe(key, text, "unautomated");
    return system;
  }

  #ask(key: string, name: string, shape: Shape, needs: string): unknown {
    const answer = String(this.#options.answers[key] ?? "").trim();
    this.reading.questions.push({ key, answer, text: t("exchange.foreign.ask", { name, field: label(needs) }) });
    const field = shape[needs];
    let value: unknown;
    const problem = field && reasonAgainst(() => (value = this.#cells.read(answer, field)));
    if (problem) this.#remark("problems", name, problem);
    else if (!answer) this.#remark("notes", name, t("exchange.foreign.unanswered", { field: label(needs) }));
    return value;
  }
}

/** Reads the JSON that Foundry's Export Data gives for an actor of another system. */
export function readCharacter(text: string, context: Context, options: CharacterOptions): Reading<ActorSource> {
  const importer = new Importer(context, options);
  importer.read(text);
  return importer.reading;
}
