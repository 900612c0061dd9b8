import type { Vocabulary } from "../../rules/core/parse.ts";
import { copy, field, type Consequence, type Field, type Shape } from "../../rules/core/shape.ts";

export type Values = Record<string, unknown>;

export const valueAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((inner, key) => (inner as Values | null | undefined)?.[key], data);

export function withValue(data: Values, path: string, value: unknown): Values {
  const next = copy(data);
  const dot = path.lastIndexOf(".");
  const holder = dot < 0 ? next : valueAt(next, path.slice(0, dot));
  // Another user may have removed the step that the field was in.
  if (typeof holder === "object" && holder) (holder as Values)[path.slice(dot + 1)] = value;
  return next;
}

export const stepShape = (step: unknown, { verbs }: Vocabulary): Shape =>
  verbs[String(valueAt(step, "do"))]?.fields ?? {};

export function fieldAt(shape: Shape, data: Values, path: string, vocabulary: Vocabulary): Field | undefined {
  let found: Field | undefined = field.group(shape);
  let value: unknown = data;
  for (const key of path.split(".")) {
    value = valueAt(value, key);
    if (found?.kind === "consequences") found = field.group(stepShape(value, vocabulary));
    else if (found?.kind === "list") found = found.of;
    else found = found?.kind === "group" ? found.fields[key] : undefined;
  }
  return found;
}

/** A new entry that is valid as it stands, so that it can be saved before it is filled in. */
export function blank(of: Field, vocabulary: Vocabulary): unknown {
  if (of.kind === "term" && of.required) return of.initial || (vocabulary.terms[of.list]?.[0] ?? "");
  if (of.kind === "formula" && of.required) return of.initial || "1";
  if (of.kind !== "group") return copy(of.initial);
  return Object.fromEntries(Object.entries(of.fields).map(([name, inner]) => [name, blank(inner, vocabulary)]));
}

export const blankStep = (verb: string, vocabulary: Vocabulary): Consequence => ({
  do: verb,
  ...(blank(field.group(stepShape({ do: verb }, vocabulary)), vocabulary) as Values),
});

/** Where a path leads once a list is rearranged. `order` gives each entry's old index; a removed entry leads nowhere. */
export function followed(path: string, list: string, order: number[]): string[] {
  if (!path.startsWith(`${list}.`)) return [path];
  const [index, ...rest] = path.slice(list.length + 1).split(".");
  const moved = order.indexOf(Number(index));
  return moved < 0 ? [] : [[list, moved, ...rest].join(".")];
}
