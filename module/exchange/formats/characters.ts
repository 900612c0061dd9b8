import { entriesAt, firstText, textAt, valueAt } from "../../rules/core/foreign.ts";
import type { CharacterReader, Exported, ExportedActor, ForeignItem } from "../../rules/core/foreign.ts";
import type { Meter } from "../../rules/core/meters.ts";
import { describeProblem, inspect } from "../../rules/core/parse.ts";
import { reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import type { Shape } from "../../rules/core/shape.ts";
import type { Values } from "../../rules/core/spreadsheet.ts";
import { label, t, type Text } from "../../rules/core/text.ts";
import { excerpt, Wording } from "../../rules/core/wording.ts";
import { settable } from "./columns.ts";
import { derive, Inventory, type Carried, type Tell } from "./inventory.ts";
import type { Job } from "./job.ts";
import { shapeOf } from "./kinds.ts";
import type { Library } from "./library.ts";
import { pathsIn, picked } from "./paths.ts";
import { Reading, type ActorSource, type Context } from "./reading.ts";
import { IMPORT_LIMITS, isImage } from "./text.ts";

export interface CharacterOptions {
  reader: CharacterReader;
  /** The ruleset's shipped items. */
  library: Library;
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

/** The longest text within the data. Nothing that a reader looks at lies deeper. */
function longestText(data: unknown, depth = 4): number {
  if (typeof data === "string") return data.length;
  return depth ? entriesAt(data).reduce((most, [, inner]) => Math.max(most, longestText(inner, depth - 1)), 0) : 0;
}

function parseExport(text: string): ExportedActor & { img: string } {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch (error) {
    refuse("exchange.refusal.json", { reason: excerpt((error as Error).message, 120) });
  }
  const { carried, characters } = IMPORT_LIMITS;
  const listed = entriesAt(data, "items");
  if (listed.length > carried) refuse("exchange.refusal.tooManyItems", { limit: carried });
  const [actor, items] = [exportedFrom(data), listed.map(([, item]) => exportedFrom(item))];
  const long = [actor, ...items].find((document) => longestText(document) > characters);
  if (long) refuse("exchange.refusal.longText", { name: excerpt(long.name), limit: characters });
  return { ...actor, origin: firstText(data, ...ORIGINS), items, img: textAt(data, "img") };
}

class Importer {
  readonly reading = new Reading<ActorSource>();
  readonly #context: Context;
  readonly #options: CharacterOptions;
  readonly #wording: Wording;
  readonly #inventory: Inventory;

  constructor(context: Context, options: CharacterOptions) {
    this.#context = context;
    this.#options = options;
    this.#wording = new Wording(context);
    this.#inventory = new Inventory(context, options.library);
  }

  *read(text: string): Job {
    const exported = parseExport(text);
    const { name, img, origin } = exported;
    const character = this.#options.reader(exported, this.#options.library);
    if (!character || !name) refuse("exchange.refusal.unknownExport");
    const limit = IMPORT_LIMITS.carried;
    if (character.items.length > limit) refuse("exchange.refusal.tooManyItems", { limit });
    this.reading.notes.push(...character.notes.map((note) => ({ text: note })));
    this.reading.leftOut.push(...character.leftOut.map((note) => ({ text: note })));

    const { type } = character;
    const system = this.#checked(shapeOf(this.#context.ruleset, type), character.system, this.#about(name));
    const carried: Carried[] = [];
    const seen = new Set<string>();
    for (const [index, foreign] of character.items.entries()) {
      yield index / character.items.length;
      const twice = this.#inventory.repeats(foreign, seen);
      const item = twice ? undefined : this.#item(foreign, index);
      if (twice) this.#about(foreign.name)("leftOut", t("exchange.foreign.twice"));
      if (item) carried.push(item);
    }
    const items = carried.map(({ source }) => source);
    // The other system's own pictures are not installed here.
    const portrait = isImage(img) && !img.startsWith("systems/") && { img };
    const powers = items.filter((item) => item.type === this.#context.ruleset.power).map((power) => power.name);
    const summary: Text[] = [...(origin ? [origin] : []), t("exchange.items", { count: items.length }), ...powers];
    const stated = picked(system, pathsIn(character.system));
    const patch = { name, ...portrait, system: stated, items: carried.map((item) => item.patch) };
    const draft = { source: { name, type, ...portrait, system, items }, patch, summary };
    derive(draft, this.#context);
    this.reading.drafts.push(draft);
  }

  #about(name: string): Tell {
    return (list, problem) => this.reading[list].push({ text: t("invalid.in", { name: excerpt(name), problem }) });
  }

  #checked(shape: Shape, given: Values, tell: Tell): Values {
    const fields = settable(shape);
    const { data, problems } = inspect(fields, given, this.#context.rules);
    for (const problem of problems) tell("problems", describeProblem(problem));
    for (const [key, { kind, meter }] of Object.entries(fields)) {
      if (kind === "html") data[key] = this.#context.sanitize(textAt(data, key));
      if (!meter) continue;
      const { value, max } = data[key] as Meter;
      if (value > max) tell("notes", t("exchange.foreign.capped", { field: label(key), value, max }));
      data[key] = { value: Math.min(value, max), max };
    }
    return data;
  }

  #item(item: ForeignItem, index: number): Carried | undefined {
    const { name, type, needs } = item;
    const tell = this.#about(name || type);
    const made = this.#inventory.make(item, tell);
    if (!made) return undefined;
    const { source, known } = made;
    if (!known && type === this.#context.ruleset.power) tell("notes", t("exchange.foreign.noMechanics"));
    if (!needs) return made;
    if (known && source.system[needs] !== known.system[needs]) {
      const [value, shipped] = [textAt(source.system, needs), textAt(known.system, needs)];
      tell("notes", t("exchange.foreign.differs", { field: label(needs), value, shipped }));
    }
    const answer = source.system[needs] === null ? this.#ask(`${index}.${needs}`, item, needs) : undefined;
    if (answer === undefined) return made;
    return this.#inventory.make({ ...item, own: { ...item.own, [needs]: answer } }, (list, text) => {
      if (list === "problems") tell(list, text);
    });
  }

  #ask(key: string, { name, type }: ForeignItem, needs: string): number | undefined {
    const answer = String(this.#options.answers[key] ?? "").trim();
    this.reading.questions.push({ key, answer, text: t("exchange.foreign.ask", { name, field: label(needs) }) });
    const tell = this.#about(name || type);
    let value: number | undefined;
    const problem = answer && reasonAgainst(() => (value = this.#wording.whole(answer)));
    if (problem) tell("problems", problem);
    else if (!answer) tell("notes", t("exchange.foreign.unanswered", { field: label(needs) }));
    return value;
  }
}

/** Reads the JSON that Foundry's Export Data gives for an actor of another system. */
export function* readCharacter(text: string, context: Context, options: CharacterOptions): Job<Reading<ActorSource>> {
  const importer = new Importer(context, options);
  yield* importer.read(text);
  return importer.reading;
}
