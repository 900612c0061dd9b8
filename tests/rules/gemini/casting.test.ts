import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../scripts/lang.ts";
import { battle, full, mark, move, nextRound, points, refused, resolve, statuses, use, wounds } from "./support.ts";

const roll = (table, d6, ability = "telepathy-2", request = {}) =>
  table.script({ d6 }).manifest("Seer", ability, request);

describe("the Psi-test", () => {
  test.each([
    ["Leadership", {}, 9],
    ["the points held before paying", { psiPoints: { value: 6, max: 30 } }, 6],
    ["2 less when wounded", { wounds: { value: 2, max: 3 } }, 7],
    ["both", { psiPoints: { value: 6, max: 30 }, wounds: { value: 2, max: 3 } }, 4],
    ["no less for a squad's casualties", { models: 3, wounds: { value: 2, max: 3 } }, 9],
    ["Leadership alone for a psyker who spends no points", { spendsPoints: false, psiPoints: full(2) }, 9],
  ])("is against %s", async (_name, seer, target) => {
    const table = await battle(["telepathy-2"], seer);
    expect((await roll(table, [2, 2])).outcome).toMatchObject({ target, success: true });
  });

  test("costs its points on a failure too", async () => {
    const table = await battle(["telepathy-2"]);
    expect((await roll(table, [5, 5])).outcome).toMatchObject({ success: false, psiPoints: 28 });
  });

  test("is refused without the points, and nothing is rolled", async () => {
    const table = await battle(["telepathy-2"], { psiPoints: { value: 1, max: 9 } });
    await refused(roll(table, []), "points");
    expect([points(table), table.rolls]).toEqual([1, []]);
    await roll(table, [3, 3], "telepathy-2", { override: true });
    expect(points(table)).toBe(0);
  });

  test.each(["dead", "stunned", "mindless", "inStasis", "inLimbo", "failedActivation"])(
    "is refused when %s",
    async (status) => {
      const table = await battle(["telepathy-2"]);
      await mark(table, "Seer", status);
      await refused(roll(table, []), "unable");
    },
  );

  test("that a GM overrides does not give the psyker's name away", async () => {
    const table = await battle(["telepathy-2"]);
    await mark(table, "Seer", "stunned");
    const { overridden } = await roll(table, [3, 3], "telepathy-2", { override: true });
    expect(inEnglish(overridden)).toBe("The unit cannot do that now: Stunned.");
  });

  test("has exact odds", async () => {
    const odds = await (await battle(["telepathy-2"])).odds("Seer", "telepathy-2");
    expect([odds.success * 36, odds.perils * 36]).toEqual([expect.closeTo(30), expect.closeTo(2)]);
  });

  test.each(["testsPassed", "testsWaived"])("rolls nothing with %s", async (psiTests) => {
    const table = await battle(["telepathy-2"], { psiTests });
    expect((await roll(table, [6, 6])).outcome.success).toBe(true);
    expect([table.rolls, await table.odds("Seer", "telepathy-2")]).toEqual([[], { success: 1, perils: 0 }]);
  });
});

describe("perils", () => {
  test("come on 2 and 12, on one die for the protected and two for the rest", async () => {
    const guarded = await battle(["telepathy-2"], { protectedPsyker: true });
    expect((await roll(guarded, [1, 1, 1, 6])).outcome).toMatchObject({ success: true, perilsRoll: 1 });
    const exposed = await battle(["telepathy-2"]);
    expect((await roll(exposed, [6, 6, 1, 2])).outcome).toMatchObject({ success: false, perilsRoll: 3 });
  });

  test.each([
    [1, { points: 27 }],
    [2, { points: 25 }],
    [3, { statuses: ["stunned"] }],
    [4, { points: 22 }],
    [5, { wounds: 2 }],
    [6, { points: 22, max: 29 }],
    [7, { wounds: 0 }],
    [8, { statuses: ["mindless"] }],
    [9, { wounds: 2 }],
    [10, { wounds: 2, max: 24 }],
    [11, { statuses: ["mindControlled"] }],
    [12, { statuses: ["dead"] }],
  ])("row %i does what it says", async (row, expected) => {
    const table = await battle(["telepathy-2"], { protectedPsyker: row <= 6 });
    table.script({ d6: [6, 6, ...(row <= 6 ? [row] : [6, row - 6]), 6, 6], d3: [3] });
    await table.resolve(await table.manifest("Seer", "telepathy-2"));
    const { max } = table.actor("Seer").system.psiPoints;
    expect({
      points: points(table),
      max,
      wounds: wounds(table, "Seer"),
      statuses: statuses(table, "Seer"),
    }).toMatchObject(expected);
  });

  test.each([1, 2, 3, 4, 5, 6])("a protected psyker on their last wound survives row %i", async (row) => {
    const table = await battle(["telepathy-2"], { protectedPsyker: true, wounds: full(1) });
    await table.resolve(await roll(table, [6, 6, row]));
    expect(wounds(table, "Seer")).toBe(1);
  });

  test.each([
    [[6], true, 10],
    [[1, 1, 6], undefined, 9],
  ])("of a GM's own hold up the ability until the psyker has rolled %j", async (d6, cancelled, left) => {
    const table = await battle(["lightning-arc", "telepathy-1"]);
    const perils = structuredClone(table.tables.get(table.roles.perils));
    perils.results[2].flags.psykana.consequences = [{ do: "test", stat: "toughness", fail: [{ do: "slay" }] }];
    table.tables.set(table.roles.perils, perils);
    await table.startCombat("Seer", "Foe");
    const card = await table.apply(await roll(table, [1, 1, 1, 2, ...d6], "lightning-arc", { targets: ["Foe"] }));
    expect(table.rolls).toHaveLength(2);
    await refused(table.manifest("Seer", "telepathy-1"), "abilities");
    await table.resolve(card);
    expect([card.state, card.outcome.cancelled, wounds(table)]).toEqual(["done", cancelled, left]);
  });

  test("cancel the ability if they kill", async () => {
    const table = await battle(["lightning-arc"]);
    const card = await table.resolve(await roll(table, [1, 1, 6, 6], "lightning-arc", { targets: ["Foe"] }));
    expect([card.outcome.cancelled, wounds(table)]).toEqual([true, 10]);
  });
});

describe("a turn", () => {
  async function fight(items, seer = {}) {
    const table = await battle(["telepathy-1", "telepathy-2", ...items], seer);
    await move(table, "Foe", 1);
    await table.startCombat("Seer", "Foe");
    return table;
  }

  test("allows one success", async () => {
    const table = await fight([]);
    await use(table, "telepathy-1");
    await refused(use(table, "telepathy-2"), "abilities");
    await nextRound(table);
    expect((await use(table, "telepathy-2")).outcome.success).toBe(true);
  });

  test("allows a paid retry while actions remain", async () => {
    const table = await fight([]);
    await roll(table, [5, 5]);
    await roll(table, [5, 5]);
    await refused(roll(table, []), "actions");
    table.settings.actionsPerTurn = 3;
    await roll(table, [2, 2]);
    expect(points(table)).toBe(24);
  });

  test("with several abilities allows only a defensive one twice", async () => {
    const table = await fight(["psionic-protective-aura"], { abilitiesPerTurn: 3 });
    table.settings.actionsPerTurn = 4;
    await use(table, "telepathy-1");
    await refused(use(table, "telepathy-1"), "twice");
    await use(table, "psionic-protective-aura");
    await use(table, "psionic-protective-aura");
    expect(table.actor("Seer").effects.filter(({ root }) => root)).toHaveLength(1);
    await refused(use(table, "telepathy-2"), "abilities");
  });

  test("is not used by a force weapon, Life Drain or Psychic Sense", async () => {
    const table = await fight(["force-weapon", "life-drain", "psychic-sense"]);
    table.script({ d6: [6] });
    await table.apply(
      await table.perform("Seer", "strikeBlow", { item: "force-weapon", targets: ["Foe"], channelled: 1 }),
    );
    await use(table, "life-drain");
    await use(table, "psychic-sense");
    expect((await use(table, "telepathy-1")).outcome.success).toBe(true);
  });

  test("spent resting gives one point and nothing else", async () => {
    const table = await fight([], { psiPoints: { value: 10, max: 12 } });
    await table.perform("Seer", "rest");
    expect(points(table)).toBe(11);
    await refused(table.perform("Seer", "rest"), "rested");
    await refused(use(table, "telepathy-1"), "idle");
    await nextRound(table);
    await table.perform("Seer", "rest");
    await nextRound(table);
    await refused(table.perform("Seer", "rest"), "full");
  });

  test("cannot be spent resting after acting, while paying upkeep, or in close combat", async () => {
    const table = await fight(["hammerhand"]);
    await use(table, "hammerhand");
    await refused(table.perform("Seer", "rest"), "acted");
    await nextRound(table);
    await refused(table.perform("Seer", "rest"), "restMaintaining");
    await mark(table, "Seer", "inCloseCombat");
    await refused(table.perform("Seer", "rest"), "fighting");
  });

  describe.each([
    ["force-weapon", "strikeBlow", null],
    ["phurba", "strikeBlow", null],
    ["protective-incantation", "manifest", { key: "gemini.refusal.enemyTurn" }],
    ["resist-psychic-attack", "manifest", null],
  ])("with %s", (item, action, inEnemyTurn) => {
    const tired = { psiPoints: { value: 10, max: 12 } };
    const act = (table, override = false) => table.perform("Seer", action, { item, targets: ["Foe"], override });

    test("is not one spent resting, in either order", async () => {
      const table = await fight([item], tired);
      await table.perform("Seer", "rest");
      await refused(act(table), "idle");
      await nextRound(table);
      await act(table);
      await refused(table.perform("Seer", "rest"), "acted");
    });

    test("does not count a rest against it when it is the enemy's", async () => {
      const table = await fight([item], tired);
      await table.perform("Seer", "rest");
      await table.nextTurn();
      expect((await act(table, true)).overridden).toEqual(inEnemyTurn);
    });
  });

  test("of a psyker with random abilities allows only the one drawn", async () => {
    const table = await fight(["psychic-sense"], { randomAbility: true });
    await refused(use(table, "telepathy-1"), "drawFirst");
    await table.script({ d2: [2] }).perform("Seer", "drawAbility");
    await refused(table.perform("Seer", "drawAbility"), "notDrawn");
    await refused(use(table, "telepathy-1"), "notDrawn");
    expect((await use(table, "telepathy-2")).outcome.success).toBe(true);
    await nextRound(table);
    await refused(use(table, "telepathy-2"), "drawFirst");
  });
});

test("a higher maximum gives no points, and a lower one takes those above it", async () => {
  const table = await battle();
  await table.perform("Seer", "changeMaximum", { amount: 4 });
  expect(table.actor("Seer").system.psiPoints).toEqual({ value: 30, max: 34 });
  await table.perform("Seer", "changeMaximum", { amount: -10 });
  expect(table.actor("Seer").system.psiPoints).toEqual(full(24));
});

test("an ability takes one target, and one aimed at nobody ignores any", async () => {
  const table = await battle(["force-bolt", "prescience"]);
  await refused(use(table, "force-bolt", { at: ["Foe", "Seer"] }), "oneTarget");
  expect((await resolve(table, "prescience", { at: ["Foe", "Seer"] })).outcome.success).toBe(true);
});
