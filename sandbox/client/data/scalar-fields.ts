import type { Data } from "../../common/objects.ts";
import { parseUuid } from "../documents/uuid.ts";
import { DataField, type FieldOptions } from "./data-field.ts";

type Choices = unknown[] | Data | (() => unknown[] | Data);

function checkChoice(choices: Choices | undefined, value: string | number): void {
  const offered = typeof choices === "function" ? choices() : choices;
  if (!offered || (Array.isArray(offered) ? offered.includes(value) : Object.hasOwn(offered, value))) return;
  throw new Error(`${value} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  declare choices?: Choices;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: number): number {
    if (this.integer) value = Math.round(value);
    if (this.step) value = Number((Math.round(value / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: number): void {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? value)) throw new Error(`cannot be less than ${this.min}`);
    if (value > (this.max ?? value)) throw new Error(`cannot be greater than ${this.max}`);
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices?: Choices;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.blank = options.blank === true;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  override clean(...[value, context]: Parameters<DataField["clean"]>): unknown {
    if (typeof value === "string" && this.trim) value = value.trim();
    return super.clean(value === "" && !this.blank ? null : value, context);
  }

  protected override _empty(): unknown {
    return this.blank ? "" : undefined;
  }

  protected override _cast(value: unknown): string {
    return String(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value) checkChoice(this.choices, value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class DocumentUUIDField extends StringField {
  declare type?: string;
  declare embedded?: boolean;

  static override get _defaults(): Data {
    const own = { required: true, blank: false, nullable: true, initial: null, type: undefined, embedded: undefined };
    return { ...super._defaults, ...own };
  }

  protected override _validateType(value: string): void {
    super._validateType(value);
    if (!value) return;
    const parsed = parseUuid(value);
    if (!parsed || !/^[A-Za-z0-9]{16}$/.test(parsed.id)) throw new Error("must be a valid UUID");
    if (this.type && parsed.type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded === !parsed.embedded.length) throw new Error(`must ${this.embedded ? "" : "not "}be embedded`);
  }
}
