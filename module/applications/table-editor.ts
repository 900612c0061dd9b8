import { Refusal } from "../rules/core/refusal.ts";
import type { Rules } from "../rules/core/ruleset.ts";
import { tableSource, type StoredTable, type TableFlags } from "../rules/core/stored-table.ts";
import { resolveTable, rowFlags, type TableSource } from "../rules/core/tables.ts";
import { t, type Phrase } from "../rules/core/text.ts";
import { localize } from "../localize.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { FORM_PARTIALS, part, presented } from "./base.ts";
import { DocumentPresenter, save } from "./document-presenter.ts";
import { verbOf } from "./form/summary.ts";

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

  async context(): Promise<object> {
    const table = this.sheet.document;
    const flags: TableFlags = stored(table).flags.psykana ?? {};
    const rules = await RULESETS.find(({ id }) => id === flags.ruleset)?.load();
    const choices = (ids: string[], chosen?: string): object[] => ids.map((id) => ({ id, selected: id === chosen }));
    const rulesets = choices(
      RULESETS.map(({ id }) => id),
      flags.ruleset,
    );
    if (!rules) return { rulesets };
    const results = table.results.contents.toSorted((a, b) => Number(a.range[0]) - Number(b.range[0]));
    return {
      rulesets,
      roles: choices(Object.keys(rules.tables), flags.role),
      complaint: await complaint(table, rules),
      variables: rules.variableNames,
      rows: await Promise.all(results.map((result) => this.#row(result, flags.ruleset ?? "", rules))),
    };
  }

  async #row(result: TableResult, ruleset: string, vocabulary: Rules): Promise<object> {
    const id = result.id ?? "";
    const read = (): { consequences?: unknown } => (result._source.flags as { psykana?: object }).psykana ?? {};
    const store = {
      shape: { consequences: rowFlags.consequences },
      vocabulary,
      read,
      write: (psykana: object) => save(result, { flags: { psykana } }),
    };
    const form = this.forms.view(store, { name: `${ruleset}.${id}`, editable: this.sheet.isEditable });
    const { consequences } = read();

    const open = this.#open.has(id);
    return {
      id,
      open,
      name: result.name,
      range: [...new Set(result.range.map(Number))].join("–"),
      faulty: !form.sound,
      summary:
        (Array.isArray(consequences) && consequences.map(verbOf).join(" · ")) || localize(t("ui.table.textOnly")),
      fields: open ? await form.fields(["consequences"]) : [],
    };
  }

  override act(action: string, target: HTMLElement, event: PointerEvent): Promise<unknown> {
    if (action !== "foldRow") return super.act(action, target, event);
    const { row = "" } = target.dataset;
    if (!this.#open.delete(row)) this.#open.add(row);
    return this.sheet.render();
  }

  override async change(control: HTMLElement): Promise<void> {
    const { name, value } = control as HTMLSelectElement;
    if (name !== "ruleset" && name !== "role") return super.change(control);
    // A role belongs to one ruleset.
    await save(this.sheet.document, { flags: { psykana: { role: null, [name]: value || null } } });
  }
}

const { DocumentSheetV2 } = foundry.applications.api;

/** Edits what each row of a RollTable does. Foundry's own sheet keeps the ranges and the text. */
export class TableEditor extends presented<RollTable>(DocumentSheetV2, (sheet) =>
  Promise.resolve(new TablePresenter(sheet)),
) {
  static override DEFAULT_OPTIONS = {
    classes: ["table-editor"],
    sheetConfig: false,
    position: { width: 640, height: 720 },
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
