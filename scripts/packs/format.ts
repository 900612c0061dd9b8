import type { Sample } from "../../module/integrations/sample-parts.ts";
import type { StoredTable } from "../../module/rules/core/stored-table.ts";
import type { Data } from "../objects.ts";

export type PackType = "Item" | "Actor" | "RollTable" | "JournalEntry";

/** A pack's `_pack.yml`. */
export interface PackHeader {
  label: string;
  type: PackType;
  ruleset: string;
  /** Hidden from players. */
  gm?: boolean;
}

/** One document in a pack's other `.yml` files. */
export interface Entry {
  id: string;
  name: string;
  icon: string;
}

export interface ItemEntry extends Entry {
  type: string;
  system?: Data;
}

export interface Demo {
  owner?: string;
  /** Its token has an actor of its own. */
  /** Column and row. */
  at: [number, number];
}

export interface ActorEntry extends ItemEntry {
  items?: (string | { from: string; name?: string; system?: Data })[];
  token?: { actorLink?: boolean; disposition?: number | string; width?: number; height?: number };
  demo?: Demo;
  sample?: Sample;
}

export interface RowEntry extends Entry {
  range: [number, number];
  description?: string;
  consequences?: unknown;
  link?: string;
}

export interface TableEntry extends Entry {
  description?: string;
  formula: string;
  role?: string;
  house?: boolean;
  rows?: RowEntry[];
}

/** A document as Foundry stores it. */
export interface PackDocument extends Data {
  _id: string;
  _key: string;
  name: string;
  img: string;
  system?: Data;
  items?: PackDocument[];
  results?: PackDocument[];
  prototypeToken?: Data;
}

export type TableDocument = PackDocument & StoredTable;

export interface Pack extends PackHeader {
  name: string;
  documents: PackDocument[];
  /** Where the demo world puts actors, by `_id`. */
  demo: Record<string, Demo>;
}
