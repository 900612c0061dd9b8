import { refuse } from "../../rules/core/refusal.ts";
import type { Consequence, Field, Shape } from "../../rules/core/shape.ts";
import { bySpelling, fold, synonyms, withoutUnit } from "../../rules/core/spelling.ts";
import { label } from "../../rules/core/text.ts";
import type { Context } from "./reading.ts";
import { excerpt, paragraphs } from "./text.ts";

const NOTHING = /^(?:[-–—]*|n\/a)$/i;
/** A target number may be written `7+`, and a spreadsheet may show 7 as `7,00` or `7.0E+00`. */
const FIGURE = /^([+-]?\d+(?:[.,]\d+)?(?:e[+-]\d+)?)\+?$/i;
const THOUSANDS = /^[+-]?\d{1,3}[.,'\s]\d{3}$/;

/** Undoes what typography does to figures: odd spaces and dashes, and full-width digits. */
export const plainFigures = (cell: string): string =>
  cell
    .replaceAll("″", '"')
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ");

export const isNothing = (cell: string): boolean => NOTHING.test(cell);

const isStructured = (field: Field): boolean =>
  field.kind === "consequences" || field.kind === "group" || (field.kind === "list" && isStructured(field.of));

/** Turns cells into values. It only reads: whether a value is allowed is for `inspect` to say. */
export class CellReader {
  readonly #context: Context;
  readonly #vocabularies = new Map<readonly string[], Map<string, string>>();
  readonly #flags = ["yes", "no"];
  readonly #noDistance: Set<string>;

  constructor(context: Context) {
    this.#context = context;
    this.#noDistance = new Set(synonyms("noDistance", context).map(fold));
  }

  /** Words where the field wants data: effects that a GM wrote out, or a range of "Touch". */
  isProse(cell: string, field: Field): boolean {
    if (isStructured(field)) return !isNothing(cell) && !/^[[{]/.test(cell);
    const mayBeBlank = field.kind === "formula" ? !field.required : field.kind === "number" && field.nullable === true;
    return mayBeBlank && this.#noDistance.has(fold(cell));
  }

  /** Undefined leaves the field at its default. Refuses a cell that cannot be read. */
  read(cell: string, field: Field, html = false): unknown {
    const { kind } = field;
    if (kind === "html") return html ? this.#context.sanitize(cell) : paragraphs(cell);
    if (kind === "text") return cell;
    if (isNothing(cell)) return this.#blank(field);
    if (kind === "number") return this.#number(cell);
    if (kind === "formula") return this.#withoutUnit(cell);
    if (kind === "flag") return this.#choose(cell, this.#flags) === "yes";
    if (kind === "choice") return this.#choose(cell, field.choices);
    if (kind === "term") return this.#choose(cell, this.#context.rules.terms[field.list] ?? [], field.open);
    if (kind === "variable" || kind === "link") return cell;
    if (kind !== "list" || /^[[{]/.test(cell)) return readJson(cell);
    const entries = cell.split(/[,;\n]/).map((entry) => entry.trim());
    return entries.filter(Boolean).map((entry) => this.read(entry, field.of));
  }

  #blank(field: Field): unknown {
    if (field.kind === "number") return field.nullable ? null : undefined;
    const needed = field.kind === "choice" || ("required" in field && field.required);
    if (Array.isArray(field.initial)) return [];
    return typeof field.initial === "string" && !needed ? "" : undefined;
  }

  #withoutUnit(cell: string): string {
    const text = withoutUnit(cell, this.#context.ruleset.unit);
    return THOUSANDS.test(text) ? refuse("exchange.cell.thousands", { value: cell }) : text;
  }

  #number(cell: string): number {
    const figure = Number(FIGURE.exec(this.#withoutUnit(plainFigures(cell)))?.[1]?.replace(",", "."));
    return Number.isInteger(figure) ? figure : refuse("exchange.cell.number", { value: excerpt(cell) });
  }

  #choose(cell: string, choices: readonly string[], open = false): string {
    if (choices.includes(cell)) return cell;
    const words = this.#vocabularies.get(choices) ?? bySpelling(choices, this.#context);
    this.#vocabularies.set(choices, words);
    const chosen = words.get(fold(cell)) ?? (open ? cell : undefined);
    return chosen ?? refuse("exchange.cell.choice", { value: excerpt(cell), choices: choices.map(label) });
  }
}

function readJson(cell: string): unknown {
  try {
    const value: unknown = JSON.parse(cell);
    return Array.isArray(value) ? value : [value];
  } catch {
    return refuse("exchange.cell.json", { value: excerpt(cell) });
  }
}

/** Leaves out every default, which reading puts back, so that a person can follow the cell. */
function compact(value: unknown, field: Field, context: Context): unknown {
  const group = (data: object, shape: Shape): object => {
    const entries = Object.entries(data).flatMap(([name, inner]: [string, unknown]) => {
      const of = Object.hasOwn(shape, name) ? shape[name] : undefined;
      if (!of) return [[name, inner]];
      return JSON.stringify(inner) === JSON.stringify(of.initial) ? [] : [[name, compact(inner, of, context)]];
    });
    return Object.fromEntries(entries) as object;
  };
  if (typeof value !== "object" || value === null) return value;
  if (field.kind === "group") return group(value, field.fields);
  if (!Array.isArray(value)) return value;
  if (field.kind === "list") return value.map((entry) => compact(entry, field.of, context));
  return (value as Consequence[]).map((step) => group(step, context.rules.verbs[step.do]?.fields ?? {}));
}

export function writeCell(value: unknown, field: Field, context: Context): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string" || typeof value === "number") return String(value);
  return Array.isArray(value) && value.length ? JSON.stringify(compact(value, field, context)) : "";
}
