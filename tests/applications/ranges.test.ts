import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutRow, withRange, withRow } from "../../module/applications/table/ranges.ts";

const read = (text) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((range) => range.split("-").map(Number));

test.each([
  ["the whole roll in an empty table", "", 0, "1-10"],
  ["what is left after the last row", "1-6", 1, "1-6 7-10"],
  ["a gap", "1-2 6-10", 1, "1-2 3-5 6-10"],
  ["the top number of the row above", "1-5 6-10", 1, "1-4 5-5 6-10"],
  ["a number from further up, at the end", "1-9 10-10", 2, "1-8 9-9 10-10"],
  ["a number from below", "1-1 2-2 3-10", 1, "1-1 2-2 3-3 4-10"],
])("a new row takes %s", (_name, before, index, after) => {
  expect(withRow(read(before), index, [1, 10])).toEqual(read(after));
});

test("a new row pushes the rest up when no row can spare a number", () => {
  expect(withRow(read("1-1 2-2"), 1, [1, 2])).toEqual(read("1-1 2-2 3-3"));
});

test("neighbours follow a range, unless that would leave them nothing", () => {
  expect(withRange(read("1-4 5-5 6-10"), 1, [3, 7])).toEqual(read("1-2 3-7 8-10"));
  expect(withRange(read("1-4 5-5 6-10"), 1, [1, 5])).toEqual(read("1-4 1-5 6-10"));
  expect(withoutRow(read("1-4 5-5 6-10"), 1)).toEqual(read("1-5 6-10"));
  expect(withoutRow(read("1-4 5-5 6-10"), 0)).toEqual(read("1-5 6-10"));
});

test("adding or removing a row leaves each roll with exactly one row", () => {
  const rolls = (ranges) => ranges.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, at) => from + at));
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.integer({ min: 1, max: 19 }), { minLength: 1, maxLength: 18 }),
      fc.nat(),
      (cuts, pick) => {
        const ends = [...cuts.toSorted((a, b) => a - b), 20];
        const ranges = ends.map((to, at) => [(ends[at - 1] ?? 0) + 1, to]);
        const added = withRow(ranges, pick % (ranges.length + 1), [1, 20]);
        expect([rolls(added), added.filter(([from, to]) => from <= to).length]).toEqual([
          rolls(ranges),
          ranges.length + 1,
        ]);
        expect(rolls(withoutRow(ranges, pick % ranges.length))).toEqual(rolls(ranges));
      },
    ),
  );
});
