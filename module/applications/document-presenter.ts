import type { PsykanaActor } from "../documents/actor.ts";
import type { PsykanaItem } from "../documents/item.ts";
import { entryReader } from "../engine/entries.ts";
import { attempt } from "../localize.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Rules } from "../rules/core/ruleset.ts";
import type { Shape } from "../rules/core/shape.ts";
import { rulesetOfType } from "../rules/rulesets.ts";
import type { Presenter, RenderOptions, Sheet } from "./base.ts";
import type { Store } from "./form/draft.ts";
import { Forms } from "./form/forms.ts";
import { isInput } from "./is-input.ts";

interface Stored {
  _source: object;
  update(changes: never): Promise<unknown>;
}

export const save = (document: Stored, changes: object): Promise<unknown> => document.update(changes as never);

export function shapeOf(type: string): Shape {
  const ruleset = rulesetOfType(type);
  return ruleset?.actors[type] ?? ruleset?.items[type] ?? {};
}

/** Forms are bound to a document's source, so that a value changed by an effect is never saved as its own. */
export const systemStore = (document: PsykanaActor | PsykanaItem, rules: Rules): Store => ({
  shape: shapeOf(document.type),
  vocabulary: rules,
  entries: document.ruleset && entryReader(document.ruleset, rules),
  read: () => (document._source as { system: object }).system,
  write: (system) => save(document, { system }),
});

/** What every sheet does: its name, its picture and its forms. */
export abstract class DocumentPresenter<D extends Stored> implements Presenter {
  protected readonly sheet: Sheet<D>;
  protected readonly forms: Forms;

  constructor(sheet: Sheet<D>) {
    this.sheet = sheet;
    this.forms = new Forms(sheet);
  }

  abstract context(options: RenderOptions): Promise<object>;

  act(action: string, target: HTMLElement, event: PointerEvent): Promise<unknown> {
    return this.forms.act(action, target, event);
  }

  async change(control: HTMLElement): Promise<void> {
    if (!isInput(control) || control.name !== "name") return this.forms.change(control);
    await attempt(() => save(this.sheet.document, { name: control.value.trim() || refuse("ui.blankName") }));
  }

  attach(element: HTMLElement): void {
    this.forms.attach(element);
    element.addEventListener("keydown", (event) => {
      const target = event.target as HTMLElement;
      if (!target.matches("img[data-edit]") || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      target.click();
    });
  }

  async detach(element: HTMLElement): Promise<void> {
    if (!this.sheet.isEditable) return;
    const name = element.querySelector<HTMLInputElement>("input[name=name]:focus");
    if (name && name.value !== name.defaultValue) await this.change(name);
    await this.forms.flush(element);
  }
}
