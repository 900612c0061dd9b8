import { expect, test } from "vitest";
import { acolytes, cast, harm, itemOf, move, system, targets, texts } from "./support.ts";

async function armed(weapon = {}) {
  const table = await acolytes();
  const gun = table.give("foe", { from: "laspistol", system: { clip: { value: 5, max: 30 }, ...weapon } });
  const spasm = async (d100 = [1, 100]) =>
    table.resolve(await cast(table, "spasm", { targets: ["foe"], d100: [100, ...d100], d10: [8] }));
  return { table, spasm, gun: () => itemOf(table, "foe", gun) };
}

test("the nearest is hit, and the hidden and the dead are passed over", async () => {
  const { table, spasm } = await armed();
  const wounds = { value: 100, max: 100 };
  table.add("lurker", { wounds }, { at: [2, 0.5], hidden: true });
  await table.perform(table.add("corpse", { wounds }, { at: [2, 0.5] }), "condition", { status: "dead" });
  move(table, "friend", 3);
  await spasm();
  expect(["psyker", "friend", "lurker", "corpse"].map((uuid) => harm(table, uuid))).toEqual([0, 7, 0, 0]);
});

test.each([
  { equipped: false },
  { jammed: true },
  { destroyed: true },
  { clip: { value: 0, max: 30 } },
  { weaponClass: "thrownWeapon" },
])("a weapon that is %j does not go off", async (weapon) => {
  const { table, spasm } = await armed(weapon);
  const card = await spasm();
  expect([texts(table, card), targets(table, card)]).toEqual([[], [30]]);
});

test("with nobody in its reach, the shot is only wasted", async () => {
  const { table, spasm, gun } = await armed({ range: 10 });
  move(table, "foe", 41);
  expect([texts(table, await spasm()), gun().clip.value]).toEqual([["Laspistol goes off, with nobody in its way."], 4]);
});

test("a miss leaves the power's outcome alone, takes no action, and can jam", async () => {
  const { table, spasm, gun } = await armed({ reliability: "ordinary" });
  await table.startCombat("psyker", "foe");
  const card = await spasm([96]);
  expect([card.outcome.success, card.outcome.total, card.outcome.hits]).toEqual([true, 7, undefined]);
  expect([gun().jammed, gun().clip.value, system(table, "foe").attempts]).toEqual([true, 4, []]);
});

test("the damage uses the shooter's statistics, and undo takes all of it back", async () => {
  const { table, spasm } = await armed({ damage: "10 * @wb" });
  table.give("psyker", "spasm");
  const before = table.snapshot();
  const card = await spasm();
  expect(harm(table, "psyker")).toBe(30 - 3);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});
