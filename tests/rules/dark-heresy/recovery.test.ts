import { describe, expect, test } from "vitest";
import {
  acolytes,
  afflict,
  enact,
  english,
  harm,
  move,
  refusalOf,
  statuses,
  system,
  texts,
  WOUNDS,
} from "./support.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;

/** The friend, with Toughness Bonus 3, has taken this much. The psyker is a medic with Intelligence 40. */
async function ward(damage, { friend = {}, talents = [], medic = [] } = {}) {
  const hurt = { wounds: { value: Math.max(0, WOUNDS - damage), max: WOUNDS }, critical: Math.max(0, damage - WOUNDS) };
  const psyker = { characteristics: { intelligence: 40 } };
  const table = await acolytes({ psyker, friend: { ...hurt, ...friend }, items: ["medicae", ...medic] });
  for (const talent of talents) table.give("friend", talent);
  return table;
}

async function rest(table, count, timeUnit, options = {}) {
  const card = await table.perform("", "rest", { count, timeUnit, carer: "", ...options });
  return table.wait(card.outcome.elapses);
}

const lasting = (status, name, more = {}) => ({ do: "effect", name, statuses: [status], lasts: "untilEnded", ...more });
const give = (table, ...then) => enact(table, [{ do: "targets", then }], { targets: ["friend"] });

describe("rest", () => {
  test.each([
    ["light wounds heal 1 a day", 6, 2, false, 4],
    ["light wounds heal Toughness Bonus a day in bed", 6, 1, true, 3],
    ["heavy wounds take a whole week", 7, 6, true, 7],
    ["heavy wounds heal 1 a week", 20, 14, false, 18],
    ["heavy wounds heal Toughness Bonus a week in bed", 20, 14, true, 14],
    ["heavy wounds that have become light heal daily", 7, 9, false, 4],
    ["Critical damage does not heal without care", 102, 14, true, 102],
    ["nobody heals past their Wounds", 2, 3, true, 0],
  ])("%s", async (_, damage, days, bedRest, left) => {
    const table = await ward(damage);
    await rest(table, days, "days", { bedRest });
    expect([harm(table, "friend"), table.actor("friend").effects]).toEqual([left, []]);
  });

  test.each([
    ["hardy", 20, false, 18],
    ["hardy", 102, true, 96],
    ["autosanguine", 20, false, 16],
  ])("with %s, two days mend %i damage as if it were light", async (talent, damage, bedRest, left) => {
    const table = await ward(damage, { talents: [talent] });
    await rest(table, 2, "days", { bedRest });
    expect(harm(table, "friend")).toBe(left);
  });

  test("the rates are settings", async () => {
    const table = await ward(20);
    Object.assign(table.settings, { naturalHealing: 2, slowHealingDays: 3 });
    await rest(table, 1, "weeks", { bedRest: false });
    expect(harm(table, "friend")).toBe(16);
  });

  test("each hour removes a level of Fatigue, and hours add up to a day", async () => {
    const table = await ward(6, { friend: { fatigue: 3 } });
    await rest(table, 2, "hours");
    expect([system(table, "friend").fatigue, harm(table, "friend")]).toEqual([1, 6]);
    await rest(table, 22, "hours");
    expect([system(table, "friend").fatigue, harm(table, "friend")]).toEqual([0, 3]);
  });

  test.each([
    ["a failure", 6, 24, false, 41, 5],
    ["a pass", 6, 24, false, 40, 4],
    ["two degrees, in bed, with heavy wounds", 20, 168, true, 20, 12],
    ["a failure, in bed, with Critical damage", 105, 168, true, 41, 104],
    ["a pass, in bed, with Critical damage", 105, 168, true, 30, 102],
    ["Critical damage out of bed", 105, 168, false, 1, 105],
  ])("extended care: %s", async (_, damage, hours, bedRest, roll, left) => {
    const table = await ward(damage);
    await rest(table, hours - 1, "hours", { bedRest, carer: "psyker" });
    // A single hour is played openly, so its die can be set.
    await rest(table.script({ d100: [roll] }), 1, "hours", { bedRest, carer: "psyker" });
    expect(harm(table, "friend")).toBe(left);
  });

  test.each([
    ["is spent on a failure if the rest allows it", true, [41, 40], 4, 1],
    ["buys only one reroll", true, [41, 42], 5, 1],
    ["is kept on a pass", true, [40], 4, 2],
    ["is kept unless the rest allows it", false, [41], 5, 2],
  ])("the carer's Fate %s", async (_, carerFate, d100, left, fate) => {
    const table = await ward(6);
    table.actors.get("psyker").system.fate = { value: 2, max: 2 };
    const options = { bedRest: false, carer: "psyker", carerFate };
    await rest(table, 23, "hours", options);
    await rest(table.script({ d100 }), 1, "hours", options);
    expect([harm(table, "friend"), system(table, "psyker").fate.value]).toEqual([left, fate]);
  });

  test("a long rest spends the carer's Fate until it is gone, and its undo gives it back", async () => {
    const table = await ward(6);
    const { system: medic } = table.actors.get("psyker");
    expect((await table.prompt("", "rest")).fields).not.toContain("carerFate");
    medic.fate = { value: 2, max: 2 };
    expect((await table.prompt("", "rest")).fields).toContain("carerFate");
    table.give("psyker", { type: "dhTalent", system: { modifiers: [{ stat: "medicae", value: -100 }] } });
    const card = await rest(table, 4, "days", { bedRest: false, carer: "psyker", carerFate: true });
    expect([harm(table, "friend"), system(table, "psyker").fate.value]).toEqual([2, 0]);
    await table.undo(card);
    expect([harm(table, "friend"), system(table, "psyker").fate.value]).toEqual([6, 2]);
  });

  test.each([
    ["is relieved", () => "", 4],
    ["has been deleted", (table) => (table.actors.delete("psyker"), table.tokens.delete("psyker"), ""), 5],
  ])("a day that was mostly cared for heals, though the carer %s before its end", async (_, leave, left) => {
    const table = await ward(6);
    await rest(table, 23, "hours", { bedRest: false, carer: "psyker" });
    await rest(table.script({ d100: [40] }), 1, "hours", { bedRest: false, carer: leave(table) });
    expect(harm(table, "friend")).toBe(left);
  });

  test("a carer tends as many as their Intelligence Bonus, the worst hurt first", async () => {
    const table = await ward(20);
    table.actors.get("psyker").system.characteristics.intelligence = 10;
    table.add("victim", { wounds: { value: 0, max: 10 }, critical: 2 }, { player: true });
    const { figures } = await table.prompt("", "rest");
    expect(figures.map(({ value }) => english(value))).toEqual(["Unhurt", "3 in 7 days", "1 or more in 7 days"]);
  });

  test.each([1, 2, 3, 4])("any way of cutting two weeks gives the same result (seed %i)", async (seed) => {
    const results = [];
    for (const cuts of [[336], Array(14).fill(24), [1, 5, 18, 143, 1, 168]]) {
      const table = await ward(12, { friend: { fatigue: 2 } });
      table.add("victim", { wounds: { value: 0, max: 12 }, critical: 9 }, { player: true });
      const atEnd = [{ do: "counter", counter: "fatigue", amount: "2" }];
      const weakness = {
        do: "effect",
        lasts: "hours",
        duration: "335",
        modifiers: [{ stat: "toughness", value: "-10" }],
        atEnd,
      };
      await give(table, weakness);
      table.keyedSeed = seed;
      for (const hours of cuts) await rest(table, hours, "hours", { carer: "psyker" });
      results.push(table.snapshot().map(({ system }) => system));
      expect(system(table, "friend").fatigue).toBe(1);
    }
    expect(results.slice(1)).toEqual([results[0], results[0]]);
  });

  test("an effect that ends during a rest counts only until then", async () => {
    const table = await ward(6);
    await give(table, {
      do: "effect",
      lasts: "hours",
      duration: "30",
      modifiers: [{ stat: "bedRestHealing", value: "-2" }],
    });
    await rest(table, 2, "days");
    expect(harm(table, "friend")).toBe(6 - 1 - 3);
  });

  test("neither undo nor a rewound clock gives a day's healing twice", async () => {
    const table = await ward(6);
    const card = await rest(table, 1, "days");
    await table.wait(-DAY);
    await table.wait(DAY);
    expect(harm(table, "friend")).toBe(3);
    await table.undo(card);
    await table.wait(DAY);
    expect(harm(table, "friend")).toBe(6);
  });

  test("a second rest takes the place of one that is under way", async () => {
    const table = await ward(6);
    await table.perform("", "rest", { count: 2, timeUnit: "days", bedRest: false });
    await rest(table, 1, "days");
    await table.wait(DAY);
    expect(harm(table, "friend")).toBe(3);
  });

  test("what cannot be is refused", async () => {
    const table = await ward(6);
    expect(await refusalOf(rest(table, 53, "weeks"))).toBe("A rest can last a year at most.");
    expect(await refusalOf(rest(table, 1, "days", { carer: "friend" }))).toContain("trained in Medicae");
    await table.startCombat("friend", "foe");
    expect(await refusalOf(rest(table, 1, "days"))).toContain("friend is in a combat");
  });
});

const treat = async (table, action, ...d100) =>
  table.resolve(await table.script({ d100 }).perform("psyker", action, { targets: ["friend"] }));

describe("first aid", () => {
  test.each([
    ["heals Intelligence Bonus of light wounds", 6, [], 40, 2],
    ["heals 1 of heavy wounds", 7, [], 40, 6],
    ["heals 1 Critical damage", 102, [], 40, 101],
    ["by a Master Chirurgeon heals 2 of heavy wounds", 9, ["master-chirurgeon"], 50, 7],
    ["by a Master Chirurgeon heals 2 Critical damage", 103, ["master-chirurgeon"], 50, 101],
    ["that fails by two degrees does nothing", 6, [], 69, 6],
    ["that fails by three does 1 damage", 6, [], 70, 7],
  ])("%s, and only once", async (_, damage, medic, roll, left) => {
    const table = await ward(damage, { medic });
    const before = table.snapshot();
    const card = await treat(table, "firstAid", roll);
    expect(harm(table, "friend")).toBe(left);
    expect(await refusalOf(treat(table, "firstAid"))).toBe("The patient has had first aid since their last injury.");
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    [30, []],
    [31, ["dead"]],
  ])("botched at 0 Wounds calls for Toughness: %i", async (roll, after) => {
    const table = await ward(WOUNDS);
    await treat(table, "firstAid", 70, roll);
    expect([statuses(table, "friend"), harm(table, "friend")]).toEqual([after, WOUNDS]);
  });

  test("a new injury allows it again", async () => {
    const table = await ward(6);
    await treat(table, "firstAid", 40);
    await give(table, { do: "damage", amount: "6" });
    await treat(table, "firstAid", 40);
    expect(harm(table, "friend")).toBe(6 - 4 + 3 - 4);
  });

  test("two cards that wait together heal once", async () => {
    const table = await ward(6);
    const attempt = () => table.script({ d100: [40] }).perform("psyker", "firstAid", { targets: ["friend"] });
    for (const card of [await attempt(), await attempt()]) await table.resolve(card);
    expect(harm(table, "friend")).toBe(2);
  });

  test("a refusal tells nothing of a stranger", async () => {
    const table = await ward(0);
    expect(await refusalOf(treat(table, "firstAid"))).toBe("The patient is unhurt.");
    expect(await refusalOf(table.perform("psyker", "firstAid", { targets: ["foe"] }))).toBe("not refused");
    expect(await refusalOf(table.perform("friend", "firstAid"))).toContain("Medicae is an advanced skill");
  });

  test("in combat it is a Full Action, within reach", async () => {
    const table = await ward(6);
    await table.startCombat("psyker", "friend");
    move(table, "friend", 10);
    expect(await refusalOf(treat(table, "firstAid"))).toBe("The patient is out of reach.");
    move(table, "friend", 2);
    await treat(table, "firstAid", 40);
    expect(system(table, "psyker").attempts.map(({ kind }) => kind)).toEqual(["fullAction"]);
  });
});

test.each([
  [[], 40, []],
  [[], 41, ["bloodLoss"]],
  [["medikit"], 60, []],
])("staunching with %j on a roll of %i", async (medic, roll, left) => {
  const table = await ward(6, { medic });
  await afflict(table, "friend", "bloodLoss");
  await treat(table, "staunch", roll);
  expect(statuses(table, "friend")).toEqual(left);
});

test("treatment ends the injury that the patient picks, and no loss", async () => {
  const table = await ward(6);
  await give(table, lasting("injured", "Broken arm"), lasting("injured", "Torn knee"), lasting("maimed", "Lost eye"));
  const names = () => table.actor("friend").effects.map(({ name }) => name);
  await treat(table, "treatInjury", 41);
  const card = await table.script({ d100: [40] }).perform("psyker", "treatInjury", { targets: ["friend"] });
  await table.apply(await table.answer(card, "friend", table.actor("friend").effects[1].id));
  expect(names()).toEqual(["Broken arm", "Lost eye"]);
  await treat(table, "treatInjury", 40);
  expect(await refusalOf(treat(table, "treatInjury"))).toBe("The patient has no injury that can be treated.");
});

describe("suffocation, with Toughness Bonus 3", () => {
  async function gasp(table, seconds, roll) {
    const card = await table.script({ d100: [roll] }).wait(seconds);
    if (card) await table.resolve(card);
    return [statuses(table, "friend").toSorted().join(), system(table, "friend").fatigue];
  }

  test.each([
    [false, 60, 3],
    [true, 5, 6],
  ])("under exertion: %s", async (exertion, seconds, tests) => {
    const table = await acolytes();
    await table.perform("friend", "holdBreath", { exertion });
    expect(await gasp(table, seconds, 31)).toEqual(["suffocating", 1]);
    for (let left = tests - 2; left; left--) expect(await gasp(table, seconds, 1)).toEqual(["suffocating", 1]);
    expect(await gasp(table, seconds, 1)).toEqual(["suffocating,unconscious", 1]);
    for (let left = 2; left; left--) expect(await gasp(table, 5, 1)).toEqual(["suffocating,unconscious", 1]);
    expect(await gasp(table, 5, 1)).toEqual(["dead", 1]);
  });

  test("air ends it, and a step spares those who need none", async () => {
    const table = await acolytes();
    await give(table, { do: "suffocate" });
    await table.perform("friend", "condition", { status: "suffocating", active: false });
    expect(await gasp(table, 600, 99)).toEqual(["", 0]);
    table.give("friend", { type: "dhTalent", system: { modifiers: [{ stat: "suffocationImmunity", value: 1 }] } });
    expect(texts(table, await give(table, { do: "suffocate" }))).toContain("Has no need of air.");
  });
});
