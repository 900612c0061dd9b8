import fc from "fast-check";
import { expect, test } from "vitest";
import { Heap } from "../../../module/rules/core/heap.ts";

test("a heap gives its least item after any additions and removals", () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(20), { freq: 3 }), { size: "medium" }), (moves) => {
      const heap = new Heap((first, second) => first - second);
      const sorted = [];
      for (const added of moves) {
        if (added === null) heap.removeLeast();
        else heap.add(added);
        if (added === null) sorted.shift();
        else sorted.splice(sorted.findLastIndex((other) => other <= added) + 1, 0, added);
        expect(heap.least).toBe(sorted[0]);
      }
    }),
    { seed: 1 },
  );
});
