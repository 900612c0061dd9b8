import type { ClashChoice, ExportRequest, ImportRequest } from "../../types/psykana.d.ts";
import { part, patching, type RenderOptions } from "../applications/base.ts";
import { warn } from "../localize.ts";
import { Refusal, refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { label, t, type Phrase, type Text } from "../rules/core/text.ts";
import { commit, planOf } from "./commit.ts";
import { KINDS, mayCreate, rulesetFor, rulesetsFor } from "./context.ts";
import { actorsOf, exportCsv, exportSources } from "./export.ts";
import { documentNameOf } from "./formats/kinds.ts";
import { IMPORT_LIMITS } from "./formats/text.ts";
import { paced } from "./pace.ts";
import { choiceFor, previewView, type Choices } from "./preview-view.ts";
import { preview, type Preview } from "./preview.ts";

type Option = [value: string, label: Text];

const TYPING_PAUSE_MS = 250;
/** A browser takes seconds to lay out a long text in a field, so a longer paste is held like a file. */
const LONG_PASTE = 20_000;

const undecided = (): Choices => ({ all: "keepBoth", each: new Map() });

async function refusalOf(job: () => Promise<unknown>): Promise<Phrase | undefined> {
  try {
    await job();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

/** Previews an import as it is typed or chosen, writes it on request, and saves exports. */
export class ExchangeWindow extends patching(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "psykana-exchange",
    tag: "form",
    classes: ["exchange"],
    position: { width: 640, height: 720 },
    window: { title: "PSYKANA.exchange.title", icon: "fa-solid fa-file-import", resizable: true },
    form: {
      handler(this: ExchangeWindow): Promise<void> {
        return this.#exporting ? this.#export() : this.#import();
      },
    },
  };
  static override PARTS = { body: part("exchange/window", "exchange/preview", "exchange/remarks") };

  static #shown?: ExchangeWindow;

  static async open(kind?: string): Promise<void> {
    if (!this.#shown?.rendered) this.#shown = new ExchangeWindow();
    const shown = this.#shown;
    if (kind && kind !== shown.#kind && !shown.#writing) {
      shown.#form.kind = kind;
      shown.#startOver();
    }
    await shown.render({ force: true });
    await shown.#refresh();
  }

  #exporting = false;
  readonly #form = { kind: "powers", ruleset: "", actor: "", from: "", name: "", text: "" };
  /** A chosen file, or a long paste. */
  #held: { name: Text; source: File | string } | undefined;
  #mechanics = true;
  #answers: Record<string, string> = {};
  #choices = undecided();
  #preview: Preview | undefined;
  #view: object | undefined;
  /** Counts changes to the form. A preview may be written only if it was made after the last of them. */
  #edits = 0;
  #previewed = 0;
  /** The file must be read again. A choice about a clash needs no second reading. */
  #stale = false;
  #refusal: Text | undefined;
  #outcome: { text: Text; tone: "good" | "bad" } | undefined;
  #writing = false;

  get #kind(): string {
    return this.#form.kind;
  }

  get #ruleset(): Ruleset {
    return rulesetsFor(this.#kind).find(({ id }) => id === this.#form.ruleset) ?? rulesetFor(this.#kind);
  }

  get #decisions(): ClashChoice[] {
    return this.#preview?.drafts.map((_draft, index) => choiceFor(this.#choices, index)) ?? [];
  }

  get #ready(): boolean {
    const sound = this.#preview?.problems.length === 0 && !this.#refusal;
    return sound && this.#previewed === this.#edits && !this.#writing;
  }

  /** Also moves the field to the first option when its value is no longer on offer. */
  #select(name: "kind" | "ruleset" | "actor" | "from", options: Option[], wanted = this.#form[name]): object {
    const chosen = (options.find(([value]) => value === wanted) ?? options[0])?.[0] ?? "";
    this.#form[name] = chosen;
    const listed = options.map(([value, text]) => ({ value, text, selected: value === chosen }));
    return { name, label: t(`exchange.field.${name}`), options: listed };
  }

  #selects(): object[] {
    const kinds = KINDS.filter((kind) => !(this.#exporting && kind === "characters"));
    const selects = [
      this.#select(
        "kind",
        kinds.map((kind) => [kind, t(`exchange.kind.${kind}`)]),
      ),
    ];
    const [kind, ruleset] = [this.#kind, this.#ruleset];
    selects.push(
      this.#select(
        "ruleset",
        rulesetsFor(kind).map(({ id }) => [id, label(id)]),
        ruleset.id,
      ),
    );
    if (this.#exporting) selects.push(this.#select("from", exportSources(kind, ruleset)));
    else if (documentNameOf(ruleset, kind) === "Item") {
      const world: Option[] = mayCreate("Item") ? [["", t("exchange.world")]] : [];
      selects.push(
        this.#select("actor", [...world, ...actorsOf(ruleset).map(({ uuid, name }): Option => [uuid, name])]),
      );
    }
    return selects;
  }

  override _prepareContext(): Promise<object> {
    const selects = this.#selects();
    const exporting = this.#exporting;
    const reading = !exporting && this.#previewed !== this.#edits;
    return Promise.resolve({
      ...this.#form,
      id: this.id,
      exporting,
      selects,
      hint: t(`exchange.hint.${exporting ? "export" : this.#kind}`),
      limits: t("exchange.limits", IMPORT_LIMITS),
      file: this.#held?.name,
      mechanics: this.#mechanics,
      preview: !exporting && this.#preview && this.#view,
      refusal: this.#refusal,
      outcome: this.#outcome,
      status: this.#writing ? t("exchange.writing") : reading && t("exchange.reading"),
      writing: this.#writing,
      ready: exporting || this.#ready,
    });
  }

  override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refreshSoon = foundry.utils.debounce(() => void this.#refresh(), TYPING_PAUSE_MS);
    this.element.addEventListener("input", ({ target }) => {
      this.#edit(target as HTMLInputElement);
      void this.render();
      refreshSoon();
    });
    this.element.addEventListener("paste", (event) => {
      const [field, text] = [event.target as HTMLTextAreaElement, event.clipboardData?.getData("text/plain") ?? ""];
      if (field.name !== "text" || text.length <= LONG_PASTE) return;
      event.preventDefault();
      const source = field.value.slice(0, field.selectionStart) + text + field.value.slice(field.selectionEnd);
      this.#startOver();
      this.#setSource({ name: t("exchange.pasted", { count: source.length }), source });
      void this.render().then(() => this.#refresh());
    });
    this.element.addEventListener("keydown", (event) => {
      // Enter in a field would otherwise import before the preview had been read.
      if (event.key === "Enter" && (event.target as HTMLElement).matches("input")) event.preventDefault();
    });
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (dataset.action === "chooseFile") this.element.querySelector<HTMLElement>("[type=file]")?.click();
    if (dataset.action !== "direction") return;
    this.#exporting = dataset.direction === "export";
    this.#startOver();
    void this.render().then(() => this.#refresh());
  }

  /** Leave to replace, and answers, were given for one preview and do not pass to the next. */
  #startOver(): void {
    this.#edits++;
    this.#preview = this.#refusal = this.#outcome = undefined;
    this.#choices = undecided();
    this.#answers = {};
  }

  #edit(control: HTMLInputElement): void {
    const { name, value, dataset } = control;
    this.#edits++;
    this.#outcome = undefined;
    if (dataset.question) [this.#answers[dataset.question], this.#stale] = [value, true];
    else if (dataset.clash) this.#choices.each.set(Number(dataset.clash), value as ClashChoice);
    else if (name === "clashes") this.#choices = { all: value as ClashChoice, each: new Map() };
    else if (name === "mechanics") [this.#mechanics, this.#stale] = [control.checked, true];
    else {
      const [file] = control.files ?? [];
      this.#startOver();
      if (name === "file") this.#setSource(file && { name: file.name, source: file });
      else Object.assign(this.#form, { [name]: value });
      if (name === "text") this.#held = undefined;
    }
  }

  /** Empties both controls, so that choosing the same file again, once mended, is a change. */
  #setSource(held?: { name: Text; source: File | string }): void {
    this.#held = held;
    this.#form.text = "";
    for (const control of this.element.querySelectorAll<HTMLInputElement>("[type=file], textarea")) control.value = "";
  }

  /** Moves the bar alone, because drawing the whole preview again would take longer than the work. */
  #showProgress(done: number): void {
    const bar = this.rendered ? this.element.querySelector("progress") : null;
    if (bar) bar.value = done;
  }

  async #refresh(): Promise<void> {
    if (!this.rendered || this.#writing) return;
    const edits = this.#edits;
    const { kind, ruleset, actor, name, text } = this.#form;
    const source = this.#held?.source ?? text;
    const request = { kind, source, ruleset, actor, name, answers: this.#answers, mechanics: this.#mechanics };
    const watch = (done: number): void => {
      // Nobody sees this refusal, because the form has changed or closed.
      if (edits !== this.#edits || !this.rendered) refuse("exchange.refusal.noSource");
      if (done) this.#showProgress(done);
    };
    let [fresh, view] = [this.#stale ? undefined : this.#preview, this.#view];
    const refusal = await refusalOf(async () => {
      if (this.#exporting || !source) return;
      fresh ??= await preview(request as ImportRequest, watch);
      view = await paced(previewView(fresh, this.#choices), watch);
      if (!fresh.problems.length) await planOf(fresh, this.#decisions, watch);
    });
    if (edits !== this.#edits) return;
    [this.#preview, this.#view, this.#refusal, this.#previewed, this.#stale] = [fresh, view, refusal, edits, false];
    await this.render();
  }

  async #import(): Promise<void> {
    const shown = this.#preview;
    if (!shown || !this.#ready) return;
    const onProgress = (written: number, total: number): void => this.#showProgress(written / total);
    this.#writing = true;
    await this.render();
    const failure = await refusalOf(async () => {
      const { created, replaced, skipped } = await commit(shown, { clashes: this.#decisions, onProgress });
      const counts = { created: created.length, replaced: replaced.length, skipped: skipped.length };
      this.#outcome = { text: t("exchange.done", counts), tone: "good" };
      this.#preview = undefined;
      if (this.rendered) this.#setSource();
    }).finally(() => (this.#writing = false));
    // What could not be taken back now clashes with the file, which this preview does not know.
    const stale = failure?.key === "exchange.refusal.partly";
    if (stale) this.#startOver();
    if (failure) this.#outcome = { text: failure, tone: "bad" };
    if (failure && !this.rendered) warn(failure);
    await (stale ? this.#refresh() : this.render());
    // The button that had the focus was disabled while it wrote.
    if (this.rendered) this.element.querySelector<HTMLElement>(failure ? "[type=submit]" : "textarea")?.focus();
  }

  async #export(): Promise<void> {
    const { kind, ruleset, from } = this.#form;
    this.#refusal = await refusalOf(async () => {
      const csv = await exportCsv({ kind: kind as ExportRequest["kind"], ruleset, from });
      const name = `${ruleset}-${kind}.csv`;
      foundry.utils.saveDataToFile(csv, "text/csv", name);
      this.#outcome = { text: t("exchange.saved", { name }), tone: "good" };
    });
    await this.render();
  }
}
