import { batchWriter } from "../compat.ts";
import { together } from "./queue.ts";

/** One write, in the form that v14's `modifyBatch` takes. */
export type Operation = {
  documentName: "Actor" | "ActiveEffect";
  parent: object | null;
  psykanaCard?: string | undefined;
} & (
  | { action: "create"; data: object[]; keepId: boolean }
  | { action: "update"; updates: object[] }
  | { action: "delete"; ids: string[] }
);

async function writeAlone(operation: Operation): Promise<void> {
  const documents = getDocumentClass(operation.documentName as "Actor");
  const parent = operation.parent as TokenDocument | null;
  const { psykanaCard } = operation;
  if (operation.action === "delete") await documents.deleteDocuments(operation.ids, { parent });
  else if (operation.action === "update")
    await documents.updateDocuments(operation.updates, { parent, psykanaCard } as never);
  else await documents.createDocuments(operation.data as never, { parent, keepId: operation.keepId });
}

/** Makes writes that do not depend on one another, in one request where Foundry can. */
export async function writeAll(operations: Operation[]): Promise<void> {
  const batch = operations.length > 1 ? batchWriter() : undefined;
  // Foundry edits the operations that it is given.
  const written = await batch?.(operations.map((operation) => ({ ...operation })));
  // A module that vetoes one write cancels the whole batch, and must not spare everyone else.
  if (!written?.flat().length) await together(operations.map(writeAlone));
}
