import { instances } from "../applications/api/application.ts";
import { closest, isTyping } from "../applications/dom.ts";
import { releaseAll, targetAtPointer } from "../canvas/board.ts";
import { closeHud } from "../canvas/hud.ts";
import type { Hotbar } from "./hotbar.ts";

/** Foundry binds these to cycling tokens, pausing and panning. The sandbox spares its own controls. */
const CANVAS_KEYS = /^(Tab| |Arrow\w+)$/;
const SYSTEM_MARKUP = "[data-application-part], .message-content";

/** Escape closes the front window, or with none open lets go of the selected tokens. */
function dismiss(): void {
  if (closeHud()) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  const front = windows.sort((a, b) => (a.position.zIndex ?? 0) - (b.position.zIndex ?? 0)).at(-1);
  if (!front) return releaseAll();
  // Leaving a field first lets a sheet save what was typed in it.
  (document.activeElement as HTMLElement | null)?.blur();
  void front.close({ closeKey: true });
}

export function activateKeys(hotbar: Hotbar): void {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") {
      event.preventDefault();
      return void dismiss();
    }
    if (isTyping(event)) return;
    if (CANVAS_KEYS.test(event.key) && closest(event, SYSTEM_MARKUP)) event.preventDefault();
    if (event.repeat) return;
    if (/^\d$/.test(event.key)) hotbar.execute(Number(event.key) || 10);
    else if (event.key.toLowerCase() === "t") targetAtPointer(event.shiftKey);
  });
}
