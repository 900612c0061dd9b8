import { localize } from "../../localize.ts";
import { stableId } from "../../rules/core/ids.ts";
import type { Field, Shape } from "../../rules/core/shape.ts";
import { t } from "../../rules/core/text.ts";
import type { Prompt } from "../../rules/core/views.ts";
import { enrich } from "../enrich.ts";
import type { Draft } from "./draft.ts";
import { stepShape, valueAt } from "./paths.ts";
import { linkName, nameOf, stepSummary, verbOf } from "./summary.ts";

interface Choice {
  value: string;
  label: string;
}

export interface FieldView {
  kind: Field["kind"] | "select";
  id: string;
  /** The control's name, which is the form's name and then the path. */
  name: string;
  label: string;
  hint: string;
  problem: string;
  value: unknown;
  min?: number | undefined;
  max?: number | undefined;
  fractional?: boolean | undefined;
  locked?: boolean | undefined;
  choices?: (Choice & { selected?: boolean })[];
  /** One of its choices would be cut short in a single column. */
  wide?: boolean;
  /** The kind of document that may be dropped on it. */
  accepts?: string;
  enriched?: string;
  version?: string;
  fields?: FieldView[];
  entries?: EntryView[];
}

interface EntryView {
  list: string;
  index: number;
  title: string;
  summary?: string;
  open?: boolean;
  faulty?: boolean;
  fields: FieldView[];
}

export interface FormSettings {
  /** Unique on the page. */
  id: string;
  name: string;
  editable: boolean;
  /** Whether secret passages of rich text are shown. */
  secrets?: boolean;
  choices?: Prompt["choices"];
}

const BULKY: FieldView["kind"][] = ["flag", "group", "list", "consequences"];

const worded = (words: readonly string[]): Choice[] => words.map((value) => ({ value, label: nameOf(value) }));

const byLabel = (choices: Choice[]): Choice[] =>
  choices.toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));

function linkChoices(documentName: string): Choice[] {
  type Entry = { uuid: string; name: string; visible?: boolean };
  const world = (documentName === "Actor" ? game.actors : documentName === "Item" ? game.items : game.tables).contents;
  const packs = game.packs.filter((pack) => pack.documentName === documentName && pack.visible);
  const offer = (entries: unknown, place: string): Choice[] =>
    (entries as Entry[])
      .filter(({ visible }) => visible !== false)
      .map(({ uuid, name }) => ({ value: uuid, label: localize(t("ui.form.linkIn", { name, place })) }));
  const packed = packs.flatMap((pack) => offer(pack.index.contents, game.i18n.localize(pack.title)));
  return byLabel([...offer(world, localize(t("ui.world"))), ...packed]);
}

/** Turns a draft into what `templates/form` draws. */
export class FormView {
  readonly #draft: Draft;
  readonly #settings: FormSettings;
  readonly #state: Draft["view"];

  constructor(draft: Draft, settings: FormSettings) {
    this.#draft = draft;
    this.#settings = settings;
    this.#state = draft.view;
  }

  get sound(): boolean {
    return !this.#state.problems.length && !this.#state.unsaved.length;
  }

  async fields(paths: readonly string[]): Promise<FieldView[]> {
    const views = paths.flatMap((path) => {
      const field = this.#draft.field(path, this.#state.data);
      return field ? [this.#field(field, path)] : [];
    });
    return Promise.all(views);
  }

  /** The same fields, with the small ones together and first. */
  async arranged(paths: readonly string[]): Promise<FieldView[]> {
    const bulk = ({ kind, hint }: FieldView): number => BULKY.indexOf(kind) + (kind === "flag" && hint ? 0.5 : 0);
    return (await this.fields(paths)).sort((a, b) => bulk(a) - bulk(b));
  }

  #group(shape: Shape, path: string): Promise<FieldView[]> {
    const shown = Object.entries(shape).filter(([, field]) => !field.internal);
    return this.arranged(shown.map(([name]) => `${path}.${name}`));
  }

  async #field(field: Field, path: string): Promise<FieldView> {
    const { data, problems, unsaved } = this.#state;
    const word = path.split(".").findLast((part) => !/^\d+$/.test(part)) ?? "";
    const problem =
      problems.find((found) => found.path === path)?.text ?? (unsaved.includes(path) ? t("ui.form.held") : "");
    const name = `${this.#settings.name}.${path}`;
    const value = valueAt(data, path);
    const hint = game.i18n.has(`PSYKANA.hint.${word}`) ? localize(t(`hint.${word}`)) : "";
    const common = { id: `${this.#settings.id}-${name}`, name, label: nameOf(word), hint, problem: localize(problem) };
    return { ...common, kind: field.kind, value, ...(await this.#particulars(field, path, value)) };
  }

  async #particulars(field: Field, path: string, value: unknown): Promise<Partial<FieldView>> {
    const { terms, verbs } = this.#draft.store.vocabulary;
    const { editable, secrets, choices } = this.#settings;
    const offered = choices?.[path]?.map((choice) => ({ value: choice.value, label: localize(choice.label) }));
    if (offered) return select(offered, String((value as string | number | null) ?? ""));
    const none = { value: "", label: localize(t("ui.form.none")) };

    switch (field.kind) {
      case "number":
        // A number field would swallow the unit as it is typed, and so take 30 ft for 30.
        if (field.distance) return { kind: "formula" };
        return { min: field.min, max: field.max, fractional: field.fractional, locked: field.gm && !game.user.isGM };
      case "choice":
        return select(worded(field.choices), String(value));
      case "term": {
        const words = worded(terms[field.list] ?? []);
        if (field.open) return { choices: words, value: value ? nameOf(value as string) : "" };
        return select(field.required ? words : [none, ...words], String(value));
      }
      case "link":
        return {
          ...select([none, ...linkChoices(field.documentName)], String(value), linkName),
          accepts: field.documentName,
        };
      case "html":
        return { enriched: await enrich(String(value), secrets), version: stableId(String(value), String(editable)) };
      case "group":
        return { fields: await this.#group(field.fields, path) };
      case "list":
        return { entries: await this.#entries(path, value, (_, at) => this.#entry(field.of, at)) };
      case "consequences": {
        const entries = await this.#entries(path, value, (step, at) => this.#step(step, at));
        return { entries, choices: byLabel(worded(Object.keys(verbs))) };
      }
      default:
        return {};
    }
  }

  #entries(
    path: string,
    value: unknown,
    describe: (entry: unknown, path: string) => Promise<Omit<EntryView, "list" | "index">>,
  ): Promise<EntryView[]> {
    const list = `${this.#settings.name}.${path}`;
    const entries = Array.isArray(value) ? (value as unknown[]) : [];
    return Promise.all(
      entries.map(async (entry, index) => ({ list, index, ...(await describe(entry, `${path}.${index}`)) })),
    );
  }

  async #entry(of: Field, path: string): Promise<Omit<EntryView, "list" | "index">> {
    const view = await this.#field(of, path);
    return { title: view.label, fields: view.fields ?? [{ ...view, hint: "" }] };
  }

  async #step(step: unknown, path: string): Promise<Omit<EntryView, "list" | "index">> {
    const { vocabulary } = this.#draft.store;
    const { problems, unsaved } = this.#state;
    const open = this.#draft.open.has(path);
    return {
      title: verbOf(step),
      summary: stepSummary(step, vocabulary),
      open,
      faulty: [...problems.map((problem) => problem.path), ...unsaved].some((at) => `${at}.`.startsWith(`${path}.`)),
      fields: open ? await this.#group(stepShape(step, vocabulary), path) : [],
    };
  }
}

const LETTERS_IN_A_COLUMN = 15;

/** A stored value that is not on offer is listed too, so that the form never shows something else in its place. */
function select(offered: Choice[], value: string, name = nameOf): Partial<FieldView> {
  const stray = offered.some((choice) => choice.value === value) ? [] : [{ value, label: value && name(value) }];
  return {
    kind: "select",
    wide: offered.some(({ label }) => label.length > LETTERS_IN_A_COLUMN),
    choices: [...stray, ...offered].map((choice) => ({ ...choice, selected: choice.value === value })),
  };
}
