import type { Answer, Question } from "./lines.ts";
import { isSeal, sealOf } from "./seals.ts";

const wholeBetween = (value: unknown, min: number, max: number): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;

export const areFaces = (value: unknown, count: number, sides: number): value is number[] =>
  Array.isArray(value) && value.length === count && value.every((face) => wholeBetween(face, 1, sides));

export function withinLimits(
  amounts: Answer["amounts"],
  { amounts: fields = [], budget = Infinity }: Question,
): boolean {
  const spent = fields.reduce((sum, { id, cost = 1 }) => sum + (amounts[id] ?? 0) * cost, 0);
  return (
    Object.entries(amounts).every(([id, amount]) =>
      wholeBetween(amount, 0, fields.find((field) => field.id === id)?.max ?? -1),
    ) && spent <= budget
  );
}

/** Answers arrive in documents that players write, so nothing about them is taken on trust. */
export function answers(value: unknown, question: Question): value is Answer {
  const { choice, amounts, faces, seal, salt } = (value ?? {}) as Partial<Answer>;
  if (!amounts || typeof amounts !== "object") return false;
  const blank = Object.keys(amounts).length === 0;
  if (question.reveals) return salt === undefined ? blank : sealOf(question, { amounts, salt }) === question.reveals;
  if (!question.choices.some(({ id }) => id === choice)) return false;
  if (!areFaces(faces, question.dice?.count ?? 0, question.dice?.sides ?? 0)) return false;
  return question.sealed ? blank && (seal === undefined || isSeal(seal)) : withinLimits(amounts, question);
}
