import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bounds, compile, evaluate } from "../../../module/rules/core/formula.ts";
import { oddsOf } from "../../../module/rules/core/odds.ts";
import { reasonAgainst } from "../../../module/rules/core/refusal.ts";

const seed = 9;

describe("formulas", () => {
  it.each([
    ["1d10 + 5", [6, 15]],
    ["D6", [1, 6]],
    ["(@wb)d10", [4, 40]],
    ["2 + 3 * 4", [14, 14]],
    ["10 − 2 − 3", [5, 5]],
    ["3 × -@wb", [-12, -12]],
    ["7 / 2", [3, 3]],
    ["ceil(7 / 2) + max(1, 2, @wb)", [8, 8]],
    ["10 - 1d4", [6, 9]],
    ["(0)d10", [0, 0]],
  ])("reads %s", (formula, range) => {
    expect(bounds(formula, { wb: 4 })).toEqual(range);
  });

  it.each([
    ["1d10 +", "formula.unreadable"],
    ["alert(1)", "formula.unreadable"],
    ["1d0", "formula.unreadable"],
    ["(1", "formula.unreadable"],
    ["101d10", "formula.tooManyDice"],
    ["(@wb * 100)d10", "formula.tooManyDice"],
    ["1 / 0", "formula.noNumber"],
    ["@constructor", "invalid.variable"],
    ["1+".repeat(200), "formula.tooLong"],
  ])("refuses %s", (formula, key) => {
    expect(reasonAgainst(() => bounds(formula, { wb: 4 }))?.key).toBe(key);
  });

  it("lists its variables", () => {
    expect(compile("@wb + @their.tb").variables).toEqual(["wb", "their.tb"]);
  });

  it("gives exact odds", () => {
    expect(oddsOf(() => evaluate("2d6 + 1d4"), { mean: ({ total }) => total }).mean).toBeCloseTo(9.5, 10);
  });

  it("agrees with plain arithmetic", () => {
    const { sum } = fc.letrec((tie) => ({
      sum: fc.oneof(
        { maxDepth: 3 },
        fc.nat(99).map((value) => ({ text: String(value), value })),
        fc.tuple(tie("sum"), fc.constantFrom("+", "-", "*"), tie("sum")).map(([left, sign, right]) => ({
          text: `(${left.text} ${sign} ${right.text})`,
          value: { "+": left.value + right.value, "-": left.value - right.value, "*": left.value * right.value }[sign],
        })),
      ),
    }));
    fc.assert(
      fc.property(sum, ({ text, value }) => bounds(text)[0] === value),
      { seed },
    );
  });

  it("gives a whole number or a refusal for any text", () => {
    const piece = fc.constantFrom(
      ..."0 1 9 100 d D d6 + - * / ( ) , . @ @wb @their. floor( max( pow( é 😀".split(" "),
      " ",
    );
    const text = fc.oneof(
      fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join("")),
      fc.string({ unit: "binary" }),
    );
    const check = (formula) =>
      void reasonAgainst(() => expect(bounds(formula, { wb: 4 }).every(Number.isSafeInteger)).toBe(true));
    fc.assert(fc.property(text, check), { seed, numRuns: 3000 });
  });
});
