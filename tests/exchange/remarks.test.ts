import { expect, test } from "vitest";
import { columnsOf } from "../../module/exchange/formats/columns.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { contextOf, readKind, said } from "./support.ts";

/** Books put remarks beside their figures, and words in place of them. Neither should stop a whole file. */

async function read(id, header, cell, kind = "powers") {
  const { drafts, problems, notes } = readKind(kind, `Name\t${header}\nProbe\t${cell}`, await contextOf(id));
  return { ...drafts[0], problems: said(problems), notes: said(notes) };
}

const keptAsWords = (header, cell) => ({
  problems: [],
  notes: [[2, header, expect.stringContaining(`“${cell}” is kept as words`)]],
  source: { system: { description: `<p>${header}: ${cell}</p>` } },
});

test.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))("%s reads a figure with a remark", async (id, ruleset) => {
  const { key } = columnsOf(ruleset.items[ruleset.power]).find(({ field }) => field.kind === "number");
  for (const [cell, given] of [
    ["3 (see text)", { [key]: 3 }],
    ["3†", { [key]: 3 }],
    ["Varies", {}],
    ["Special*", {}],
  ]) {
    const power = await read(id, key, cell);
    expect(power).toMatchObject(keptAsWords(key, cell));
    expect(power.patch.system).toEqual(given);
  }
  for (const cell of ["three", "three (see text)", "3 or 4"])
    expect((await read(id, key, cell)).problems).toEqual([[2, key, expect.stringContaining(`“${cell}”`)]]);
});

test.each([
  ["powers", "Focus Time", "Full Action (see text)", { focusTime: "fullAction" }],
  ["powers", "Focus Time", "2 Full Actions", { focusTime: "extendedAction" }],
  ["powers", "Focus Time", "10 minutes", { focusTime: "extendedAction" }],
  ["powers", "Focus Time", "Special", {}],
  ["powers", "Sustained", "Yes (see text)", { sustainable: true }],
  ["weapons", "Pen", "†", {}],
  ["weapons", "Pen", "3 (6)", { penetration: "3" }],
  ["weapons", "Clip", "6 (1)", { clip: { value: 6, max: 6 } }],
])("in Dark Heresy's %s, %s may be %s", async (kind, header, cell, given) => {
  const item = await read("dark-heresy", header, cell, kind);
  expect(item).toMatchObject(keptAsWords(header, cell));
  expect(item.patch.system).toEqual(given);
});

test.each([
  ["Focus Time", "Full Round", { focusTime: "fullAction" }],
  ["Focus Time", "½ Action", { focusTime: "halfAction" }],
  ["Sustained", "Half Action", { sustainable: true }],
])("%s: %s needs no note", async (header, cell, system) => {
  expect(await read("dark-heresy", header, cell)).toMatchObject({ patch: { system }, problems: [], notes: [] });
});
