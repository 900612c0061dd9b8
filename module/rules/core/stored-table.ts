import { slugify } from "./ids.ts";
import type { RowSource, TableSource } from "./tables.ts";

export interface TableFlags {
  ruleset?: string;
  /** The part that it plays in its ruleset. A copy keeps this whatever it is renamed to. */
  role?: string;
  house?: boolean;
}

/** The parts of a RollTable's source data that rules read. */
export interface StoredTable {
  name: string;
  formula: string;
  flags: { psykana?: TableFlags };
  results: {
    type: string;
    name: string;
    description: string;
    img: string | null;
    documentUuid?: string | null;
    range: number[];
    flags: { psykana?: { identifier?: string; consequences?: unknown } };
  }[];
}

function named(uuid: string | null | undefined): Pick<RowSource, "link" | "document"> {
  if (!uuid) return { link: null };
  return /(^|\.)RollTable\.\w+$/.test(uuid) ? { link: uuid } : { link: null, document: uuid };
}

export function tableSource(uuid: string, { name, formula, flags, results }: StoredTable): TableSource {
  const rows = results.map(({ type, documentUuid, range: [from = 0, to = 0], flags: { psykana }, ...row }) => ({
    identifier: psykana?.identifier ?? slugify(row.name),
    name: row.name,
    img: row.img ?? "",
    description: row.description,
    range: [from, to] as [number, number],
    consequences: psykana?.consequences ?? [],
    ...named(type === "document" ? documentUuid : null),
  }));
  return { uuid, name, formula, role: flags.psykana?.role ?? null, house: flags.psykana?.house ?? false, rows };
}
