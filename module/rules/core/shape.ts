/**
 * One description of stored data gives its TypeScript type, its Foundry schema, its form, its validation in the pack
 * build and its spreadsheet columns. A field's label is `label.<name>` in `lang/`; so is each choice's.
 */
export type Field<T = unknown> = FieldKind & {
  initial: T;
  /** Kept by the system: no form or spreadsheet shows it. */
  internal?: boolean;
  /** A number of an item that its owner may read, and only a GM may change. */
  gm?: boolean;
  /** A number or a formula that may be entered with the ruleset's unit after it. */
  distance?: boolean;
  /** A `{ value, max }` group whose value nobody may enter above its maximum. */
  meter?: boolean;
};

export type FieldKind =
  | { kind: "number"; min?: number; max?: number; nullable?: boolean; fractional?: boolean }
  | { kind: "flag"; nullable?: boolean }
  | { kind: "text" | "html" | "consequences" | "records" }
  | { kind: "formula"; required?: boolean }
  /** Declares a name that formulas in the same document may use as `@name`. */
  | { kind: "variable" }
  | { kind: "link"; documentName: string }
  | { kind: "choice"; choices: readonly string[] }
  /** A word from one of the ruleset's `terms`. An open one may be any word, with the list as suggestions. */
  | { kind: "term"; list: string; open?: boolean; required?: boolean }
  | { kind: "group"; fields: Shape }
  | { kind: "list"; of: Field };

export type Shape = Record<string, Field>;

export type Data<S extends Shape> = { [K in keyof S]: S[K]["initial"] };

/** One step of the vocabulary in `verbs/`: `{ do: "damage", amount: "1d10" }`. */
export interface Consequence {
  do: string;
  [field: string]: unknown;
}

export function defaults<S extends Shape>(shape: S): Data<S> {
  const initials = Object.entries(shape).map(([name, { initial }]) => [name, initial]);
  return copy(Object.fromEntries(initials) as Data<S>);
}

function filled(field: Field, value: unknown): unknown {
  if (value === undefined) return field.initial;
  if (field.kind === "group") return withDefaults(field.fields, value as object);
  return field.kind === "list" ? (value as unknown[]).map((entry) => filled(field.of, entry)) : value;
}

/** Fills in what sound data has left out, in its lists and groups too, as data written by a macro may. */
export function withDefaults<S extends Shape>(shape: S, data: object): Data<S> {
  const given = data as Record<string, unknown>;
  const entries = Object.entries(shape).map(([name, field]) => [name, filled(field, given[name])]);
  return { ...given, ...Object.fromEntries(entries) } as Data<S>;
}

function copyValue(value: unknown): unknown {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  // Adding 0 turns −0 into 0.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== "object") return undefined;
  if (Array.isArray(value)) return value.map((entry) => copyValue(entry) ?? null);
  if ("toJSON" in value || Object.hasOwn(value, "__proto__")) return JSON.parse(JSON.stringify(value));
  const result: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const entry = copyValue((value as Record<string, unknown>)[key]);
    if (entry !== undefined) result[key] = entry;
  }
  return result;
}

/** What storing the data as JSON would give back. Every change copies its actor, so this does without the text. */
export const copy = <T>(data: T): T => copyValue(data) as T;

export const field = {
  /** A whole number, by default not below 0. */
  number: (initial = 0, min = 0, max = 1_000_000): Field<number> => ({ kind: "number", initial, min, max }),
  /** A number from 0 that need not be whole, such as a weight. */
  decimal: (initial = 0): Field<number> => ({ kind: "number", initial, min: 0, max: 1_000_000, fractional: true }),
  /** A whole number that may be left blank. */
  optionalNumber: (min = 0, max = 1_000_000): Field<number | null> => ({
    kind: "number",
    initial: null,
    nullable: true,
    min,
    max,
  }),
  flag: (initial = false): Field<boolean> => ({ kind: "flag", initial }),
  text: (initial = ""): Field<string> => ({ kind: "text", initial }),
  html: (): Field<string> => ({ kind: "html", initial: "" }),
  formula: (initial = "", required = initial !== ""): Field<string> => ({ kind: "formula", initial, required }),
  variable: (initial = ""): Field<string> => ({ kind: "variable", initial }),
  link: (documentName: string): Field<string> => ({ kind: "link", documentName, initial: "" }),
  /** The first choice is the default. */
  choice: <const C extends string>(...choices: [C, ...C[]]): Field<C> => ({
    kind: "choice",
    choices,
    initial: choices[0],
  }),
  term: (list: string, options: { open?: boolean; required?: boolean } = {}): Field<string> => ({
    kind: "term",
    list,
    initial: "",
    ...options,
  }),
  group: <S extends Shape>(fields: S): Field<Data<S>> => ({ kind: "group", fields, initial: defaults(fields) }),
  list: <T>(of: Field<T>): Field<T[]> => ({ kind: "list", of, initial: [] }),
  consequences: (): Field<Consequence[]> => ({ kind: "consequences", initial: [] }),
  /** Objects that only rules write. The `id` lets undo find one again. Their keys must hold no dots. */
  records: <T extends { id: string }>(): Field<T[]> => ({ kind: "records", initial: [], internal: true }),
  distance: <T>(inner: Field<T>): Field<T> => ({ ...inner, distance: true }),
  internal: <T>(inner: Field<T>): Field<T> => ({ ...inner, internal: true }),
};

/** A `{ value, max }` pair, which Foundry can show as a token bar. */
export const meter = (max = 0): Field<{ value: number; max: number }> => ({
  ...field.group({ value: field.number(max), max: field.number(max) }),
  meter: true,
});
