import { beforeEach, describe, expect, test } from "vitest";
import { ability, setUp } from "./support.ts";

let table, psyker, cast, afflict, system, statuses, said, refuses;
beforeEach(async () => void ({ table, psyker, cast, afflict, system, statuses, said, refuses } = await setUp()));

describe("the Psychic test", () => {
  test.each([
    [10, 50, { success: true, margin: 0 }],
    [10, 51, { success: false, margin: 1 }],
    [0, 60, { success: true, target: 60 }],
    [90, 5, { success: true, target: -30, margin: 0 }],
  ])("at Difficulty %i, a roll of %i", async (difficulty, roll, outcome) => {
    psyker("A", { power: { difficulty } });
    expect((await cast("A", { d100: [roll] })).outcome).toMatchObject(outcome);
  });

  test("96 fails whatever the target, by a margin of 1", async () => {
    psyker("A", { willpower: 150 });
    expect((await cast("A", { d100: [96] })).outcome).toMatchObject({ success: false, margin: 1, overloadDice: 1 });
  });

  test.each([
    [false, "imperium.card.obvious"],
    [true, "imperium.card.subtle"],
  ])("concentrating adds 10 and an action (subtle: %s)", async (subtle, note) => {
    psyker("A", { power: { subtle } });
    const card = await cast("A", { d100: [10] }, { concentrate: true });
    expect(card.outcome.target).toBe(60);
    expect(card.lines[0].text.args.cost.args.count).toBe(2);
    expect(said(card)).toContain(note);
  });

  test("a partly learnt power halves Willpower for the casting roll only", async () => {
    psyker("A", { willpower: 61, power: { learning: "partlyLearnt" } });
    expect((await cast("A", { d100: [11, 81] })).outcome).toMatchObject({ target: 20, warp: "stunned" });
  });

  test("a variable Difficulty comes from the hardest target, or else from the dialog", async () => {
    const power = {
      variableDifficulty: true,
      difficultyFormula: "@their.toughness / 2",
      delivery: "atRange",
      limit: 2,
    };
    psyker("A", { power });
    table.add("B", { characteristics: { toughness: 30 } });
    table.add("C", { characteristics: { toughness: 70 } });
    expect((await cast("A", { d100: [1] }, { targets: ["B", "C"], difficulty: 0 })).outcome.target).toBe(25);
    expect((await cast("A", { d100: [1] }, { difficulty: 40 })).outcome.target).toBe(20);
    expect((await table.prompt("A", "manifest", { item: "spell" })).fields).toContain("difficulty");
    expect((await table.prompt("A", "manifest", { item: "spell", targets: ["B"] })).fields).not.toContain("difficulty");
  });

  test("the dialog sets the odds of each open method side by side, and never defaults to sorcery", async () => {
    psyker("A", { abilities: ["sorcerer", "shaman", "psyker"] });
    const { rows } = (await table.prompt("A", "manifest", { item: "spell" })).chart;
    expect(rows.map(({ value, selected, odds }) => [value, selected, odds])).toEqual([
      ["psyker", true, { success: 0.5, overload: 0.5, warpAttention: 0.1, patronsPrice: 0 }],
      ["shaman", false, { success: 0.1, overload: 0.9, warpAttention: 0.1, patronsPrice: 0 }],
      ["sorcery", false, { success: 0.55, overload: 0.45, warpAttention: 0, patronsPrice: 0.1 }],
    ]);
  });

  test.each([
    [10, 10],
    [0, 45],
  ])("a shaman casts Difficulty %i at a target of %i", async (difficulty, target) => {
    psyker("A", { abilities: ["shaman"], power: { difficulty } });
    expect((await cast("A", { d100: [1] })).outcome).toMatchObject({ method: "shaman", target });
  });
});

describe("overload", () => {
  test.each([
    [60, 1],
    [61, 2],
  ])("a roll of %i against 50 costs %i dice of Willpower, kept apart", async (roll, count) => {
    psyker("A");
    await cast("A", { d100: [roll], d10: [4, 4, 4] });
    expect(system("A")).toMatchObject({ lostWillpower: 4 * count, characteristics: { willpower: 60 } });
    expect((await table.odds("A", "spell")).success).toBeCloseTo(0.5 - 0.04 * count);
  });

  test("Willpower stops at 0, and the GM is prompted", async () => {
    psyker("A", { willpower: 12 });
    const card = await cast("A", { d100: [21], d10: [10, 10] });
    expect(system("A").lostWillpower).toBe(12);
    expect(said(card)).toContain("imperium.card.noWillpower");
  });
});

describe("warp entities", () => {
  test("a matched success tests at +20, stuns for one round, and the power works", async () => {
    psyker("A", { power: { consequences: [{ do: "counter", counter: "experience" }] } });
    expect((await cast("A", { d100: [22, 80] })).outcome).toMatchObject({ success: true, warp: "stunned" });
    expect([statuses("A"), system("A").experience]).toEqual([["stunned"], 1]);
    await table.wait(5);
    expect(statuses("A")).toEqual([]);
  });

  test("a matched failure overloads first, and the table is read by the margin", async () => {
    psyker("A");
    const { outcome } = await cast("A", { d100: [55, 66], d10: [5] });
    expect(outcome).toMatchObject({ willpowerAfterOverload: 55, warp: "peril", perilMargin: 11 });
    expect(outcome.draws).toMatchObject([{ row: "leeched", total: 11, peril: true }]);
    expect(table.rolls.filter(({ sides }) => sides === 100)).toHaveLength(2);
  });

  test("00 is matched", async () => {
    psyker("A");
    expect((await cast("A", { d100: [100, 1] })).outcome.warp).toBe("stunned");
  });
});

describe("sorcery", () => {
  const sorcery = { method: "sorcery" };

  test("halves the power's own Difficulty, rounding up, and still overloads", async () => {
    psyker("A", { abilities: ["shaman", "sorcerer"], power: { difficulty: 15 } });
    expect((await cast("A", { d100: [53] }, sorcery)).outcome).toMatchObject({ target: 52, overloadDice: 1 });
  });

  test("a matched success gives an Insanity point and no entity", async () => {
    psyker("A", { abilities: ["sorcerer"] });
    await cast("A", { d100: [33] }, sorcery);
    expect([system("A").insanity, statuses("A"), table.rolls.length]).toEqual([1, [], 1]);
  });

  test.each([
    [10, ["chaosSpawn"]],
    [11, []],
  ])("a matched failure gives a Chaos Attribute, and with two a spawn check of %i", async (roll, after) => {
    psyker("A", { abilities: ["sorcerer"], items: [{ type: "imperiumAttribute", name: "Fangs" }] });
    await cast("A", { d100: [66, roll], d12: [1] }, sorcery);
    const attributes = table.actor("A").items.filter(({ type }) => type === "imperiumAttribute");
    expect(attributes.map(({ name }) => name)).toEqual(["Fangs", "Horns"]);
    expect(statuses("A")).toEqual(after);
  });

  test("a GM's own plain table still gives a Chaos Attribute", async () => {
    const row = { type: "text", name: "Antlers", description: "", img: "", range: [1, 4], flags: {} };
    table.tables.set("own", { name: "Own", formula: "1d4", flags: {}, results: [row] });
    table.roles.chaosAttributes = "own";
    psyker("A", { abilities: ["sorcerer"] });
    await cast("A", { d100: [66, 90] }, sorcery);
    expect(table.actor("A").items.at(-1).name).toBe("Antlers");
  });
});

describe("refusals", () => {
  test.each([
    ["unlearnt", { power: { learning: "unlearnt" } }, {}],
    ["lacksAbility", { abilities: [ability("psyker", "biomancy")] }, {}],
    ["lacksAbility", { abilities: ["shaman", ability("psyker", "biomancy")] }, { method: "psyker" }],
    ["notSorcerer", {}, { method: "sorcery" }],
    ["notWyrd", {}, { method: "wyrd" }],
    ["choice", {}, { method: "constructor" }],
    ["randomDifficulty", { power: { variableDifficulty: true, difficultyFormula: "1d10" } }, {}],
  ])("%s", async (reason, given, options) => {
    psyker("A", given);
    await refuses(reason, () => cast("A", {}, options));
  });

  test("a stunned psyker casts only by a GM's override", async () => {
    psyker("A");
    await afflict("A", "stunned");
    await refuses("unable", () => cast("A", {}));
    expect((await cast("A", { d100: [1] }, { override: true })).overridden.key).toBe("imperium.refusal.unable");
  });

  test("a discipline that a GM typed matches in any case", async () => {
    psyker("A", { abilities: [ability("psyker", "Daemonology ")], power: { discipline: "daemonology" } });
    expect((await cast("A", { d100: [1] })).outcome.success).toBe(true);
  });
});
