import type { Data } from "./objects.ts";
import type { Manifest, Source } from "./protocol.ts";

interface Kind {
  /** The name of the world collection, or of the field that holds it in a parent. */
  collection: string;
  embedded?: string[];
  coreTypes?: string[];
  embeddedOnly?: true;
}

export const KINDS: Record<string, Kind> = {
  Setting: { collection: "settings" },
  User: { collection: "users" },
  Folder: { collection: "folders" },
  Actor: { collection: "actors", embedded: ["Item", "ActiveEffect"], coreTypes: [] },
  Item: { collection: "items", embedded: ["ActiveEffect"], coreTypes: [] },
  Scene: { collection: "scenes", embedded: ["Token"] },
  Combat: { collection: "combats", embedded: ["Combatant"], coreTypes: ["base"] },
  JournalEntry: { collection: "journal", embedded: ["JournalEntryPage"] },
  Macro: { collection: "macros" },
  RollTable: { collection: "tables", embedded: ["TableResult"] },
  ChatMessage: { collection: "messages", coreTypes: ["base"] },
  ActiveEffect: { collection: "effects", coreTypes: ["base"], embeddedOnly: true },
  Combatant: { collection: "combatants", coreTypes: ["base"], embeddedOnly: true },
  JournalEntryPage: { collection: "pages", coreTypes: ["text", "image", "pdf", "video"], embeddedOnly: true },
  TableResult: { collection: "results", embeddedOnly: true },
  Token: { collection: "tokens", embeddedOnly: true },
};

export const WORLD_DOCUMENTS = Object.keys(KINDS).filter((name) => !KINDS[name]?.embeddedOnly);

export function kindOf(documentName: string): Kind {
  const kind = KINDS[documentName];
  if (!kind) throw new Error(`The sandbox does not implement ${documentName} documents`);
  return kind;
}

/** The document name of what a field holds, when that field is an embedded collection. */
export function embeddedIn(documentName: string, field: string): string | undefined {
  return kindOf(documentName).embedded?.find((child) => kindOf(child).collection === field);
}

export function childrenOf(source: Data, documentName: string): Source[] {
  return (source[kindOf(documentName).collection] ??= []) as Source[];
}

/** Visits a document and everything embedded in it. */
export function walk(documentName: string, source: Data, visit: (documentName: string, source: Data) => void): void {
  visit(documentName, source);
  for (const name of kindOf(documentName).embedded ?? []) {
    for (const child of (source[kindOf(name).collection] ?? []) as Data[]) walk(name, child, visit);
  }
}

/** The permitted subtypes, or undefined for a document that has none. */
export function subtypesOf(documentName: string, manifest: Manifest): string[] | undefined {
  return kindOf(documentName).coreTypes?.concat(Object.keys(manifest.documentTypes?.[documentName] ?? {}));
}

export function byId<T extends Source>(sources: T[]): Map<string, T> {
  return new Map(sources.map((source) => [source._id, source]));
}

export function byInitiative(a: Source, b: Source): number {
  const score = ({ initiative }: Source): number => (typeof initiative === "number" ? initiative : -Infinity);
  return score(b) - score(a) || (a._id > b._id ? 1 : -1);
}
