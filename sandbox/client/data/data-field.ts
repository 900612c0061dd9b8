import { type Data, deepClone } from "../../common/objects.ts";
import type { DataModel } from "./data-model.ts";

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?: (value: never, options: Data) => unknown;
}

export interface FieldContext {
  /** The data of the whole model that holds the field. */
  source?: Data;
}

export class DataModelValidationError extends Error {}

/** What validation found: each line starts with the path below the field, if there is one. */
export class ValidationFailure {
  readonly problems: { path: string[]; message: string }[];

  constructor(problems: ValidationFailure["problems"]) {
    this.problems = problems;
  }

  static among(results: [key: string, ValidationFailure | undefined][]): ValidationFailure | undefined {
    const problems = results.flatMap(
      ([key, failure]) => failure?.problems.map(({ path, message }) => ({ path: [key, ...path], message })) ?? [],
    );
    return problems.length ? new ValidationFailure(problems) : undefined;
  }

  toString(): string {
    return this.problems.map(({ path, message }) => (path.length ? `${path.join(".")}: ` : "") + message).join("\n");
  }

  asError(): Error {
    return new DataModelValidationError(this.toString());
  }
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare name?: string;
  declare parent?: DataField;
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Object.assign(this, { [key]: key in options ? options[key] : fallback });
    }
  }

  static get _defaults(): Data {
    const texts = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, initial: undefined, readonly: false, gmOnly: false, ...texts };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty(source);
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === undefined || (value === null && !this.nullable)) value = this.getInitialValue(context.source);
    if (value === undefined || value === null) return value;
    const cast = this._cast(value);
    return cast === null ? null : this._cleanType(cast, context);
  }

  validate(value: unknown, context: FieldContext = {}): ValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const failure = this._validateType(value, context);
      if (failure instanceof ValidationFailure) return failure;
      if (this.options.validate?.(value as never, { ...context }) === false) throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      return new ValidationFailure([{ path: [], message: (error as Error).message }]);
    }
  }

  initialize(value: unknown, _model?: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  /** Lets models nested in the field migrate their part of the data. */
  migrateSource?(value: unknown, context: FieldContext): void;

  /** The value of a required field that has no initial one. */
  protected _empty(_source?: Data): unknown {
    return undefined;
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  /** Throws, or returns the failures of inner fields. */
  protected _validateType(_value: unknown, _context: FieldContext): unknown {
    return undefined;
  }

  protected _adopt(field: DataField, name: string): DataField {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already has a parent and may not be reused`);
    return Object.assign(field, { name, parent: this });
  }
}
