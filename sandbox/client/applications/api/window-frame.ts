import { clamp, closest, h, icon, iconButton, trackPointer } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

export interface WindowFrame {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
}

/** Fills an application's element with a header, a content area and a resize handle. */
export function buildWindowFrame(app: ApplicationV2, element: HTMLElement): WindowFrame {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const control = (action: string): Record<string, string> => ({ class: "header-control", "data-action": action });
  const parts = {
    icon: icon("window-icon"),
    title: h("h1", { class: "window-title", id: `${app.id}-window-title` }),
    controls: iconButton("Toggle Controls", "fa-solid fa-ellipsis-vertical", control("toggleControls")),
    close: iconButton("Close Window", "fa-solid fa-xmark", control("close")),
  };
  const header = h("header", { class: "window-header", role: "none" }, ...Object.values(parts));
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  element.append(header, content);
  element.setAttribute("aria-labelledby", parts.title.id);
  element.tabIndex = -1;
  if (element instanceof HTMLDivElement) element.role = "dialog";

  element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header.addEventListener("dblclick", (event) => {
    if (minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  header.addEventListener("pointerdown", (event) => {
    if (event.button || closest(event, "button")) return;
    const { left, top } = element.getBoundingClientRect();
    trackPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  const resize = (event: PointerEvent): void => {
    event.preventDefault();
    const { width, height } = element.getBoundingClientRect();
    trackPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
  };
  if (resizable) element.append(h("div", { class: "window-resize-handle", onpointerdown: resize }));
  return { ...parts, header, content };
}

/** Sizes a window and keeps it on screen, centred until it has a place of its own. */
export function placeWindow(element: HTMLElement, position: Position): Position {
  const length = (value: number | "auto"): string => (value === "auto" ? "" : `${value}px`);
  Object.assign(element.style, { width: length(position.width), height: length(position.height) });
  const spareX = innerWidth - element.offsetWidth;
  const spareY = innerHeight - element.offsetHeight;
  const left = clamp(position.left ?? spareX / 2, 0, spareX);
  const top = clamp(position.top ?? spareY / 2, 0, spareY);
  Object.assign(element.style, { left: length(left), top: length(top) });
  return { ...position, left, top };
}

/** Moves a window into a browser window of its own, whose elements and events are not instances of this one's classes. */
export function detach(app: ApplicationV2): void {
  const { element } = app;
  const popup = open("", app.id, `popup,width=${element.offsetWidth},height=${element.offsetHeight}`);
  if (!popup) throw new Error("The browser blocked the window");
  const { head, body } = popup.document;
  head.append(...[...document.querySelectorAll("link[rel=stylesheet], style")].map((style) => style.cloneNode(true)));
  body.className = document.body.className;
  body.append(element);
  Object.assign(element.style, { left: 0, top: 0, maxHeight: "100vh" });
  popup.addEventListener("pagehide", () => void app.close());
  app.addEventListener("close", () => popup.close(), { once: true });
}
