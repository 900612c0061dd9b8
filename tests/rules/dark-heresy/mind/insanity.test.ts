import { describe, expect, test } from "vitest";
import { turnLeft } from "../../../../module/rules/dark-heresy/round.ts";
import { english, refusalOf, statuses, system, targetFor, targets, texts } from "../support.ts";
import { ada, CHARACTERISTICS, drawn, drawsOf, gain, panelsOf, press } from "./support.ts";
import { rangesOf, replaceTable, traitsOf } from "./support.ts";

const [HOUR, DAY] = [3600, 86_400];
const needs = (table, stat) => targetFor(table, "ada", stat);

/** The characteristics whose tests are not at 40, and any conditions. */
async function changed(table) {
  const values = await Promise.all(CHARACTERISTICS.map(async (name) => [name, await needs(table, name)]));
  const conditions = statuses(table, "ada").map((status) => [status, true]);
  return Object.fromEntries([...values.filter(([, value]) => value !== 40), ...conditions]);
}

describe("Trauma", () => {
  test("each test has the band of its own mark", async () => {
    const table = await ada({ insanity: 25 });
    const card = await gain(table, "insanity", 70, { d100: Array(7).fill(1) });
    expect(targets(table, card)).toEqual([50, 40, 40, 30, 30, 20, 20]);
  });

  test("each degree of failure adds 10", async () => {
    const card = await gain(await ada({ insanity: 9 }), "insanity", 1, { d100: [83, 15] });
    expect(drawsOf(card)).toEqual([["trauma", "racing-thoughts", 45]]);
  });

  test("has the rules' rows", async () => {
    const starts = Object.values(rangesOf(await ada(), "trauma")).map(([from]) => from);
    expect(starts).toEqual([1, 41, 71, 101, 121, 131, 141, 151, 161, 171]);
  });

  test.each([
    [1, { fellowship: 30 }, 12 * HOUR, [3, 4, 5]],
    [41, { intelligence: 30, perception: 30, fellowship: 30 }, 12 * HOUR, [3, 4, 5]],
    [71, { perception: 50, willpower: 30 }, 2 * DAY, []],
    [101, {}, 2 * DAY, []],
    [121, { weaponSkill: 30, ballisticSkill: 30 }, 2 * DAY, []],
    [141, {}, 2 * DAY, []],
    [151, Object.fromEntries(CHARACTERISTICS.map((name) => [name, 30])), 7 * DAY, [7]],
    [161, { blinded: true }, 7 * DAY, [5, 7]],
    [170, { deafened: true }, 7 * DAY, [6, 7]],
    [171, { catatonic: true }, 7 * DAY, [7]],
  ])("%i gives %j for %i seconds", async (total, expected, seconds, d10) => {
    const table = await ada();
    await drawn(table, "trauma", total, { d10, d5: [2] });
    await table.wait(seconds - 1);
    expect([await changed(table), table.actor("ada").effects.length]).toEqual([expected, total === 121 ? 2 : 1]);
    await table.wait(1);
    expect(table.actor("ada").effects).toEqual([]);
  });

  test("101–120 has a button for its phobia, resisted at +0", async () => {
    const table = await ada();
    await drawn(table, "trauma", 101);
    const card = await press(table, "Face the phobia", { d100: [41] });
    expect([targets(table, card), statuses(table, "ada")]).toEqual([[40], ["shaken"]]);
  });

  test("121–130 costs the next test 10 after a failed Willpower test", async () => {
    const table = await ada();
    await drawn(table, "trauma", 121);
    await press(table, "Steady the nerves for a test", { d100: [41] });
    const card = await table.perform("ada", "test", { stat: "strength" });
    expect([targets(table, card), await needs(table, "strength")]).toEqual([[30], 40]);
  });

  test("131–140 gives 1 Fatigue a day", async () => {
    const table = await ada();
    await drawn(table, "trauma", 131, { d5: [3] });
    await table.wait(DAY);
    expect(system(table, "ada").fatigue).toBe(1);
    await table.wait(9 * DAY);
    expect(system(table, "ada").fatigue).toBe(3);
  });
});

describe("disorders", () => {
  test("come at 40, 60 and 80, each worse than the last, and are undone", async () => {
    const table = await ada({ insanity: 39 });
    const before = table.snapshot();
    const card = await gain(table, "insanity", 41, { d100: Array(5).fill(1), d10: [1, 1, 2, 3] });
    const { rows } = panelsOf(table).find(({ adds }) => adds === "dhTrait");
    expect(rows.map(({ name, tags }) => [name, english(tags[0])])).toEqual([
      ["Compulsion", "Severe disorder"],
      ["Persecution", "Acute disorder"],
      ["Phobia", "Minor disorder"],
    ]);
    const odds = await Promise.all(traitsOf(table).map(({ id }) => table.odds("ada", id, {}, "resistDisorder")));
    expect(odds.map(({ success }) => Math.round(100 * success))).toEqual([50, 40, 30]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    [1, async (table) => statuses(table, "ada"), ["shaken"]],
    [2, async (table) => turnLeft(table.actor("ada"), table.view).halves, 1],
    [3, changed, { fellowship: 20 }],
    [4, changed, { perception: 20 }],
    [5, changed, { frozen: true }],
    [6, async (table) => system(table, "ada").fatigue, 1],
    [7, async (table) => [await needs(table, "strength"), await needs(table, "weaponSkill")], [30, 40]],
    [8, async (table) => statuses(table, "ada"), ["frenzied"]],
    [9, changed, { intelligence: 20 }],
    [10, async (table, card) => texts(table, card), ["Takes it, whatever the risk."]],
  ])("row %i acts only when it is not resisted", async (total, read, expected) => {
    const table = await ada();
    await drawn(table, "disorder", total);
    const before = table.snapshot();
    await press(table, "Resist", { d100: [50] });
    expect(table.snapshot()).toEqual(before);
    expect(await read(table, await press(table, "Resist", { d100: [51] }))).toEqual(expected);
  });

  test("a GM's row of plain text becomes a disorder that can be resisted", async () => {
    const table = await ada({ insanity: 59 });
    replaceTable(table, "disorder", "1d10", [[1, 10, "Counts Stairs"]]);
    await gain(table, "insanity", 1, { d100: [1] });
    expect(traitsOf(table)).toMatchObject([
      { name: "Counts Stairs", system: { category: "disorder", description: "<p>About Counts Stairs.</p>" } },
    ]);
    expect(targets(table, await press(table, "Resist"))).toEqual([40]);
  });

  test("no other trait can be resisted", async () => {
    const table = await ada({}, ["mutant"]);
    expect(await refusalOf(table.perform("ada", "resistDisorder", { item: "mutant" }))).toBe(
      "Mutant is not a disorder.",
    );
  });
});
