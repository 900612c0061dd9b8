import type { Data } from "../../common/objects.ts";
import { CONFIG } from "../game/state.ts";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

const MAX_DICE = 999;

export const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  round: Math.round,
};

/** Terms keep their whole state in plain fields, which is what makes them serialisable. */
export abstract class RollTerm {
  options: { flavor?: string } = {};
  evaluated = false;

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  get dice(): Die[] {
    return [];
  }

  get isDeterministic(): boolean {
    return !this.dice.length;
  }

  evaluate(_options: EvaluateOptions): void {
    this.evaluated = true;
  }

  toJSON(): Data {
    return { class: TERM_NAMES.get(this.constructor), ...Object.fromEntries(Object.entries(this)) };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor({ number = 0 }: { number?: number }) {
    super();
    this.number = number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor({ operator = "+" }: { operator?: string }) {
    super();
    this.operator = operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }
}

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: { result: number; active: boolean; discarded?: boolean }[] = [];

  constructor({ number = 1, faces = 6, modifiers = [] }: { number?: number; faces?: number; modifiers?: string[] }) {
    super();
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this.evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get dice(): Die[] {
    return [this];
  }

  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  override evaluate(options: EvaluateOptions): void {
    if (this.number > MAX_DICE) throw new Error(`You may not evaluate a DiceTerm with more than ${MAX_DICE} results`);
    const face = (): number => {
      if (options.minimize) return Math.min(1, this.faces);
      return options.maximize ? this.faces : this.randomFace();
    };
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) {
      const order = modifier.startsWith("kl") ? 1 : -1;
      const ranked = this.results.filter(({ active }) => active).sort((a, b) => order * (a.result - b.result));
      const kept = Number(modifier.replace(/\D/g, "")) || 1;
      for (const dropped of ranked.slice(kept)) Object.assign(dropped, { active: false, discarded: true });
    }
    super.evaluate(options);
  }
}

export class Die extends DiceTerm {}

/** Holds inner expressions: the arguments of a function, the members of a pool, or one in parentheses. */
abstract class GroupTerm extends RollTerm {
  groups: RollTerm[][];

  constructor({ groups = [] }: { groups?: RollTerm[][] }) {
    super();
    this.groups = groups;
  }

  protected get inner(): string {
    return this.groups.map(formulaOf).join(", ");
  }

  get total(): number {
    return this.groups.reduce((sum, terms) => sum + totalOf(terms), 0);
  }

  override get dice(): Die[] {
    return this.groups.flat().flatMap((term) => term.dice);
  }

  override evaluate(options: EvaluateOptions): void {
    for (const term of this.groups.flat()) term.evaluate(options);
    super.evaluate(options);
  }
}

export class ParentheticalTerm extends GroupTerm {
  get expression(): string {
    return `(${this.inner})`;
  }
}

export class PoolTerm extends GroupTerm {
  get expression(): string {
    return `{${this.inner}}`;
  }
}

export class FunctionTerm extends GroupTerm {
  fn: string;

  constructor({ fn = "", groups }: { fn?: string; groups?: RollTerm[][] }) {
    super({ groups });
    this.fn = fn;
  }

  get expression(): string {
    return `${this.fn}(${this.inner})`;
  }

  override get total(): number {
    return FUNCTIONS[this.fn]?.(...this.groups.map(totalOf)) ?? NaN;
  }
}

export const TERMS = { Die, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, FunctionTerm };
const TERM_NAMES = new Map<unknown, string>(Object.entries(TERMS).map(([name, Term]) => [Term, name]));

export function termFromData({ class: name, groups, ...fields }: Data): RollTerm {
  const inner = groups ? { groups: (groups as Data[][]).map((terms) => terms.map(termFromData)) } : {};
  return Object.assign(new TERMS[name as keyof typeof TERMS]({}), fields, inner);
}

export function formulaOf(terms: RollTerm[]): string {
  return terms
    .map((term) => term.formula)
    .join("")
    .replaceAll("  ", " ")
    .trim();
}

/** Sums products; an operator with no operand before it is a sign. */
export function totalOf(terms: RollTerm[]): number {
  let [sum, product, sign, pending] = [0, 0, 1, "+" as string | null];
  for (const { total } of terms) {
    if (typeof total === "string") {
      if (!pending) pending = total;
      else if (total === "-") sign = -sign;
      continue;
    }
    const value = sign * Number(total);
    if (pending === "*") product *= value;
    else if (pending === "/") product /= value;
    else if (pending === "%") product %= value;
    else [sum, product] = [sum + product, pending === "-" ? -value : value];
    [sign, pending] = [1, null];
  }
  return sum + product;
}
