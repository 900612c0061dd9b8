import { type Data, getProperty, setProperty } from "../../common/objects.ts";

export interface EffectChange {
  key: string;
  value: unknown;
  /** v13 numbers the operations, and v14 names them. */
  mode?: number;
  type?: string;
}

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Record<string, (current: number, given: number) => number> = {
  multiply: (current, given) => current * given,
  add: (current, given) => current + given,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, given) => given,
};

const operationOf = ({ mode = 2, type }: EffectChange): string => type ?? MODES[mode] ?? "";

/** Changes the prepared data and not its source, operation by operation. Only an override may change what is no number. */
export function applyEffectChanges(actor: object, changes: EffectChange[]): Data {
  const overrides: Data = {};
  const order = (change: EffectChange): number => MODES.indexOf(operationOf(change));
  for (const change of changes.toSorted((first, second) => order(first) - order(second))) {
    const [name, current] = [operationOf(change), getProperty(actor, change.key)];
    const operation = OPERATIONS[name];
    if (!operation || (typeof current !== "number" && name !== "override"))
      throw new Error(`The sandbox does not implement "${name}" for ${change.key}`);
    const given = typeof current === "boolean" ? String(change.value) === "true" : change.value;
    const value = typeof current === "number" ? operation(current, Number(given)) : given;
    for (const target of [actor as Data, overrides]) setProperty(target, change.key, value);
  }
  return overrides;
}
