import { type Data, deepClone, isPlain, mapValues } from "../../common/objects.ts";
import { DataField, type FieldContext, type FieldOptions, ValidationFailure } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";

export type Schema = Record<string, DataField>;

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }

  protected override _empty(): Data {
    return {};
  }

  protected override _cast(value: unknown): Data {
    const model = value as Partial<DataModel>;
    if (typeof model.toObject === "function") return model.toObject();
    return isPlain(value) ? value : {};
  }

  protected override _validateType(value: unknown, _context: FieldContext): unknown {
    if (!isPlain(value)) throw new Error("must be an object");
    return undefined;
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  override initialize(value: Data | null, model?: DataModel): unknown {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: Data | null): unknown {
    return value && mapValues(value, (entry) => this.element.toObject(entry));
  }

  protected override _cleanType(value: Data, context: FieldContext): Data {
    const kept = Object.entries(value).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, context));
  }

  protected override _validateType(value: Data, context: FieldContext): unknown {
    super._validateType(value, context);
    const entries = Object.entries(value);
    return ValidationFailure.among(entries.map(([key, entry]) => [key, this.element.validate(entry, context)]));
  }
}

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options?: FieldOptions) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this._adopt(field, name)) as Schema;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  getField(path: string | string[]): DataField | undefined {
    const step = (field: DataField | undefined, name: string): DataField | undefined =>
      field instanceof SchemaField ? field.get(name) : (field as ArrayField | undefined)?.element;
    return (Array.isArray(path) ? path : path.split(".")).reduce(step, this);
  }

  override initialize(value: Data | null, model?: DataModel): unknown {
    return value && mapValues(this.fields, (field, name) => field.initialize(value[name], model));
  }

  override toObject(value: Data | null): unknown {
    return value && mapValues(this.fields, (field, name) => field.toObject(value[name]));
  }

  protected override _empty(): Data {
    return {};
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "object" && !Array.isArray(value) ? value : {};
  }

  protected override _cleanType(value: Data, { source = value }: FieldContext): Data {
    return mapValues(this.fields, (field, name) => field.clean(value[name], { source }));
  }

  protected override _validateType(value: Data, { source = value }: FieldContext): unknown {
    return ValidationFailure.among(this.entries().map(([key, field]) => [key, field.validate(value[key], { source })]));
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override initialize(value: unknown[] | null, model?: DataModel): unknown {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }

  override toObject(value: Iterable<unknown> | null): unknown {
    return value && Array.from(value, (entry) => this.element.toObject(entry));
  }

  protected override _empty(): unknown[] {
    return [];
  }

  /** A form sends an array as an object with numeric keys. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
    if (!isPlain(value)) return [value];
    const array: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) array[Number(key)] = entry;
    return [...array];
  }

  protected override _cleanType(value: unknown[], context: FieldContext): unknown[] {
    return value.map((entry) => this.element.clean(entry, context));
  }

  protected override _validateType(value: unknown[], context: FieldContext): unknown {
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    return ValidationFailure.among(value.map((entry, i) => [String(i), this.element.validate(entry, context)]));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown[] | null, model?: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}
