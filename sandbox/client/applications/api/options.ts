import type { Data } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

export type ActionHandler = (this: never, event: PointerEvent, target: HTMLElement) => unknown;

export interface HeaderControl {
  icon: string;
  label: string;
  action?: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
  onClick?(event: Event): unknown;
}

export interface Position {
  width: number | "auto";
  height: number | "auto";
  left?: number;
  top?: number;
  zIndex?: number;
}

export interface FormConfig {
  handler?(event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormConfig;
  position: Position;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    minimizable: boolean;
    controls: HeaderControl[];
    contentTag: string;
    contentClasses: string[];
  };
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Partial<Position>;
  window?: { title?: string; icon?: string };
  tab?: string | Record<string, string>;
}

export interface TabGroup {
  tabs: { id: string; label?: string; icon?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

const isPlain = (value: unknown): value is Data => !!value && Object.getPrototypeOf(value) === Object.prototype;

/** Layers one set of options over another: objects merge, arrays are joined, and the rest is replaced. */
export function mergeOptions(base: Data, extra: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const held = merged[key];
    if (Array.isArray(value)) merged[key] = (Array.isArray(held) ? held : []).concat(value);
    else merged[key] = isPlain(value) ? mergeOptions(isPlain(held) ? held : {}, value) : value;
  }
  return merged;
}
