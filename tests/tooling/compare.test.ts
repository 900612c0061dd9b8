import { expect, test } from "vitest";
import { mismatch } from "../cases/compare.ts";

const judge = (expected, actual) => mismatch({ name: "case", expect: expected }, { actual });

test("a case passes when every expected key matches, numbers to a billionth", () => {
  expect(
    judge({ odds: 0.333333333333, rows: ["a"], roll: null }, { odds: 1 / 3, rows: ["a"], roll: null, more: 1 }),
  ).toBeUndefined();
});

test.each([
  [{ odds: 0.5 }, { odds: 0.500001 }],
  [{ rows: ["a"] }, { rows: ["a", "b"] }],
  [{ roll: null }, {}],
  [{ total: 0 }, { total: null }],
  [{ refused: true }, { refused: false }],
  [{}, { refused: true }],
])("%j does not match %j", (expected, actual) => {
  expect(judge(expected, actual)).toMatch(/^case: /);
});
