import { SYSTEM_ID } from "../constants.ts";

export function registerSkipKey(): void {
  game.keybindings.register(SYSTEM_ID, "skipDialog", {
    name: "PSYKANA.ui.skipDialog",
    hint: "PSYKANA.ui.skipDialogHint",
    editable: [{ key: "ShiftLeft" }, { key: "ShiftRight" }],
  });
}

/** Modifiers are read from the click, because Foundry does not see a key go down while a field has the focus. */
export function skipsDialog({ shiftKey, altKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): boolean {
  const modifiers: Record<string, boolean> = {
    Shift: shiftKey,
    Alt: altKey,
    Control: ctrlKey || metaKey,
    Meta: metaKey,
  };
  const held = (key: string): boolean => modifiers[key.replace(/(Left|Right)$/, "")] ?? game.keyboard.downKeys.has(key);
  return game.keybindings.get(SYSTEM_ID, "skipDialog").some(({ key, modifiers }) => [key, ...modifiers].every(held));
}
