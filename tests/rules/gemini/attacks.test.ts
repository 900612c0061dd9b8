import { describe, expect, test } from "vitest";
import {
  battle,
  expectToLast,
  full,
  HOUR,
  mark,
  move,
  nextRound,
  nextTurnOf,
  refused,
  resolve,
  said,
  shown,
  SIXES,
  stat,
  statuses,
  TWO_A_TURN,
  use,
  wounds,
} from "./support.ts";

describe("attacks", () => {
  test.each([
    ["telekinesis-1", { dice: { d4: [4] } }, "4 hits at Strength 3."],
    ["telekinesis-2", { d6: [5] }, "5 hits at Strength 5."],
    ["telekinesis-3", { dice: { d10: [9] } }, "9 hits at Strength 7."],
    ["force-bolt", { d6: [4, 3] }, "One hit at Strength 5, AP 4."],
    ["lightning-arc", { d6: [3] }, "3 hits at Strength 3, AP 6."],
    ["smite", { dice: { d3: [2] } }, "2 hits at Strength 4, AP 2."],
    ["warp-fire", { dice: { d3: [3] } }, "3 hits at Strength 5, AP 5."],
    ["wyrdfire", { dice: { d3: [2] } }, "2 hits at Strength 4, AP 5."],
    ["hurled-wreckage", { d6: [4] }, "One hit at Strength 6."],
  ])("%s strikes", async (ability, { d6 = [], dice }, text) => {
    const table = await battle([ability], {}, { models: 10 });
    const card = await resolve(table, ability, { d6: [...d6, ...SIXES], dice });
    expect(said(table, card)).toContain(text);
    expect(wounds(table)).toBe(10 - (parseInt(text) || 1));
  });

  test.each([
    ["mental-attack-1", {}, 1],
    ["mental-attack-2", { dice: { d3: [3] } }, 3],
    ["mental-attack-3", { d6: [5] }, 5],
    ["mental-attack-4", { d6: [5, 4] }, 9],
    ["mind-lash", {}, 1],
  ])("%s wounds through any armour", async (ability, { d6 = [], dice }, hits) => {
    const table = await battle([ability], {}, { armourSave: 2, invulnerableSave: 2 });
    await resolve(table, ability, { d6: [...d6, ...SIXES], dice });
    expect(wounds(table)).toBe(10 - hits);
  });

  test("a Mental Attack warns of a nearer enemy unless its target is astral, and of the range", async () => {
    const table = await battle(["mental-attack-1"]);
    table.add("Near", {}, { at: [3, 0], side: -1 });
    const warnings = async () =>
      (await table.prompt("Seer", "manifest", { item: "mental-attack-1", targets: ["Foe"] })).warnings;
    expect(await warnings()).toMatchObject([{ key: "gemini.warning.nearer" }]);
    await mark(table, "Foe", "astralForm");
    expect(await warnings()).toEqual([]);
    await move(table, "Foe", 25);
    expect(await warnings()).toHaveLength(1);
  });

  test("an astral form can be attacked however far away its body lies", async () => {
    const table = await battle(["mental-attack-1"]);
    await mark(table, "Foe", "astralForm");
    await move(table, "Foe", 40);
    await resolve(table, "mental-attack-1", { d6: SIXES });
    expect(wounds(table)).toBe(9);
  });

  test("Holocaust burns enemies within 3″, and no friend", async () => {
    const table = await battle(["holocaust"]);
    table.add("Mob", { models: 10, wounds: full(10) }, { at: [3, 0], side: -1 });
    table.add("Friend", {}, { at: [1, 0] });
    await resolve(table, "holocaust", { d6: [4, 2, 2, 2, 1] });
    expect(["Mob", "Friend", "Foe"].map((uuid) => wounds(table, uuid))).toEqual([7, 1, 10]);
  });

  test("Prescience lets Force Bolt hit on a 3", async () => {
    const table = await battle(["prescience", "force-bolt"], TWO_A_TURN);
    await resolve(table, "prescience");
    expect(said(table, await resolve(table, "force-bolt", { d6: [3, 2] }))).toContain("One hit");
  });

  test.each([
    ["passes Leadership and hits on a 5", [4, 5, 5, 4, 6], 9, "One hit"],
    ["passes Leadership and misses on a 4", [4, 5, 4, 4, 6], 10, "miss"],
    ["fails Leadership and does not fire", [5, 5, 6, 6], 10, "cannot fire"],
  ])("against Bewilder, a psyker with Force Bolt %s", async (_, d6, left, text) => {
    const table = await battle(["force-bolt"], {}, { psiPoints: full(9) }, ["bewilder"]);
    await nextTurnOf(table, "Foe");
    await resolve(table, "bewilder", { by: "Foe" });
    await nextTurnOf(table);
    expect(said(table, await resolve(table, "force-bolt", { d6 }))).toContain(text);
    expect(wounds(table)).toBe(left);
  });

  test("Smash breaks only what is not alive", async () => {
    await refused(use(await battle(["smash"]), "smash"), "targetNever");
    const table = await battle(["smash"], {}, { unitKind: "vehicle" });
    await move(table, "Foe", 1, 1);
    const card = await resolve(table, "smash", { dice: { d4: [3] } });
    expect([statuses(table), shown(table, card)]).toEqual([["vehicleHit"], [3]]);
    expect(said(table, card)).toContain("Strength 10");
  });
});

describe("Life Drain", () => {
  const ARMED = ["life-drain", "force-weapon"];
  async function strike(table, d6 = [6]) {
    await move(table, "Foe", 1);
    return table.resolve(
      await table
        .script({ d6 })
        .perform("Seer", "strikeBlow", { item: "force-weapon", targets: ["Foe"], blowsLanded: d6.length }),
    );
  }
  const drain = (table, d6) => table.script({ d6 }).manifest("Seer", "life-drain", { targets: ["Foe"] });

  test("takes every wound, from a wounded model, and needs a force weapon of the psyker's own", async () => {
    await refused(use(await battle(["life-drain"]), "life-drain"), "forceWeapon");
    await refused(use(await battle(["life-drain", "nemesis-force-weapon"]), "life-drain"), "forceWeapon");
    const table = await battle(ARMED);
    await refused(use(table, "life-drain"), "targetOnly");
    await strike(table);
    await resolve(table, "life-drain");
    expect(statuses(table)).toEqual(["dead"]);
  });

  test("follows only a wound that the psyker's force weapon gave that target this turn", async () => {
    const table = await battle(ARMED);
    table.add("Other", { wounds: { value: 1, max: 2 } }, { side: -1 });
    await table.startCombat("Seer", "Foe");
    await table.perform("Foe", "harm", { amount: "1" });
    await strike(table, [1]);
    await refused(use(table, "life-drain"), "noOpening");
    await strike(table);
    await refused(use(table, "life-drain", { at: ["Other"] }), "noOpening");
    await nextRound(table);
    await refused(use(table, "life-drain"), "noOpening");
  });

  test("has one Psi-test for each wound", async () => {
    const table = await battle(ARMED);
    await strike(table, [6, 6]);
    await drain(table, [5, 5]);
    await drain(table, [5, 5]);
    await refused(use(table, "life-drain"), "noOpening");
  });

  test("needs no blow from a psyker who needs no weapon for it", async () => {
    const table = await battle([{ from: "life-drain", system: { needsForceWeapon: false } }]);
    await table.perform("Foe", "harm", { amount: "1" });
    await resolve(table, "life-drain");
    expect(statuses(table)).toEqual(["dead"]);
  });

  test.each([1, 6])("backfires on a double %i, in place of perils", async (face) => {
    const table = await battle(ARMED, { armourSave: 2, invulnerableSave: 2, protectedPsyker: true });
    await strike(table);
    const card = await drain(table, [face, face, 3, 4]);
    expect([card.outcome.perilsRoll, wounds(table, "Seer"), wounds(table)]).toEqual([null, 2, 9]);
  });
});

describe("abilities with a psychic save", () => {
  test.each([
    ["cause-confusion", "confused", { sideTurns: 2 }],
    ["steal-mind", "mindless", { sideTurns: 7 }],
    ["cause-fear", "fearful", { seconds: 6 * HOUR }],
    ["control-1", "mindControlled", { sideTurns: 2 }],
    ["control-2", "mindControlled", { sideTurns: 2 }],
    ["beast-call", "mindControlled", { sideTurns: 2 }],
  ])("%s leaves its target %s for a time, unless it saves", async (ability, status, span) => {
    const table = await battle([ability], {}, { unitKind: "beast" });
    await resolve(table, ability, { d6: [3, 4] });
    expect(statuses(table)).toEqual([]);
    await nextTurnOf(table);
    await resolve(table, ability, { d6: [4, 4], dice: { d3: [3] } });
    await expectToLast(table, "Foe", status, span);
  });

  test.each([
    ["steal-mind", "weaponSkill", 1],
    ["cause-confusion", "ballisticSkill", 2],
    ["evil-eye", "leadership", 6],
  ])("%s makes %s %i", async (ability, name, value) => {
    const table = await battle([ability]);
    await resolve(table, ability, { d6: SIXES });
    expect(stat(table, "Foe", name)).toBe(value);
  });

  test.each([
    ["cause-fear", { morale: "fearless" }],
    ["cause-rout", { morale: "fearless" }],
    ["cause-rout", { morale: "dogged" }],
    ["mental-attack-1", { unitKind: "vehicle" }],
  ])("%s is refused against %j", async (ability, foe) => {
    await refused(use(await battle([ability], {}, foe), ability), "targetNever");
  });

  test("Cause Rout lasts until Rally", async () => {
    const table = await battle(["cause-rout", "rally"], TWO_A_TURN);
    await refused(use(table, "rally"), "targetOnly");
    await resolve(table, "cause-rout", { d6: SIXES });
    await table.wait(HOUR);
    expect(statuses(table)).toEqual(["routed"]);
    await resolve(table, "rally");
    expect(statuses(table)).toEqual([]);
  });
});

describe("knocking down", () => {
  test("TK Impulse fells a model no bigger than the psyker, or D6 of a squad", async () => {
    const table = await battle(["tk-impulse"], {}, { profile: { weaponSkill: 5 } });
    table.add("Ogre", { sizeCategory: 2 });
    table.add("Mob", { models: 10, wounds: full(10) });
    await resolve(table, "tk-impulse");
    expect([statuses(table), stat(table, "Foe", "weaponSkill")]).toEqual([["prone"], 2]);
    await nextTurnOf(table);
    await resolve(table, "tk-impulse", { at: ["Ogre"] });
    expect(statuses(table, "Ogre")).toEqual([]);
    await nextTurnOf(table);
    expect(shown(table, await resolve(table, "tk-impulse", { at: ["Mob"], d6: [4] }))).toEqual([4]);
  });

  test.each([
    ["tk-impulse", "tk-blast", 4],
    ["tk-blast", "tk-impulse", 4],
    ["tk-impulse", "steal-mind", 1],
    ["steal-mind", "tk-impulse", 1],
  ])("%s and then %s leave a Weapon Skill of 8 at %i", async (first, second, left) => {
    const table = await battle([first, second], TWO_A_TURN, { profile: { weaponSkill: 8 } });
    for (const ability of [first, second]) await resolve(table, ability, { d6: SIXES });
    expect(stat(table, "Foe", "weaponSkill")).toBe(left);
  });

  test("a model that is knocked down twice has its Weapon Skill halved once", async () => {
    const table = await battle(["tk-impulse"], {}, { profile: { weaponSkill: 8 } });
    table.add("Witch", { psiPoints: full(9) }, { items: ["tk-impulse"] });
    for (const by of ["Seer", "Witch"]) await resolve(table, "tk-impulse", { by });
    expect(stat(table, "Foe", "weaponSkill")).toBe(4);
  });

  test("TK Blast fells a Dreadnought, and leaves other vehicles to the GM", async () => {
    const table = await battle(["tk-blast"], {}, { unitKind: "vehicle", sizeCategory: 2 });
    table.add("Dreadnought", { unitKind: "vehicle", sizeCategory: 3 }, { at: [11, 0] });
    const card = await resolve(table, "tk-blast");
    expect([statuses(table), statuses(table, "Dreadnought")]).toEqual([[], ["prone"]]);
    expect(said(table, card)).toContain("stalled");
  });

  test.each([
    ["tk-blast", 4, 3],
    ["wind-blast", 2, 2],
  ])("%s fells those within %i″ up to size %i", async (ability, radius, size) => {
    const table = await battle([ability]);
    table.add("Edge", { sizeCategory: size }, { at: [10, radius] });
    table.add("Big", { sizeCategory: size + 1 }, { at: [10, 1] });
    table.add("Far", {}, { at: [10, radius + 0.5] });
    await resolve(table, ability);
    expect(["Foe", "Edge", "Big", "Far"].map((uuid) => statuses(table, uuid))).toEqual([["prone"], ["prone"], [], []]);
  });
});
