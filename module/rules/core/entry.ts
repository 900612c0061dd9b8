import { compile } from "./formula.ts";
import { slugify } from "./ids.ts";
import { completed, type Meter } from "./meters.ts";
import { describeProblem, type Problem } from "./parse.ts";
import { reasonAgainst, Refusal } from "./refusal.ts";
import type { Rules, Ruleset } from "./ruleset.ts";
import { defaults, field, type Field, type Shape } from "./shape.ts";
import { bySpelling, fold, withoutUnit, type Language } from "./spelling.ts";
import { label, t, type Phrase } from "./text.ts";

type Values = Record<string, unknown>;

export interface EntryContext extends Language {
  ruleset: Pick<Ruleset, "unit">;
  rules: Pick<Rules, "verbs" | "terms">;
  /** The names of the skills that a test may name besides the ruleset's own terms. */
  skills?: () => string[];
}

const isRecord = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Forms and files learn this from `inspect`. A macro's write does not pass through that. */
function badDistance({ distance, kind }: Field, value: unknown): Phrase | undefined {
  if (!distance || typeof value !== "string" || !value) return undefined;
  return kind === "number" || reasonAgainst(() => compile(value)) ? t("invalid.distance", { value }) : undefined;
}

/**
 * Reads what a person enters, on a form, in a file or through a macro. It is stricter than `inspect`, which must go on
 * accepting whatever is stored already.
 */
export class EntryReader {
  readonly #context: EntryContext;
  readonly #spellings = new Map<string, Map<string, string>>();

  constructor(context: EntryContext) {
    this.#context = context;
  }

  /** The value as it should be stored: `WP` is `willpower`, and `30 m` is 30. Anything else is left as it is. */
  understood(of: Field, value: unknown): unknown {
    if (typeof value !== "string") return this.#mapParts(of, value, (inner, part) => this.understood(inner, part));
    if (of.kind === "term") return this.#term(of.list, value) ?? value;
    if (!of.distance) return value;
    const length = withoutUnit(value.trim(), this.#context.ruleset.unit);
    return of.kind === "number" && /^\d+$/.test(length) ? Number(length) : length;
  }

  /** What is well formed, but could never work. */
  problems(shape: Shape, data: object): Problem[] {
    return this.#search(shape, data, (of, value) => this.#objection(of, value));
  }

  #search(shape: Shape, data: object, objection: (of: Field, value: unknown) => Phrase | undefined): Problem[] {
    const problems: Problem[] = [];
    const visit = (of: Field, value: unknown, path: string[]): void => {
      const text = objection(of, value);
      if (text) problems.push({ path: [...path, ...(of.meter ? ["value"] : [])].join("."), text });
      this.#mapParts(of, value, (inner, part, key) => visit(inner, part, [...path, key]));
    };
    visit(field.group(shape), data, []);
    return problems;
  }

  /** Gives changes to stored data as they should be written, or refuses them. With nothing `stored`, the data is new. */
  accept(shape: Shape, given: Values, stored?: Values): Values {
    const before: Values = stored ?? defaults(shape);
    const changes = this.understood(field.group(shape), given) as Values;
    const after = { ...before };
    for (const [name, value] of Object.entries(changes)) {
      const old = before[name];
      if (shape[name]?.meter && isRecord(value)) changes[name] = completed(value, old as Meter, !stored);
      after[name] = isRecord(old) && isRecord(value) ? { ...old, ...(changes[name] as Values) } : value;
    }
    const mistakes = (data: Values): Problem[] =>
      this.#search(shape, data, (of, value) => this.#objection(of, value) ?? badDistance(of, value));
    // A mistake that is stored already must not stand in the way of other edits, or of moving its step.
    const known = new Set(mistakes(before).map(({ text }) => JSON.stringify(text)));
    const fresh = mistakes(after).find(({ text }) => !known.has(JSON.stringify(text)));
    if (!fresh) return changes;
    const meter = fresh.path.replace(/\.value$/, "");
    throw new Refusal(describeProblem({ ...fresh, path: meter }));
  }

  #objection(of: Field, value: unknown): Phrase | undefined {
    if (of.meter && isRecord(value)) {
      const [held, max] = [Number(value.value), Number(value.max)];
      return held > max ? t("invalid.overMaximum", { value: held, max }) : undefined;
    }
    if (of.kind !== "term" || of.list !== "tests" || typeof value !== "string" || !value.trim()) return undefined;
    const { rules, skills } = this.#context;
    if (rules.terms.tests.includes(value) || skills?.().some((name) => slugify(name) === slugify(value)))
      return undefined;
    return t(skills ? "invalid.testOrSkill" : "invalid.test", { value, tests: rules.terms.tests.map(label) });
  }

  #term(list: string, word: string): string | undefined {
    const terms = this.#context.rules.terms[list] ?? [];
    if (terms.includes(word)) return word;
    const spellings = this.#spellings.get(list) ?? bySpelling(terms, this.#context);
    this.#spellings.set(list, spellings);
    return spellings.get(fold(word));
  }

  /** Maps the parts of a group or a list. A value that has none, or is of the wrong kind, comes back as it is. */
  #mapParts(of: Field, value: unknown, map: (of: Field, part: unknown, key: string) => unknown): unknown {
    if (of.kind === "group" && isRecord(value)) {
      const parts = Object.entries(value).map(([name, part]) => {
        const inner = Object.hasOwn(of.fields, name) ? of.fields[name] : undefined;
        return [name, inner ? map(inner, part, name) : part];
      });
      return Object.fromEntries(parts);
    }
    if (!Array.isArray(value) || (of.kind !== "list" && of.kind !== "consequences")) return value;
    return value.map((part: unknown, index) =>
      map(of.kind === "list" ? of.of : this.#stepField(part), part, `${index}`),
    );
  }

  #stepField(step: unknown): Field {
    const verb = isRecord(step) && typeof step.do === "string" ? this.#context.rules.verbs[step.do] : undefined;
    return field.group(verb?.fields ?? {});
  }
}
