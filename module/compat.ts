/**
 * The differences between Foundry v13 and v14. The types are v13's, so v14's names are reached through casts. The map's
 * shapes differ too, and are in `canvas/unsaved-shape.ts` so that they do not load at start-up.
 */

export const isV14 = (): boolean => game.release.generation >= 14;

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

export type RollMode = keyof typeof V13_MODES;
export const ROLL_MODES = Object.keys(V13_MODES) as RollMode[];

/** Takes either generation's name. v14's in-character mode is public. */
export const asRollMode = (name: string): RollMode =>
  ROLL_MODES.find((mode) => mode === name || V13_MODES[mode] === name) ?? "public";

export function chosenRollMode(): RollMode {
  return asRollMode(String(game.settings.get("core", (isV14() ? "messageMode" : "rollMode") as "rollMode")));
}

/** The mode among the options of a core method such as `RollTable#draw`. */
export function rollModeIn(options: object): RollMode | undefined {
  const { messageMode, rollMode } = options as { messageMode?: string; rollMode?: string };
  const name = messageMode ?? rollMode;
  return name && name !== "roll" ? asRollMode(name) : undefined;
}

export interface Recipients {
  whisper: string[];
  blind: boolean;
}

/** Core's method for this has a different name in each generation, and on v14 expects a whole message. */
export function recipientsFor(mode: RollMode): Recipients {
  const readers = mode === "public" ? [] : game.users.filter((user) => (mode === "self" ? user.isSelf : user.isGM));
  return { whisper: readers.map(({ id }) => id), blind: mode === "blind" };
}

/** The part of an update that deletes a key. */
export function deletionOf(key: string): Record<string, unknown> {
  return isV14() ? { [key]: (globalThis as { _del?: unknown })._del } : { [`-=${key}`]: null };
}

/** For a new token. Only v14 divides a scene into levels. */
export function onLevelOf(token: TokenDocument | undefined): object {
  return isV14() && token ? { level: (token._source as { level?: string }).level } : {};
}

/** v13 shows the icon of any effect with a status; v14 must be told to. */
export function alwaysShowIcon(): object {
  if (!isV14()) return {};
  return {
    showIcon: (CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } }).ACTIVE_EFFECT_SHOW_ICON.ALWAYS,
  };
}

type BatchWriter = (operations: object[]) => Promise<unknown[][]>;

/** Only v14 can write under several parents in one request. */
export const batchWriter = (): BatchWriter | undefined =>
  isV14() ? (foundry.documents as unknown as { modifyBatch: BatchWriter }).modifyBatch : undefined;

export interface MenuEntry {
  /** A key in `lang/`. */
  label: string;
  /** A Font Awesome name. */
  icon: string;
  visible?: (target: HTMLElement) => boolean;
  act: (target: HTMLElement) => unknown;
}

export function menuEntry({ label, icon, visible = () => true, act }: MenuEntry): object {
  const markup = `<i class="fa-solid fa-${icon}"></i>`;
  if (!isV14()) return { name: label, icon: markup, condition: visible, callback: act };
  return { label, icon: markup, visible, onClick: (_event: Event, target: HTMLElement) => act(target) };
}

/** Makes an item's effects apply to its bearer from the item itself, as they always do on v14. */
export function keepEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** v14 keeps an effect's changes in its `system`. */
export const changesOf = (effect: ActiveEffect): { key: string }[] =>
  (isV14() ? (effect.system as { changes?: { key: string }[] }) : effect).changes ?? [];

/** The data of an effect that adds to one number. */
export function changeAdding(key: string, value: number): object {
  if (isV14()) return { system: { changes: [{ key, type: "add", value }] } };
  return { changes: [{ key, mode: 2, value: String(value) }] };
}
