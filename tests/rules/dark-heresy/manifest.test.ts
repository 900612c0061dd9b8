import { describe, expect, test } from "vitest";
import { afflict, cast, enact, harm, move, plain, refusalOf, acolytes, sustained, system } from "./support.ts";
import { targetFor, targets, termsOf, texts } from "./support.ts";

const rollOf = (table, card) => table.lines(card, "roll")[0];
const FOUR = ["chameleon", "precognition", "torch", "wall-walk"];

describe("the Power Roll", () => {
  test("adds Willpower Bonus, and counts whole steps of overbleed above the mastered threshold", async () => {
    const table = await acolytes();
    const [item] = Array.from({ length: 9 }, (_, index) =>
      plain(table, { discipline: "biomancy", threshold: 15, overbleed: { step: 5 } }, `Power ${index}`),
    );
    const roll = async () => (await table.script({ d10: [5, 5, 5] }).manifest("psyker", item)).outcome;
    plain(table, { discipline: "biomancy" }, "Power 0");
    expect(await roll()).toMatchObject({ total: 19, threshold: 15, overbleed: 0 });
    plain(table, { discipline: "biomancy" }, "Power 9");
    expect(await roll()).toMatchObject({ total: 19, threshold: 10, overbleed: 1 });
  });

  test("draws for every 9 before any row acts, and records each peril's Corruption at once", async () => {
    const table = await acolytes();
    table.script({ d10: [9, 9, 9], d100: [54, 80, 47, 75, 1] });
    const card = await table.manifest("psyker", plain(table, { threshold: 99 }));
    expect(card.outcome).toMatchObject({ success: false, perils: ["warp-whispers", "the-gibbering"] });
    expect(table.rolls.slice(1, 6).map(({ sides }) => sides)).toEqual([100, 100, 100, 100, 100]);
    expect(system(table, "psyker").corruption).toBe(2);
  });

  test("the perils and the power go on when the power is deleted before it lands", async () => {
    const table = await acolytes();
    const request = { dice: 1, modifier: 10, targets: ["foe"] };
    const card = await table
      .script({ d10: [9], d100: [80, 1, 99], d5: [3] })
      .manifest("psyker", table.give("psyker", "spasm"), request);
    table.actors.get("psyker").items = [];
    await table.resolve(card);
    expect(system(table, "psyker").insanity).toBe(3);
    expect([card.state, table.lines(card, "problem")]).toEqual(["done", []]);
  });

  test.each([
    [{ psyRating: 0 }, {}, {}, /no Psy Rating/],
    [{}, {}, { dice: 0 }, /from 1 to 3 dice/],
    [{}, {}, { dice: 4 }, /from 1 to 3 dice/],
    [{}, { threshold: null }, {}, /no threshold/],
    [{}, {}, { fleshSpent: 2 }, /no talent/],
  ])("refuses bad input even for a GM, and rolls nothing: %j %j %j", async (psyker, power, request, message) => {
    const table = await acolytes({ psyker });
    expect(await refusalOf(table.manifest("psyker", plain(table, power), { ...request, override: true }))).toMatch(
      message,
    );
    expect(table.rolls).toEqual([]);
  });

  test("is refused when a table is missing", async () => {
    const table = await acolytes();
    table.tables.delete(table.roles.phenomena);
    expect(await refusalOf(table.manifest("psyker", plain(table)))).toMatch(/phenomena is missing/);
  });
});

describe("limits", () => {
  test("one power a round in combat, failures included, and it is the round's attack", async () => {
    const table = await acolytes();
    await table.startCombat("psyker");
    const failed = await cast(table, "knack", { over: -1 });
    expect(await refusalOf(cast(table, "precognitive-dodge"))).toMatch(/one a round/);
    expect(await refusalOf(table.perform("psyker", "innateAttack"))).toMatch(/attack action/);
    expect(await refusalOf(cast(table, "resist-possession"))).toBe("not refused");
    await table.nextTurn();
    await table.nextTurn(-1);
    expect(await refusalOf(cast(table, "knack"))).toMatch(/one a round/);
    await table.undo(failed);
    await cast(table, "precognitive-strike");
    expect(await refusalOf(table.perform("psyker", "innateAttack"))).toBe("not refused");
  });

  test("a fifth power needs one dropped, takes the place of its twin, or goes unsustained", async () => {
    const table = await acolytes();
    for (const power of FOUR) await cast(table, power);
    expect(await refusalOf(cast(table, "float"))).toMatch(/already sustaining 4/);
    await cast(table, "float", { sustain: false });
    expect(termsOf(rollOf(table, await cast(table, "chameleon")))["Sustaining 4 powers"]).toBe(-16);
    expect(sustained(table).map(({ origin }) => origin)).toEqual([...FOUR.slice(1), "chameleon"]);
  });

  test("the penalties are a setting", async () => {
    const table = await acolytes();
    table.settings.sustainPenalty1 = 7;
    await cast(table, "torch");
    expect(termsOf(rollOf(table, await cast(table, "knack")))["Sustaining 1 power"]).toBe(-7);
  });

  test("a target out of range is pointed out first, and overbleed can reach it", async () => {
    const table = await acolytes();
    move(table, "foe", 15);
    const aim = { targets: ["foe"], d10: [5] };
    expect(await refusalOf(cast(table, "bio-lightning", aim))).toMatch(
      /foe is out of range: 15 m away, and the range is 10 m/,
    );
    await table.resolve(await cast(table, "bio-lightning", { ...aim, stretch: true }));
    expect(harm(table, "foe")).toBe(0);
    await table.resolve(await cast(table, "bio-lightning", { ...aim, stretch: true, over: 5 }));
    expect(harm(table, "foe")).toBe(6);
  });
});

describe("stacking", () => {
  test("only the best psychic bonus counts, the sheet strikes out the rest, and the next best returns", async () => {
    const table = await acolytes();
    for (const value of [10, 20, -5]) {
      const effect = { do: "effect", lasts: "sustained", modifiers: [{ stat: "strength", value }] };
      const consequences = [{ do: "targets", then: [effect] }];
      const item = plain(table, { aimedAt: "friend", sustainable: true, consequences }, `By ${value}`);
      await table.resolve(await cast(table, item, { targets: ["friend"] }));
    }
    table.give("friend", { type: "dhGear", system: { modifiers: [{ stat: "strength", value: 1 }] } });
    expect(await targetFor(table, "friend", "strength")).toBe(46);
    expect(
      table
        .sheet("friend")
        .tabs.find(({ id }) => id === "effects")
        .panels[0].rows.map(({ struck }) => struck.length),
    ).toEqual([1, 0, 0]);
    await table.perform("psyker", "end", { effect: sustained(table)[1].id });
    expect(await targetFor(table, "friend", "strength")).toBe(36);
    await afflict(table, "psyker", "unconscious");
    expect(system(table, "friend").effects).toEqual([]);
  });
});

describe("skills and talents", () => {
  test("each is a named line in the dialog, the odds and the card", async () => {
    const items = [
      "power-well",
      "power-well",
      "discipline-focus-biomancy",
      "discipline-focus-telepathy",
      "corpus-conversion",
    ];
    const table = await acolytes({ items: [...items, "invocation", "psy-focus"] });
    const invoked = await table.script({ d100: [50] }).perform("psyker", "skill", { item: "invocation" });
    expect(termsOf(rollOf(table, invoked))).toEqual({ Willpower: 40, "Psy-focus": 10 });

    const item = plain(table, { discipline: "biomancy", threshold: 25 });
    const request = { dice: 1, fleshSpent: 5 };
    const { terms } = await table.prompt("psyker", "manifest", { item, ...request });
    expect(termsOf({ terms })).toEqual({
      "Willpower Bonus": 4,
      "Power Well": 1,
      "Discipline Focus (Biomancy)": 2,
      Invocation: 4,
      "Corpus Conversion": 8,
    });
    expect((await table.odds("psyker", item, request)).success).toBe(0.6);
    expect(rollOf(table, await table.script({ d10: [5] }).manifest("psyker", item, request))).toMatchObject({
      terms,
      total: 25,
    });
    expect([harm(table, "psyker"), table.actor("psyker").effects]).toEqual([4, []]);
  });

  test("Favoured by the Warp keeps the milder roll, and Psychic Supremacy ignores a 9 at half dice", async () => {
    const table = await acolytes({
      psyker: { psyRating: 5 },
      items: ["favoured-by-the-warp", "psychic-supremacy-biomancy"],
    });
    const item = plain(table, { discipline: "biomancy" });
    const phenomena = async (d10) =>
      (await table.script({ d10, d100: [90, 4, 1, 2] }).manifest("psyker", item, { dice: d10.length })).outcome
        .phenomena;
    expect(await phenomena([9, 9])).toEqual(["warp-echo"]);
    expect(await phenomena([9, 9, 1])).toEqual(["warp-echo", "dark-foreboding"]);
  });

  test("Resistance and Strong Minded help against another's power", async () => {
    const table = await acolytes();
    for (const item of ["resistance-psychic-powers", "strong-minded"]) table.give("foe", item);
    const card = await table.resolve(await cast(table, "inflict-pain", { targets: ["foe"], d100: [41, 40] }));
    expect([targets(table, card), table.actor("foe").effects]).toEqual([[40, 40], []]);
  });

  test("a skill of the GM's own can be tested and modified, and an unknown one is named", async () => {
    const table = await acolytes();
    const item = table.give("psyker", {
      name: "Pilot (Civilian)",
      type: "dhSkill",
      system: { characteristic: "agility", training: "trained10" },
    });
    table.give("psyker", { type: "dhTalent", system: { modifiers: [{ stat: "pilot civilian", value: 5 }] } });
    expect((await table.perform("psyker", "skill", { item, grade: "hardTest" })).outcome.target).toBe(25);
    expect(await refusalOf(table.perform("psyker", "test", { stat: "Juggling" }))).toMatch(/Juggling/);
  });
});

describe("Fate", () => {
  const fate = { value: 2, max: 2 };

  test("is an open offer on a plain test, and good once", async () => {
    const table = await acolytes({ psyker: { fate } });
    const card = await table.script({ d100: [90, 80] }).perform("psyker", "test", { stat: "agility" });
    expect(card.state).toBe("done");
    await table.answer(card, "psyker", "fate");
    expect([card.outcome.roll, system(table, "psyker").fate.value, table.lines(card, "question")]).toEqual([80, 1, []]);
  });

  test("is settled before a failure has its consequences", async () => {
    const table = await acolytes({ foe: { fate } });
    const card = await table.answer(await cast(table, "spasm", { targets: ["foe"], d100: [90, 1] }), "foe");
    expect(table.lines(card, "change")).toEqual([]);
    await table.apply(await table.answer(card, "foe", "fate"));
    expect([table.actor("foe").statuses, system(table, "foe").fate.value]).toEqual([[], 1]);
  });

  test("covers Power Rolls only by a setting", async () => {
    const table = await acolytes({ psyker: { fate } });
    expect(table.lines(await cast(table, "knack", { over: -1 }), "question")).toEqual([]);
    table.settings.fateOnPowerRolls = true;
    const card = await table.answer(await cast(table, "knack", { over: -1, d10: [6] }), "psyker", "fate");
    expect(card.outcome.success).toBe(true);
  });
});

test("detection tells the psyker who passes, and nobody else", async () => {
  const table = await acolytes({ friend: { psyRating: 1 } });
  table.give("friend", "psyniscience");
  const card = await cast(table, "knack", { d100: [9], d10: [9] });
  expect([card.state, table.lines(card, "question").length]).toEqual(["done", 1]);
  await table.answer(card, "friend", "detect");
  const seenBy = (uuid) => texts(table, table.seenBy(uuid, card));
  expect([seenBy("friend"), seenBy("psyker"), card.outcome.phenomena]).toEqual([
    ["The source is psyker, 2 m away."],
    [],
    [],
  ]);
});

describe("points", () => {
  const gain = (table, counter, amount, d100) => enact(table, [{ do: "counter", counter, amount }], { d100 });

  test.each([
    ["corruption", 8, 1, []],
    ["corruption", 19, 1, [40]],
    ["corruption", 38, 13, [30, 30]],
    ["corruption", 69, 1, [20]],
    ["insanity", 9, 1, [50]],
    ["insanity", 39, 1, [40]],
    ["insanity", 79, 1, [20]],
  ])("%s from %i by %i asks for tests at %j", async (counter, start, amount, expected) => {
    const table = await acolytes({ psyker: { [counter]: start } });
    expect(targets(table, await gain(table, counter, amount, [1, 1]))).toEqual(expected);
  });

  test("a failed test draws on its table, and 100 is the end", async () => {
    const table = await acolytes({ psyker: { corruption: 9, insanity: 99 } });
    expect((await gain(table, "corruption", 1, [99, 21])).outcome.draws[0].role).toBe("malignancy");
    await gain(table, "insanity", 1);
    expect([await targetFor(table, "psyker", "charm"), table.actor("psyker").statuses]).toEqual([
      15 - 20,
      ["lostSoul"],
    ]);
  });

  test("Armour of Contempt takes 1 from each gain", async () => {
    const table = await acolytes({ items: ["armour-of-contempt"] });
    await table.perform("psyker", "draw", { table: "perils", totals: [19] });
    expect(system(table, "psyker").corruption).toBe(4);
  });
});
