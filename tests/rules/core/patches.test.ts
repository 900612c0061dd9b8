import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { difference, reverse } from "../../../module/rules/core/card/patches.ts";
import { copy } from "../../../module/rules/core/shape.ts";

function undoAfter(before, after, edited) {
  reverse(edited, copy(difference(before, after)));
  return edited;
}

describe("receipts", () => {
  it("take back only their own share of a number", () => {
    expect(undoAfter({ corruption: 3 }, { corruption: 8 }, { corruption: 20 })).toEqual({ corruption: 15 });
  });

  it("do not heal past the maximum", () => {
    const wounds = (value) => ({ wounds: { value, max: 10 } });
    expect(undoAfter(wounds(10), wounds(4), wounds(9))).toEqual(wounds(10));
  });

  it("leave a value that someone has changed since", () => {
    expect(undoAfter({ kind: "a" }, { kind: "b" }, { kind: "c" })).toEqual({ kind: "c" });
  });

  it("leave records that were added later", () => {
    const list = (...ids) => ({ effects: ids.map((id) => ({ id })) });
    expect(undoAfter(list("a"), list("b"), list("b", "c"))).toEqual(list("a", "c"));
  });

  it("restore any state", () => {
    const records = fc
      .subarray(["a", "b", "c", "d", "e"])
      .chain((ids) =>
        fc.tuple(
          ...ids.map((id) =>
            fc.record({ id: fc.constant(id), uses: fc.option(fc.nat(3)), tags: fc.array(fc.string()) }),
          ),
        ),
      );
    const state = fc.record({
      count: fc.nat(50),
      name: fc.string(),
      inner: fc.record({ on: fc.boolean(), records }),
      records,
    });
    const restores = (before, after) => {
      expect(undoAfter(before, after, copy(after))).toEqual(copy(before));
    };
    fc.assert(fc.property(state, state, restores), { seed: 9, numRuns: 500 });
  });
});
