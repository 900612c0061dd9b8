import { KINDS } from "../../common/hierarchy.ts";
import type { Source } from "../../common/protocol.ts";
import { game } from "../game/state.ts";
import type { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { Pack } from "./pack.ts";
import type { TokenDocument } from "./scene.ts";

export interface ParsedUuid {
  uuid: string;
  collection?: DocumentCollection | Pack;
  type: string;
  id: string;
  primaryType?: string;
  primaryId?: string;
  documentId: string;
  embedded: string[];
}

export function parseUuid(uuid: string | null | undefined): ParsedUuid | null {
  if (!uuid) return null;
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType = "", documentId = "", ...embedded] = parts;
  if (!documentId || parts.length % 2 || !(primaryType in KINDS)) return null;
  const collection = packId ? game.packs.get(packId) : game.collections.get(primaryType);
  const [type = "", id = ""] = parts.slice(-2);
  const primary = embedded.length ? { primaryType, primaryId: documentId } : {};
  return { uuid, collection, type, id, documentId, embedded, ...primary };
}

function descend(document: Document | undefined, [name, id, ...rest]: string[]): Document | null {
  if (!document || !name) return document ?? null;
  if (name !== "Actor") return descend(document.getEmbeddedCollection(name).get(id), rest);
  const token = document as TokenDocument;
  if (token.actorLink) throw new Error(`${token.uuid} is linked, and so has no actor of its own`);
  return descend(token.actor ?? undefined, rest);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { collection, documentId = "", embedded = [] } = parseUuid(uuid) ?? {};
  const primary =
    collection && "index" in collection ? collection.getDocument(documentId) : collection?.get(documentId);
  return descend(await primary, embedded);
}

/** Yields only the index entry of a compendium document that is not loaded. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Source | null {
  const { collection, documentId = "", embedded = [] } = parseUuid(uuid) ?? {};
  if (!collection || !("index" in collection)) return descend(collection?.get(documentId), embedded);
  if (!embedded.length) return collection.get(documentId) ?? collection.index.get(documentId) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot resolve the embedded compendium document ${uuid}`);
  return null;
}
