import { kindOf } from "../../common/hierarchy.ts";
import type { Data } from "../../common/objects.ts";
import { ObjectField, type Schema, SchemaField } from "../data/container-fields.ts";
import type { FieldOptions } from "../data/data-field.ts";
import { EmbeddedCollectionField, ForeignDocumentField, IdField, TypeDataField } from "../data/document-fields.ts";
import { BooleanField, DocumentUUIDField, NumberField, StringField } from "../data/scalar-fields.ts";
import { documentClass, game } from "../game/state.ts";

// Shorthands for the schemas of the core documents.

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const requiredName = (): StringField => new StringField({ required: true, blank: false });
export const author = (): IdField => new ForeignDocumentField("User", { initial: () => game.userId });

export function number(initial: number | null, options: FieldOptions = {}): NumberField {
  return new NumberField({ required: true, nullable: initial === null, initial, ...options });
}

export function image(icon: string | null): StringField {
  return new StringField({
    required: true,
    nullable: true,
    blank: false,
    initial: icon && `icons/svg/${icon}.svg`,
    validate: (path: string) => /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(path),
    validationError: "does not have a valid file extension",
  });
}

function stats(): SchemaField {
  const maybe = (): StringField => new StringField({ required: true, nullable: true });
  return new SchemaField({
    coreVersion: maybe(),
    systemId: maybe(),
    systemVersion: maybe(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: maybe(),
    compendiumSource: new DocumentUUIDField(),
    duplicateSource: new DocumentUUIDField(),
  });
}

/** Id, flags, stats, embedded collections and, where the document has subtypes, `type` and `system`. */
export function common(documentName: string): Schema {
  const { embedded = [], coreTypes } = kindOf(documentName);
  const schema: Schema = { _id: new IdField(), flags: new ObjectField() };
  if (documentName !== "Token") schema._stats = stats();
  if (coreTypes) {
    const choices = (): string[] => documentClass(documentName).TYPES;
    schema.type = new StringField({ required: true, initial: coreTypes[0], choices });
    schema.system = new TypeDataField(documentName);
  }
  for (const child of embedded) schema[kindOf(child).collection] = new EmbeddedCollectionField(child);
  return schema;
}

/** What every document listed in the sidebar has. */
export function listed(documentName: string, ownership: Data = { default: 0 }): Schema {
  return {
    ...common(documentName),
    name: requiredName(),
    folder: new ForeignDocumentField("Folder"),
    sort: number(0, { integer: true }),
    ownership: new ObjectField({ initial: ownership }),
  };
}

export function tokenAppearance(): Schema {
  const bar = (attribute: string | null): SchemaField =>
    new SchemaField({
      attribute: new StringField({ required: true, nullable: true, blank: false, initial: attribute }),
    });
  return {
    name: text(),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({ src: image("mystery-man") }),
    disposition: number(-1, { choices: [-2, -1, 0, 1] }),
    displayName: number(0),
    displayBars: number(0),
    bar1: bar(game.system.primaryTokenAttribute ?? null),
    bar2: bar(null),
    light: new SchemaField({ dim: number(0, { min: 0 }), bright: number(0, { min: 0 }) }),
    sight: new SchemaField({ enabled: flag(), range: number(0) }),
    flags: new ObjectField(),
  };
}
