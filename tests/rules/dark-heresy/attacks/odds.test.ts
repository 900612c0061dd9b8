import { describe, expect, test } from "vitest";
import { blankEffect } from "../../../../module/rules/core/effects.ts";
import { afflict, system } from "../support.ts";
import { armed } from "./support.ts";

const near = (odds) =>
  Object.fromEntries(Object.entries(odds).map(([name, chance]) => [name, expect.closeTo(chance, 9)]));

/** Against a foe with 5 Wounds and Toughness Bonus 3, by an attacker who has no Righteous Fury. */
async function mook(items, setting = {}) {
  const fight = await armed(items, { foe: { wounds: { value: 5, max: 5 } }, ...setting });
  Object.assign(fight.table.actors.get("psyker"), { player: false });
  return fight;
}

test("a single shot", async () => {
  // 1d10 + 2 − 3 hurts on a 2, and passes 5 Wounds on a 7. A reliable gun jams on 96 and then a 10.
  const { odds } = await mook(["laspistol"]);
  expect(await odds()).toEqual(near({ success: 0.6, toWound: 0.6 * 0.9, toCritical: 0.6 * 0.4, jams: 0.005 }));
});

test("armour counts where each roll lands", async () => {
  // Of the rolls from 1 to 30, only 1, 10, 20 and 30 reach the head, which is all that is bare.
  const armour = { body: 20, rightArm: 20, leftArm: 20, rightLeg: 20, leftLeg: 20 };
  const { table, odds } = await mook(["autogun"], { far: true });
  Object.assign(system(table, "foe").armour, armour);
  expect(await odds()).toEqual(near({ success: 0.3, toWound: 0.04, toCritical: 0.02, jams: 0.05 }));
});

test("a burst adds its hits up", async () => {
  // It needs 40: 21 to 40 hit once, and 1 to 20 twice. Each deals 1d10, and 10 of 100 pairs come to 5 or less.
  const { odds } = await mook(["autogun"], { far: true });
  const toCritical = 0.2 * 0.5 + 0.2 * 0.9;
  expect(await odds({ attackMode: "semiAuto" })).toEqual(near({ success: 0.4, toWound: 0.4, toCritical, jams: 0.07 }));
});

test("several attacks add up, and Blademaster's one reroll counts", async () => {
  const { table, odds } = await mook(["sword", "swift-attack"]);
  const swift = { attackMode: "swiftAttack" };
  expect(await odds(swift)).toEqual(near({ success: 0.51, toWound: 0.51, toCritical: 0.42 * 0.5 + 0.09 * 0.9 }));
  table.give("psyker", "blademaster");
  const [none, both] = [0.7 ** 3, 0.3 * 0.51 + 0.7 * 0.3 * 0.3];
  const toCritical = (1 - none - both) * 0.5 + both * 0.9;
  expect(await odds(swift)).toEqual(near({ success: 1 - none, toWound: 1 - none, toCritical }));
});

test("a player's Righteous Fury counts", async () => {
  // Only a 10, confirmed at 60, adds the die that passes 10 Wounds.
  const { odds } = await armed(["stub-revolver"], { foe: { wounds: { value: 10, max: 10 } } });
  expect((await odds()).toCritical).toBeCloseTo(0.6 * 0.1 * 0.6, 9);
});

test("the helpless are hit for certain, and take two rolls of damage", async () => {
  const { table, odds } = await mook(["knife"]);
  await afflict(table, "foe", "unconscious");
  // Twice 1d5 + 3, less 3, is 5 only on two 1s.
  expect(await odds()).toEqual(near({ success: 1, toWound: 1, toCritical: 24 / 25 }));
});

describe("an area", () => {
  // A throw of 8 m needs 30. 2d10 − 3 hurts on 97 of 100 rolls, and passes 5 Wounds on 72.
  const lob = (system = {}) => mook([{ from: "frag-grenade", system }], { far: 8 });

  test.each([
    [4, 0.3 + 0.7 * 0.8],
    [1, 0.3 + 0.7 * 0.2],
    [5, 1],
  ])("a miss with Blast %i still catches the target unless it scatters farther", async (blast, caught) => {
    const { table, odds } = await lob({ blast });
    const expected = near({ success: 0.3, toWound: caught * 0.97, toCritical: caught * 0.72 });
    expect(await odds()).toEqual(expected);
    table.tokens.clear();
    expect(await odds()).toEqual(expected);
  });

  test("a blast lands on any location, where flak counts as 5 after a miss", async () => {
    // The vest covers 40 of 100 locations. With it, 2d10 must reach 7 at the centre and 9 elsewhere.
    const { table, odds } = await lob();
    table.give("foe", "flak-vest");
    const hurt = (throughVest) => 0.6 * 0.97 + 0.4 * throughVest;
    expect((await odds()).toWound).toBeCloseTo(0.3 * hurt(0.85) + 0.7 * 0.8 * hurt(0.72), 9);
  });

  test("a launcher that misfires sends nothing", async () => {
    const { odds } = await mook(["grenade-launcher", "frag-grenade"], { far: true });
    expect((await odds()).toWound).toBeCloseTo((0.3 + 0.65 * 0.8) * 0.97, 9);
  });

  test("a flame hurts only one who fails the Agility test", async () => {
    // 1d10 + 4 − 3 always hurts, and the flamer jams on one roll in ten.
    const { table, odds } = await mook(["flamer"], { far: 8 });
    expect(await odds()).toEqual(near({ success: 0.9, toWound: 0.9 * 0.7, toCritical: 0.9 * 0.7 * 0.6, jams: 0.1 }));
    await afflict(table, "foe", "helpless");
    expect((await odds()).toWound).toBeCloseTo(0.9, 9);
  });
});

test("a gun that overheats says so, and with no target there is nobody to wound", async () => {
  const { odds } = await mook(["plasma-pistol"]);
  expect(await odds({ targets: [] })).toEqual(near({ success: 0.3, overheats: 0.1 }));
});

test("a player's dialog is the same whatever a stranger's sheet and secrets hold", async () => {
  const { table, playersPrompt } = await armed(["sword", "hatred-daemons"]);
  const plain = playersPrompt();
  expect(plain.chart.rows[0].odds).toEqual({ success: 0.3 });
  Object.assign(system(table, "foe"), { kind: "daemon", wounds: { value: 1, max: 1 } });
  table.give("foe", "guard-flak");
  table.give("foe", { type: "dhTalent", system: { modifiers: [{ stat: "toBeStruck", value: -10 }] } });
  const audience = { card: "secret", readers: [] };
  system(table, "foe").effects.push(blankEffect({ id: "daze", name: "Daze", statuses: ["stunned"], audience }));
  expect(playersPrompt()).toEqual(plain);
  await afflict(table, "foe", "prone");
  expect(playersPrompt().chart.rows[0].odds).toEqual({ success: 0.4 });
});
