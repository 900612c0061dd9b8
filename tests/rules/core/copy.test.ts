import fc from "fast-check";
import { expect, test } from "vitest";
import { copy } from "../../../module/rules/core/shape.ts";

test("a copy is what storing the data as JSON would give back", () => {
  const anything = fc.anything({ withDate: true, withSparseArray: false, key: fc.constantFrom("a", "b", "__proto__") });
  fc.assert(
    fc.property(anything, (value) => {
      expect(copy([value])).toStrictEqual(JSON.parse(JSON.stringify([value])));
    }),
    { seed: 1, numRuns: 500 },
  );
});
