import { describe, expect, test } from "vitest";
import {
  asked,
  battle,
  full,
  mark,
  move,
  nextTurnOf,
  points,
  refused,
  resolve,
  said,
  statuses,
  TWO_A_TURN,
  use,
  wounds,
} from "./support.ts";

const strike = (table, item, options = {}) =>
  table.perform("Seer", "strikeBlow", { item, targets: ["Foe"], ...options });

/** With the foe in base contact. */
async function melee(...given) {
  const table = await battle(...given);
  await move(table, "Foe", 1);
  return table;
}

describe("a psychic hood", () => {
  const hooded = (items = ["prescience"], seer = {}) =>
    battle(items, seer, { profile: { leadership: 9 } }, ["psychic-hood"]);

  test.each([
    [[3, 4], true],
    [[3, 3], false],
  ])("on dice of %j negates: %s, and the points stay spent", async (d6, negated) => {
    const table = await hooded();
    const card = await table.answer(await use(table, "prescience", { d6 }), "Foe", "hood");
    expect([card.outcome.negated, table.actor("Seer").effects.length, points(table)]).toEqual([
      negated,
      negated ? 0 : 1,
      28,
    ]);
  });

  test("gives the turn's ability back, but not while it is deciding", async () => {
    const table = await hooded();
    await table.startCombat("Seer", "Foe");
    const card = await use(table, "prescience", { d6: [1, 6] });
    await refused(table.manifest("Seer", "prescience"), "abilities");
    await table.answer(card, "Foe", "hood");
    expect((await use(table, "prescience")).outcome.success).toBe(true);
  });

  test("is offered to one enemy wearer at a time, and only one may try", async () => {
    const table = await hooded();
    for (const [name, leadership, side] of [
      ["Best", 10, -1],
      ["Worst", 6, -1],
      ["Friend", 10, 1],
    ]) {
      table.add(name, { profile: { leadership } }, { side, items: ["psychic-hood"] });
    }
    const card = await use(table, "prescience", { d6: [6, 1] });
    expect(asked(table, card)).toEqual(["Best"]);
    await table.answer(card, "Best", "decline");
    expect((await table.answer(card, "Foe", "hood")).state).toBe("done");
  });

  test("answers a test that is passed automatically, but not a failure or an ability with none", async () => {
    const table = await hooded(["prescience", "sense-presence"], TWO_A_TURN);
    expect(asked(table, await use(table, "sense-presence"))).toEqual([]);
    expect(asked(table, await table.script({ d6: [5, 5] }).manifest("Seer", "prescience"))).toEqual([]);
    const host = await hooded(["prescience"], { psiTests: "testsPassed" });
    expect(asked(host, await use(host, "prescience"))).toEqual(["Foe"]);
  });

  test("does nothing for a wearer who was stunned while the question stood", async () => {
    const table = await hooded();
    const card = await use(table, "prescience", { d6: [1, 6] });
    await mark(table, "Foe", "stunned");
    await table.answer(card, "Foe", "hood");
    expect([card.state, table.actor("Seer").effects.length]).toEqual(["done", 1]);
  });

  test("can be set to act unasked", async () => {
    const table = await battle(["prescience"], {}, {}, [{ from: "psychic-hood", system: { reactsUnasked: true } }]);
    expect((await use(table, "prescience", { d6: [1, 6] })).outcome.negated).toBe(true);
  });
});

describe("force weapons", () => {
  test.each([
    ["force-weapon", {}, 2, { strength: 5, ap: 3 }],
    ["force-weapon", {}, 9, { strength: 10, ap: 3 }],
    ["nemesis-force-weapon", {}, 0, { strength: 4, ap: null }],
    ["nemesis-force-weapon", { greyKnight: true }, 0, { strength: 6, ap: 2 }],
    ["nemesis-force-weapon", { greyKnight: true }, 1, { strength: 7, ap: 2 }],
    ["phurba", {}, 0, { strength: 4, ap: 5 }],
  ])("%s for %j with %i points strikes at %j", async (item, seer, channelled, expected) => {
    const table = await melee([item], seer);
    expect((await strike(table, item, { channelled })).outcome).toEqual(expected);
    expect(points(table)).toBe(30 - channelled);
  });

  test("a Nemesis weapon channels nothing for a stranger", async () => {
    await refused(
      strike(await battle(["nemesis-force-weapon"]), "nemesis-force-weapon", { channelled: 1 }),
      "noChannel",
    );
  });

  test.each(["force-weapon", "nemesis-force-weapon", "force-rod"])(
    "%s dispels an aura before it can save",
    async (item) => {
      const table = await melee([item], {}, { psiPoints: full(9) }, ["psionic-protective-aura"]);
      await nextTurnOf(table, "Foe");
      await resolve(table, "psionic-protective-aura", { by: "Foe" });
      await table.resolve(await strike(table.script({ d6: [6, 6] }), item));
      expect([statuses(table), wounds(table)]).toEqual([[], 9]);
    },
  );

  test("make a daemon's aura save at −1, and point to Life Drain", async () => {
    const table = await melee(["force-weapon", "life-drain"], {}, { unitKind: "daemon", invulnerableSave: 4 });
    const card = await table.resolve(
      await strike(table.script({ d6: [6, 6, 4, 5] }), "force-weapon", { blowsLanded: 2 }),
    );
    expect(wounds(table)).toBe(9);
    expect(said(table, card)).toContain("Life Drain");
  });

  test.each([
    [20, 2, 10],
    [21, 1, 0],
  ])("bring Life Drain once, on %i", async (face, items, extraPoints) => {
    const table = await battle(["force-weapon"]);
    await table.script({ d100: [face] }).perform("Seer", "prepareWargear", { item: "force-weapon" });
    expect([table.actor("Seer").items.length, table.actor("Seer").system.extraPoints]).toEqual([items, extraPoints]);
    await refused(table.perform("Seer", "prepareWargear", { item: "force-weapon" }), "prepared");
  });
});

test("a force weapon keeps its chance of Life Drain until its bearer is a psyker", async () => {
  const table = await battle(["force-weapon"], { psiPoints: full(0) });
  await refused(table.perform("Seer", "prepareWargear", { item: "force-weapon" }), "teachesPsykers");
});

describe("a force rod", () => {
  const rod = { from: "force-rod", system: { storedPoints: full(12) } };
  const tired = { psiPoints: { value: 25, max: 30 } };
  const draw = (table, options = {}) => table.perform("Seer", "drawFromRod", { item: "force-rod", ...options });
  const stored = (table) => table.actor("Seer").items[0].system.storedPoints;

  test("holds 5+3D6 points", async () => {
    const table = await battle(["force-rod"]);
    await table.script({ d6: [1, 2, 3] }).perform("Seer", "prepareWargear", { item: "force-rod" });
    expect(stored(table)).toEqual(full(11));
  });

  test("refills the psyker for two actions, no further than the maximum", async () => {
    const table = await battle([rod, "prescience"], tired);
    await draw(table, { pointsDrawn: 2 });
    await table.startCombat("Seer", "Foe");
    await draw(table);
    expect([points(table), stored(table).value]).toEqual([30, 7]);
    await refused(use(table, "prescience"), "actions");
  });

  test("is useless beside a force weapon", async () => {
    await refused(draw(await battle([rod, "force-weapon"], tired)), "drained");
  });
});

describe("a null rod", () => {
  test("stops abilities by and against its bearer, its unit and all within 6″", async () => {
    const table = await battle(["force-bolt"], {}, { unitName: "Hunters" });
    table.add("Bearer", { unitName: "Hunters" }, { at: [40, 0], side: -1, items: ["null-rod"] });
    table.add("Near", {}, { at: [34, 0] });
    for (const target of ["Bearer", "Foe", "Near"])
      await refused(use(table, "force-bolt", { at: [target] }), "shielded");
    await move(table, "Bearer", 6);
    await refused(use(table, "force-bolt", { at: [] }), "nullField");
    expect(points(table)).toBe(30);
    table.actors.get("Bearer").items[0].system.carried = false;
    expect((await use(table, "force-bolt")).outcome.success).toBe(true);
  });

  test("keeps an area from those in its field", async () => {
    const table = await battle(["tk-blast"]);
    table.add("Bearer", {}, { at: [19, 0], items: ["null-rod"] });
    table.add("Near", {}, { at: [13, 0] });
    await resolve(table, "tk-blast");
    expect([statuses(table), statuses(table, "Near")]).toEqual([["prone"], []]);
  });
});

describe("a phurba", () => {
  test("needs a psyker within 16″ who is neither stunned nor routed", async () => {
    await refused(strike(await battle(["phurba"], { psiPoints: full(0) }), "phurba"), "psykersOnly");
    for (const status of ["stunned", "routed"]) {
      const table = await battle(["phurba"]);
      await mark(table, "Seer", status);
      await refused(strike(table, "phurba"), "unable");
    }
    const table = await battle(["phurba"]);
    await move(table, "Foe", 17);
    await refused(strike(table, "phurba"), "tether");
  });

  test("cannot fly into a null field, though a hand weapon can strike there", async () => {
    const table = await melee(["phurba", "force-weapon"], {}, {}, ["null-rod"]);
    await refused(strike(table, "phurba"), "shielded");
    expect((await strike(table, "force-weapon")).outcome.strength).toBe(3);
  });

  test("has as many actions as its controller, and uses none of theirs", async () => {
    const table = await battle(["phurba", "prescience"]);
    await table.startCombat("Seer", "Foe");
    await strike(table, "phurba");
    await strike(table, "phurba");
    await refused(strike(table, "phurba"), "flights");
    expect((await use(table, "prescience")).outcome.success).toBe(true);
  });
});
