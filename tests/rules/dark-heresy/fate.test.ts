import { describe, expect, test } from "vitest";
import { hurt, victim } from "./injury-support.ts";
import { acolytes, afflict, choicesFor, enact, harm, refusalOf, statuses, system, talent, texts } from "./support.ts";

const FATE = { fate: { value: 2, max: 3 } };
const fateOf = (table, uuid = "victim") => system(table, uuid).fate;
const spend = (table, fateUse) => table.perform("victim", "spendFate", { fateUse });
const initiativeOf = (table) => table.rules.initiative(table.actor("victim"));

describe("spending a point", () => {
  test("heals 1d5", async () => {
    const table = await victim({ ...FATE, wounds: { value: 2, max: 10 } });
    await spend(table.script({ d5: [4] }), "healWounds");
    expect([system(table, "victim").wounds.value, fateOf(table).value]).toEqual([6, 1]);
  });

  test("ends a stun, and leaves the rest of the row", async () => {
    const table = await victim(FATE);
    await hurt(table, { amount: 16, type: "explosive" });
    await spend(table, "endStun");
    expect([statuses(table, "victim"), fateOf(table).value]).toEqual([["bloodLoss"], 1]);
  });

  test("sheds 1d5 Fatigue", async () => {
    const table = await victim({ ...FATE, fatigue: 4 });
    await spend(table.script({ d5: [3] }), "shedFatigue");
    expect([system(table, "victim").fatigue, fateOf(table).value]).toEqual([1, 1]);
  });

  test("makes the Initiative die a 10 for the coming fight only", async () => {
    const table = await victim(FATE);
    await spend(table, "seizeInitiative");
    expect([initiativeOf(table), fateOf(table).value]).toEqual(["10 + 4", 1]);
    await table.wait(10);
    expect(initiativeOf(table)).toBe("1d10 + 4");
  });

  test("is not taken for Initiative once the fight has begun", async () => {
    const table = await victim(FATE);
    await table.startCombat("victim");
    await expect(spend(table, "seizeInitiative")).rejects.toMatchObject({ text: { key: "dh.fate.fightBegun" } });
    expect(fateOf(table).value).toBe(2);
  });

  test.each([
    ["healWounds", "victim is unhurt."],
    ["endStun", "victim is not stunned."],
    ["shedFatigue", "victim has no Fatigue."],
  ])("is refused when %s would do nothing", async (use, reason) => {
    expect(await refusalOf(spend(await victim(FATE), use))).toBe(reason);
  });

  test("is refused with none left", async () => {
    expect(await refusalOf(spend(await victim({ fatigue: 1 }), "shedFatigue"))).toBe("victim has no Fate points left.");
  });

  test.each([
    ["fateKept", 1, 8, 1, 1],
    ["fateKept", 1, 9, 2, 1],
    ["fateKept", 1, 10, 1, 1],
    ["fateWasted", 4, 6, 1, 1],
    ["fateWasted", 4, 7, 1, 4],
    ["fateWasted", 4, 10, 1, 4],
  ])("with %s %i, on a %i", async (stat, value, face, left, fatigue) => {
    const table = await victim({ ...FATE, fatigue: 4 }, { items: [talent(stat, value)] });
    await spend(table.script({ d10: [face], d5: [3] }), "shedFatigue");
    expect([fateOf(table).value, system(table, "victim").fatigue]).toEqual([left, fatigue]);
  });

  test.each([
    [6, true],
    [7, false],
  ])("a reroll can be wasted too: on a %i", async (face, success) => {
    const table = await victim(FATE, { items: [talent("fateWasted", 4)] });
    const card = await table.script({ d100: [90, 5], d10: [face] }).perform("victim", "test", { stat: "agility" });
    await table.answer(card, "victim", "fate");
    expect([card.outcome.success, fateOf(table).value]).toEqual([success, 1]);
  });
});

describe("one more degree", () => {
  test("is offered on a finished card, and undo gives the point back", async () => {
    const table = await victim(FATE);
    const card = await table.script({ d100: [20] }).perform("victim", "test", { stat: "agility" });
    expect([card.state, card.outcome.degrees]).toEqual(["done", 2]);
    await table.answer(card, "victim", "degree");
    expect([card.outcome.degrees, fateOf(table).value, choicesFor(table, card, "victim")]).toEqual([3, 1, []]);
    await table.undo(card);
    expect(fateOf(table).value).toBe(2);
  });

  async function burst() {
    const table = await acolytes({ psyker: FATE });
    const gun = { weaponClass: "pistol", damage: "5", range: 30, fullAuto: 6, clip: { value: 30, max: 30 } };
    const item = table.give("psyker", { type: "dhWeapon", name: "Gun", system: gun });
    table.script({ d100: [80] });
    // Ballistic Skill 30, with 20 for full auto and 30 for point blank, passes by no degree.
    const card = await table.perform("psyker", "attack", { item, attackMode: "fullAuto", targets: ["foe"] });
    await table.answer(card, "foe", "none");
    return { table, card };
  }

  test("adds a hit to a burst that has yet to be applied", async () => {
    const { table, card } = await burst();
    await table.answer(card, "psyker", "degree");
    await table.resolve(card);
    expect([harm(table, "foe"), fateOf(table, "psyker").value]).toEqual([2 * (5 - 3), 1]);
  });

  test("holds nothing up, and lapses once the damage lands", async () => {
    const { table, card } = await burst();
    await table.apply(card);
    expect([harm(table, "foe"), card.state, choicesFor(table, card, "psyker")]).toEqual([5 - 3, "done", []]);
  });
});

describe("burning a point", () => {
  const causes = {
    "a row": (table) => hurt(table, { amount: 19 }),
    "Blood Loss": async (table) => {
      await afflict(table, "victim", "bloodLoss");
      return table.script({ d100: [1] }).wait(5);
    },
    "Blood Loss in skipped time": async (table) => {
      await afflict(table, "victim", "bloodLoss");
      table.clock.now += 3600;
      table.keyedSeed = 7;
      const card = await table.sweep({ spared: ["victim"] });
      expect([card.action, choicesFor(table, card, "victim")]).toEqual(["lethal", []]);
      return table.apply(card);
    },
    "a power": async (table) => {
      table.add("psyker", { psyRating: 1 });
      const then = [{ do: "effect", statuses: ["dead"], lasts: "untilEnded" }];
      return enact(table, [{ do: "targets", then }], { targets: ["victim"] });
    },
    "a click on the token": (table) => afflict(table, "victim", "dead"),
  };

  test.each(Object.keys(causes))("is offered on the card when %s kills", async (cause) => {
    const table = await victim(FATE, { player: true });
    const card = await causes[cause](table);
    expect([card.state, statuses(table, "victim").at(-1)]).toEqual(["done", "dead"]);
    await table.answer(card, "victim", "burn");
    expect([statuses(table, "victim"), fateOf(table)]).toEqual([["unconscious"], { value: 2, max: 2 }]);
  });

  test("costs a point that has not been spent too, and undo restores all", async () => {
    const table = await victim({ fate: { value: 1, max: 1 } });
    const before = table.snapshot();
    const card = await table.answer(await hurt(table, { amount: 19 }), "victim", "burn");
    expect(fateOf(table)).toEqual({ value: 0, max: 0 });
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
    await table.resolve(card);
    expect([statuses(table, "victim"), fateOf(table)]).toEqual([["unconscious"], { value: 0, max: 0 }]);
  });

  test("is not offered before the death has landed, nor to one with no Fate", async () => {
    const table = await victim(FATE, { player: true });
    table.add("killer");
    expect(choicesFor(table, await hurt(table, { amount: 19 }, "killer"), "victim")).toEqual([]);
    expect(choicesFor(table, await afflict(table, "killer", "dead"), "killer")).toEqual([]);
  });

  test("works from the sheet, after which the card's offer costs nothing", async () => {
    const table = await victim({ fate: { value: 0, max: 2 } });
    expect(await refusalOf(table.perform("victim", "burnFate"))).toBe(
      "victim is not dead, and has no need to burn Fate.",
    );
    const card = await hurt(table, { amount: 19 });
    await table.perform("victim", "burnFate");
    await table.answer(card, "victim", "burn");
    expect([statuses(table, "victim"), fateOf(table).max]).toEqual([["unconscious"], 1]);
    await table.wait(600);
    expect(statuses(table, "victim")).toEqual([]);
  });
});

test("a new session refreshes the party's Fate on one card", async () => {
  const table = await acolytes({
    psyker: { fate: { value: 0, max: 3 } },
    friend: { fate: { value: 2, max: 2 } },
    foe: FATE,
  });
  const values = () => ["psyker", "friend", "foe"].map((uuid) => fateOf(table, uuid).value);
  const card = await table.perform("", "refreshFate");
  expect([values(), card.state, texts(table, card)]).toEqual([[3, 2, 2], "done", ["Fate is already full."]]);
  await table.undo(card);
  expect(values()).toEqual([0, 2, 2]);
});

describe("the reroll of a failed Dodge", () => {
  /** The foe's 1d10 + 3 shows a 6, and the friend's Dodge has failed. */
  async function shot(authority = {}, weapon = "autogun") {
    const table = await acolytes({ friend: FATE });
    const item = table.give("foe", weapon);
    table.script({ d100: [4, 99], d10: [6] });
    const card = await table.perform("foe", "attack", { item, targets: ["friend"] });
    const [{ key }] = table.lines(card, "question");
    const replies = [{ key, answer: { choice: "dodge", amounts: {}, faces: [99] }, speaksFor: () => true }];
    await table.advance(card, { ...authority, replies });
    const stands = () => [harm(table, "friend"), fateOf(table, "friend").value, choicesFor(table, card, "friend")];
    return { table, card, stands };
  }

  test("holds nothing up, and goes when the damage is applied", async () => {
    const { table, card, stands } = await shot();
    expect(stands()).toEqual([0, 2, ["fate"]]);
    await table.apply(card);
    expect([stands(), card.state]).toEqual([[6, 2, []], "done"]);
  });

  test.each([
    [1, 0],
    [99, 6],
  ])("on a %i leaves %i damage, from the same dice", async (roll, dealt) => {
    const { table, card, stands } = await shot();
    await table.apply(await table.script({ d100: [roll], d10: [1] }).answer(card, "friend", "fate"));
    expect([stands(), card.state]).toEqual([[dealt, 1, []], "done"]);
  });

  test.each([{ automatic: true }, { acceptsAll: () => true }])("is not lost to %o", async (authority) => {
    const { table, card, stands } = await shot(authority);
    expect(stands()).toEqual([0, 2, ["fate"]]);
    await table.advance(card, { consent: ["friend"] });
    expect(stands()).toEqual([6, 2, []]);
  });

  test("does not keep automatic application waiting for an absent player, or for Fate that has gone", async () => {
    const [absent, spent] = [await shot(), await shot()];
    absent.table.away.add("friend");
    spent.table.actors.get("friend").system.fate.value = 0;
    for (const { table, card } of [absent, spent]) await table.advance(card, { automatic: true });
    expect([absent.stands(), spent.stands()]).toEqual([
      [6, 2, []],
      [6, 0, []],
    ]);
  });

  test("goes when its owner rolls the test that the hit calls for", async () => {
    const { table, card, stands } = await shot({}, "web-pistol");
    expect(stands()[2]).toEqual(["fate", "roll"]);
    await table.script({ d100: [1] }).answer(card, "friend", "roll");
    expect([stands(), card.state]).toEqual([[0, 2, []], "done"]);
  });

  test("outlasts another victim's damage", async () => {
    const table = await acolytes({ friend: FATE });
    const item = table.give("foe", "frag-grenade");
    table.script({ d100: [1, 4, 4, 4, 99] });
    const card = await table.perform("foe", "attack", { item, point: { x: 1, y: 0 } });
    await table.answer(card, "friend", "dodge");
    await table.advance(card, { consent: ["psyker", "foe"] });
    await table.script({ d100: [99] }).answer(card, "foe", "none");
    expect([harm(table, "foe") > 0, choicesFor(table, card, "friend")]).toEqual([true, ["fate"]]);
  });
});
