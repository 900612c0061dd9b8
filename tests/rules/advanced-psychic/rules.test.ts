import { describe, expect, test } from "vitest";
import { levelOf } from "../../../module/rules/advanced-psychic/levels.ts";
import { presentOf } from "../../../module/rules/wargame/turns.ts";
import { panel, press, refusal, said, system } from "../wargame/support.ts";
import { addRival, battle, cast, power } from "./support.ts";

const harm = [{ do: "targets", then: [{ do: "damage", amount: 1 }] }];
const major = power("major", { pointCost: 2, consequences: harm });
const minor = power("minor", { grade: "minorPower", pointCost: 3 });
const lasting = (more = {}) =>
  power("lasting", {
    pointCost: 3,
    staysFor: "remainsInPlay",
    consequences: [{ do: "targets", then: [{ do: "effect", lasts: "sustained", statuses: ["halted"] }] }],
    ...more,
  });
const points = (table, name = "Ada") => system(table, name).psychicPoints.value;
const next = (table, name = "Ada") => table.perform(name, "nextPhase");

describe.each([
  [1, 2, [1, 2], [1, 1, 1]],
  [2, 3, [2, 3], [1, 2, 1]],
  [3, 5, [3, 4], [2, 3, 2]],
  [4, 7, [4, 5], [3, 4, 2]],
])("level %i", (level, full, known, attempts) => {
  test.each([
    ["majorPower", 0],
    ["minorPower", 1],
  ])("limits each %s known and attempted", async (grade, column) => {
    const table = await battle([], level);
    const learn = (index) => {
      const item = power(`power-${index}`, { grade, pointCost: 0 });
      table.rules.admit(table.actor("Ada"), item);
      table.give("Ada", item);
    };
    for (let index = 0; index < known[column]; index++) learn(index);
    expect(await refusal(table, () => learn(9))).toBe("aps.refusal.known");

    for (let made = 0; made < attempts[column]; made++) {
      await cast(table, "power-0", [6, 5]);
      await next(table);
    }
    expect(await refusal(table, () => cast(table, "power-0"))).toBe(`aps.refusal.${grade}`);
  });

  test("has its points and nullify attempts", () => {
    expect(levelOf({ psykerLevel: level })).toMatchObject({ points: full, attempts: { nullify: attempts[2] } });
  });
});

describe("casting", () => {
  test.each([
    [[4, 5], true, false],
    [[5, 5], false, false],
    [[1, 1], true, true],
    [[6, 6], false, true],
  ])("%j at Leadership 9 spends the points: success %s, perils %s", async (dice, success, perils) => {
    const table = await battle([major]);
    const card = await table.apply(await cast(table, "major", [...dice, 1, 1], ["Mob"]));
    expect(card.outcome).toMatchObject({ success, perils });
    expect(card.outcome.draws?.length ?? 0).toBe(Number(perils));
    expect([points(table), system(table, "Mob").wounds.value]).toEqual([5, success ? 9 : 10]);
  });

  test("a 12 fails whatever the modifier, and the odds say so", async () => {
    const table = await battle([major]);
    const odds = await table.odds("Ada", "major", { modifier: 5 });
    expect(odds.success).toBeCloseTo(35 / 36);
    expect(odds.perils).toBeCloseTo(2 / 36);
  });

  test("a 2 takes effect although its peril kills the psyker", async () => {
    const table = await battle([major], 4, { armourSave: 2 });
    await table.apply(await cast(table, "major", [1, 1, 6, 2], ["Mob"]));
    expect([table.actor("Ada").statuses, system(table, "Mob").wounds.value]).toEqual([["dead"], 9]);
    await next(table);
    expect(await refusal(table, () => cast(table, "major"))).toBe("wargame.eliminated");
  });

  test.each([1, 2, 3, 4, 5, 6])("a peril of %i is one hit of that Strength with no armour save", async (strength) => {
    const needs = [6, 6, 5, 4, 3, 2][strength - 1];
    for (const roll of [needs - 1, needs]) {
      const table = await battle([major], 4, { armourSave: 2, profile: { toughness: 4 } });
      await cast(table, "major", [6, 6, strength, roll, 6]);
      expect(system(table, "Ada").wounds.value).toBe(roll === needs ? 1 : 2);
    }
  });

  test("a minor power is free", async () => {
    const table = await battle([minor]);
    await cast(table, "minor");
    expect(points(table)).toBe(7);
  });

  test("a power with no test rolls nothing, is paid for, and is offered to no nullifier", async () => {
    const table = await battle([power("sure", { needsTest: false })]);
    addRival(table);
    const card = await cast(table, "sure");
    expect([card.state, card.outcome.success, points(table), table.rolls]).toEqual(["done", true, 6, []]);
  });

  test("refusals name the rule, and a GM may override them", async () => {
    const table = await battle([major, minor], 2, { psychicPoints: { value: 1, max: 3 } });
    expect(await refusal(table, () => cast(table, "major"))).toBe("aps.refusal.points");
    await cast(table, "minor");
    expect(await refusal(table, () => cast(table, "minor"))).toBe("aps.refusal.phase");
    const card = await table.manifest("Ada", "major", { override: true });
    expect([card.overridden.key, points(table)]).toEqual(["aps.refusal.phase", 0]);
  });

  test("a psyker whose level falls must give up powers, and one with none cannot cast", async () => {
    const table = await battle([major, lasting()], 1);
    expect(await refusal(table, () => cast(table, "major"))).toBe("aps.refusal.known");
    system(table, "Ada").psykerLevel = 0;
    expect(await refusal(table, () => cast(table, "major"))).toBe("wargame.noPsyker");
  });
});

describe("turns and phases", () => {
  test("each round restores points and attempts once, however often it is rewound", async () => {
    const table = await battle([major], 1);
    await table.startCombat("Ada");
    await cast(table, "major");
    await table.nextTurn();
    expect(points(table)).toBe(2);
    await cast(table, "major");
    await table.nextTurn(-1);
    await table.nextTurn();
    expect(points(table)).toBe(0);
    expect(await refusal(table, () => cast(table, "major"))).toBe("aps.refusal.majorPower");
    expect(await refusal(table, () => table.perform("Ada", "newTurn"))).toBe("wargame.turnIsRound");
  });

  test("outside combat one click begins a turn for everyone", async () => {
    const table = await battle([major], 1);
    addRival(table, 0);
    Object.assign(system(table, "Rival"), { psykerLevel: 1, psychicPoints: { value: 0, max: 2 } });
    await cast(table, "major");
    await table.perform("Rival", "newTurn");
    await table.sweep();
    expect([points(table), points(table, "Rival"), await table.sweep()]).toEqual([2, 2, undefined]);
  });

  test("a new turn is undone for everyone, and can be applied again", async () => {
    const table = await battle([major, "steady-eye"], 1);
    addRival(table);
    await cast(table, "major", [6, 5]);
    await next(table);
    await cast(table, "steady-eye");
    system(table, "Rival").psychicPoints.value = 1;
    const before = table.snapshot();
    const card = await table.perform("Rival", "newTurn");
    const after = table.snapshot();
    expect([points(table), points(table, "Rival"), system(table, "Ada").effects]).toEqual([2, 5, []]);
    expect([card.state, await table.sweep()]).toEqual(["done", undefined]);
    await table.undo(card);
    expect([await table.sweep(), table.snapshot()]).toEqual([undefined, before]);
    await table.apply(card);
    expect(table.snapshot()).toEqual(after);
  });

  test("a casting made before the new turn is written still gets its points", async () => {
    const table = await battle([major], 1);
    await table.startCombat("Ada");
    await cast(table, "major");
    table.clock.combats[0].round++;
    await cast(table, "major");
    await table.sweep();
    expect(points(table)).toBe(0);
  });

  test("either side moves the phase on for both, six times a turn", async () => {
    const table = await battle([]);
    addRival(table);
    await table.startCombat("Ada", "Rival");
    const phases = () => ["Ada", "Rival"].map((name) => presentOf(name, table.view).phase);
    const [button] = panel(table, "Ada", "First side: Movement").buttons;
    const card = await press(table, "Rival", button);
    expect(await refusal(table, () => press(table, "Ada", button))).toBe("wargame.movedOn");
    expect(phases()).toEqual([1, 1]);
    await table.undo(card);
    expect(phases()).toEqual([0, 0]);

    for (const name of ["Ada", "Rival", "Rival", "Ada", "Rival"]) await next(table, name);
    expect(panel(table, "Ada", "Second side: Assault").buttons).toEqual([]);
    expect(await refusal(table, () => next(table))).toBe("wargame.lastPhase");
    await table.nextTurn(2);
    expect(phases()).toEqual([0, 0]);
  });

  test("points follow the level, and keep what was spent", async () => {
    const table = await battle([major], 2);
    await cast(table, "major");
    system(table, "Ada").psykerLevel = 4;
    await table.sweep();
    expect(system(table, "Ada").psychicPoints).toEqual({ value: 5, max: 7, period: "" });
  });
});

describe("nullifying", () => {
  test.each([
    [[2, 2], true],
    [[2, 3], false],
  ])("Leadership 9 less level 3 and half of 3 needs a 4: %j", async (dice, nullified) => {
    const table = await battle([power("major", { pointCost: 3, consequences: harm })], 3);
    addRival(table);
    const card = await table.apply(await cast(table, "major", [3, 3, ...dice], ["Mob"]));
    expect(system(table, "Mob").wounds.value).toBe(10);
    await table.apply(await table.answer(card, "Rival", "nullify"));
    expect(card.outcome).toMatchObject({ nullified, nullifiers: [{ actor: "Rival", target: 4 }] });
    expect([points(table), system(table, "Mob").wounds.value]).toEqual([2, nullified ? 10 : 9]);
  });

  test.each([
    ["Rival", "Second"],
    ["Second", "Rival"],
  ])("when %s succeeds, the offer to %s closes and costs no attempt", async (first, other) => {
    const table = await battle([minor]);
    addRival(table);
    addRival(table, 3, {}, "Second");
    const card = await table.answer(await cast(table, "minor", [3, 3, 1, 2]), first, "nullify");
    expect([card.state, card.outcome.nullified, table.lines(card, "question")]).toEqual(["done", true, []]);
    expect([first, other].map((name) => system(table, name).attempts.length)).toEqual([1, 0]);
    await table.advance(card);
    expect(said(table, card)).toContain("The offer to react has closed.");
  });

  test("when one fails, the other may still try", async () => {
    const table = await battle([minor]);
    addRival(table);
    addRival(table, 3, {}, "Second");
    const card = await table.answer(await cast(table, "minor", [3, 3, 6, 5, 1, 2]), "Rival", "nullify");
    await table.answer(card, "Second", "nullify");
    expect(card.outcome.nullifiers.map(({ nullified }) => nullified)).toEqual([false, true]);
  });

  test("is offered only to opposing psykers, after a pass", async () => {
    const table = await battle([minor]);
    addRival(table);
    addRival(table, 3, { side: 1 }, "Friend");
    const asked = (card) => table.lines(card, "question").map(({ question }) => question.actor);
    expect(asked(await cast(table, "minor", [6, 5]))).toEqual([]);
    await next(table);
    expect(asked(await cast(table, "minor"))).toEqual(["Rival"]);
  });

  test("has no perils, uses only its own limit, and is free to decline", async () => {
    const table = await battle([minor]);
    addRival(table, 1, { items: [power("own", { needsTest: false })] });
    await table.answer(await cast(table, "minor"), "Rival", "decline");
    await next(table);
    const earlier = await cast(table, "minor");
    await next(table);
    const card = await table.answer(await cast(table, "minor", [3, 3, 1, 1]), "Rival", "nullify");
    expect([card.outcome.nullified, card.outcome.draws]).toEqual([true, undefined]);
    expect((await table.answer(earlier, "Rival", "nullify")).outcome.nullifiers).toBeUndefined();
    expect((await table.manifest("Rival", "own")).outcome.success).toBe(true);
    await next(table);
    expect((await cast(table, "minor")).state).toBe("done");
  });
});

describe("a power that remains in play", () => {
  async function inPlay(more) {
    const table = await battle([lasting(more)]);
    await table.apply(await cast(table, "lasting", [3, 3], ["Mob"]));
    addRival(table);
    const halted = () => table.actor("Mob").statuses.includes("halted");
    expect(halted()).toBe(true);
    return { table, halted };
  }

  test("outlasts the turn, until it is revoked", async () => {
    const { table, halted } = await inPlay();
    await table.perform("Ada", "newTurn");
    expect(halted()).toBe(true);
    await press(table, "Ada", panel(table, "Ada", "In play").rows[0].buttons[0]);
    expect(system(table, "Mob").effects).toEqual([]);
  });

  test("ends with its caster", async () => {
    const { table, halted } = await inPlay();
    await table.perform("Ada", "harm", { amount: "2" });
    expect(halted()).toBe(false);
  });

  test("moves when it is cast again", async () => {
    const { table, halted } = await inPlay();
    await next(table);
    await table.resolve(await cast(table, "lasting", [3, 3], ["Squad"]));
    expect([halted(), table.actor("Squad").statuses]).toEqual([false, ["halted"]]);
  });

  test("can be nullified later, within the turn's attempts", async () => {
    const { table, halted } = await inPlay();
    const [{ chance, buttons }] = panel(table, "Rival", "Opposing powers in play").rows;
    const attempt = (d6) => press(table.script({ d6 }), "Rival", buttons[0]);
    expect(chance).toBeCloseTo(3 / 36);
    await attempt([2, 2]);
    await attempt([6, 6]);
    expect(await refusal(table, () => attempt([1, 2]))).toBe("aps.refusal.nullify");
    await table.perform("Rival", "newTurn");
    await table.apply(await attempt([1, 2]));
    expect(halted()).toBe(false);
  });

  test("cannot be nullified if it took no test, nor by a friend", async () => {
    for (const [needsTest, side, key] of [
      [false, -1, "aps.refusal.untested"],
      [true, 1, "aps.refusal.friendly"],
    ]) {
      const { table } = await inPlay({ needsTest });
      table.tokens.get("Rival").side = side;
      const options = { caster: "Ada", effect: system(table, "Ada").effects[0].id };
      expect(panel(table, "Rival", "Opposing powers in play")).toBeUndefined();
      expect(await refusal(table, () => table.perform("Rival", "nullify", options))).toBe(key);
    }
  });

  test("does not give away a hidden caster", async () => {
    const { table } = await inPlay();
    table.tokens.get("Ada").hidden = true;
    expect(panel(table, "Rival", "Opposing powers in play")).toBeUndefined();
  });

  test("is not left behind by a caster whom its peril kills", async () => {
    const table = await battle([lasting()]);
    await table.apply(await cast(table, "lasting", [1, 1, 6, 6], ["Mob"]));
    expect(table.actor("Mob").statuses).toEqual([]);
  });
});
