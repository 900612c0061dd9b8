import { refuse } from "../rules/core/refusal.ts";
import { same } from "../rules/core/same.ts";

export type Source = Record<string, unknown> & { _id: string };

/** The little of a document that importing needs, which is the same for every kind. */
export interface Stored {
  id: string;
  uuid: string;
  name: string;
  type?: string;
  visible: boolean;
  isOwner: boolean;
  toObject(): Source;
}

interface Operation {
  parent: Stored | null;
  [option: string]: unknown;
}

interface Backend {
  createDocuments(data: object[], operation: Operation): Promise<Stored[]>;
  updateDocuments(changes: object[], operation: Operation): Promise<Stored[]>;
  deleteDocuments(ids: string[], operation: Operation): Promise<Stored[]>;
}

/** A collection of the world, or one inside a document. */
export interface Shelf {
  documentName: "Actor" | "Item" | "RollTable" | "TableResult";
  parent: Stored | null;
  documents: { contents: Stored[]; get(id: string): Stored | undefined };
}

export const shelfOf = (documentName: Shelf["documentName"], documents: object, parent: object | null = null): Shelf =>
  ({ documentName, documents, parent }) as Shelf;

/** Foundry builds a batch's documents without a pause, so a batch holds only this many, counting those within them. */
const BATCH = 50;
/** An item of an actor is checked against all the others, which costs more. */
const CARRIED = 5;
/** Each field that is given is written whole, so that writing the old one back leaves no trace. */
const WHOLE = { diff: false, recursive: false, psykanaImport: true };

const backend = ({ documentName }: Shelf): Backend => getDocumentClass(documentName) as unknown as Backend;

function batchesOf<T extends object>({ documentName, parent }: Shelf, entries: T[]): T[][] {
  const batches: T[][] = [];
  let room = 0;
  for (const entry of entries) {
    const { items = [], results = [] } = entry as Partial<Record<"items" | "results", unknown[]>>;
    const size = parent && documentName === "Item" ? CARRIED : 1 + items.length + results.length;
    if (size > room) {
      batches.push([]);
      room = BATCH;
    }
    batches.at(-1)?.push(entry);
    room -= size;
  }
  return batches;
}

/** Foundry has no transactions, so this remembers how to take back each write before it is sent. */
export class Transaction {
  readonly #undo: (() => Promise<unknown>)[] = [];
  readonly #onProgress: (written: number) => void;
  #written = 0;

  constructor(onProgress: (written: number) => void) {
    this.#onProgress = onProgress;
  }

  async create(shelf: Shelf, sources: Source[]): Promise<void> {
    const { parent, documents } = shelf;
    await this.#inBatches(shelf, sources, (batch, render) => {
      // A write can land although its answer is an error, so ask the collection what is there.
      const landed = (): string[] => batch.map(({ _id }) => _id).filter((id) => documents.get(id));
      this.#undo.push(() => backend(shelf).deleteDocuments(landed(), { parent }));
      return backend(shelf).createDocuments(batch, { parent, render, keepId: true });
    });
  }

  async update(shelf: Shelf, changes: Source[]): Promise<void> {
    const { parent, documents } = shelf;
    await this.#inBatches(shelf, changes, (batch, render) => {
      const current = (): object[] =>
        batch.map((change) => {
          const source = documents.get(change._id)?.toObject();
          return Object.fromEntries(Object.keys(change).map((key) => [key, source?.[key]]));
        });
      const before = current();
      this.#undo.push(async () => {
        if (same(current(), before)) return;
        await backend(shelf).updateDocuments(before, { parent, ...WHOLE });
      });
      return backend(shelf).updateDocuments(batch, { parent, render, ...WHOLE });
    });
  }

  async delete(shelf: Shelf, doomed: Stored[]): Promise<void> {
    const { parent, documents } = shelf;
    await this.#inBatches(shelf, doomed, (batch) => {
      const sources = batch.map((document) => document.toObject());
      const gone = (): Source[] => sources.filter(({ _id }) => !documents.get(_id));
      this.#undo.push(() => backend(shelf).createDocuments(gone(), { parent, keepId: true }));
      return backend(shelf).deleteDocuments(
        batch.map(({ id }) => id),
        { parent },
      );
    });
  }

  /** Takes back all that it can, and says whether that was everything. */
  async rollBack(): Promise<boolean> {
    let whole = true;
    for (const undo of this.#undo.toReversed()) await undo().catch(() => (whole = false));
    return whole;
  }

  /** Only the last batch has the directory drawn again, which would otherwise cost more than the writes. */
  async #inBatches<T extends object>(
    shelf: Shelf,
    entries: T[],
    write: (batch: T[], render: boolean) => Promise<Stored[]>,
  ): Promise<void> {
    const batches = batchesOf(shelf, entries);
    for (const batch of batches) {
      const written = await write(batch, batch === batches.at(-1));
      // A hook that vetoes a document, or data that Foundry finds invalid, throws nothing.
      if (written.length < batch.length) refuse("exchange.refusal.vetoed");
      this.#onProgress((this.#written += batch.length));
    }
  }
}
