import { once } from "../once.ts";
import { keepKeys } from "./keys.ts";
import type { morph } from "./morph.ts";
import { loadWindowStyles } from "./window-styles.ts";

const morphing = once(() => import("./morph.ts"));

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  renderContext?: string;
}

interface Part {
  template: string;
  templates?: string[];
}

/** The members of `HandlebarsApplicationMixin(ApplicationV2)` in use here. The full types overflow the compiler. */
export declare class Application extends EventTarget {
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, Part>;
  constructor(options?: object);
  tabGroups: Record<string, string | undefined>;
  get id(): string;
  get title(): string;
  get element(): HTMLElement;
  get rendered(): boolean;
  render(options?: RenderOptions): Promise<this>;
  close(): Promise<this>;
  bringToFront(): void;
  setPosition(position: object): void;
  _prepareContext(options: RenderOptions): Promise<object>;
  _preRender(context: object, options: RenderOptions): Promise<void>;
  _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  _onRender(context: object, options: RenderOptions): Promise<void>;
  _onClickAction(event: PointerEvent, target: HTMLElement): void;
  _onChangeForm(config: object, event: Event): void;
  _preClose(options: object): Promise<void>;
  _onClose(options: object): void;
}

export declare class Sheet<D> extends Application {
  constructor(options: { document: D });
  get document(): D;
  get isEditable(): boolean;
  _toggleDisabled(disabled: boolean): void;
}

/** What a sheet shows and does. It loads when the sheet first opens, which keeps start-up small. */
export interface Presenter {
  context(options: RenderOptions): Promise<object>;
  act(action: string, target: HTMLElement, event: PointerEvent): Promise<unknown>;
  change(control: HTMLElement): Promise<unknown>;
  attach(element: HTMLElement): void;
  detach(element: HTMLElement): Promise<unknown>;
}

export const template = (name: string): string => `systems/psykana/templates/${name}.hbs`;

export const part = (name: string, ...partials: string[]): Part => ({
  template: template(name),
  templates: partials.map(template),
});

export const FORM_PARTIALS = ["form/fields", "form/control", "form/entry-controls", "form/variables"];

/** A Handlebars window that patches its parts in place, so a render never takes away focus, a click or typed text. */
export function patching(base: unknown): typeof Application {
  const mixin = foundry.applications.api.HandlebarsApplicationMixin as unknown as (base: unknown) => typeof Application;
  return class PsykanaApplication extends mixin(base) {
    static override DEFAULT_OPTIONS = { classes: ["psykana"] };

    #morph?: typeof morph;

    override async _preRender(context: object, options: RenderOptions): Promise<void> {
      const [loaded] = await Promise.all([morphing(), loadWindowStyles(document), super._preRender(context, options)]);
      this.#morph = loaded.morph;
    }

    override async _onRender(context: object, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      void loadWindowStyles(this.element.ownerDocument);
    }

    override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      keepKeys(this.element);
    }

    override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(parts)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) this.#morph?.(prior, fresh);
        else super._replaceHTML({ [id]: fresh }, content, options);
      }
    }
  };
}

interface Pictured {
  update(changes: object): Promise<unknown>;
}

/** A document's sheet that hands everything to a presenter. */
export function presented<D>(base: unknown, load: (sheet: Sheet<D>) => Promise<Presenter>): typeof Sheet<D> {
  return class PsykanaSheet extends (patching(base) as typeof Sheet<D>) {
    static override DEFAULT_OPTIONS = {
      window: { resizable: true },
      form: {
        submitOnChange: true,
        // Each field saves itself. Only Foundry's image picker submits the form.
        async handler(this: Sheet<Pictured>, _event: Event, form: HTMLFormElement): Promise<void> {
          const img = form.querySelector("img[data-edit]")?.getAttribute("src");
          if (img && this.isEditable) await this.document.update({ img });
        },
      },
    };

    #presenter?: Presenter;

    override async _prepareContext(options: RenderOptions): Promise<object> {
      this.#presenter ??= await load(this);
      return { ...(await super._prepareContext(options)), ...(await this.#presenter.context(options)) };
    }

    override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.#presenter?.attach(this.element);
    }

    override _onClickAction(event: PointerEvent, target: HTMLElement): void {
      if (!event.button) void this.#presenter?.act(target.dataset.action ?? "", target, event);
    }

    override _onChangeForm(config: object, event: Event): void {
      const control = event.target as HTMLElement;
      // A secret's Reveal button reports a change, which Foundry stores.
      if (control.localName === "secret-block") super._onChangeForm(config, event);
      else if (this.isEditable) void this.#presenter?.change(control);
    }

    /** Someone who may only look can still change tabs and unfold steps. */
    override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const control of this.element.querySelectorAll("[data-browse]")) control.removeAttribute("disabled");
    }

    override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      const presenter = this.#presenter;
      this.#presenter = undefined;
      await presenter?.detach(this.element);
    }
  };
}
