import { Hooks } from "../../globals.ts";
import { notifications } from "../../ui/notifications.ts";
import { closest, createQueue, h } from "../dom.ts";
import { type Data, game, localize } from "../host.ts";
import { ContextMenu, type MenuEntry, showMenu } from "../ux/context-menu.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { mergeOptions } from "./options.ts";
import type { FormConfig, HeaderControl, Options, Position, RenderOptions, TabGroup } from "./options.ts";
import { buildWindowFrame, detach, placeWindow, type WindowFrame } from "./window-frame.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let created = 0;
let frontmost = 100;

/** A step of the life cycle, which a subclass may make asynchronous. */
type Step = Promise<void> | void;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      minimizable: true,
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
  };

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  readonly options: Readonly<Options>;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #enqueue = createQueue();
  #state = STATES.NONE;
  #element: HTMLElement | undefined;
  #frame: WindowFrame | undefined;
  #opener: Element | null = null;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }
  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return localize(this.options.window.title);
  }
  /** Undefined while the application is closed, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }
  get window(): Partial<WindowFrame> {
    return this.#frame ?? {};
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get minimized(): boolean {
    return !!this.#element?.classList.contains("minimized");
  }

  _initializeApplicationOptions(options: Data): Options {
    const classes = [...this.#class.inheritanceChain()].filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const layers = [...classes.map((cls) => cls.DEFAULT_OPTIONS).reverse(), options];
    const merged = layers.reduce(mergeOptions, { uniqueId: String(++created) }) as Options;
    merged.classes = [...new Set(merged.window.frame ? ["application", ...merged.classes] : merged.classes)];
    return merged;
  }

  async render(options: boolean | RenderOptions = {}, legacy: RenderOptions = {}): Promise<this> {
    await this.#enqueue(() => this.#render(typeof options === "boolean" ? { ...legacy, force: options } : options));
    return this;
  }

  async #render(requested: RenderOptions): Promise<void> {
    const options = { ...requested, isFirstRender: this.#state <= STATES.NONE };
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      notifications.warn((error as Error).message);
      return;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render", this.element, context, options);
    if (this.options.window.positioned && options.position) this.setPosition(options.position);
    if (!options.force || !this.hasFrame) return;
    await this.maximize();
    this.bringToFront();
    if (options.isFirstRender) (this.element.querySelector<HTMLElement>("[autofocus]") ?? this.element).focus();
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    const previous = this.#state;
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    } catch (cause) {
      this.#state = previous;
      throw new Error(`Failed to render Application "${this.id}": ${(cause as Error).message}`, { cause });
    }
    if (options.isFirstRender) {
      this.#opener = document.activeElement;
      this._insertElement(this.element);
      instances.set(this.id, this);
    }
    this.#updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#class.inheritanceChain()) if (name) Hooks.callAll(prefix + name, this, ...args);
  }

  _configureRenderOptions(options: RenderOptions): void {
    const tabs =
      typeof options.tab === "string" ? { [Object.keys(this.#class.TABS)[0] ?? ""]: options.tab } : options.tab;
    Object.assign(this.tabGroups, tabs);
    if (!options.isFirstRender) return;
    options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return Promise.resolve(group && !others.length ? { tabs: this._prepareTabs(group) } : {});
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes } = this.options;
    const element = h(tag, { id: this.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
    if (this.hasFrame) this.#frame = buildWindowFrame(this, element);
    return Promise.resolve(element);
  }

  #updateFrame({ window, isFirstRender }: RenderOptions): void {
    if (!this.#frame) return;
    if (window?.title !== undefined) this.#frame.title.textContent = window.title;
    if (window?.icon !== undefined) this.#frame.icon.className = window.icon ? `window-icon ${window.icon}` : "hidden";
    if (isFirstRender) this.#frame.controls.hidden = !this.#visibleControls().length;
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(this.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error(`${this.#class.name} must implement _renderHTML and _replaceHTML, or use a mixin that does`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.#class.name} must implement _replaceHTML`);
  }

  _canRender(_options: RenderOptions): unknown {
    return true;
  }
  _preFirstRender(_context: Data, _options: RenderOptions): Step {}
  _preRender(_context: Data, _options: RenderOptions): Step {}
  _onFirstRender(_context: Data, _options: RenderOptions): Step {}
  _onRender(_context: Data, _options: RenderOptions): Step {}
  _preClose(_options: Data): Step {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}

  async close(options: Data = {}): Promise<this> {
    await this.#enqueue(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      const hadFocus = this.element.contains(document.activeElement);
      this.#state = STATES.CLOSING;
      this.element.remove();
      this.#element = this.#frame = undefined;
      instances.delete(this.id);
      this.#state = STATES.CLOSED;
      if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
    });
    return this;
  }

  setPosition(position: Partial<Position> = {}): Position {
    return Object.assign(this.position, placeWindow(this.element, { ...this.position, ...position }));
  }

  bringToFront(): void {
    if (this.position.zIndex !== frontmost) this.position.zIndex = ++frontmost;
    this.element.style.zIndex = String(frontmost);
  }

  detachWindow(): Promise<this> {
    if (game.release.generation < 14) throw new Error("Only v14 can detach a window");
    detach(this);
    return Promise.resolve(this);
  }

  minimize(): Step {
    this.#element?.classList.add("minimized");
  }

  maximize(): Step {
    this.#element?.classList.remove("minimized");
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  #visibleControls(): HeaderControl[] {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    return controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  #showControls(anchor: HTMLElement): void {
    const items = this.#visibleControls().map((control) => ({
      ...control,
      run: (event: PointerEvent, item: HTMLElement): unknown =>
        control.onClick ? control.onClick(event) : this.#runAction(event, item),
    }));
    const { left, bottom } = anchor.getBoundingClientRect();
    // v13 keeps this menu inside the window, where a system's styles reach it.
    const holder = game.release.generation < 14 ? h("div", { class: "controls-dropdown" }) : undefined;
    this.element.querySelector(":scope > .controls-dropdown")?.remove();
    if (holder) this.element.append(holder);
    showMenu(items, { x: left, y: bottom }, holder);
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map((tab): [string, Data] => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and a group");
    if (this.tabGroups[group] === tab && !force) return;
    const inGroup = `[data-group="${group}"]`;
    if (!this.element.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
      throw new Error(`No link inside .tabs matches group "${group}" and tab "${tab}"`);
    }
    for (const element of this.element.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
      const active = element.classList.toggle("active", element.dataset.tab === tab);
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners(): void {
    const onClick = (event: MouseEvent): void => {
      const target = closest(event, "[data-action]");
      if (target) this.#runAction(event as PointerEvent, target);
    };
    this.element.addEventListener("click", onClick);
    this.element.addEventListener("auxclick", onClick);
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #runAction(event: PointerEvent, target: HTMLElement): void {
    const { action = "", tab = "", group = "" } = target.dataset;
    if (["close", "tab", "toggleControls"].includes(action)) {
      if (event.button) return;
      if (action === "close") void this.close();
      else if (action === "tab") this.changeTab(tab, group);
      else this.#showControls(target);
      return;
    }
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
    if (buttons.includes(event.button)) handler.call(this as never, event, target);
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange && this.#state > STATES.NONE) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error as Error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const config = this.options.form;
    if (!form || !config.handler) throw new Error(`${this.#class.name} has no form to submit`);
    return await config.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _createContextMenu(
    entries: () => MenuEntry[],
    selector: string,
    { container = this.element, hookName }: { container?: HTMLElement; hookName?: string } = {},
  ): ContextMenu {
    const items = entries.call(this);
    if (hookName) Hooks.callAll(hookName, this, items);
    return new ContextMenu(container, selector, items, { jQuery: false });
  }
}
