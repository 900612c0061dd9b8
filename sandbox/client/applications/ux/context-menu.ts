import { clamp, closest, h, icon, parseHTML } from "../dom.ts";
import { foundry, game, localize, type Point } from "../host.ts";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** v13 knows `name`, `condition` and `callback`; v14 renames them and warns about the old ones. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

interface MenuItem {
  label: string;
  icon?: string;
  action?: string;
  run(event: PointerEvent, item: HTMLElement): unknown;
}

export function showMenu(items: MenuItem[], at: Point, holder = document.body): void {
  document.getElementById("context-menu")?.hidePopover();
  if (!items.length) return;
  const buttons = items.map((item) => {
    const glyph = item.icon?.includes("<") ? parseHTML(item.icon) : item.icon && icon(`${item.icon} fa-fw`);
    const onclick = (event: PointerEvent): void => {
      menu.hidePopover();
      item.run(event, event.currentTarget as HTMLElement);
    };
    const attributes = { type: "button", class: "context-item", "data-action": item.action, onclick };
    return h("button", attributes, glyph, h("span", {}, localize(item.label)));
  });
  const onkeydown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
  };
  // Manual, because releasing the right button would dismiss an automatic popover at once.
  const menu = h("nav", { id: "context-menu", popover: "manual", "aria-label": "Options", onkeydown }, ...buttons);
  const opener = document.activeElement as HTMLElement | null;
  const open = new AbortController();
  const dismiss = (event: Event): void => {
    if (event instanceof KeyboardEvent ? event.key !== "Escape" : closest(event, "#context-menu")) return;
    if (event instanceof KeyboardEvent) event.stopPropagation();
    menu.hidePopover();
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, dismiss, { capture: true, signal: open.signal });
  holder.append(menu);
  menu.showPopover();
  menu.addEventListener("beforetoggle", () => {
    open.abort();
    opener?.focus({ preventScroll: true });
    menu.removeAttribute("id");
    setTimeout(() => menu.remove());
  });
  menu.style.left = `${clamp(at.x, 0, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${clamp(at.y, 0, innerHeight - menu.offsetHeight)}px`;
  buttons[0]?.focus();
}

/** One of the sandbox's own entries, in the form that the running generation uses. */
export function menuEntry(
  label: string,
  glyph: string,
  visible: Condition,
  run: (target: HTMLElement) => unknown,
): MenuEntry {
  if (game.release.generation < 14) return { name: label, icon: glyph, condition: visible, callback: run };
  return { label, icon: glyph, visible, onClick: (_event, target) => run(target) };
}

function toItem(entry: MenuEntry, target: HTMLElement): MenuItem[] {
  const modern = game.release.generation >= 14;
  const { label = entry.name, visible = entry.condition ?? true, onClick } = modern ? entry : ({} as MenuEntry);
  for (const [old, renamed] of Object.entries({ name: "label", condition: "visible", callback: "onClick" })) {
    if (!modern || !(old in entry) || renamed in entry) continue;
    const message = `ContextMenuEntry#${old} is deprecated. Use ContextMenuEntry#${renamed} instead.`;
    foundry.utils.logCompatibilityWarning(message, { since: 14, until: 16 });
  }
  if (!label) throw new Error(`A context menu entry needs a ${modern ? "label" : "name"} in this generation`);
  if (!(typeof visible === "function" ? visible(target) : visible)) return [];
  return [{ label, icon: entry.icon, run: (event) => (onClick ? onClick(event, target) : entry.callback?.(target)) }];
}

interface MenuOptions {
  jQuery?: boolean;
  eventName?: string;
  onOpen?: (target: HTMLElement) => void;
}

export class ContextMenu {
  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  menuItems: MenuEntry[];

  constructor(container: HTMLElement, selector: string, menuItems: MenuEntry[], options: MenuOptions = {}) {
    if (options.jQuery !== false) throw new Error("The sandbox has no jQuery: give ContextMenu { jQuery: false }");
    this.menuItems = menuItems;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      options.onOpen?.(target);
      const { clientX, clientY } = event as MouseEvent;
      const { left, bottom } = target.getBoundingClientRect();
      const items = this.menuItems.flatMap((entry) => toItem(entry, target));
      showMenu(items, { x: clientX || left, y: clientY || bottom });
    });
  }
}
