import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { dice, type Rule } from "./rule.ts";

export type Variables = Record<string, number>;

type Node =
  | { kind: "number"; value: number }
  | { kind: "variable"; name: string }
  | { kind: "dice"; count: Node; faces: number }
  | { kind: "call"; apply: (...values: number[]) => number; values: Node[] };

export interface Formula {
  root: Node;
  variables: string[];
  random: boolean;
}

const OPERATORS = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => left / right],
]);
const { floor, ceil, min, max, pow } = Math;
const FUNCTIONS = new Map<string, (...values: number[]) => number>(Object.entries({ floor, ceil, min, max, pow }));
const TOKEN = /\d+(?:\.\d+)?|@(?:their\.)?[a-z][a-z0-9]*|d\d+|[a-z]+|\S/gi;
const ONE: Node = { kind: "number", value: 1 };

/** Reads sums such as `(@wb)d10 + floor(@kg / 5)`. Nothing in the text is ever run as code. */
export function compile(text: string): Formula {
  if (text.length > LIMITS.formulaLength) refuse("formula.tooLong", { limit: LIMITS.formulaLength });
  const tokens = text.replace(/[−–]/g, "-").replaceAll("×", "*").match(TOKEN) ?? [];
  const variables: string[] = [];
  let position = 0;
  let random = false;

  const fail = (): never => refuse("formula.unreadable", { formula: text });
  const peek = (): string => tokens[position] ?? "";
  const take = (token: string): boolean => peek() === token && ++position > 0;
  const atDie = (): boolean => /^d\d/i.test(peek());

  function chain(symbols: string[], operand: () => Node): Node {
    let node = operand();
    while (symbols.includes(peek())) {
      const apply = OPERATORS.get(tokens[position++] ?? "") ?? fail();
      node = { kind: "call", apply, values: [node, operand()] };
    }
    return node;
  }

  const sum = (): Node => chain(["+", "-"], () => chain(["*", "/"], factor));

  function factor(): Node {
    if (take("-")) return { kind: "call", apply: (value) => 0 - value, values: [factor()] };
    if (take("+")) return factor();
    const count = atDie() ? ONE : atom();
    if (!atDie()) return count;
    const faces = Number(tokens[position++]?.slice(1));
    if (faces < 1 || faces > LIMITS.faces) fail();
    if (count.kind === "number" && count.value > LIMITS.dice) refuse("formula.tooManyDice", { limit: LIMITS.dice });
    random = true;
    return { kind: "dice", count, faces };
  }

  function atom(): Node {
    const token = tokens[position++] ?? "";
    if (/^\d/.test(token)) return { kind: "number", value: Number(token) };
    if (/^@./.test(token)) {
      variables.push(token.slice(1));
      return { kind: "variable", name: token.slice(1) };
    }
    const apply = FUNCTIONS.get(token.toLowerCase());
    if (apply ? !take("(") : token !== "(") fail();
    const first = sum();
    const values = [first];
    while (apply && take(",")) values.push(sum());
    if (!take(")")) fail();
    return apply ? { kind: "call", apply, values } : first;
  }

  const root = sum();
  if (position < tokens.length) fail();
  return { root, variables, random };
}

export interface Evaluated {
  total: number;
  /** Every die that was rolled for it. */
  faces: number[];
}

/** A fraction that is left at the end rounds down. */
export function* evaluate(text: string, variables: Variables = {}): Rule<Evaluated> {
  const faces: number[] = [];

  function* valueOf(node: Node): Rule<number> {
    if (node.kind === "number") return node.value;
    if (node.kind === "variable") {
      const value = Object.hasOwn(variables, node.name) ? variables[node.name] : undefined;
      return value ?? refuse("invalid.variable", { name: node.name });
    }
    if (node.kind === "dice") {
      const rolled = yield* dice(Math.floor(yield* valueOf(node.count)), node.faces);
      faces.push(...rolled.faces);
      return rolled.total;
    }
    const values: number[] = [];
    for (const value of node.values) values.push(yield* valueOf(value));
    return node.apply(...values);
  }

  const total = Math.floor(yield* valueOf(compile(text).root));
  if (!Number.isSafeInteger(total)) refuse("formula.noNumber", { formula: text });
  return { total, faces };
}

/** The least and the most that a formula gives, with every die low and then every die high. */
export function bounds(text: string, variables: Variables = {}): [number, number] {
  const [low = 0, high = 0] = [false, true].map((highest) => {
    const run = evaluate(text, variables);
    let step = run.next();
    while (!step.done) {
      const { count, sides } = step.value as { count: number; sides: number };
      step = run.next({ total: highest ? count * sides : count, marked: 0, faces: [] });
    }
    return step.value.total;
  });
  return low <= high ? [low, high] : [high, low];
}
