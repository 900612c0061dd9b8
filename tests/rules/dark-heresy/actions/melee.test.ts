import { describe, expect, test } from "vitest";
import { ROUND_SECONDS } from "../../../../module/rules/core/clock.ts";
import { afflict, choicesFor, enact, harm, move, refusalOf, statuses, system, targets, texts } from "../support.ts";
import { actionsPanel, against, blade, fight, left, toHit } from "./support.ts";

const oddsOf = (table, action) => table.odds("psyker", "", { targets: ["foe"] }, action);
const offered = (table, uuid) => actionsPanel(table, uuid).rows.map(({ button }) => button.action);
const STRONG = { psyker: { characteristics: { strength: 50 } } };

describe("opposed actions", () => {
  test("need one living foe within reach", async () => {
    const table = await fight();
    const refused = (...aimed) => refusalOf(table.perform("psyker", "feint", { targets: aimed }));
    expect(await refused()).toBe("Target one foe first.");
    expect(await refused("foe", "friend")).toBe("Target one foe first.");
    expect(await refused("psyker")).toBe("Target someone else. This cannot be done to oneself.");
    move(table, "foe", 5);
    expect(await refused("foe")).toBe("foe is out of range: 5 m away, and the range is 3 m.");
    expect(table.rolls).toEqual([]);
  });

  // Each passes with 0, 1 or 2 degrees a tenth of the time, and a tie between equals is no win.
  test("have exact odds", async () => {
    const table = await fight();
    expect(await oddsOf(table, "feint")).toEqual({ passes: 0.3, success: 0.24 });
    // The foe passes by two degrees, and the psyker fails or passes by none: 0.1 × 0.8.
    expect((await oddsOf(table, "knockDown")).backfires).toBe(0.08);
  });

  test("a feint makes the next blow on that foe unavoidable, and no other", async () => {
    const table = await fight();
    table.add("other", {}, { at: [0, 2], side: -1 });
    await against(table, "feint", { d100: [5, 25] });
    expect(left(table)).toBe("Half Action left · 1 reaction");
    const swing = (victim) => table.script({ d100: [5] }).perform("psyker", "innateAttack", { targets: [victim] });
    expect(choicesFor(table, await swing("other"), "other")).toEqual(["dodge", "none"]);
    expect(choicesFor(table, await swing("foe"), "foe")).toEqual([]);
    expect(choicesFor(table, await swing("foe"), "foe")).toEqual(["dodge", "none"]);
  });

  test("a feint that is beaten does nothing", async () => {
    const table = await fight();
    const card = await against(table, "feint", { d100: [25, 5] });
    expect([card.outcome.success, table.actor("psyker").effects]).toEqual([false, []]);
  });

  test("a manoeuvre shifts the foe", async () => {
    const table = await fight();
    expect(texts(table, await against(table, "manoeuvre", { d100: [25, 31] }))).toContain("Is forced to move 1 m.");
  });

  test.each([
    ["a win by one degree floors the foe", [35, 90], [], ["prone"], 0, 0],
    // 1d5 − 3 + 5 is 7, less Toughness Bonus 3.
    ["a win by two also hurts and tires", [25, 90], [], ["prone"], 4, 1],
    ["a loss by one does nothing", [90, 15], [], [], 0, 0],
    ["a loss by two floors the attacker", [90, 5], ["prone"], [], 0, 0],
  ])("knock-down: %s", async (_, d100, own, theirs, damage, fatigue) => {
    const table = await fight(STRONG);
    const before = table.snapshot();
    const card = await against(table, "knockDown", { d100, d5: [5] });
    expect([statuses(table, "psyker"), statuses(table, "foe")]).toEqual([own, theirs]);
    expect([harm(table, "foe"), system(table, "foe").fatigue]).toEqual([damage, fatigue]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("a knock-down is +10 after moving", async () => {
    const table = await fight();
    expect(targets(table, await against(table, "knockDown", { d100: [90, 90] }, { movedFirst: true }))).toEqual([
      40, 30,
    ]);
  });
});

describe("stun", () => {
  test("is −20 to hit, and stuns for the margin over Toughness and helmet", async () => {
    const table = await fight({ ...STRONG, foe: { armour: { head: 2 } } });
    // Equal bonuses of 5, so one d10 beats the other 45 times in 100.
    expect(await oddsOf(table, "stun")).toEqual({ success: 0.1, stuns: 0.045 });
    await against(table, "stun", { d100: [10, 99], d10: [7, 4] });
    const { effects, statuses: held, system: foe } = table.actor("foe");
    expect([held, effects[0].ends.time, foe.fatigue, harm(table, "foe")]).toEqual([
      ["stunned"],
      3 * ROUND_SECONDS,
      1,
      0,
    ]);
  });

  test.each([
    ["resisted", { d100: [10, 99], d10: [4, 4] }],
    ["dodged", { d100: [10, 1], d10: [10, 1] }],
    ["missed", { d100: [11], d10: [10, 1] }],
  ])("does nothing when it is %s", async (_, dice) => {
    const table = await fight();
    await against(table, "stun", dice);
    expect([statuses(table, "foe"), system(table, "foe").fatigue]).toEqual([[], 0]);
  });
});

describe("a grapple", () => {
  async function locked() {
    const table = await fight(STRONG);
    await against(table, "grapple", { d100: [30, 31] });
    return table;
  }
  const held = (table) => [statuses(table, "psyker"), statuses(table, "foe")];
  const by = async (table, uuid, action, dice, options = {}) =>
    table.resolve(await table.script(dice).perform(uuid, action, options));

  test("is avoided by a reaction and an Agility test", async () => {
    const table = await fight();
    const card = await against(table, "grapple", { d100: [30, 30] });
    expect([targets(table, card), held(table)]).toEqual([
      [30, 30],
      [[], []],
    ]);
    expect(left(table, "foe")).toBe("Full Action left · No reactions");
  });

  test("holds nobody until the foe's part is applied", async () => {
    const table = await fight();
    const before = table.snapshot();
    const card = await table.script({ d100: [30] }).perform("psyker", "grapple", { targets: ["foe"] });
    await table.answer(card, "foe", "none");
    expect(held(table)).toEqual([[], []]);
    await table.apply(card);
    expect(held(table)).toEqual([["grappled"], ["grappled"]]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("leaves no reactions or other actions, and gives outsiders +20", async () => {
    const table = await locked();
    table.add("other", {}, { at: [0, 2], side: -1 });
    table.tokens.get("foe").side = 0;
    expect(await toHit(table, "other", "psyker", blade())).toBe(50);
    const blow = await table.script({ d100: [5] }).perform("other", "innateAttack", { targets: ["psyker"] });
    expect(choicesFor(table, blow, "psyker")).toEqual([]);
    expect([offered(table, "psyker"), offered(table, "foe")]).toEqual([
      ["wrestle", "letGo"],
      ["wrestle", "escape"],
    ]);
    expect(await refusalOf(table.perform("foe", "run"))).toBe("This character cannot do that now (Grappled).");
    expect(await refusalOf(table.perform("other", "grapple", { targets: ["psyker"] }))).toBe(
      "psyker is in a grapple already.",
    );
  });

  test("its controller does unarmed damage, with Fatigue at the victim's Toughness Bonus", async () => {
    const table = await locked();
    await by(table, "psyker", "wrestle", { d100: [50, 31], d5: [4] });
    expect([harm(table, "foe"), system(table, "foe").fatigue]).toEqual([3, 1]);
  });

  test("the other takes control in place of damage", async () => {
    const table = await locked();
    expect(await refusalOf(table.perform("foe", "letGo"))).toBe("Only whoever controls a grapple can let go.");
    await by(table, "foe", "wrestle", { d100: [30, 51] });
    expect([harm(table, "psyker"), offered(table, "foe")]).toEqual([0, ["wrestle", "letGo"]]);
    await table.perform("foe", "letGo");
    expect(held(table)).toEqual([[], []]);
  });

  test.each([
    ["contortionist", 15],
    ["strength", 30],
  ])("is escaped by %s against Strength", async (escapeBy, target) => {
    const table = await locked();
    await by(table, "foe", "escape", { d100: [target + 1] }, { escapeBy });
    expect(held(table)).toEqual([["grappled"], ["grappled"]]);
    const card = await by(table, "foe", "escape", { d100: [target, 51] }, { escapeBy });
    expect([targets(table, card), held(table)]).toEqual([
      [target, 50],
      [[], []],
    ]);
  });

  test("ends when either passes out", async () => {
    const table = await locked();
    await afflict(table, "foe", "unconscious");
    expect(held(table)).toEqual([[], ["unconscious"]]);
  });

  test("can come from a GM's own power", async () => {
    const table = await fight();
    await enact(table, [{ do: "targets", then: [{ do: "grapple" }] }], { targets: ["foe"] });
    expect(held(table)).toEqual([["grappled"], ["grappled"]]);
  });
});
