import type { ClashChoice, ExportRequest } from "../../types/psykana.d.ts";
import { part, patching, type RenderOptions } from "../applications/base.ts";
import { warn } from "../localize.ts";
import { Refusal } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { label, t, type Phrase, type Text } from "../rules/core/text.ts";
import { commit, planOf } from "./commit.ts";
import { KINDS, mayCreate, rulesetFor, rulesetsFor, type Kind } from "./context.ts";
import { actorsOf, exportCsv, exportSources } from "./export.ts";
import { IMPORT_LIMITS } from "./formats/text.ts";
import { choiceFor, previewView, type Choices } from "./preview-view.ts";
import { preview, type Preview } from "./preview.ts";

type Option = [value: string, label: Text];

const TYPING_PAUSE_MS = 250;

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

  static async open(kind?: Kind): Promise<void> {
    if (!this.#shown?.rendered) this.#shown = new ExchangeWindow();
    const shown = this.#shown;
    if (kind && kind !== shown.#kind && !shown.#progress) {
      shown.#form.kind = kind;
      shown.#startOver();
    }
    await shown.render({ force: true });
    await shown.#refresh();
  }

  #exporting = false;
  readonly #form = { kind: "powers", ruleset: "", actor: "", from: "", name: "", text: "" };
  #file: File | undefined;
  #answers: Record<string, string> = {};
  #choices = undecided();
  #preview: Preview | undefined;
  /** Counts changes to the form. A preview may be written only if it was made after the last of them. */
  #edits = 0;
  #previewed = 0;
  #refusal: Text | undefined;
  #outcome: { text: Text; tone: "good" | "bad" } | undefined;
  #progress: { written: number; total: number } | undefined;

  get #kind(): Kind {
    return this.#form.kind as Kind;
  }

  get #ruleset(): Ruleset {
    return rulesetsFor(this.#kind).find(({ id }) => id === this.#form.ruleset) ?? rulesetFor(this.#kind);
  }

  get #decisions(): ClashChoice[] {
    return this.#preview?.drafts.map((_draft, index) => choiceFor(this.#choices, index)) ?? [];
  }

  get #ready(): boolean {
    const sound = this.#preview?.problems.length === 0 && !this.#refusal;
    return sound && this.#previewed === this.#edits && !this.#progress;
  }

  /** Also moves the field to the first option when its value is no longer on offer. */
  #select(name: "kind" | "ruleset" | "actor" | "from", options: Option[], wanted = this.#form[name]): object {
    const chosen = (options.find(([value]) => value === wanted) ?? options[0])?.[0] ?? "";
    this.#form[name] = chosen;
    const listed = options.map(([value, text]) => ({ value, text, selected: value === chosen }));
    return { name, label: t(`exchange.field.${name}`), options: listed };
  }

  #selects(): object[] {
    const kinds = KINDS.filter((kind) => rulesetsFor(kind).length && !(this.#exporting && kind === "characters"));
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
    if (this.#exporting && kind !== "characters") selects.push(this.#select("from", exportSources(kind, ruleset)));
    else if (kind === "powers") {
      const world: Option[] = mayCreate(kind) ? [["", t("exchange.world")]] : [];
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
      file: this.#file?.name,
      preview: !exporting && this.#preview && previewView(this.#preview, this.#choices),
      refusal: this.#refusal,
      outcome: this.#outcome,
      status: this.#progress ? t("exchange.writing") : reading && t("exchange.reading"),
      progress: this.#progress,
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
    if (dataset.question) this.#answers[dataset.question] = value;
    else if (dataset.clash) this.#choices.each.set(Number(dataset.clash), value as ClashChoice);
    else if (name === "clashes") this.#choices = { all: value as ClashChoice, each: new Map() };
    else {
      this.#startOver();
      if (name === "file") this.#setSource(control.files?.[0]);
      else Object.assign(this.#form, { [name]: value });
      if (name === "text") this.#file = undefined;
    }
  }

  /** Empties both controls, so that choosing the same file again, once mended, is a change. */
  #setSource(file?: File): void {
    this.#file = file;
    this.#form.text = "";
    for (const control of this.element.querySelectorAll<HTMLInputElement>("[type=file], textarea")) control.value = "";
  }

  async #refresh(): Promise<void> {
    if (!this.rendered || this.#progress) return;
    const edits = this.#edits;
    const { ruleset, actor, name, text } = this.#form;
    const source = this.#file ?? text;
    // A choice about a clash needs no second reading; an answer to a question does.
    let fresh = this.#preview?.questions.length ? undefined : this.#preview;
    const refusal = await refusalOf(async () => {
      if (this.#exporting || !source) return;
      fresh ??= await preview({ kind: this.#kind, source, ruleset, actor, name, answers: this.#answers });
      if (!fresh.problems.length) await planOf(fresh, this.#decisions);
    });
    if (edits !== this.#edits) return;
    [this.#preview, this.#refusal, this.#previewed] = [fresh, refusal, edits];
    await this.render();
  }

  async #import(): Promise<void> {
    const shown = this.#preview;
    if (!shown || !this.#ready) return;
    const onProgress = (written: number, total: number): void => {
      this.#progress = { written, total };
      void this.render();
    };
    onProgress(0, 1);
    const failure = await refusalOf(async () => {
      const { created, replaced, skipped } = await commit(shown, { clashes: this.#decisions, onProgress });
      const counts = { created: created.length, replaced: replaced.length, skipped: skipped.length };
      this.#outcome = { text: t("exchange.done", counts), tone: "good" };
      this.#preview = undefined;
      if (this.rendered) this.#setSource();
    }).finally(() => (this.#progress = undefined));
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
