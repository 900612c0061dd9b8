import type { Text } from "./text.ts";

/** An actor or an item as another system exported it. Nothing under `system` can be relied on. */
export interface Exported {
  name: string;
  type: string;
  system: unknown;
  flags: unknown;
}

export interface ExportedActor extends Exported {
  /** The id of the system that it came from, or blank if the file does not say. */
  origin: string;
  items: Exported[];
}

export interface ForeignItem {
  name: string;
  type: string;
  /** Another name under which the compendium may have it. */
  alias?: string | undefined;
  /** Values that hold even over those of the compendium's item. */
  own?: Record<string, unknown>;
  /** Read like spreadsheet cells when the compendium has no such item. Without them, it is left out. */
  cells?: Partial<Record<string, string>>;
  /** The cells are read even when the compendium has the item, and hold over `own`. */
  keepsFigures?: boolean;
  /** Values that have no field here, by the name of a label. They go into the description. */
  unautomated?: Record<string, string>;
  /** A number that the user is asked for when neither the export nor the compendium has it. */
  needs?: string;
}

export interface ForeignCharacter {
  type: string;
  /** Only what the export gives. It is checked and sanitised afterwards. */
  system: Record<string, unknown>;
  items: ForeignItem[];
  notes: Text[];
  leftOut: Text[];
}

/** Finds a known item by its subtype and its name or identifier, whatever the case, accents and spaces. */
export type Finder = (type: string, name: string) => { name: string; system: Record<string, unknown> } | undefined;

/** Gives nothing for an export that it does not recognise. */
export type CharacterReader = (actor: ExportedActor, find: Finder) => ForeignCharacter | undefined;

/** The value at a dotted path, or undefined. */
export const valueAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((inner, name) => (inner as Record<string, unknown> | null | undefined)?.[name], data);

export function textAt(data: unknown, path: string): string {
  const value = valueAt(data, path);
  return ["string", "number", "boolean"].includes(typeof value) ? String(value).trim() : "";
}

export const firstText = (data: unknown, ...paths: string[]): string =>
  paths.map((path) => textAt(data, path)).find(Boolean) ?? "";

/** Older systems store figures as text. Whatever is no figure gives NaN, which no field accepts. */
export function numberAt(data: unknown, path: string): number | undefined {
  const text = textAt(data, path);
  return text ? Number(text) : undefined;
}

export function entriesAt(data: unknown, path?: string): [string, unknown][] {
  const value = path ? valueAt(data, path) : data;
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}
