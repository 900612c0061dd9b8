import { compile } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import { reasonAgainst, Refusal } from "./refusal.ts";
import { copy, type Consequence, type Data, type Field, type Shape } from "./shape.ts";
import { label, t, type Phrase } from "./text.ts";

/** What a ruleset lets its data say. */
export interface Vocabulary {
  verbs: Record<string, { fields: Shape }>;
  terms: Record<string, readonly string[]>;
  /** The names that every formula may use. */
  variableNames: readonly string[];
}

export interface Problem {
  /** From the root of the data, as `effects.0.amount`. */
  path: string;
  text: Phrase;
}

type Path = (string | number)[];

/** Foundry stores nothing deeper than 32 levels. A step takes two, or four inside a choice's option. */
const DEEPEST_PATH = 2 * LIMITS.nesting;

const VARIABLE = /^[a-z][a-z0-9]*$/i;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

class Reader {
  readonly problems: Problem[] = [];
  readonly #declared = new Set<string>();
  readonly #used: { name: string; path: Path }[] = [];
  readonly #vocabulary: Vocabulary;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  group(shape: Shape, value: unknown, path: Path): Record<string, unknown> {
    const given = isRecord(value) ? value : {};
    if (value !== given) this.#report(path, t("invalid.kind"));
    for (const name of Object.keys(given)) {
      if (!Object.hasOwn(shape, name)) this.#report([...path, name], t("invalid.unknownField"));
    }
    const entries = Object.entries(shape).map(([name, field]) => [
      name,
      this.#read(field, given[name], [...path, name]),
    ]);
    return Object.fromEntries(entries) as Record<string, unknown>;
  }

  checkVariables(): void {
    for (const { name, path } of this.#used) {
      const known = this.#declared.has(name) || this.#vocabulary.variableNames.includes(name.replace(/^their\./, ""));
      if (!known) this.#report(path, t("invalid.variable", { name }));
    }
  }

  #read(field: Field, given: unknown, path: Path): unknown {
    const value = given === undefined ? copy(field.initial) : given;
    if (field.kind === "group") return this.group(field.fields, value, path);
    if (field.kind === "list") return this.#list(value, path, (entry, at) => this.#read(field.of, entry, at));
    if (field.kind === "consequences") return this.#list(value, path, (entry, at) => this.#consequence(entry, at));
    const leaf = field.kind === "formula" && typeof value === "number" ? String(value) : value;
    const problem = this.#check(field, leaf, path);
    if (problem) this.#report(path, problem);
    return leaf;
  }

  #list(value: unknown, path: Path, read: (entry: unknown, path: Path) => unknown): unknown[] {
    if (!Array.isArray(value)) this.#report(path, t("invalid.kind"));
    else if (value.length > LIMITS.listLength) this.#report(path, t("invalid.tooMany", { limit: LIMITS.listLength }));
    else return value.map((entry, index) => read(entry, [...path, index]));
    return [];
  }

  #consequence(value: unknown, path: Path): unknown {
    const { do: name, ...rest } = isRecord(value) ? value : { do: "" };
    const { verbs } = this.#vocabulary;
    const verb = typeof name === "string" && Object.hasOwn(verbs, name) ? verbs[name] : undefined;
    if (!verb) this.#report([...path, "do"], t("invalid.choice", { value: typeof name === "string" ? name : "" }));
    else if (path.length > DEEPEST_PATH) this.#report(path, t("invalid.nesting", { limit: LIMITS.nesting }));
    else return { do: name, ...this.group(verb.fields, rest, path) };
    return value;
  }

  #check(field: Field, value: unknown, path: Path): Phrase | undefined {
    if (field.kind === "records") return Array.isArray(value) ? undefined : t("invalid.kind");
    if (field.kind === "flag")
      return typeof value === "boolean" || (value === null && field.nullable) ? undefined : t("invalid.flag");
    if (field.kind === "number") {
      const { min = -Infinity, max = Infinity, fractional } = field;
      const fits = typeof value === "number" && (fractional || Number.isInteger(value)) && value >= min && value <= max;
      if (fits || (value === null && field.nullable)) return undefined;
      return t(fractional ? "invalid.decimal" : "invalid.number", { min, max });
    }
    if (typeof value !== "string") return t("invalid.kind");
    if (field.kind === "choice") return field.choices.includes(value) ? undefined : t("invalid.choice", { value });
    if (value.trim() === "") return "required" in field && field.required ? t("invalid.blank") : undefined;
    if (field.kind === "term" && !field.open && !this.#vocabulary.terms[field.list]?.includes(value)) {
      return t("invalid.choice", { value });
    }
    if (field.kind === "variable") {
      this.#declared.add(value);
      return VARIABLE.test(value) ? undefined : t("invalid.variableName");
    }
    if (field.kind !== "formula") return undefined;
    return reasonAgainst(() => this.#used.push(...compile(value).variables.map((name) => ({ name, path }))));
  }

  #report(path: Path, text: Phrase): void {
    this.problems.push({ path: path.join("."), text });
  }
}

/** Fills in defaults and lists everything that is wrong. The data is sound only when the list is empty. */
export function inspect<S extends Shape>(
  shape: S,
  value: unknown,
  vocabulary: Vocabulary,
): { data: Data<S>; problems: Problem[] } {
  const reader = new Reader(vocabulary);
  const data = reader.group(shape, value, []) as Data<S>;
  reader.checkVariables();
  return { data, problems: reader.problems };
}

/** Names the field that a problem is in. */
export function describeProblem({ path, text }: Problem): Phrase {
  const name = path.split(".").findLast((part) => !/^\d+$/.test(part)) ?? "";
  return t("invalid.at", { field: label(name), problem: text });
}

/** Fills in defaults, or refuses with the first problem. */
export function parse<S extends Shape>(shape: S, value: unknown, vocabulary: Vocabulary): Data<S> {
  const { data, problems } = inspect(shape, value, vocabulary);
  if (problems[0]) throw new Refusal(describeProblem(problems[0]));
  return data;
}

function slimmed(field: Field, value: unknown, vocabulary: Vocabulary): unknown {
  if (typeof value !== "object" || !value) return value;
  if (field.kind === "group") return withoutDefaults(field.fields, value, vocabulary);
  if (!Array.isArray(value)) return value;
  if (field.kind === "list") return value.map((entry) => slimmed(field.of, entry, vocabulary));
  if (field.kind !== "consequences") return value;
  return (value as Consequence[]).map((step) =>
    withoutDefaults(vocabulary.verbs[step.do]?.fields ?? {}, step, vocabulary),
  );
}

/** Leaves out of sound data what `withDefaults` would put back, which is most of it. */
export function withoutDefaults(shape: Shape, data: object, vocabulary: Vocabulary): Record<string, unknown> {
  const entries = Object.entries(data).flatMap(([name, value]: [string, unknown]): [string, unknown][] => {
    const field = shape[name];
    if (!field) return [[name, value]];
    return JSON.stringify(value) === JSON.stringify(field.initial) ? [] : [[name, slimmed(field, value, vocabulary)]];
  });
  return Object.fromEntries(entries);
}
