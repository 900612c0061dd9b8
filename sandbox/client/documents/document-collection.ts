import { byId } from "../../common/hierarchy.ts";
import type { Data } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { Collection } from "../data/collection.ts";
import { documentClass } from "../game/state.ts";
import type { Document } from "./document.ts";

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly documentName: string;
  readonly model: Document | null;
  readonly #invalid = new Map<string, Source>();

  constructor(documentName: string, parent: Document | null = null) {
    super();
    this.documentName = documentName;
    this.model = parent;
  }

  get documentClass(): typeof Document {
    return documentClass(this.documentName);
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  get documentsByType(): Record<string, T[]> {
    const types = this.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.filter((document) => document.type === type)]));
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }

  /** Builds a stored document. One that fails validation is set aside, not dropped from the database. */
  _load(source: Source, context: Data = {}): T | undefined {
    try {
      const document = new this.documentClass(source, { parent: this.model, ...context }) as T;
      this.#invalid.delete(source._id);
      this.set(source._id, document);
      return document;
    } catch (error) {
      if (!this.#invalid.has(source._id))
        console.error(`Failed to initialize ${this.documentName} [${source._id}]`, error);
      this.#invalid.set(source._id, source);
      return undefined;
    }
  }

  /** Matches an embedded collection to its parent's source, keeping the documents that remain. */
  _follow(sources: Source[]): void {
    const wanted = byId(sources);
    for (const id of this.keys()) if (!wanted.has(id)) this.delete(id);
    for (const source of sources) {
      const existing = this.get(source._id);
      if (existing) existing._rebind(source);
      else this._load(source, { adopt: true });
    }
  }
}
