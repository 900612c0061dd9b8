import { menuEntry } from "../../compat.ts";
import type { PsykanaActor } from "../../documents/actor.ts";
import type { PsykanaItem } from "../../documents/item.ts";
import type { StatBlock } from "../../rules/core/views.ts";
import type { StoredActor } from "../../rules/core/world.ts";
import type { RenderOptions } from "../base.ts";
import { cardRenderer } from "../card-renderer.ts";
import { DocumentPresenter, save } from "../document-presenter.ts";
import { skipsDialog } from "../skip-key.ts";
import { watchWhileOpen } from "../watch.ts";
import { SheetContext } from "./context.ts";
import { buttonOf, press } from "./press.ts";
import { sheetView } from "./sheet-view.ts";

async function prepareForClick(): Promise<void> {
  const [{ loadCardTemplates }] = await Promise.all([cardRenderer(), import("../action-dialog.ts")]);
  await loadCardTemplates();
}

export class ActorPresenter extends DocumentPresenter<PsykanaActor> {
  #editing = false;
  #statBlock: StatBlock | undefined;
  /** The choice of someone who may not store one. */
  #browsingCompact?: boolean;
  readonly #busy = new Set<string>();
  #drawn?: { actor: StoredActor; view: string };

  async context({ renderContext }: RenderOptions): Promise<object> {
    const { document: actor, isEditable, tabGroups } = this.sheet;
    if (actor.limited) return { limited: true };
    if (renderContext === "createActor") this.#editing = true;
    const { rules, view } = await sheetView(actor);
    this.#drawn = { actor: actor.snapshot, view: JSON.stringify(view) };
    this.#statBlock = view.statBlock;
    const showing = { tab: tabGroups.primary, compact: this.#compact, editing: this.#editing && isEditable };
    return new SheetContext(actor, rules, this.forms, isEditable).of(view, showing);
  }

  get #compact(): boolean {
    return this.#browsingCompact ?? this.#statBlock?.chosen ?? false;
  }

  #toggleLayout(): Promise<unknown> {
    const { sheet } = this;
    const path = this.#statBlock?.path;
    if (path && sheet.isEditable) return save(sheet.document, { system: { [path]: !this.#compact } });
    this.#browsingCompact = !this.#compact;
    return sheet.render();
  }

  override async act(action: string, target: HTMLElement, event: PointerEvent): Promise<unknown> {
    switch (action) {
      case "manifest":
      case "perform":
        return this.#perform(target, event);
      case "toggleMode":
        this.#editing = !this.#editing;
        return this.sheet.render();
      case "toggleLayout":
        return this.#toggleLayout();
      case "addItem": {
        const { type = "", heading } = target.dataset;
        return (await import("./picker.ts")).Picker.open(this.sheet.document, type, heading);
      }
      case "openItem":
        return this.#open(target);
      case "deleteItem":
        return this.#item(target)?.deleteDialog();
      case "rowMenu": {
        event.stopPropagation();
        const { left: clientX, bottom: clientY } = target.getBoundingClientRect();
        return target.dispatchEvent(
          new PointerEvent("contextmenu", { bubbles: true, cancelable: true, clientX, clientY }),
        );
      }
      default:
        return super.act(action, target, event);
    }
  }

  override attach(element: HTMLElement): void {
    super.attach(element);
    const { sheet } = this;
    const open = (row: HTMLElement): unknown => this.#open(row);
    const remove = (row: HTMLElement): unknown => this.#item(row)?.deleteDialog();
    const entries = [
      menuEntry({ label: "PSYKANA.ui.view", icon: "eye", visible: () => !sheet.isEditable, act: open }),
      menuEntry({ label: "PSYKANA.ui.edit", icon: "pen", visible: () => sheet.isEditable, act: open }),
      menuEntry({
        label: "PSYKANA.ui.delete",
        icon: "trash",
        visible: () => sheet.isEditable,
        act: remove,
      }),
    ];
    const { ContextMenu } = foundry.applications.ux;
    new ContextMenu.implementation(element, "[data-item-id]", entries as never[], { jQuery: false, fixed: true });
    watchWhileOpen(sheet, () => this.#refresh());
    // What fails to load now is reported by the click that needs it.
    if (sheet.isEditable) prepareForClick().catch(() => undefined);
  }

  /** Most of what happens in the world changes nothing here, and finding that out costs far less than drawing. */
  async #refresh(): Promise<void> {
    const { document: actor } = this.sheet;
    // If this fails, so does the drawing, which reports it.
    const fresh = await sheetView(actor).catch(() => undefined);
    const current = actor.snapshot === this.#drawn?.actor && JSON.stringify(fresh?.view) === this.#drawn.view;
    if (!current) await this.sheet.render();
  }

  #item(inside: HTMLElement): PsykanaItem | undefined {
    return this.sheet.document.items.get(inside.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  #open(inside: HTMLElement): unknown {
    return (this.#item(inside)?.sheet as unknown as typeof this.sheet | undefined)?.render({ force: true });
  }

  async #perform(target: HTMLElement, event: PointerEvent): Promise<void> {
    const button = buttonOf(target);
    const key = JSON.stringify(button);
    const dialog = !skipsDialog(event);
    const busy = this.#busy.has(key);
    if (busy) (await import("../action-dialog.ts")).raiseDialogs();
    if (busy || event.detail > 1) return;
    this.#busy.add(key);
    try {
      // A number typed just before the click must count.
      await this.forms.idle;
      await press(this.sheet.document, button, dialog);
    } finally {
      this.#busy.delete(key);
    }
  }
}
