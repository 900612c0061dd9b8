import { applyToChildren } from "../../common/changes.ts";
import { applyToDelta } from "../../common/delta.ts";
import { byId, childrenOf, kindOf } from "../../common/hierarchy.ts";
import { deepClone } from "../../common/objects.ts";
import type { Source, Written } from "../../common/protocol.ts";
import { fromKeyOperators } from "../data/operators.ts";
import { documentClass, game, worldCollection } from "../game/state.ts";
import { Hooks } from "../globals.ts";
import type { ClientDocument } from "./client-document.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import { fromUuidSync } from "./uuid.ts";

// Every client's half of a write: the new state, then the `_on` methods and hooks.

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

export function findDocument(documentName: string, parent: Document | null, id: string): Document | undefined {
  if (!parent) return worldCollection(documentName).get(id);
  if (documentName === "Actor") return (parent as TokenDocument).actor ?? undefined;
  return parent.getEmbeddedDocument(documentName, id);
}

function ancestry(document: Document | null): Document[] {
  return document ? [document, ...ancestry(document.parent)] : [];
}

function storeInWorld({ action, documentName, data }: Written): void {
  const collection = worldCollection(documentName);
  for (const entry of data) {
    if (action === "create") collection._load(entry);
    else if (action === "delete") collection.delete(entry._id);
    else {
      collection.get(entry._id)?._commit(entry);
      collection.get(entry._id)?.reset();
    }
  }
}

/** A scene is not prepared afresh for each token, or a large one would crawl. */
function storeInScene(scene: Document, written: Written): void {
  applyToChildren(scene._source, written);
  const tokens = scene.getEmbeddedCollection("Token");
  const sources = byId(childrenOf(scene._source, "Token"));
  for (const { _id } of written.data) {
    if (written.action === "delete") tokens.delete(_id);
    else if (written.action === "create") tokens._load(sources.get(_id) as Source, { adopt: true });
    else tokens.get(_id)?.reset();
    tokens.get(_id)?._safePrepareData();
  }
}

function store(written: Written, parent: Document | null): void {
  const lineage = ancestry(parent);
  const token = lineage.find(({ documentName }) => documentName === "Token") as TokenDocument | undefined;
  if (!parent) storeInWorld(written);
  else if (token?.baseActor) {
    applyToDelta(token.baseActor._source, token._source, written);
    token.reset();
  } else if (parent.documentName === "Scene") storeInScene(parent, written);
  else {
    applyToChildren(parent._source, written);
    lineage.at(-1)?.reset();
  }
}

/** Unlinked tokens follow their base actor. */
function refreshTokenActors({ documentName, data }: Written, parent: Document | null): void {
  const root = ancestry(parent).at(-1);
  if ((root?.documentName ?? documentName) !== "Actor") return;
  const changed = byId(root ? [root._source] : data);
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (changed.has(token.actorId ?? "")) token._refreshActor()?.render();
  }
}

function safely(run: () => void): void {
  try {
    run();
  } catch (error) {
    console.error(error);
  }
}

function announce(
  { action, documentName, data, options: sent, userId }: Written,
  parent: Document | null,
  documents: (Document | undefined)[],
): void {
  const options = { ...sent, parent };
  const payloads = data.map((entry) => (action === "update" ? fromKeyOperators(deepClone(entry)) : deepClone(entry)));
  for (const [index, document] of documents.entries()) {
    const payload = payloads[index];
    if (!document || !payload) continue;
    safely(() => {
      if (action === "delete") document._onDelete(options, userId);
      else document[`_on${VERBS[action]}`](payload, options, userId);
    });
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [payload] : []), options, userId);
  }
  const found = documents.filter((document) => !!document);
  const details = action === "delete" ? data.map(({ _id }) => _id) : payloads;
  const { collection } = kindOf(documentName);
  for (const ancestor of ancestry(parent) as ClientDocument[]) {
    const method = `_on${VERBS[action]}DescendantDocuments` as const;
    safely(() => ancestor[method](parent as Document, collection, found, details, options, userId));
  }
}

export function applyWritten(received: Written): Document[] {
  const { action, documentName, parentUuid } = received;
  const parent = fromUuidSync(parentUuid) as Document | null;
  if (parentUuid && !parent) return [];
  // JSON has dropped undefined values, which cleaning restores.
  const clean = (source: Source): Source => documentClass(documentName).cleanData(source) as Source;
  const written = action === "create" && parent ? { ...received, data: received.data.map(clean) } : received;
  const find = (): (Document | undefined)[] => written.data.map(({ _id }) => findDocument(documentName, parent, _id));
  const before = find();
  store(written, parent);
  refreshTokenActors(written, parent);
  const documents = action === "create" ? find() : before;
  announce(written, parent, documents);
  return documents.filter((document) => !!document);
}
