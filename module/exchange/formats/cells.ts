import { compile } from "../../rules/core/formula.ts";
import { withoutDefaults } from "../../rules/core/parse.ts";
import { refuse } from "../../rules/core/refusal.ts";
import type { Field } from "../../rules/core/shape.ts";
import { label } from "../../rules/core/text.ts";
import { entriesIn, excerpt, figureIn, isNothing, Wording } from "../../rules/core/wording.ts";
import type { Context } from "./reading.ts";
import { paragraphs } from "./text.ts";

const FLAGS = ["yes", "no"];

export const isJson = (cell: string): boolean => /^[[{]/.test(cell);

const isStructured = (field: Field): boolean =>
  field.kind === "consequences" || field.kind === "group" || (field.kind === "list" && isStructured(field.of));

/** Turns cells into values. It only reads: whether a value is allowed is for `inspect` to say. */
export class CellReader {
  readonly wording: Wording;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    this.wording = new Wording(context);
  }

  /** Words where the field wants data, such as effects that a GM wrote out. */
  isProse(cell: string, field: Field): boolean {
    return isStructured(field) && !isNothing(cell) && !isJson(cell);
  }

  /** Undefined leaves the field at its default. Refuses a cell that cannot be read. */
  read(cell: string, field: Field, html = false): unknown {
    const { kind } = field;
    if (kind === "html") return html ? this.#context.sanitize(cell) : paragraphs(cell);
    if (kind === "text") return cell;
    if (isNothing(cell)) return this.#blank(field);
    if (kind === "number") return this.#number(field.distance ? (this.wording.formula(cell) ?? cell) : cell, field);
    if (kind === "formula") return this.#formula(cell);
    if (kind === "flag") return this.#choose(cell, FLAGS) === "yes";
    if (kind === "choice") return this.#choose(cell, field.choices);
    if (kind === "term") return this.#choose(cell, this.#context.rules.terms[field.list] ?? [], field.open);
    if (kind === "variable" || kind === "link") return cell;
    if (kind !== "list" || isJson(cell)) return readJson(cell);
    return entriesIn(cell).map((entry) => this.read(entry, field.of));
  }

  #formula(cell: string): string {
    const formula = this.wording.formula(cell);
    // This refuses, and says what is wrong with it.
    if (!formula) compile(cell);
    return formula ?? cell;
  }

  #number(cell: string, { fractional }: { fractional?: boolean }): number {
    if (!fractional) return this.wording.whole(cell);
    const figure = figureIn(cell);
    return Number.isNaN(figure) ? refuse("exchange.cell.decimal", { value: excerpt(cell) }) : figure;
  }

  #blank(field: Field): unknown {
    if (field.kind === "number") return field.nullable ? null : undefined;
    const needed = field.kind === "choice" || ("required" in field && field.required);
    if (Array.isArray(field.initial)) return [];
    return typeof field.initial === "string" && !needed ? "" : undefined;
  }

  #choose(cell: string, choices: readonly string[], open = false): string {
    const chosen = this.wording.choice(choices, cell) ?? (open ? cell : undefined);
    return chosen ?? refuse("exchange.cell.choice", { value: excerpt(cell), choices: choices.map(label) });
  }
}

export function readJson(cell: string): unknown[] {
  try {
    const value: unknown = JSON.parse(cell);
    return Array.isArray(value) ? (value as unknown[]) : [value];
  } catch {
    return refuse("exchange.cell.json", { value: excerpt(cell) });
  }
}

export function writeCell(value: unknown, field: Field, context: Context): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return value;
  // A fourth decimal keeps 1.125 from looking like thousands.
  if (typeof value === "number") return String(value).replace(/\.\d{3}$/, "$&0");
  if (!Array.isArray(value) || !value.length) return "";
  // Reading puts the defaults back, and without them a person can follow the cell.
  return JSON.stringify(withoutDefaults({ value: field }, { value }, context.rules).value ?? value);
}
