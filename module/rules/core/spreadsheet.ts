import type { Finder, ForeignItem } from "./foreign.ts";
import type { Text } from "./text.ts";
import type { Wording } from "./wording.ts";

/** A row's cells as they were typed, by their column's key. A column that the sheet lacks is undefined. */
export type Cells = Partial<Record<string, string>>;

/** By the path of a field, as `clip.max`. */
export type Values = Record<string, unknown>;

/** What a cell means, where people do not write it as it is stored. */
export interface Spelled {
  /** Without these, the cell is read like any other. */
  values?: Values;
  /** What is likely, for a new document of which nothing else is known. */
  guesses?: Values;
  /** Whatever no field can hold. It goes into the description. */
  words?: string;
  /** What was assumed. */
  note?: Text;
  /** Whether the shipped item of this name says the same already, and may say it better. */
  agrees?(shipped: Values): boolean;
}

/** It is given only cells that hold something, and refuses one that is ambiguous. */
export type Speller = (cell: string, wording: Wording, row: Cells) => Spelled;

/** A column that names an actor's items. */
export interface ItemList {
  type: string;
  /** Reads one entry, such as `Dodge +10`. It may stand for several, as `Lore (Warp, Daemons)` does. */
  read(entry: string, wording: Wording, find: Finder): ForeignItem[];
  /** The entry for an item, where that is more than its name. */
  write?(name: string, system: Values): string;
}

/** How one subtype is written in a spreadsheet, beyond a column for each of its fields. */
export interface Spreadsheet {
  /** What the window and the API call it, as `weapons`. */
  kind: string;
  type: string;
  /** By column. A key that is no field adds a column, which needs a label. */
  spellers?: Record<string, Speller>;
  /** The value of a field whose cell is empty or a dash, where that is not the usual one. */
  blank?: (key: string, cell: string) => unknown;
  /** The cells of added columns that an export needs in order to be read back unchanged. */
  exports?: Record<string, (system: Values) => string>;
  /** Whether a row is of this subtype, in a sheet of another that also has `claims`. An armoury mixes two. */
  claims?: (row: Cells, wording: Wording) => boolean;
  /** For an actor, by column. */
  lists?: Record<string, ItemList>;
  /** For an actor, the fields that the system keeps and that follow from what a file gives. */
  derived?(system: Values, items: { system: Values }[]): Values;
}
