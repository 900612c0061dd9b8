import { expect, test } from "vitest";
import { diceFor, readRange } from "../../module/exchange/formats/ranges.ts";
import { contextOf, readTables, refusalOf, said, sourcesOf, writeTables } from "./support.ts";

const context = await contextOf("dark-heresy");
const read = (text) => readTables(text, context, "Omens");

test.each([
  ["7", [7, 7]],
  ["01–05", [1, 5]],
  ["1 — 5", [1, 5]],
  ["1 to 5", [1, 5]],
  ["96-00", [96, 100]],
  ["00", [100, 100]],
  ["75+", [75, Infinity]],
  ["2 or less", [-Infinity, 2]],
  ["−5–−1", [-5, -1]],
  ["7.0", [7, 7]],
])("%s is a range", (cell, range) => {
  expect(readRange(cell)).toEqual(range);
});

test.each(["01-May", "5-Jan", "Jan-05", "05. Jan", "1/5/2027", "2027-01-05", "05.01.2027", "46392"])(
  "%s is a range that became a date",
  (cell) => {
    expect(said(read(`Roll;Effect\n${cell};A\n6-10;B`).problems)).toEqual([
      [2, "Roll", expect.stringMatching(`^“${cell}” looks like .* date. Type it again`)],
    ]);
  },
);

test.each([
  [[[1, 10]], "1d10"],
  [
    [
      [1, 74],
      [75, Infinity],
    ],
    "1d100",
  ],
  [[[2, 12]], "2d6"],
  [[[0, 9]], "1d10 - 1"],
])("%j rolls %s", (ranges, formula) => {
  expect(diceFor(ranges)).toBe(formula);
});

test("Roll and Effect are enough", () => {
  const reading = read("Roll,Effect\n01–05,Frost: Rime <spreads>.\n06–74,Silence\n75+,Bells: They toll: twice.");
  expect(reading.problems).toEqual([]);
  expect(said(reading.notes)).toEqual([[undefined, undefined, expect.stringContaining("rolls 1d100")]]);
  expect(sourcesOf(reading)).toMatchObject([
    {
      name: "Omens",
      formula: "1d100",
      flags: { psykana: { ruleset: "dark-heresy" } },
      results: [
        { range: [1, 5], name: "Frost", description: "<p>Rime &lt;spreads&gt;.</p>" },
        { range: [6, 74], name: "Silence", description: "" },
        { range: [75, 100], name: "Bells", description: "<p>They toll: twice.</p>" },
      ],
    },
  ]);
});

test.each(["2d6", "Roll (2D6)", "2d6 roll"])("the header %s gives the dice", (header) => {
  const reading = read(`${header}\tName\tEffect\n2-6\tLow\tIt is: low.\n7+\tHigh\t`);
  expect(reading.notes).toEqual([]);
  expect(sourcesOf(reading)).toMatchObject([
    { formula: "2d6", results: [{ name: "Low", description: "<p>It is: low.</p>" }, { range: [7, 12] }] },
  ]);
});

test("00 that a spreadsheet shortened to 0 is still a hundred", () => {
  expect(sourcesOf(read("d100,Effect\n1-99,A\n0,B"))[0].results[1].range).toEqual([100, 100]);
});

test("gaps, overlaps and bad cells are found by row", () => {
  expect(said(read("Roll,Effect\n1-5,A\n8-10,B\n10+,C").problems)).toEqual([
    [3, "Roll", "No row covers 6–7, just before this one."],
    [4, "Roll", "This overlaps row 3."],
  ]);
  expect(said(read("Roll,Effect\n9-2,A\n,B\nlow,C").problems)).toEqual([
    [2, "Roll", expect.stringContaining("backwards")],
    [3, "Roll", "This cannot be blank."],
    [4, "Roll", expect.stringContaining("“low” is not a roll")],
  ]);
  expect(said(read("Roll,Effect,Formula\n1-6,A,lots").problems)).toEqual([
    [2, "Formula", expect.stringContaining("lots")],
  ]);
  expect(said(read("Roll,Effect,Link\n1-6,A,Elsewhere").problems)).toEqual([
    [2, "Link", expect.stringContaining("Elsewhere")],
  ]);
});

test("rows that fall short of the dice are pointed out", () => {
  expect(said(read("d100,Effect\n1-50,A").notes)).toEqual([
    [undefined, undefined, expect.stringContaining("do not cover")],
  ]);
});

test("one file holds several tables, which link to one another by name", () => {
  const tables = sourcesOf(read("Table,Roll,Effect,Link\nOmens,1-5,A,\n,6,Worse,dooms\nDooms,1-6,B,"));
  expect(tables).toMatchObject([
    { name: "Omens", results: [{}, { type: "document", leadsTo: "Dooms" }] },
    { name: "Dooms" },
  ]);

  const stored = structuredClone(tables).map((table, index) => ({
    ...table,
    uuid: `RollTable.${String(index).repeat(16)}`,
  }));
  stored[0].results[1].documentUuid = stored[1].uuid;
  expect(sourcesOf(read(writeTables(stored, context)))).toEqual(tables);
  expect(refusalOf(() => writeTables([stored[0], stored[0]], context))).toContain("Two tables are called Omens");
});
