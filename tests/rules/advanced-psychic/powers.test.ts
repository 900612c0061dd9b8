import fc from "fast-check";
import { expect, test } from "vitest";
import { saveOf } from "../../../module/rules/wargame/characteristics.ts";
import { playOut, system } from "../wargame/support.ts";
import { addRival, battle, cast, psyker } from "./support.ts";

/** Passes the test, and rolls `d6` for what follows. */
async function play(id, d6 = [], targets = [], prepare = () => {}) {
  const table = await battle([id]);
  prepare(table);
  const passing = table.actor("Ada").items[0].system.needsTest ? [3, 3] : [];
  const card = await table.resolve(await cast(table, id, [...passing, ...d6], targets));
  expect(card.state).toBe("done");
  const stats = (name) => table.rules.variables(table.actor(name));
  return { table, card, stats, amounts: table.lines(card, "amount").map(({ total }) => total) };
}

const shipped = (await battle([])).shippedItems().map((item) => item.system);

test("the major powers have their published costs, and the minor ones are marked as house", () => {
  const majors = shipped.filter(({ house }) => !house);
  expect(Object.fromEntries(majors.map(({ identifier, pointCost = 1 }) => [identifier, pointCost]))).toEqual({
    ...{ "carmine-assassin": 6, scan: 1, "lightning-arc": 2, displacement: 3, assail: 3 },
    ...{ hellfire: 2, "storm-of-wrath": 5, "aura-of-fortitude": 4, "purge-psyker": 4 },
  });
  expect(shipped.filter(({ house }) => house).map(({ grade }) => grade)).toEqual(Array(6).fill("minorPower"));
});

test("Carmine Assassin kills a model that fails a Toughness test, and is refused against a vehicle", async () => {
  const left = async (roll, more) => {
    const add = (table) => table.add("Brute", psyker(0, { wounds: { value: 4, max: 4 }, ...more }));
    return (await play("carmine-assassin", [roll], ["Brute"], add)).stats("Brute").wounds;
  };
  expect([await left(3), await left(4)]).toEqual([4, 0]);
  await expect(left(6, { unitKind: "vehicle" })).rejects.toMatchObject({ text: { key: "wargame.waste.immune" } });
});

test("Scan reveals enemies within 36″ for as long as it is in play", async () => {
  const { table } = await play("scan");
  await table.perform("Ada", "newTurn");
  expect(["Mob", "Squad"].map((name) => table.actor(name).statuses)).toEqual([["revealed"], []]);
  table.tokens.get("Mob").place.x = 37;
  expect(table.actor("Mob").statuses).toEqual([]);
});

test("Lightning Arc is one aimed shot that pierces a 3+ save", async () => {
  const armour = (table) => (system(table, "Mob").armourSave = 3);
  expect((await play("lightning-arc", [4, 2, 6], ["Mob"], armour)).stats("Mob").models).toBe(9);
  expect((await play("lightning-arc", [3, 6], ["Mob"], armour)).stats("Mob").models).toBe(10);
});

test("Displacement and Assail give the distance to move", async () => {
  expect((await play("displacement", [1, 2, 6], ["Squad"])).amounts).toEqual([9]);
  expect((await play("assail", [], ["Mob"])).amounts).toEqual([6]);
});

test("Hellfire hits several models at Strength 4 and AP 5", async () => {
  const table = await battle(["hellfire"]);
  system(table, "Mob").armourSave = 5;
  table.script({ d6: [3, 3, 4, 4, 4, 2, 3, 3, 6, 6], d3: [3] });
  await table.resolve(await table.manifest("Ada", "hellfire", { targets: ["Mob"] }));
  expect(system(table, "Mob").wounds.value).toBe(8);
});

test("Storm of Wrath halts enemies who fail a Leadership test and covers friends, for the turn", async () => {
  expect((await play("storm-of-wrath", [3, 3])).table.actor("Mob").statuses).toEqual([]);
  const { table } = await play("storm-of-wrath", [3, 4]);
  const state = () => [
    table.actor("Mob").statuses,
    ...["Squad", "Mob"].map((name) => saveOf(table.actor(name), "coverSave")),
  ];
  expect(state()).toEqual([["halted"], 5, null]);
  await table.perform("Ada", "newTurn");
  expect(state()).toEqual([[], null, null]);
});

test("Aura of Fortitude gives friends within 9″ Leadership 10 until the next round", async () => {
  const fight = (table) => (table.clock.combats = [{ id: "combat", round: 1, turn: 0, order: ["Ada"] }]);
  const { table, stats } = await play("aura-of-fortitude", [], [], fight);
  expect(["Ada", "Squad", "Mob"].map((name) => stats(name).leadership)).toEqual([10, 10, 6]);
  await table.nextTurn();
  expect(stats("Squad").leadership).toBe(6);
});

test("Purge Psyker wounds only a psyker, with no save", async () => {
  const rival = (table) => (system(table, addRival(table)).invulnerableSave = 2);
  expect((await play("purge-psyker", [5, 5, 6], ["Rival"], rival)).stats("Rival").wounds).toBe(1);
  expect((await play("purge-psyker", [4, 5], ["Rival"], rival)).stats("Rival").wounds).toBe(2);
  await expect(play("purge-psyker", [6, 6], ["Mob"])).rejects.toMatchObject({ text: { key: "wargame.waste.immune" } });
});

test.each([
  ["witch-spark", [4], "Mob", { wounds: 9 }],
  ["creeping-doubt", [], "Mob", { leadership: 5 }],
  ["steady-eye", [], "Ada", { ballisticSkill: 4 }],
  ["quickened-pulse", [], "Ada", { initiative: 5 }],
])("%s", async (id, dice, name, expected) => {
  expect((await play(id, dice, [name])).stats(name)).toMatchObject(expected);
});

test("Thin Veil gives a save against a later peril", async () => {
  const { table } = await play("thin-veil");
  await table.perform("Ada", "nextPhase");
  await cast(table, "thin-veil", [6, 6, 6, 6, 6]);
  expect(system(table, "Ada").wounds.value).toBe(2);
});

test("Staunch heals on a 4", async () => {
  const hurt = (table) => (system(table, "Ada").wounds.value = 1);
  expect((await play("staunch", [3], [], hurt)).stats("Ada").wounds).toBe(1);
  expect((await play("staunch", [4], [], hurt)).stats("Ada").wounds).toBe(2);
});

test("any two castings, with any dice and reactions, finish and are undone exactly", async () => {
  const id = fc.constantFrom(...shipped.map(({ identifier }) => identifier));
  const casting = fc.tuple(id, fc.subarray(["Rival", "Mob", "Squad", "Ada"]), fc.constantFrom([], [1, 1], [6, 6]));
  const property = fc.asyncProperty(fc.nat(), casting, casting, async (seed, ...castings) => {
    const table = await battle([...new Set(castings.map(([each]) => each))]);
    addRival(table);
    table.seed = seed;
    const played = [];
    for (const [item, targets, d6] of castings) {
      const before = table.snapshot();
      const card = await playOut(table, await table.script({ d6 }).manifest("Ada", item, { targets, override: true }));
      expect(card.state).toBe("done");
      played.unshift({ before, card });
    }
    for (const { before, card } of played) {
      await table.undo(card);
      expect(table.snapshot()).toEqual(before);
    }
  });
  await fc.assert(property, { seed: 40_000, numRuns: 150 });
});

test("a power that lasts the turn takes effect on a 2 whose peril kills the psyker, and ends with the turn", async () => {
  const table = await battle(["storm-of-wrath"]);
  await table.startCombat("Ada", "Mob");
  await table.resolve(await cast(table, "storm-of-wrath", [1, 1, 6, 6, 6, 6]));
  await table.sweep();
  expect([table.actor("Ada").statuses.includes("dead"), table.actor("Mob").statuses]).toEqual([true, ["halted"]]);
  await table.nextTurn();
  await table.nextTurn();
  expect(table.actor("Mob").statuses).toEqual([]);
});
