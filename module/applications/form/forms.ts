import { attempt } from "../../localize.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { Draft, type Store } from "./draft.ts";
import { nameOf } from "./summary.ts";
import { FormView, type FormSettings } from "./view.ts";

interface Window {
  id: string;
  render(): Promise<unknown>;
}

function read(control: HTMLInputElement, draft: Draft, path: string): unknown {
  const field = draft.field(path);
  const { value } = control;
  if (field?.kind === "flag") return control.checked;
  if (field?.kind === "number") {
    if (value === "") return control.validity.badInput ? "" : null;
    return field.distance ? value : Number(value);
  }
  if (field?.kind === "term" && field.open) {
    const typed = value.trim().toLowerCase();
    const words = draft.store.vocabulary.terms[field.list] ?? [];
    return words.find((word) => nameOf(word).toLowerCase() === typed) ?? value.trim();
  }
  return field?.kind === "formula" || field?.kind === "variable" ? value.trim() : value;
}

/** The forms of one window. It routes each control, by its name, to the draft that it belongs to. */
export class Forms {
  readonly #drafts = new Map<string, Draft>();
  readonly #window: Window;

  constructor(window: Window) {
    this.#window = window;
  }

  get idle(): Promise<unknown> {
    return Promise.all([...this.#drafts.values()].map(({ idle }) => idle));
  }

  /** The store is used the first time that a form of this name is drawn. */
  view(store: Store, settings: Omit<FormSettings, "id">): FormView {
    const draft = this.#drafts.get(settings.name) ?? new Draft(store);
    this.#drafts.set(settings.name, draft);
    return new FormView(draft, { ...settings, id: this.#window.id });
  }

  change(control: HTMLElement): Promise<void> {
    return this.#edit(control.getAttribute("name") ?? "", (draft, path) =>
      draft.set(path, read(control as HTMLInputElement, draft, path)),
    );
  }

  async act(action: string, target: HTMLElement, { detail }: MouseEvent): Promise<void> {
    const { list = "", index, by } = target.dataset;
    // After a removal, the next entry's button lies under the second click of a double click.
    if (detail > 1 && action !== "foldStep") return;
    await this.#edit(list, (draft, path) => {
      if (action === "addEntry") return draft.add(path, takeVerb(target));
      if (action === "moveEntry") return draft.move(path, Number(index), Number(by));
      if (action === "removeEntry") return draft.move(path, Number(index), null);
      if (!draft.open.delete(`${path}.${index}`)) draft.open.add(`${path}.${index}`);
    });
    // The keyboard follows a moved entry, so that it can be moved again.
    if (action === "moveEntry") focusMover(target, Number(index) + Number(by));
  }

  /** Lets documents be dropped on link fields. */
  attach(element: HTMLElement): void {
    const fieldOf = ({ target }: Event): HTMLSelectElement | null =>
      (target as HTMLElement).closest(".field")?.querySelector("select[data-accepts]:enabled") ?? null;
    element.addEventListener("dragover", (event) => {
      if (fieldOf(event)) event.preventDefault();
    });
    const drop = (event: DragEvent): void => {
      const select = fieldOf(event);
      if (!select) return;
      event.preventDefault();
      event.stopPropagation();
      const { TextEditor } = foundry.applications.ux;
      const { type, uuid } = TextEditor.implementation.getDragEventData(event) as { type?: string; uuid?: string };
      const { accepts } = select.dataset;
      void this.#edit(select.name, (draft, path) =>
        type === accepts && uuid
          ? draft.set(path, uuid)
          : refuse("ui.form.wrongDrop", { type: game.i18n.localize(`DOCUMENT.${accepts}`) }),
      );
    };
    element.addEventListener("drop", drop, { capture: true });
  }

  /** Saves what is still being typed as the window closes. */
  async flush(element: HTMLElement): Promise<void> {
    const typing = [...element.querySelectorAll<HTMLInputElement>("prose-mirror.active, input:focus")];
    for (const control of typing) {
      const found = this.#find(control.getAttribute("name") ?? "");
      if (found && control.value !== control.defaultValue)
        await attempt(() => found[0].set(found[1], read(control, ...found)));
    }
    await this.idle;
  }

  #find(name: string): [Draft, string] | undefined {
    const [form, draft] = [...this.#drafts].find(([prefix]) => name.startsWith(`${prefix}.`)) ?? [];
    return form && draft ? [draft, name.slice(form.length + 1)] : undefined;
  }

  async #edit(name: string, edit: (draft: Draft, path: string) => Promise<void> | void): Promise<void> {
    const found = this.#find(name);
    if (!found) return;
    await attempt(async () => edit(...found));
    await this.#window.render();
  }
}

/** Reads the menu beside an add button, and clears it for the next step. */
function takeVerb(button: HTMLElement): string {
  const menu = button.parentElement?.querySelector("select");
  const verb = menu?.value ?? "";
  if (menu) menu.value = "";
  return verb;
}

function focusMover(button: HTMLElement, index: number): void {
  const entry = button.closest("ol")?.children[index];
  const movers = [...(entry?.querySelector(".entry-controls")?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  (movers.find(({ dataset }) => dataset.by === button.dataset.by) ?? movers[0])?.focus();
}
