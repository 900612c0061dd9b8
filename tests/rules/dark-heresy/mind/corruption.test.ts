import { describe, expect, test } from "vitest";
import { statOf, traitsOf as wordsFor } from "../../../../module/rules/dark-heresy/statistics.ts";
import { choicesFor, system, targetFor, targets, texts } from "../support.ts";
import { ada, drawn, drawsOf, gain, namesOf, press, rangesOf, replaceTable, traitsOf } from "./support.ts";

const needs = (table, stat, circumstance?) => targetFor(table, "ada", stat, circumstance);
const passes = (count) => ({ d100: Array(count).fill(1) });
const used = (table) => system(table, "ada").mutationTests.map(({ id }) => id);

describe("the Malignancy test", () => {
  test.each([
    [8, 25, [], [30, 30, 30, 40, 40]],
    [35, 20, [], [20, 20]],
    [55, 30, [], [20, 40, 40, 10, 10]],
    [85, 14, [], [10, 40, 40]],
    [19, 1, ["dark-soul"], [30]],
    [39, 1, ["dark-soul"], [25]],
    [69, 1, ["dark-soul"], [20]],
  ])("from %i by %i with %j is at %j, mutation's included", async (corruption, amount, items, expected) => {
    const table = await ada({ corruption, characteristics: { willpower: 30 } }, items);
    expect(targets(table, await gain(table, "corruption", amount, passes(5)))).toEqual(expected);
  });

  test("adds nothing to its draw for degrees", async () => {
    const card = await gain(await ada(), "corruption", 10, { d100: [99, 21] });
    expect(drawsOf(card)).toEqual([["malignancy", "weeping-sores", 21]]);
  });
});

describe("Malignancies", () => {
  test("have the rules' rows", async () => {
    const starts = Object.values(rangesOf(await ada(), "malignancy")).map(([from]) => from);
    expect(starts).toEqual([1, 11, 16, 21, 23, 26, 31, 34, 46, 51, 56, 61, 64, 71, 76, 81, 84, 91, 94]);
  });

  test.each([
    [1, "agility"],
    [11, "fellowship"],
    [26, "intelligence"],
    [56, "strength"],
    [64, "toughness"],
    [76, "perception"],
  ])("%i takes 1d10 %s for good, and stays on the sheet", async (total, name) => {
    const table = await ada();
    await drawn(table, "malignancy", total, { d10: [7] });
    expect(system(table, "ada").characteristics[name]).toBe(33);
    expect(traitsOf(table).map((item) => item.system.category)).toEqual(["malignancy"]);
  });

  test.each([
    [6, 7],
    [7, 4],
  ])("16–20: Fate spent on healing, with an omen of %i, leaves %i Wounds", async (omen, wounds) => {
    const table = await ada({ fate: { value: 1, max: 1 }, wounds: { value: 4, max: 10 } });
    await drawn(table, "malignancy", 16);
    await table.script({ d10: [omen], d5: [3] }).perform("ada", "spendFate", { fateUse: "healWounds" });
    expect(system(table, "ada").wounds.value).toBe(wounds);
  });

  test.each([
    [21, {}, "charm", "", 0],
    [71, {}, "fellowship", "withStrangers", 30],
    [71, {}, "fellowship", "", 40],
    [81, { fatigue: 1 }, "strength", "", 20],
    [81, {}, "strength", "", 40],
  ])("%i with %j puts %s (%s) at %i", async (total, given, stat, circumstance, expected) => {
    const table = await ada(given);
    await drawn(table, "malignancy", total);
    expect(await needs(table, stat, circumstance)).toBe(expected);
  });

  const WOUNDED = { wounds: { value: 9, max: 10 } };
  test.each([
    [23, {}, [], 30, []],
    [31, {}, [20], 40, ["The flaw is noticed."]],
    [34, {}, [40], 40, ["Drops everything to pursue the fixation."]],
    [46, {}, [40], 40, ["The hatred shows, in word or deed."]],
    [51, { characteristics: { toughness: 35 } }, [35], 30, []],
    [61, {}, [40], 30, []],
    [84, WOUNDED, [40], 40, ["Cannot let the foe live."]],
    [84, {}, [], 40, ["Is unhurt, and free to show mercy."]],
    [91, {}, [40], 40, [expect.stringContaining("the time that was lost")]],
    [94, {}, [40], 30, []],
  ])("%i with %j has a button that tests at %j, and leaves tests at %i", async (total, given, tests, left, told) => {
    const table = await ada(given);
    await drawn(table, "malignancy", total);
    const card = await press(table, "Trigger", { d100: [99] });
    expect([targets(table, card), await needs(table, "strength"), texts(table, card)]).toEqual([tests, left, told]);
  });
});

describe("a repeat", () => {
  test("is rolled again", async () => {
    const table = await ada();
    await drawn(table, "malignancy", 5, { d10: [5] });
    const card = await drawn(table, "malignancy", 7, { d100: [10, 60], d10: [2] });
    expect(texts(table, card)).toEqual(["A repeat is rolled again: 7, 10."]);
    expect(drawsOf(card)).toEqual([["malignancy", "grey-wasting", 60]]);
    expect(system(table, "ada").characteristics).toMatchObject({ agility: 35, strength: 38 });
  });

  test("is none once the trait has been deleted", async () => {
    const table = await ada();
    await drawn(table, "malignancy", 21);
    table.actors.get("ada").items = [];
    expect(drawsOf(await drawn(table, "malignancy", 21))).toEqual([["malignancy", "weeping-sores", 21]]);
  });

  test("is rolled again on a GM's table, until every row within reach is held", async () => {
    const table = await ada();
    const limp = [{ do: "effect", lasts: "untilEnded", modifiers: [{ stat: "agility", value: "-5" }] }];
    replaceTable(table, "malignancy", "1d100", [
      [1, 99, "Limp", limp],
      [100, 100, "Horns"],
      [101, 110, "Out of reach"],
    ]);
    await drawn(table, "malignancy", 1);
    const second = await drawn(table, "malignancy", 1, passes(20));
    expect(texts(table, second)[1]).toBe("Only repeats came up, so the next free row stands.");
    expect([namesOf(table), await needs(table, "agility")]).toEqual([["Horns"], 35]);

    const [before, rolls] = [table.snapshot(), table.rolls.length];
    const third = await drawn(table, "malignancy", 1);
    expect(texts(table, third)).toEqual(["Already has every result of Our table, and gains nothing."]);
    expect([table.snapshot(), table.rolls.length]).toEqual([before, rolls]);
  });

  test("gives the same rows after undo, though the tests were answered in another order", async () => {
    const table = await ada({ corruption: 9 });
    const before = table.snapshot();
    const card = await table.perform("ada", "gain", { counter: "corruption", amount: "11" });
    table.script({ d100: [21, 22, 81] });
    for (const { key } of table.lines(card, "question").toReversed()) {
      const answer = { choice: "roll", amounts: {}, faces: [99] };
      await table.advance(card, { replies: [{ key, answer, speaksFor: () => true }] });
    }
    const rolls = table.rolls.length;
    expect(namesOf(table)).toEqual(["Weeping Sores", "Nothing Refreshes"]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
    await table.resolve(card);
    expect([namesOf(table).sort(), table.rolls.length]).toEqual([["Nothing Refreshes", "Weeping Sores"], rolls]);
  });

  test("is caught on a card that waited while another gave its row", async () => {
    const table = await ada();
    const first = await drawn(table, "malignancy", 21);
    await table.undo(first);
    await drawn(table, "malignancy", 22);
    await table.script({ d100: [81] }).resolve(first);
    expect(namesOf(table)).toEqual(["Weeping Sores", "Nothing Refreshes"]);
  });
});

describe("mutation", () => {
  test("two passes keep it off, and use up the characteristics until undone", async () => {
    const table = await ada({ corruption: 29, characteristics: { agility: 55 } });
    const card = await table.script({ d100: [1, 40, 55] }).perform("ada", "gain", { counter: "corruption" });
    await table.answer(card, "ada", "roll");
    await table.answer(card, "ada", "toughness");
    expect(choicesFor(table, card, "ada")).toHaveLength(8);
    await table.answer(card, "ada", "agility");
    expect([targets(table, card), used(table), namesOf(table)]).toEqual([[40, 40, 55], ["toughness", "agility"], []]);
    await table.undo(card);
    expect(used(table)).toEqual([]);
    await table.resolve(card);
    expect(used(table)).toEqual(["toughness", "agility"]);
  });

  test.each([
    [41, 40],
    [40, 41],
  ])("rolls of %i and %i bring a minor mutation", async (...rolls) => {
    const table = await ada({ corruption: 59 });
    await gain(table, "corruption", 1, { d100: [1, ...rolls], d10: [2] });
    expect([namesOf(table), used(table).length]).toEqual([["Knotted Sinews"], 2]);
  });

  test("two marks on one card use four characteristics, by default the best", async () => {
    const characteristics = { fellowship: 44, perception: 43, agility: 42, strength: 41 };
    const table = await ada({ corruption: 29, characteristics });
    await gain(table, "corruption", 31, passes(8));
    expect(used(table)).toEqual(Object.keys(characteristics));
  });

  test("another's doing, it waits for nobody once the GM resolves the card", async () => {
    const table = await ada({ corruption: 29 });
    const steps = [{ do: "targets", then: [{ do: "counter", counter: "corruption" }] }];
    const item = table.give("horror", { type: "dhTrait", system: { onUse: steps } });
    const card = await table.perform("horror", "use", { item, targets: ["ada"] });
    await table.script({ d100: [1, 99, 99], d10: [1] }).resolve(card);
    expect([card.state, namesOf(table), used(table).length]).toEqual(["done", ["Scaled Hide"], 2]);
  });

  test.each([
    [1, { armour: 1, fellowship: -10 }],
    [2, { strength: 10, agility: -10 }],
    [3, { agility: 10, toughness: -10 }],
    [4, { sight: 10, disguise: -10 }],
    [5, { naturalWeapons: 1, "sleight-of-hand": -10 }],
    [6, { charm: -20, concealment: -10 }],
    [7, { bloodLossImmunity: 1, initiative: -1 }],
    [8, { toughness: 10, perception: -10 }],
    [9, { hearing: 20, disguise: -20 }],
    [10, { fearRating: 1, fellowship: -20 }],
  ])("row %i gives %j, and makes a mutant", async (total, expected) => {
    const table = await ada();
    await drawn(table, "mutation", total);
    const actor = table.actor("ada");
    expect(Object.keys(expected).map((stat) => statOf(actor, stat))).toEqual(Object.values(expected));
    expect(wordsFor(actor, table.view)).toContain("mutant");
  });
});
