import type { Data } from "../../common/objects.ts";
import { game } from "./state.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction extends Data {
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
}

const MODIFIER_CODES: Record<string, string[]> = {
  Alt: ["AltLeft", "AltRight"],
  Control: ["ControlLeft", "ControlRight", "MetaLeft", "MetaRight"],
  Shift: ["ShiftLeft", "ShiftRight"],
};

export class Keybindings {
  readonly actions = new Map<string, KeyAction>();

  register(namespace: string, action: string, config: KeyAction): void {
    if (game._documentsReady) throw new Error("You cannot register a keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, { ...config, namespace, action });
  }

  get(namespace: string, action: string): Required<Binding>[] {
    const config = this.actions.get(`${namespace}.${action}`);
    if (!config) throw new Error(`"${namespace}.${action}" is not a registered keybinding`);
    return [...(config.uneditable ?? []), ...(config.editable ?? [])].map((binding) => ({ modifiers: [], ...binding }));
  }
}

export class KeyboardManager {
  static readonly MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };
  static readonly MODIFIER_CODES = MODIFIER_CODES;
  readonly downKeys = new Set<string>();
  readonly #keybindings: Keybindings;

  constructor(keybindings: Keybindings) {
    this.#keybindings = keybindings;
    addEventListener("keydown", (event) => this.#onKey(event, false));
    addEventListener("keyup", (event) => this.#onKey(event, true));
    addEventListener("blur", () => this.downKeys.clear());
  }

  get hasFocus(): boolean {
    return !!document.activeElement?.matches("input, select, textarea, [contenteditable]");
  }

  isModifierActive(modifier: string): boolean {
    const codes = MODIFIER_CODES[modifier];
    if (!codes) throw new Error(`"${modifier}" is not a modifier key`);
    return codes.some((code) => this.downKeys.has(code));
  }

  #onKey(event: KeyboardEvent, up: boolean): void {
    if (up) this.downKeys.delete(event.code);
    else this.downKeys.add(event.code);
    if (this.hasFocus || event.repeat) return;
    for (const config of this.#keybindings.actions.values()) {
      const pressed = this.#keybindings
        .get(config.namespace as string, config.action as string)
        .some(({ key, modifiers }) => key === event.code && modifiers.every((held) => this.isModifierActive(held)));
      if (!pressed || (config.restricted && !game.user.isGM)) continue;
      if ((up ? config.onUp : config.onDown)?.({ event, key: event.code, up })) return event.preventDefault();
    }
  }
}
