import type { Phrase, Text } from "../text.ts";

/** The numbers in a phrase, so that many changes of one kind can be told as one. */

const SIGNED = /^[+−]\d+$/;

export type Argument = NonNullable<Phrase["args"]>[string];

export const amountIn = (value: Argument | undefined): number | undefined => {
  if (typeof value === "number") return value;
  return typeof value === "string" && SIGNED.test(value) ? Number(value.replace("−", "-")) : undefined;
};

export const amountsIn = (text: Text): number =>
  Object.values((typeof text === "string" ? undefined : text.args) ?? {}).reduce<number>(
    (sum, value) => sum + (amountIn(value) ?? 0),
    0,
  );

/** Two texts with one pattern differ only in their amounts. */
export function patternOf(text: Text | null): unknown {
  if (typeof text === "string" || !text?.args) return text;
  return [text.key, Object.entries(text.args).filter(([, value]) => amountIn(value) === undefined)];
}
