import { type Child, h } from "../applications/dom.ts";
import { type Data, foundry, game } from "../applications/host.ts";
import { menuEntry } from "../applications/ux/context-menu.ts";
import { DragDrop, getDragEventData } from "../applications/ux/drag-drop.ts";
import { Hooks } from "../globals.ts";
import { Panel } from "./sidebar-tab.ts";

const SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);

const macroIn = (slot: number): ReturnType<typeof game.macros.get> => game.macros.get(game.user.hotbar[slot] ?? "");
const slotOf = (element: HTMLElement): number => Number(element.dataset.slot);

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "div" };

  execute(slot: number): unknown {
    return macroIn(slot)?.execute();
  }

  override _renderHTML(): Child[] {
    return SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const attributes = {
        type: "button",
        class: `slot ${macro ? "full" : "open"}`,
        "data-slot": slot,
        "data-key": slot,
        "data-tooltip-text": macro?.name ?? "Drop something here to make a macro",
        "aria-label": `${slot % 10}: ${macro?.name ?? "empty slot"}`,
        onclick: () => this.execute(slot),
      };
      return h(
        "button",
        attributes,
        macro?.img && h("img", { src: macro.img, alt: "" }),
        h("kbd", {}, String(slot % 10)),
      );
    });
  }

  override _onFirstRender(): void {
    this.follow("User", "Macro");
    const entries = [
      menuEntry("Edit", "fa-solid fa-pen-to-square", true, (slot) => macroIn(slotOf(slot))?.sheet?.render(true)),
      menuEntry("Remove", "fa-solid fa-xmark", true, (slot) => game.user.assignHotbarMacro(null, slotOf(slot))),
    ];
    this._createContextMenu(() => entries, ".slot.full");
  }

  override _onRender(): void {
    new DragDrop({ dropSelector: ".slot", callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const slot = slotOf(event.currentTarget as HTMLElement);
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, slot) || data.type !== "Macro") return;
    await game.user.assignHotbarMacro(await foundry.utils.fromUuid(String(data.uuid)), slot);
  }
}
