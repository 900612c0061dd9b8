import { describe, expect, test } from "vitest";
import { CHARACTERISTICS } from "../../../module/rules/dark-heresy/shapes.ts";
import { acolyte, experience, homebrew, log, names, panel, reasonOf, refund } from "./career-support.ts";
import { english, itemOf, system, texts } from "./support.ts";

const advance = (table, characteristic = "willpower", more = {}) =>
  table.perform("ana", "buyAdvance", { characteristic, ...more });
const willpower = (table) => system(table, "ana").characteristics.willpower;

describe("awards", () => {
  test("one card pays the whole party at once, and undo takes it back", async () => {
    const table = await acolyte([], {}, 0);
    table.add("bo", {}, { player: 2 });
    table.add("foe");
    const card = await table.perform("", "awardParty", { amount: 250, reason: " The vault " });
    expect(card.state).toBe("done");
    expect(["ana", "bo", "foe"].map((uuid) => log(table, uuid))).toEqual([["The vault +250"], ["The vault +250"], []]);
    await table.undo(card);
    expect(experience(table, "bo")).toEqual([0, 0, 0]);
  });

  test.each([
    ["ana", "award"],
    ["", "awardParty"],
  ])("what %j has spent of an %s must be refunded before it is undone", async (actor, action) => {
    const table = await acolyte(["psyker"], {}, 40);
    table.add("bo", {}, { player: 2 });
    const card = await table.perform(actor, action, { amount: 200 });
    const bought = await advance(table);
    const before = table.snapshot();
    expect(await reasonOf(table.undo(card))).toContain("ana has spent 60 XP of this award.");
    expect(table.snapshot()).toEqual(before);
    await refund(table, bought);
    await table.undo(card);
    expect([experience(table), log(table, "bo")]).toEqual([[40, 0, 40], []]);
  });

  test("a mistaken award can be undone once the right one covers what was bought", async () => {
    const table = await acolyte(["psyker"], {}, 0);
    const mistake = await table.perform("ana", "award", { amount: 2000 });
    await advance(table);
    await table.perform("ana", "award", { amount: 200 });
    await table.undo(mistake);
    expect(experience(table)).toEqual([200, 100, 100]);
  });

  test("an award that only paid off a debt can be undone, and nothing more can then be bought", async () => {
    const table = await acolyte(["psyker"], { earlierExperience: { earned: 0, spent: 100 } });
    await table.undo(await table.perform("ana", "award", { amount: 100 }));
    expect(experience(table)).toEqual([0, 100, -100]);
    expect(await reasonOf(advance(table, "perception"))).toBe("That costs 100 XP, and ana has -100 to spend.");
  });

  test.each([0, -5, 1.5, "lots"])("an award of %s is refused", async (amount) => {
    expect(await reasonOf((await acolyte()).perform("ana", "award", { amount }))).toMatch(/^Amount: /);
  });
});

describe("rank", () => {
  const rank = (table) => english(panel(table, "Experience").rows[0].tags[0]);

  test.each([500, 1000, 2000, 3000, 6000, 8000, 10_000].map((spent, index) => [spent, index + 2]))(
    "%i spent is rank %i",
    async (spent, expected) => {
      const at = async (spent) => rank(await acolyte([], { earlierExperience: { earned: 20_000, spent } }));
      expect([await at(spent - 1), await at(spent)]).toEqual([`Rank ${expected - 1}`, `Rank ${expected}`]);
    },
  );

  test("a career may have its own ranks, and the card tells of a new one", async () => {
    const table = await acolyte([{ from: "psyker", system: { ranks: [0, 100] } }]);
    expect(texts(table, await advance(table))).toEqual(["Reaches rank 2."]);
    expect(texts(table, await advance(table))).toEqual([]);
  });
});

describe("characteristic advances", () => {
  const COSTS = {
    A: [100, 250, 500, 750],
    "A′": [100, 250, 500, 500],
    B: [250, 500, 750, 1000],
    C: [500, 750, 1000, 2500],
  };

  test.each([
    ["adept", "C B C C B A′ A A B"],
    ["arbitrator", "B A C A′ C A B B B"],
    ["assassin", "A A C B A′ B B B C"],
    ["cleric", "B A B B B B B A A"],
    ["guardsman", "A A A′ B B C B C C"],
    ["psyker", "C B B B C A A A C"],
    ["scum", "B A C C A′ B B B A"],
    ["tech-priest", "B B C A C A B A"],
  ])("%s pays %s", async (career, row) => {
    const table = await acolyte([career], {}, 100_000);
    for (const [index, letter] of row.split(" ").entries()) {
      const paid = [];
      for (let step = 0; step < 4; step++) paid.push((await advance(table, CHARACTERISTICS[index])).outcome.cost);
      expect([paid, system(table, "ana").characteristics[CHARACTERISTICS[index]]]).toEqual([COSTS[letter], 50]);
    }
    expect(await reasonOf(advance(table, "strength"))).toBe("Strength has had all its advances.");
  });

  test("a Tech-Priest's Fellowship is barred, and a career's cost is not the player's to set", async () => {
    const table = await acolyte(["tech-priest"]);
    const bar = "The Tech-Priest career bars this advance of Fellowship.";
    expect(await reasonOf(advance(table, "fellowship"))).toBe(bar);
    expect(await reasonOf(advance(table, "fellowship", { cost: 1 }))).toBe(bar);
    expect(await reasonOf(advance(table, "willpower", { cost: 1 }))).toMatch("cost for this advance is 100 XP");
    await advance(table, "fellowship", { cost: 5000, override: true });
    expect(log(table)).toEqual(["Fellowship +5 −5000"]);
  });

  test("advances from before the log set the cost, and with no career the player does", async () => {
    expect((await advance(await acolyte(["psyker"], { advances: { willpower: 2 } }))).outcome.cost).toBe(500);
    const table = await acolyte();
    expect(await reasonOf(advance(table))).toMatch("no career");
    await advance(table, "willpower", { cost: 120 });
    expect(experience(table)).toEqual([10_000, 120, 9880]);
  });

  test("too little experience is refused, on applying again too, unless a GM overrides it", async () => {
    const table = await acolyte(["psyker"], {}, 100);
    const card = await advance(table);
    expect(await reasonOf(advance(table))).toBe("That costs 250 XP, and ana has 0 to spend.");
    await table.undo(card);
    await advance(table, "perception");
    await table.apply(card);
    expect([willpower(table), experience(table)]).toEqual([30, [100, 100, 0]]);
    await advance(table, "willpower", { override: true });
    expect([willpower(table), experience(table)]).toEqual([35, [100, 200, -100]]);
  });
});

describe("skills, talents and powers", () => {
  test("a skill is bought, and raised to +10 and +20, each at the cost entered", async () => {
    const table = await acolyte();
    await table.perform("ana", "buySkill", { choice: "Medicae", cost: 150 });
    const [{ id: item }] = table.actor("ana").items;
    await table.perform("ana", "buyTraining", { item, cost: 200 });
    await table.perform("ana", "buyTraining", { item, cost: 300 });
    expect([itemOf(table, "ana", item).training, experience(table)]).toEqual(["trained20", [10_000, 650, 9350]]);
    expect(await reasonOf(table.perform("ana", "buyTraining", { item }))).toMatch("as far as it can be");
    expect(await reasonOf(table.perform("ana", "buySkill", { choice: "medicae" }))).toMatch("already has Medicae");
  });

  test("a speciality is a skill of its own, and a talent can be taken twice", async () => {
    const table = await acolyte();
    for (const speciality of ["Orks", "Eldar"])
      await table.perform("ana", "buySkill", { choice: "forbidden-lore", speciality });
    for (const cost of [100, 200]) await table.perform("ana", "buyTalent", { choice: "power-well", cost });
    expect(names(table, "dhSkill")).toEqual(["Forbidden Lore (Orks)", "Forbidden Lore (Eldar)"]);
    expect([names(table, "dhTalent"), experience(table)[1]]).toEqual([["Power Well", "Power Well"], 500]);
  });

  test("a talent that does not stack is sold once, and leaves the dialog", async () => {
    const table = await acolyte();
    const offered = async () => (await table.prompt("ana", "buyTalent")).lists[0].rows.map(({ name }) => name);
    const before = await offered();
    for (const choice of ["orthoproxy", "power-well"]) await table.perform("ana", "buyTalent", { choice });
    expect(await offered()).toEqual(before.filter((name) => name !== "Orthoproxy"));
    expect(await reasonOf(table.perform("ana", "buyTalent", { choice: "orthoproxy" }))).toMatch("already has");
    expect(log(table)).toHaveLength(2);
  });

  test("a power must be minor or of a known discipline, and the dialog offers only those", async () => {
    const table = await acolyte(["fire-bolt"], { psyRating: 3 });
    const [{ rows }] = (await table.prompt("ana", "buyPower")).lists;
    expect(rows).toHaveLength(32 + 9);
    expect(await reasonOf(table.perform("ana", "buyPower", { choice: "dominate" }))).toMatch("belongs to Telepathy");
    await table.perform("ana", "buyPower", { choice: rows.at(-1).value, cost: 300 });
    expect(log(table)).toEqual(["Wall of Fire −300"]);
    expect(await reasonOf((await acolyte()).perform("ana", "buyPower", { choice: "healer" }))).toMatch("no Psy Rating");
  });

  test("a GM's item takes the place of the shipped one with its name", async () => {
    const table = await acolyte();
    const uuid = homebrew(table, "medicae", "Medicae", { characteristic: "agility" });
    const [{ rows }] = (await table.prompt("ana", "buySkill")).lists;
    expect(rows.filter(({ name }) => name === "Medicae").map(({ value }) => value)).toEqual([uuid]);
  });

  test.each([
    [{}, "Choose what to buy."],
    [{ choice: "Juggling" }, "No compendium or world item of the right kind matches “Juggling”."],
    [{ choice: "Item.gone" }, "No compendium or world item of the right kind matches “Item.gone”."],
    [{ choice: "medicae", cost: 10_001 }, "That costs 10001 XP, and ana has 10000 to spend."],
  ])("%o is refused", async (options, reason) => {
    expect(await reasonOf((await acolyte()).perform("ana", "buySkill", options))).toBe(reason);
  });
});

describe("refunds", () => {
  const PURCHASES = [
    ["buyAdvance", { characteristic: "willpower" }],
    ["buySkill", { choice: "medicae" }],
    ["buyTraining", { item: "awareness" }],
    ["buyTalent", { choice: "orthoproxy" }],
    ["buyPower", { choice: "healer" }],
    ["raisePsyRating", { powers: ["healer", "torch"] }],
  ];
  const psyker = () => acolyte(["psyker", "awareness"], { psyRating: 1 });

  test.each(PURCHASES)("%s is refunded when its card and its receipt are long gone", async (action, options) => {
    const table = await psyker();
    const before = table.snapshot();
    const card = await table.perform("ana", action, options);
    expect(table.snapshot()).not.toEqual(before);
    table.cards = table.actors.get("ana").receipts = [];
    await refund(table, card);
    expect(table.snapshot()).toEqual(before);
    expect(await reasonOf(refund(table, card))).toMatch("not in the experience log");
  });

  test.each(PURCHASES)("%s: refund and undo, in any order, pay once", async (action, options) => {
    const table = await psyker();
    const before = table.snapshot();
    const card = await table.perform("ana", action, options);
    const bought = table.snapshot();
    const refunded = await refund(table, card);
    expect(await reasonOf(table.undo(card))).toMatch("already been refunded");
    expect(table.snapshot()).toEqual(before);
    await table.undo(refunded);
    expect(table.snapshot()).toEqual(bought);
    await table.undo(card);
    await table.apply(refunded);
    expect(await reasonOf(refund(table, card))).toMatch("not in the experience log");
    expect(table.snapshot()).toEqual(before);
  });

  test.each(PURCHASES)("%s: a refund cannot be undone once the thing is bought again", async (action, options) => {
    const table = await psyker();
    const refunded = await refund(table, await table.perform("ana", action, options));
    await table.perform("ana", action, options);
    expect(await reasonOf(table.undo(refunded))).toMatch(/bought again|already has/);
  });

  test("a refund cannot be undone once its experience is spent", async () => {
    const table = await acolyte(["psyker"], {}, 100);
    const refunded = await refund(table, await advance(table));
    await advance(table, "perception");
    expect(await reasonOf(table.undo(refunded))).toBe("That costs 100 XP, and ana has 0 to spend.");
  });

  test("what builds on a purchase is refunded with it, and edits made since are kept", async () => {
    const table = await psyker();
    const first = await advance(table);
    await advance(table, "perception");
    await advance(table);
    table.actors.get("ana").system.characteristics.willpower -= 3;
    expect(await reasonOf(table.undo(first))).toBe("Willpower +5 builds on this card. Refund or undo that first.");
    const { warnings } = await table.prompt("ana", "refund", { purchase: first.outcome.purchase });
    expect(warnings.map(english)).toEqual(["What builds on it is refunded too: Willpower +5."]);
    expect((await refund(table, first)).outcome.amount).toBe(350);
    expect([willpower(table), log(table)]).toEqual([27, ["Perception +5 −100"]]);
  });
});

test("Sound Constitution's Wound comes with its purchase and goes with its refund", async () => {
  const table = await acolyte();
  const card = await table.perform("ana", "buyTalent", { choice: "sound-constitution" });
  await table.sweep();
  expect(system(table, "ana").wounds.max).toBe(11);
  await refund(table, card);
  await table.sweep();
  expect(system(table, "ana").wounds).toEqual({ value: 10, max: 10 });
});
