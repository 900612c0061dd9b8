import DOMPurify from "dompurify";

export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. Strings become text, never markup, and `onclick` and the like become listeners. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes?: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[K];
export function h(tag: string, attributes?: Attributes, ...children: Child[]): HTMLElement;
export function h(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

export const present = (children: Child[]): (Node | string)[] => children.filter((child) => !!child) as Node[];

export const icon = (classes: string): HTMLElement => h("i", { class: classes, inert: true, "aria-hidden": "true" });

export function button(label: string, glyph: string, attributes: Attributes): HTMLButtonElement {
  return h("button", { type: "button", ...attributes }, glyph && icon(glyph), h("span", {}, label));
}

export function iconButton(label: string, glyph: string, attributes: Attributes): HTMLButtonElement {
  const classes = `icon ${glyph} ${String(attributes.class ?? "")}`.trim();
  return h("button", { type: "button", "aria-label": label, "data-tooltip": "", ...attributes, class: classes });
}

export function parseHTML(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

/** Strips scripts, handlers, styles sheets and SVG, as Foundry does with untrusted markup. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style"],
    ADD_TAGS: ["prose-mirror"],
    ADD_ATTR: ["autofocus"],
    // Forms rightly have fields called "name" and "target".
    SANITIZE_DOM: false,
  });
}

export function closest(event: Event, selector: string): HTMLElement | null {
  // Not `instanceof`, which fails in a detached window.
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export const isTyping = (event: Event): boolean => !!closest(event, "input, select, textarea, [contenteditable]");

/** Replaces an element's children, giving focus back to the control with the same `data-key`. */
export function redraw(element: HTMLElement, ...children: Child[]): void {
  const key = element.querySelector<HTMLElement>(":focus")?.dataset.key;
  element.replaceChildren(...present(children));
  if (key) element.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

/** Folds any number of calls into one, before the next paint. */
export function oncePerFrame(draw: () => void): () => void {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    requestAnimationFrame(() => {
      pending = false;
      draw();
    });
  };
}

/** Follows a pressed pointer until it is released, reporting how far it has moved. */
export function trackPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onRelease?: (event: PointerEvent) => void,
): void {
  const tracking = new AbortController();
  const { signal } = tracking;
  addEventListener("pointermove", (e) => onMove(e.clientX - start.clientX, e.clientY - start.clientY), { signal });
  for (const type of ["pointerup", "pointercancel"] as const) {
    const release = (event: PointerEvent): void => {
      tracking.abort();
      onRelease?.(event);
    };
    addEventListener(type, release, { signal });
  }
}

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

/** Runs tasks one after another; a failure reaches its caller and does not stop the rest. */
export function createQueue(): <T>(task: () => Promise<T>) => Promise<T> {
  let tail: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = tail.then(task);
    tail = result.catch(() => undefined);
    return result.then((value) => value);
  };
}
