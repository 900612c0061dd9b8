import { ApplicationV2 } from "../applications/api/application.ts";
import { Plain } from "../applications/api/plain-application.ts";
import type { Data } from "../applications/host.ts";
import { Hooks } from "../globals.ts";

/** Calls `listener` after any document of the given kinds is created, updated or deleted. */
export function onDocumentChange(
  names: string[],
  listener: (doc: never, options: Data, changed?: Data) => unknown,
): void {
  for (const name of names) {
    for (const change of ["create", "update", "delete"]) {
      Hooks.on(
        change + name,
        (doc: never, ...rest: unknown[]) => void listener(doc, rest.at(-2) as Data, rest.at(-3) as Data | undefined),
      );
    }
  }
}

/** A fixed part of the interface, which takes the place of the element that has its id. */
export class Panel extends Plain(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = { tag: "section", window: { frame: false, positioned: false } };

  /** Whether an update touches anything that this panel draws. */
  protected shows(_changed: Data): boolean {
    return true;
  }

  /** Renders once for a whole batch of changes to the given kinds of document. */
  follow(...names: string[]): void {
    let timer = 0;
    onDocumentChange(names, (_doc, { render }, changed) => {
      if (render === false || (changed && !this.shows(changed))) return;
      clearTimeout(timer);
      timer = window.setTimeout(() => void this.render());
    });
  }
}

export class AbstractSidebarTab extends Panel {
  static override DEFAULT_OPTIONS: Data = { classes: ["sidebar-tab", "flexcol"] };

  activate(): void {
    activateTab(this.id);
  }
}

export function activateTab(name: string): void {
  for (const tab of document.querySelectorAll("#sidebar-content > *")) tab.classList.toggle("active", tab.id === name);
  for (const link of document.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab]")) {
    link.ariaPressed = String(link.dataset.tab === name);
    if (link.dataset.tab === name) link.classList.remove("notified");
  }
}
