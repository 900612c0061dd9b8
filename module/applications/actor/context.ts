import type { PsykanaActor } from "../../documents/actor.ts";
import type { Rules } from "../../rules/core/ruleset.ts";
import { label } from "../../rules/core/text.ts";
import type { Button, Panel, SheetRow, Stat, StatBlock, Vital } from "../../rules/core/views.ts";
import { systemStore } from "../document-presenter.ts";
import type { Forms } from "../form/forms.ts";
import type { FormView } from "../form/view.ts";
import { gistOf } from "../gist.ts";
import type { DescribedSheet } from "./sheet-view.ts";

const toneOf = (shift: number): string => (shift > 0 ? "good" : shift < 0 ? "bad" : "");

const hasContent = ({ rows, buttons }: Panel): boolean => Boolean(rows?.length || buttons?.length);

interface Showing {
  tab: string | undefined;
  /** The stat block takes the place of the tabs. */
  compact: boolean;
  editing: boolean;
}

/** Joins a ruleset's description of a sheet to the forms and permissions of the user who is looking at it. */
export class SheetContext {
  readonly #actor: PsykanaActor;
  readonly #rules: Rules;
  readonly #forms: Forms;
  readonly #editable: boolean;
  readonly #form: FormView;

  constructor(actor: PsykanaActor, rules: Rules, forms: Forms, editable: boolean) {
    this.#actor = actor;
    this.#rules = rules;
    this.#forms = forms;
    this.#editable = editable;
    const store = systemStore(actor, rules);
    this.#form = forms.view(store, { name: "system", editable, secrets: actor.isOwner });
  }

  async of(view: DescribedSheet["view"], { tab, compact, editing }: Showing): Promise<object> {
    const { subtitle, conditions, used, stats, tabs } = view;
    const block = compact ? view.statBlock : undefined;
    const pinned = tabs
      .flatMap(({ panels }) => panels)
      .filter((panel) => panel.pinned && (!block || hasContent(panel)));
    const vitals = view.vitals.filter(({ path }) => editing || !block?.spareVitals.includes(path));
    return {
      subtitle: [...subtitle, ...(block?.subtitle ?? [])],
      conditions,
      used,
      editing,
      layout: view.statBlock && { compact },
      pinned: await Promise.all(pinned.map((panel) => this.#panel(panel))),
      vitals: await Promise.all(vitals.map((vital) => this.#vital(vital))),
      stats: await Promise.all(stats.map((stat) => this.#stat(stat))),
      ...(block ? await this.#statBlock(block, editing) : { tabs: await this.#tabs(tabs, tab) }),
    };
  }

  /** An empty panel is only in the way, until something is to be added to it. */
  async #statBlock({ columns }: StatBlock, editing: boolean): Promise<object> {
    const shown = (panel: Panel): boolean => editing || hasContent(panel);
    const drawn = columns.map((panels) => Promise.all(panels.filter(shown).map((panel) => this.#panel(panel))));
    return { columns: await Promise.all(drawn), notes: { fields: await this.#form.fields(["notes"]) } };
  }

  #tabs(tabs: DescribedSheet["view"]["tabs"], current: string | undefined): Promise<object[]> {
    const all = [...tabs, { id: "notes", panels: [] }];
    const active = all.find(({ id }) => id === current) ?? all[0];
    const pages = all.map(async (tab) => ({
      id: tab.id,
      active: tab === active,
      panels: await Promise.all(tab.panels.filter((panel) => !panel.pinned).map((panel) => this.#panel(panel))),
      fields: tab === all.at(-1) && (await this.#form.fields(["notes"])),
    }));
    return Promise.all(pages);
  }

  /** Compendium actors cannot act: nothing could be written to them. */
  #offered(button: Button | undefined, item?: string): Button | undefined {
    const usable = button && this.#editable && !this.#actor.pack && (!button.gm || game.user.isGM);
    return usable ? { ...(item && this.#rules.actions[button.action]?.item && { item }), ...button } : undefined;
  }

  #buttons(buttons: Button[] = [], item?: string): Button[] {
    return buttons.flatMap((button) => this.#offered(button, item) ?? []);
  }

  async #vital({ path, button, label: given, value: worked }: Vital): Promise<object> {
    const outside = (at: string): number | undefined =>
      this.#actor.snapshot.outsideChanges?.find((change) => change.path === at)?.prepared as number | undefined;
    const modified = worked ?? outside(path);
    const [field] = await this.#form.fields([path]);
    const [value = field, max] = field?.fields ? await this.#form.fields([`${path}.value`, `${path}.max`]) : [];
    const most = outside(`${path}.max`) ?? Number(max?.value);
    const filled = most ? Math.min(1, Number(value?.value) / most) : 0;
    const problem = value?.problem || max?.problem;
    const tone = toneOf((modified ?? NaN) - Number(value?.value));
    return {
      modified: tone && { value: modified, tone },
      label: given ?? label(path.split(".").at(-1) ?? ""),
      value,
      max,
      filled,
      problem,
      button: this.#offered(button),
    };
  }

  async #stat(stat: Stat): Promise<object> {
    const [field] = await this.#form.fields(stat.path ? [stat.path] : []);
    const tone = toneOf(stat.value - (stat.base ?? Number(field?.value)));
    return { ...stat, field, tone, button: this.#offered(stat.button) };
  }

  async #panel(panel: Panel): Promise<object> {
    const { rows = [], slots = 0, adds } = panel;
    return {
      ...panel,
      rows: await Promise.all(rows.map((row) => this.#row(row))),
      // Every row leaves room for the fullest one's buttons and chance, so that the columns line up.
      mostButtons: rows.reduce((most, { buttons }) => Math.max(most, this.#buttons(buttons).length), 0),
      anyChance: rows.some(({ chance }) => chance !== undefined),
      anyItem: rows.some(({ item }) => item),
      vacancies: Array.from({ length: Math.max(0, slots - rows.length) }, () => true),
      buttons: this.#buttons(panel.buttons),
      fields: await this.#form.fields(panel.fields ?? []),
      adds: this.#editable && adds,
      addsLabel: `TYPES.Item.${adds}`,
    };
  }

  async #row(row: SheetRow): Promise<object> {
    const item = row.inputs?.length ? this.#actor.items.get(row.item ?? "") : undefined;
    const form =
      item &&
      this.#forms.view(systemStore(item, this.#rules), {
        name: `items.${item.id}.system`,
        editable: this.#editable,
      });
    return {
      ...row,
      gist: gistOf(this.#actor.items.get(row.item ?? "")?.snapshot.system.description ?? ""),
      button: this.#offered(row.button, row.item),
      buttons: this.#buttons(row.buttons, row.item),
      inputs: await form?.fields(row.inputs ?? []),
    };
  }
}
