import { describe, expect, test } from "vitest";
import { turnLeft } from "../../../../module/rules/dark-heresy/round.ts";
import { english, refusalOf, statuses, system, targetFor, targets, texts } from "../support.ts";
import { ada, drawn, drawsOf, panelsOf, rangesOf, replaceTable } from "./support.ts";

const needs = (table, stat = "strength") => targetFor(table, "ada", stat);
const halves = (table) => turnLeft(table.actor("ada"), table.view).halves;
const stateOf = async (table) => [statuses(table, "ada"), await needs(table), system(table, "ada").insanity];

const frighten = async (table, dice) =>
  table.script(dice).resolve(await table.perform("horror", "frighten", { targets: ["ada"] }));

/** It is the horror's turn, and Ada's comes next. */
async function fight(given = {}, items = []) {
  const table = await ada(given, items);
  await table.startCombat("horror", "ada");
  return table;
}

async function passTurns(table, count, dice = {}) {
  table.script(dice);
  let card;
  for (let left = count; left > 0; left--) if ((card = await table.nextTurn())) await table.resolve(card);
  return card;
}

async function endFight(table) {
  table.clock.combats = [];
  await table.sweep();
}

describe("a Fear test", () => {
  test("failed in a fight draws on Shock, with 10 for each degree", async () => {
    const card = await frighten(await fight(), { d100: [65, 7] });
    expect(drawsOf(card)).toEqual([
      ["fear", "unnerved", 20],
      ["shock", "trembling", 27],
    ]);
  });

  test("failed by 30 in a fight brings only the Insanity of its Shock", async () => {
    const table = await fight();
    await frighten(table, { d100: [70, 11] });
    expect(system(table, "ada").insanity).toBe(1);
  });

  test.each([
    [69, 0],
    [70, 4],
  ])("failed outside a fight with %i gives −10 and %i Insanity", async (roll, insanity) => {
    const table = await ada();
    await frighten(table, { d100: [roll], d5: [4] });
    expect([await stateOf(table), await needs(table, "weaponSkill")]).toEqual([[[], 30, insanity], 40]);
    await table.wait(600);
    expect(await needs(table)).toBe(40);
  });

  test("draws on a GM's own Fear table, in a fight too", async () => {
    const table = await fight();
    replaceTable(table, "fear", "1d100", [[1, 100, "Faints", [{ do: "effect", statuses: ["prone"] }]]]);
    const card = await frighten(table, { d100: [65, 7] });
    expect([drawsOf(card), statuses(table, "ada")]).toEqual([[["fear", "faints", 27]], ["prone"]]);
  });

  test.each([
    [19, 1, [40]],
    [20, 1, []],
    [39, 2, [30]],
    [40, 2, []],
    [79, 4, [10]],
    [80, 4, []],
  ])("at %i Insanity against Fear %i is rolled at %j", async (insanity, fearRating, expected) => {
    const table = await ada({ insanity });
    system(table, "horror").fearRating = fearRating;
    expect(targets(table, await frighten(table, { d100: [1] }))).toEqual(expected);
  });

  test("the sheet tells of that immunity", async () => {
    const { note } = panelsOf(await ada({ insanity: 45 })).find(({ adds }) => adds === "dhTrait");
    expect(english(note)).toBe("Insanity gives immunity to Fear ratings up to 2.");
  });

  test.each([
    [90, 30],
    [30, 90],
  ])("Insanely Faithful keeps the lower of %i and %i", async (first, second) => {
    const card = await frighten(await fight({}, ["insanely-faithful"]), { d100: [50, first, second] });
    expect(drawsOf(card)[1]).toEqual(["shock", "trembling", 40]);
  });
});

describe("Shock", () => {
  test("has the rules' rows", async () => {
    const starts = Object.values(rangesOf(await ada(), "shock")).map(([from]) => from);
    expect(starts).toEqual([1, 21, 41, 61, 81, 101, 121, 131, 141, 161, 171]);
  });

  test("1–20 leaves one Half Action in the next turn", async () => {
    const table = await fight();
    await drawn(table, "shock", 20);
    await passTurns(table, 1);
    expect([halves(table), await stateOf(table)]).toEqual([1, [[], 40, 0]]);
    await passTurns(table, 2);
    expect(halves(table)).toBe(2);
  });

  test("21–40 gives −10 until a test at the start of a turn is passed", async () => {
    const table = await fight();
    await drawn(table, "shock", 21);
    expect(targets(table, await passTurns(table, 1, { d100: [31] }))).toEqual([30]);
    expect(await stateOf(table)).toEqual([["shaken"], 30, 0]);
    await passTurns(table, 2, { d100: [30] });
    expect(await stateOf(table)).toEqual([[], 40, 0]);
  });

  test("41–60 gives −10 until the fight ends", async () => {
    const table = await fight();
    expect(texts(table, await drawn(table, "shock", 41))).toEqual(["Cannot move towards the cause of the fear."]);
    await passTurns(table, 30);
    expect(await stateOf(table)).toEqual([["shaken"], 30, 1]);
    const [row] = panelsOf(table).flatMap(({ running, rows }) => (running ? rows : []));
    expect(english(row.figures[0].value)).toBe("For the encounter");
    await endFight(table);
    expect(await stateOf(table)).toEqual([[], 40, 1]);
  });

  test("61–80 allows no actions until recovery, and then gives −10", async () => {
    const table = await fight();
    await drawn(table, "shock", 61, { d5: [3] });
    await passTurns(table, 1, { d100: [41] });
    expect(await refusalOf(table.perform("ada", "innateAttack", { targets: ["horror"] }))).toMatch(/Frozen/);
    await passTurns(table, 2, { d100: [40] });
    expect(await stateOf(table)).toEqual([["shaken"], 30, 3]);
  });

  test("81–100 brings flight, or if trapped a Half Action and −20", async () => {
    const table = await fight();
    await drawn(table, "shock", 81, { d5: [2] });
    const card = await table.script({ d100: [41] }).nextTurn();
    await table.answer(card, "ada");
    await table.answer(card, "ada", "1");
    expect([halves(table), await stateOf(table)]).toEqual([1, [["fleeing"], 20, 2]]);
    await passTurns(table, 2, { d100: [40] });
    expect([halves(table), await stateOf(table)]).toEqual([2, [[], 40, 2]]);
  });

  test.each([
    [101, "unconscious", 2, [["shaken"], 30, 4], 2],
    [121, "helpless", 2, [[], 40, 4], 1],
    [141, "frozen", 3, [["shaken"], 20, 5], 2],
  ])("%i leaves the victim %s for %i rounds, and then the worse for it", async (total, status, rounds, after, left) => {
    const table = await fight();
    await drawn(table, "shock", total, { d5: [2, 4] });
    await passTurns(table, 2 * rounds - 1);
    expect(statuses(table, "ada")).toContain(status);
    await passTurns(table, 2);
    expect([await stateOf(table), halves(table)]).toEqual([after, left]);
  });

  test("121–130 empties both hands", async () => {
    const table = await fight(
      {},
      ["knife", "staff"].map((from) => ({ from, system: { equipped: true } })),
    );
    await drawn(table, "shock", 130);
    expect(table.actor("ada").items.map((item) => item.system.equipped)).toEqual([false, false]);
  });

  test("131–140 picks someone to attack each turn until recovery", async () => {
    const table = await fight();
    await drawn(table, "shock", 131, { d5: [5] });
    expect(texts(table, await passTurns(table, 1, { d100: [41] }))).toContain("Is the target of this turn’s attack.");
    await passTurns(table, 2, { d100: [40] });
    expect([table.actor("ada").effects, system(table, "ada").insanity]).toEqual([[], 5]);
  });

  test("161–170 brings catatonia for 1d5 hours", async () => {
    const table = await ada();
    await drawn(table, "shock", 161, { d5: [2], d10: [7] });
    await table.wait(7199);
    expect(await stateOf(table)).toEqual([["catatonic"], 40, 7]);
    await table.wait(1);
    expect(statuses(table, "ada")).toEqual([]);
  });

  test("171 and more brings visions, then −20, and costs Willpower for good", async () => {
    const table = await fight();
    await drawn(table, "shock", 230, { d10: [1, 1, 6, 4, 5] });
    expect(await stateOf(table)).toEqual([[], 40, 9]);
    await passTurns(table, 5);
    expect(await stateOf(table)).toEqual([["shaken"], 20, 9]);
    await endFight(table);
    expect([await needs(table), await needs(table, "willpower")]).toEqual([40, 34]);
  });
});
