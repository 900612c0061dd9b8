import { parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import type { Data } from "../host.ts";
import type { FormConfig, RenderOptions } from "./options.ts";
import type { ApplicationClass } from "./plain-application.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}

interface PartState {
  focus?: string;
  scrollPositions: [selector: string, top: number, left: number][];
}

const within = (part: HTMLElement, selector: string): Element | null =>
  selector ? part.querySelector(selector) : part;

export function HandlebarsApplicationMixin<Base extends ApplicationClass>(base: Base): Base {
  return class HandlebarsApplication extends base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #elements: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#elements;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const parts = Object.entries((this.constructor as typeof HandlebarsApplication).PARTS);
      return Object.fromEntries(parts.map(([id, part]) => [id, { ...part, templates: [...(part.templates ?? [])] }]));
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`Part "${id}" is not a template part of ${this.constructor.name}`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const { children } = parseHTML(part.root ? `<div>${html}</div>` : html);
        if (children.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = children[0] as HTMLElement;
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = { scrollPositions: [] };
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.children);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#elements[id] = element;
      }
    }

    _preSyncPartState(id: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused?.tagName}[name="${CSS.escape(name)}"]`;
      for (const selector of this.#part(id).scrollable ?? []) {
        const scroller = within(prior, selector);
        if (scroller) state.scrollPositions.push([selector, scroller.scrollTop, scroller.scrollLeft]);
      }
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions) within(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _onClose(options: Data): void {
      super._onClose(options);
      this.#elements = {};
    }
  };
}
