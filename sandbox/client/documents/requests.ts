import { type Data, expandObject, isEmpty, isPlain } from "../../common/objects.ts";
import { type Action, messageOf, type Source, type Write, type Written } from "../../common/protocol.ts";
import { DataModelValidationError } from "../data/data-field.ts";
import { toKeyOperators } from "../data/operators.ts";
import { documentClass, game, notify } from "../game/state.ts";
import { Hooks } from "../globals.ts";
import type { Document, Operation } from "./document.ts";
import { applyWritten, findDocument } from "./responses.ts";

// The requesting client's half of a write: the `_pre` methods and hooks, cleaning and diffing.

type DocumentClass = typeof Document;

/** Invalid data is reported and left out. The request itself still resolves. */
function unlessInvalid<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    console.error(error);
    notify("error", error.message);
    return undefined;
  }
}

function allows(action: string, document: Document, options: Data, ...args: unknown[]): boolean {
  return (
    !!options.noHook || Hooks.call(`pre${action}${document.documentName}`, document, ...args, options, game.userId)
  );
}

function begin(action: Action, operation: Operation, defaults: Data = {}): Operation {
  const pack = operation.pack ?? operation.parent?.pack;
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium "${pack}"`);
  return { action, parent: null, render: true, modifiedTime: Date.now(), ...defaults, ...operation };
}

function existing({ documentName }: DocumentClass, id: unknown, { parent }: Operation): Document {
  const document = findDocument(documentName, parent ?? null, id as string);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist`);
  return document;
}

/** A write that is ready to go. It is `whole` unless something in it was invalid, vetoed or unchanged. */
interface Prepared {
  write: Write;
  whole: boolean;
}

function prepared({ documentName }: DocumentClass, data: Source[], operation: Operation, whole: boolean): Prepared {
  const { parent, ...options } = operation;
  const write = { action: options.action as Action, documentName, parentUuid: parent?.uuid ?? null, data, options };
  return { write, whole };
}

async function send(batch: Prepared[]): Promise<Document[][]> {
  const writes = batch.map(({ write }) => write).filter(({ data }) => data.length);
  if (!writes.length) return [];
  try {
    return await game.socket.request({ type: "write", writes }, (result) => (result as Written[]).map(applyWritten));
  } catch (error) {
    notify("error", messageOf(error));
    throw error;
  }
}

export const request = async (write: Promise<Prepared>): Promise<Document[]> => (await send([await write])).flat();

/** Builds a new document, refusing it when anything embedded in it is invalid. */
function build(Class: DocumentClass, data: Data, parent?: Document | null): Document {
  const document = new Class(data, { parent });
  if (Object.values(document.collections).some(({ invalidDocumentIds }) => invalidDocumentIds.size)) {
    throw new DataModelValidationError(`${Class.documentName} "${document.name}" holds invalid embedded documents`);
  }
  return document;
}

export async function prepareCreate(
  Class: DocumentClass,
  entries: (Data | Document)[],
  operation: Operation,
): Promise<Prepared> {
  const options = begin("create", operation, { renderSheet: false });
  const sources: Source[] = [];
  for (const entry of entries) {
    const data = expandObject(isPlain(entry) ? entry : entry.toObject());
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => build(Class, data, options.parent));
    if (!document) continue;
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (allows("Create", document, options, data)) sources.push(document._source);
  }
  return prepared(Class, sources, options, sources.length === entries.length);
}

export async function prepareUpdate(Class: DocumentClass, updates: Data[], operation: Operation): Promise<Prepared> {
  const options = begin("update", operation, { diff: true, recursive: true });
  const diffs: Source[] = [];
  for (const update of updates) {
    const document = existing(Class, update._id, options);
    const changes = Class.migrateDataSafe(expandObject(update), document._source);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!allows("Update", document, options, changes)) continue;
    const diff = unlessInvalid(() => document._diff(toKeyOperators(expandObject(changes)), options));
    if (diff && !(options.diff && isEmpty(diff))) diffs.push({ ...diff, _id: document.id });
  }
  return prepared(Class, diffs, options, diffs.length === updates.length);
}

export async function prepareDelete(Class: DocumentClass, ids: string[], operation: Operation): Promise<Prepared> {
  const options = begin("delete", operation);
  const collection =
    options.parent?.getEmbeddedCollection(Class.documentName) ?? game.collections.get(Class.documentName);
  const invalid = collection?.invalidDocumentIds;
  const doomed: Source[] = [];
  for (const _id of options.deleteAll ? [...(collection?.keys() ?? [])] : ids) {
    const document = invalid?.has(_id) ? undefined : existing(Class, _id, options);
    if ((await document?._preDelete(options, game.user)) === false) continue;
    if (!document || allows("Delete", document, options)) doomed.push({ _id });
  }
  return prepared(Class, doomed, options, doomed.length >= ids.length);
}

interface BatchOperation extends Operation {
  action: Action;
  documentName: string;
  data?: Data[];
  updates?: Data[];
  ids?: string[];
}

/** v14's `foundry.documents.modifyBatch`: one request, which a single veto cancels. */
export async function modifyBatch(operations: BatchOperation[]): Promise<Document[][]> {
  const batch: Prepared[] = [];
  for (const { documentName, data = [], updates = [], ids = [], ...operation } of operations) {
    const Class = documentClass(documentName);
    if (operation.action === "create") batch.push(await prepareCreate(Class, data, operation));
    else if (operation.action === "update") batch.push(await prepareUpdate(Class, updates, operation));
    else batch.push(await prepareDelete(Class, ids, operation));
  }
  return batch.every(({ whole }) => whole) ? send(batch) : [];
}
