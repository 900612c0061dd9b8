import { type Data, deepClone, isPlain, randomID } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { DocumentCollection } from "../documents/document-collection.ts";
import type { Document } from "../documents/document.ts";
import { configOf, documentClass, worldCollection } from "../game/state.ts";
import { ObjectField } from "./container-fields.ts";
import { DataField, type FieldContext, type FieldOptions } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";
import { StringField } from "./scalar-fields.ts";

/** A document's `system`, shaped by the data model of its subtype. */
export class TypeDataField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  #model(source?: Data): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[(source?.type as string | undefined) ?? "base"];
  }

  override migrateSource(value: unknown, { source }: FieldContext): void {
    if (isPlain(value)) this.#model(source)?.migrateDataSafe(value);
  }

  override initialize(value: Data, parent: DataModel): unknown {
    const Model = this.#model(parent._source);
    return Model ? new Model(value, { parent, adopt: true }) : deepClone(value);
  }

  override toObject(value: Data | DataModel): unknown {
    return isPlain(value) ? deepClone(value) : value.toObject(false);
  }

  protected override _cleanType(value: Data, { source }: FieldContext): Data {
    return this.#model(source)?.cleanData(value) ?? value;
  }

  protected override _validateType(value: Data, { source }: FieldContext): unknown {
    const Model = this.#model(source);
    return Model?.schema.validate(value) ?? Model?.validateJoint(value);
  }
}

/** Children validate themselves as they are built, so that one bad item does not cost its actor. */
export class EmbeddedCollectionField extends DataField {
  readonly documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  override migrateSource(value: unknown): void {
    if (!Array.isArray(value)) throw new Error(`The embedded collection "${this.name}" takes an array`);
    for (const child of value) if (isPlain(child)) documentClass(this.documentName).migrateDataSafe(child);
  }

  override initialize(sources: Source[], parent: Document): DocumentCollection {
    const collection = parent.collections[this.name as string] ?? new DocumentCollection(this.documentName, parent);
    parent.collections[this.name as string] = collection;
    collection._follow(sources);
    return collection;
  }

  override toObject(collection: DocumentCollection): Data[] {
    return collection.map((child) => child.toObject(false));
  }

  protected override _cleanType(children: (Data | Document)[]): Data[] {
    return children.map((child) => {
      const source = documentClass(this.documentName).cleanData(isPlain(child) ? child : child.toObject());
      return { ...source, _id: source._id ?? randomID() };
    });
  }
}

/** Stores the id of a world document, and takes the document too. */
export class IdField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, blank: false, nullable: true, ...options });
  }

  protected override _cast(value: unknown): string {
    return (value as { id?: string }).id ?? String(value);
  }

  protected override _validateType(value: string): void {
    if (!/^[A-Za-z0-9]{16}$/.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

/** Reads as the document that it names. `Document` defines the getter. */
export class ForeignDocumentField extends IdField {
  readonly documentName: string;

  constructor(documentName: string, options?: FieldOptions) {
    super(options);
    this.documentName = documentName;
  }

  resolve(id: string | null): Document | null {
    return worldCollection(this.documentName).get(id) ?? null;
  }

  override toObject(value: Document | null): unknown {
    return value?.id ?? null;
  }
}
