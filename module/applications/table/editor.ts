import { attempt, localize } from "../../localize.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import type { Rules, Ruleset } from "../../rules/core/ruleset.ts";
import { tableSource, type StoredTable, type TableFlags } from "../../rules/core/stored-table.ts";
import { resolveTable, type TableSource } from "../../rules/core/tables.ts";
import { label, t, type Phrase } from "../../rules/core/text.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { tablesInUse, useTable } from "../../settings.ts";
import { FORM_PARTIALS, part, presented } from "../base.ts";
import { DocumentPresenter, save } from "../document-presenter.ts";
import { valueAt } from "../form/paths.ts";
import { verbOf } from "../form/summary.ts";
import { addRow, reachOf, removeRow, rowShape, rowsOf, rowStore } from "./rows.ts";

const stored = (table: RollTable): StoredTable => table.toObject() as unknown as StoredTable;

async function load(uuid: string): Promise<TableSource | undefined> {
  const table = await fromUuid(uuid);
  return table instanceof RollTable ? tableSource(uuid, stored(table)) : undefined;
}

async function complaint(table: RollTable, rules: Rules): Promise<Phrase | undefined> {
  try {
    await resolveTable(tableSource(table.uuid, stored(table)), load, rules);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

class TablePresenter extends DocumentPresenter<RollTable> {
  readonly #open = new Set<string>();
  /** Each change to the rows starts from what the last one stored. */
  #busy = false;

  get #flags(): TableFlags {
    return this.sheet.document.flags.psykana ?? {};
  }

  get #ruleset(): Ruleset | undefined {
    return RULESETS.find(({ id }) => id === this.#flags.ruleset);
  }

  async context(): Promise<object> {
    const [table, ruleset, { role }] = [this.sheet.document, this.#ruleset, this.#flags];
    const choices = (ids: string[], chosen?: string): object[] => ids.map((id) => ({ id, selected: id === chosen }));
    const rulesets = choices(
      RULESETS.map(({ id }) => id),
      ruleset?.id,
    );
    const copyable = Boolean(table.pack) && !this.sheet.isEditable && game.user.isGM;
    if (!ruleset) return { rulesets, copyable };
    const rules = await ruleset.load();
    const inUse = Object.entries(tablesInUse(ruleset)).filter(([, uuid]) => uuid === table.uuid);
    const isShipped = Object.values(ruleset.tables).includes(table.uuid);
    const uses = inUse.map(([used]) => ({ role: used, text: t("ui.table.inUse", { role: label(used) }) }));
    return {
      rulesets,
      copyable,
      roles: choices(Object.keys(ruleset.tables), role),
      role,
      uses,
      releasable: game.user.isGM && !isShipped,
      usable: game.user.isGM && !uses.some((use) => use.role === role),
      complaint: await complaint(table, rules),
      variables: rules.variableNames,
      rows: await Promise.all(rowsOf(table).map((result) => this.#row(result, ruleset, rules))),
    };
  }

  async #row(result: TableResult, ruleset: Ruleset, rules: Rules): Promise<object> {
    const { document: table, isEditable: editable } = this.sheet;
    const id = result.id ?? "";
    const store = rowStore(table, result, ruleset, rules);
    const form = this.forms.view(store, { name: `${ruleset.id}.${id}`, editable, secrets: table.isOwner });
    const consequences = valueAt(store.read(), "consequences");
    const open = this.#open.has(id);
    return {
      id,
      open,
      name: result.name,
      range: [...new Set(result.range.map(Number))].join("–"),
      beyond: Number(result.range[0]) > (reachOf(table)?.[1] ?? Infinity),
      faulty: !form.sound,
      summary:
        (Array.isArray(consequences) && consequences.map(verbOf).join(" · ")) || localize(t("ui.table.textOnly")),
      fields: open ? await form.fields(Object.keys(rowShape)) : [],
    };
  }

  override async act(action: string, target: HTMLElement, event: PointerEvent): Promise<unknown> {
    const { row = "", role = "" } = target.dataset;
    if (action === "foldRow") {
      if (!this.#open.delete(row)) this.#open.add(row);
      return this.sheet.render();
    }
    const table = this.sheet.document;
    const result = table.results.get(row);
    const orders: Partial<Record<string, () => Promise<unknown> | undefined>> = {
      addRow: () => this.#add(row),
      removeRow: () => result && removeRow(table, result),
      useTable: () => this.#use(role, table.uuid),
      releaseTable: () => this.#use(role, null),
      copyTable: () => this.#copy(),
    };
    const order = orders[action];
    if (!order) return super.act(action, target, event);
    if (this.#busy || event.detail > 1) return undefined;
    this.#busy = true;
    return this.forms.idle.then(() => attempt(order)).finally(() => (this.#busy = false));
  }

  async #add(below: string): Promise<void> {
    const id = await addRow(this.sheet.document, below);
    if (!id) return;
    this.#open.add(id);
    await this.sheet.render();
    const name = this.sheet.element.querySelector<HTMLInputElement>(`[name$=".${id}.name"]`);
    name?.closest("li")?.scrollIntoView({ block: "nearest" });
    name?.focus();
    name?.select();
  }

  /** With null, the shipped table comes back. */
  async #use(role: string, uuid: string | null): Promise<void> {
    const ruleset = this.#ruleset;
    if (!ruleset) return;
    if (!(role in ruleset.tables)) throw new Refusal(t("ui.table.noRole"));
    const problem = uuid && (await complaint(this.sheet.document, await ruleset.load()));
    if (problem) throw new Refusal(problem);
    await useTable(ruleset, role, uuid);
    await this.sheet.render();
  }

  async #copy(): Promise<void> {
    const copy = await RollTable.create(
      game.tables.fromCompendium(this.sheet.document as never, { clearFolder: true }) as never,
    );
    if (!copy) return;
    await this.sheet.close();
    await TableEditor.open(copy);
  }

  override async change(control: HTMLElement): Promise<void> {
    const { name, value } = control as HTMLSelectElement;
    const table = this.sheet.document;
    if (name === "formula") await save(table, { formula: value.trim() });
    // A role belongs to one ruleset.
    else if (name === "ruleset" || name === "role")
      await save(table, { flags: { psykana: { role: null, [name]: value || null } } });
    else await super.change(control);
  }
}

const { DocumentSheetV2 } = foundry.applications.api;

/** Edits a RollTable's rows, their ranges and what they do, and puts it to use. */
export class TableEditor extends presented<RollTable>(DocumentSheetV2, (sheet) =>
  Promise.resolve(new TablePresenter(sheet)),
) {
  static override DEFAULT_OPTIONS = {
    classes: ["table-editor"],
    sheetConfig: false,
    position: { width: 640, height: 680 },
  };
  static override PARTS = { body: part("table-editor", ...FORM_PARTIALS) };

  static open(document: RollTable): Promise<TableEditor> {
    const shown = Object.values<unknown>(document.apps).find((app) => app instanceof TableEditor);
    return (shown ?? new TableEditor({ document })).render({ force: true });
  }

  override get title(): string {
    return localize(t("ui.table.title", { name: this.document.name }));
  }
}
