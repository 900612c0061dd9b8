import { describe, expect, test } from "vitest";
import { acolytes, cast, move, plain, refusalOf } from "../rules/dark-heresy/support.ts";
import { contextOf, readPowers, said, sourcesOf } from "./support.ts";

async function powerWith(id, range) {
  const reading = readPowers(`Name\tRange\nProbe\t${range}`, await contextOf(id));
  return { ...sourcesOf(reading)[0].system, problems: said(reading.problems), notes: said(reading.notes) };
}

describe("Dark Heresy", () => {
  test.each([
    ["30", "30"],
    ["30,00", "30"],
    ["30 Metres", "30"],
    ["up to 30 m.", "30"],
    ["1,5 km", "1500"],
    ["5m x WB", "5 * @wb"],
    ["5mxWB", "5 * @wb"],
    ["7 Metres × Willpower Bonus", "7 * @wb"],
    ["Willpower x 2m", "@willpower * 2"],
    ["2 km/Psy Rating", "2000 * @pr"],
    ["10m + 5m per PR", "10 + 5 * @pr"],
    ["PR km", "@pr * 1000"],
    ["1d5 + 1 km", "(1d5 + 1) * 1000"],
    ["2d10m", "2d10"],
    ["WB/2 m", "@wb / 2"],
    ["100/@pr", "100/@pr"],
  ])("%s is %s, and is measured to a target", async (cell, range) => {
    expect(await powerWith("dark-heresy", cell)).toMatchObject({ range, aimedAt: "foe", problems: [], notes: [] });
  });

  test.each([
    ["10m radius", { range: "10", aimedAt: "surroundings" }],
    ["4 Metre Radius from the Psyker", { range: "4", aimedAt: "surroundings" }],
    ["(2 + Willpower Bonus) radius in Metres", { range: "(2 + @wb)", aimedAt: "surroundings" }],
    ["Touch", { range: "", byTouch: true, aimedAt: "foe" }],
    ["You", { range: "", byTouch: false, aimedAt: "oneself" }],
  ])("%s needs no words", async (cell, system) => {
    expect(await powerWith("dark-heresy", cell)).toMatchObject({ ...system, description: "", notes: [] });
  });

  test.each([
    ["40m (see below)", "40"],
    ["As far as 3 days of walking", ""],
    ["30 feet", ""],
    ["6 in", ""],
    ["18 inches", ""],
    ["10-20m", "20"],
    ["500m/1km", "1000"],
    ["1–2 km", "2000"],
    ["1/2 km", ""],
    ["Touch or 10m", "10"],
    ["Self/Touch", ""],
    ["100/PR", ""],
    ["10 to 20m", ""],
  ])("%s is kept as words, with a note", async (cell, range) => {
    expect(await powerWith("dark-heresy", cell)).toMatchObject({
      ...{ range, description: `<p>Range: ${cell}</p>`, problems: [] },
      notes: [[2, "Range", expect.stringContaining(`“${cell}” is kept as words`)]],
    });
  });

  test.each(["1.500 km", "1,000m"])("%s is ambiguous", async (cell) => {
    expect((await powerWith("dark-heresy", cell)).problems).toEqual([
      [2, "Range", expect.stringContaining("thousands or a decimal")],
    ]);
  });

  test("a power by touch reaches a neighbour, and not someone 10 m away", async () => {
    const [{ system }] = sourcesOf(readPowers("Name,Threshold,Range\nProbe,8,Touch", await contextOf("dark-heresy")));
    const table = await acolytes();
    const power = plain(table, system);
    const touch = () => refusalOf(cast(table, power, { targets: ["foe"] }));
    move(table, "foe", 10);
    expect(await touch()).toMatch(/10 m/);
    move(table, "foe", 2);
    expect(await touch()).toBe("not refused");
  });

  test("a column of its own wins over what a range implies, unless it only repeats the default", async () => {
    const text = "Name,Range,By touch,Aimed at,Beneficial\nA,Touch,no,thing,\nB,8,yes,,yes";
    expect(sourcesOf(readPowers(text, await contextOf("dark-heresy")))).toMatchObject([
      { system: { byTouch: true, aimedAt: "thing" } },
      { system: { byTouch: true, aimedAt: "friend" } },
    ]);
  });
});

test.each([
  ["Touch", "byTouch", ""],
  ["Self", "onCaster", ""],
  ["5m x WB", "atRange", "<p>Range: 5m x WB</p>"],
])("in Imperium, %s is delivered %s", async (cell, delivery, description) => {
  expect(await powerWith("imperium", cell)).toMatchObject({ delivery, description, problems: [] });
});

describe.each([
  ["advanced-psychic", "range"],
  ["gemini", "rangeInches"],
  ["black-reach", "range"],
])("%s", (id, key) => {
  test.each([
    ['12"', 12, false],
    ["12″", 12, false],
    ["18 inches", 18, false],
    ["6” radius", 6, true],
    ["Touch", 2, true],
    ["Self", null, true],
    ['2D6"', null, true],
    ["30 m", null, true],
    ["30 metres", null, true],
    ["2 kilometres", null, true],
    ['12-24"', 24, true],
    ["Self or touch", 2, true],
  ])("%s is %s inches", async (cell, inches, kept) => {
    const description = kept ? `<p>Range: ${cell}</p>` : "";
    expect(await powerWith(id, cell)).toMatchObject({ [key]: inches, description, problems: [] });
  });
});
