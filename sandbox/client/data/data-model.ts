import { applyChanges, changesBetween } from "../../common/changes.ts";
import { type Data, deepClone, expandObject, isPlain, mapValues } from "../../common/objects.ts";
import { type Schema, SchemaField } from "./container-fields.ts";
import { DataModelValidationError, ValidationFailure } from "./data-field.ts";
import { fromKeyOperators, toKeyOperators } from "./operators.ts";

export interface ModelContext extends Data {
  parent?: DataModel | null;
  /** The data is already clean, and becomes the model's source without a copy. */
  adopt?: boolean;
}

export interface UpdateOptions extends Data {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** The cleaned values of exactly those keys that the changes name. */
function named(changes: Data, cleaned: Data): Data {
  const present = Object.entries(changes).filter(([key]) => key in cleaned);
  return mapValues(Object.fromEntries(present), (value, key) =>
    isPlain(value) && isPlain(cleaned[key]) ? named(value, cleaned[key]) : cleaned[key],
  );
}

function overlay(base: Data, top: Data): Data {
  const merge = (value: unknown, key: string): unknown =>
    isPlain(value) && isPlain(base[key]) ? overlay(base[key], value) : value;
  return { ...base, ...mapValues(top, merge) };
}

// Fields are declared, not initialised, here and in subclasses: the constructor has filled them by then.
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, context: ModelContext = {}) {
    const given = data instanceof DataModel ? data.toObject() : data;
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    const source = context.adopt ? given : new.target.cleanData(new.target.migrateDataSafe(expandObject(given)));
    Object.defineProperty(this, "_source", { value: source, writable: true });
    if (!(context.adopt && this instanceof TypeDataModel)) this.validate();
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this) as SchemaField;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** `whole` supplies the subtype when the data is a partial update. */
  static migrateDataSafe(source: Data, whole = source): Data {
    if (!isPlain(this.migrateData(source))) throw new Error(`${this.name}.migrateData must return the data`);
    for (const [name, field] of this.schema.entries()) {
      if (source[name]) field.migrateSource?.(source[name], { source: whole });
    }
    return source;
  }

  static validateJoint(_source: Data): void {
    // Subclasses throw here when fields contradict each other.
  }

  static fromSource(source: Data, context?: ModelContext): DataModel {
    return new this(source, context);
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {
    // Subclasses read their construction options here.
  }

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      (this as unknown as Data)[name] = field.initialize(this._source[name], this);
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Throws when the model is invalid, or would be after the changes. */
  validate({ changes }: { changes?: Data } = {}): boolean {
    if (changes) this.updateSource(changes, { dryRun: true });
    else this._validateKeys(this._source, this.schema.keys());
    return true;
  }

  protected _validateKeys(source: Data, keys: string[]): void {
    const failure = ValidationFailure.among(
      keys.map((key) => [key, this.schema.get(key)?.validate(source[key], { source })]),
    );
    if (failure) throw new DataModelValidationError(`${this.constructor.name} validation errors:\n${String(failure)}`);
    (this.constructor as typeof DataModel).validateJoint(source);
  }

  /** Cleans and validates changes in their stored spelling, and returns what would really change. */
  _diff(changes: Data, { diff = true, recursive = true }: UpdateOptions = {}): Data {
    if (!recursive) changes = Object.fromEntries(Object.entries(changes).map(([key, value]) => [`==${key}`, value]));
    const keys = Object.keys(changes)
      .map((key) => key.replace(/^[-=]=/, ""))
      .filter((key) => this.schema.has(key));
    const before = Object.fromEntries(keys.map((key) => [key, this._source[key]]));
    const merged = applyChanges(deepClone(before), changes);
    const source = { ...this._source, ...merged };
    const after = mapValues(before, (_old, key) => this.schema.get(key)?.clean(merged[key], { source }));
    this._validateKeys({ ...source, ...after }, keys);
    return overlay(diff ? {} : named(changes, after), changesBetween(before, after));
  }

  protected _commit(changes: Data): void {
    applyChanges(this._source, changes);
  }

  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const migrated = (this.constructor as typeof DataModel).migrateDataSafe(expandObject(changes), this._source);
    const diff = this._diff(toKeyOperators(migrated), options);
    if (!options.dryRun) {
      this._commit(diff);
      this._initialize();
    }
    return fromKeyOperators(diff);
  }

  clone(changes: Data = {}, context: ModelContext = {}): DataModel | Promise<DataModel | undefined> {
    const data = applyChanges(this.toObject(), toKeyOperators(expandObject(changes)));
    return new (this.constructor as typeof DataModel)(data, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this as unknown as Data) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The methods that documents and their system data share; overrides call them through `super`. */
export class LifecycleModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}

  _preCreate(_data: Data, _options: Data, _user: DataModel): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(_changes: Data, _options: Data, _user: DataModel): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: Data, _user: DataModel): Promise<unknown> {
    return Promise.resolve();
  }
}

export class TypeDataModel extends LifecycleModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }
}
