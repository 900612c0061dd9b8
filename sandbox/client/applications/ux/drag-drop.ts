import type { Attributes } from "../dom.ts";
import type { Data } from "../host.ts";

type DragType = "dragstart" | "dragend" | "dragover" | "dragenter" | "dragleave" | "drop";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<DragType, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  /** Uses handler properties, so binding again after a render does not double them. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = (event): void => void callbacks.dragend?.(event);
      element.ondragstart = (event): void => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      for (const type of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        zone[`on${type}`] = (event): void => {
          if (!canDrop) return;
          event.preventDefault();
          callbacks[type]?.(event);
        };
      }
    }
    return this;
  }
}

export function setDragData(event: DragEvent, type: string, uuid: string): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return { ...(JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data) };
  } catch {
    return {};
  }
}

/** Attributes that let an element be dragged as a document. */
export function dragSource(type: string, uuid: string): Attributes {
  return { draggable: "true", ondragstart: (event: DragEvent) => setDragData(event, type, uuid) };
}
