import { beforeEach, describe, expect, test } from "vitest";
import { english } from "../dark-heresy/support.ts";
import { HOUR, setUp, WEEK } from "./support.ts";

let table, psyker, cast, afflict, system, statuses, said, refuses;
beforeEach(async () => void ({ table, psyker, cast, afflict, system, statuses, said, refuses } = await setUp()));

const begin = (options = {}) => table.perform("A", "beginRitual", { item: "spell", ...options });
const join = (actor = "B") => table.perform(actor, "joinRitual", { leader: "A" });

async function targetAfter(seconds) {
  await table.wait(seconds);
  return (await cast("A", { d100: [1] })).outcome.target;
}

describe("one caster", () => {
  test.each([
    ["psyker", HOUR - 1, 50],
    ["psyker", 3 * HOUR + 1800, 80],
    ["shaman", 1199, 20],
    ["shaman", HOUR, 70],
  ])("a %s after %i seconds tests against %i, which spends the ritual", async (method, seconds, target) => {
    psyker("A", { abilities: ["psyker", "shaman"] });
    await begin({ method });
    expect(await targetAfter(seconds)).toBe(target);
    expect(await targetAfter(0)).toBe(50);
  });

  test("items in use add up, several of a kind included", async () => {
    const item = (given) => ({ type: "imperiumRitualItem", system: { ritualBonus: 5, ...given } });
    psyker("A", { items: [item({ quantity: 3 }), item(), item({ laidOut: false })] });
    expect(await targetAfter(0)).toBe(50);
    await begin();
    expect(await targetAfter(HOUR)).toBe(80);
  });

  test("a house item counts for nothing until the GM enters its bonus", async () => {
    const shipped = table.shippedItems().filter(({ type }) => type === "imperiumRitualItem");
    psyker("A", { items: shipped.map(({ system }) => system.identifier) });
    await begin();
    expect([shipped.length, await targetAfter(HOUR)]).toEqual([4, 60]);
  });

  test("it excludes concentration, another method, another power and a second ritual", async () => {
    psyker("A", {
      abilities: ["psyker", "sorcerer"],
      items: [{ from: "mind-speech", system: { learning: "learnt" } }],
    });
    await begin();
    await refuses("ritualJustBegun", () => cast("A", {}));
    await table.wait(HOUR);
    await refuses("ritualConcentration", () => cast("A", {}, { concentrate: true }));
    await refuses("ritualMethod", () => cast("A", {}, { method: "sorcery" }));
    await refuses("inRitual", () => table.manifest("A", "mind-speech"));
    await refuses("inRitual", begin);
  });

  test("an interruption costs 1d10 Willpower and all the progress", async () => {
    psyker("A");
    await begin();
    await table.wait(5 * HOUR);
    await table.script({ d10: [7] }).perform("A", "interruptRitual");
    await begin();
    expect(await targetAfter(HOUR)).toBe(53);
  });
});

describe("spans", () => {
  const told = (card) => table.lines(card, "text").map(({ text }) => english(text));
  const adds = (bonus) => [`The time spent on the ritual now adds +${bonus}.`];

  test("each is told of once, as it is completed, under the ritual's name", async () => {
    psyker("A");
    await begin();
    expect(await table.wait(HOUR - 1)).toBeUndefined();
    const card = await table.wait(1);
    expect([english(table.seenBy("A", card).title), told(card)]).toEqual(["Ritual of Spell", adds(10)]);
    expect(await table.wait(HOUR - 1)).toBeUndefined();
    expect(told(await table.wait(1))).toEqual(adds(20));
  });

  test("a year of them is one card with one line", async () => {
    psyker("A", { abilities: ["shaman"] });
    await begin();
    expect([told(await table.wait(52 * WEEK)), table.cards.length]).toEqual([adds(524_160), 2]);
  });

  test("a helper's arrival puts off the first, and only the leader has them", async () => {
    ["A", "B"].forEach((name) => psyker(name));
    await begin();
    await table.wait(1800);
    await join();
    expect(await table.wait(HOUR - 1)).toBeUndefined();
    expect(told(await table.wait(1))).toEqual(adds(10));
  });

  test("those of a private ritual are private", async () => {
    ["A", "B"].forEach((name) => psyker(name, { player: true }));
    await begin({ id: "secret", audience: { card: "secret", readers: ["A"] } });
    const card = await table.wait(HOUR);
    expect(["A", "B"].map((reader) => table.seenBy(reader, card).blank)).toEqual([false, true]);
  });
});

describe("several casters", () => {
  test.each([
    ["take the mean, rounded down", {}, { willpower: 75 }, 67 - 10 + 10 + 20],
    ["halve a partly learnt copy first", {}, { willpower: 75, power: { learning: "partlyLearnt" } }, 48 - 10 + 10 + 20],
    ["take the highest if all are shamans", { abilities: ["shaman"] }, { willpower: 80, abilities: ["shaman"] }, 110],
    ["follow the leader's method", { abilities: ["shaman"] }, { willpower: 80 }, 70 - 50 + 60 + 20],
  ])("%s", async (_, leader, helper, target) => {
    psyker("A", leader);
    psyker("B", helper);
    await begin();
    await join();
    expect(await targetAfter(HOUR)).toBe(target);
    expect([statuses("A"), system("B").effects]).toEqual([[], []]);
  });

  test("each adds 20, none is asked to nullify, and only the leader overloads", async () => {
    psyker("A", { power: { difficulty: 60 } });
    await begin();
    for (const name of ["B", "C"]) await join(psyker(name, { system: { nullifies: "askAboutAnyone" } }));
    await table.wait(HOUR);
    expect((await cast("A", { d100: [51], d10: [6] })).outcome.target).toBe(50);
    expect(["A", "B", "C"].map((name) => system(name).lostWillpower)).toEqual([6, 0, 0]);
  });

  test("the card invites only those who may join, and checks again when they answer", async () => {
    for (const name of ["A", "B", "C"]) psyker(name);
    psyker("ignorant", { power: null });
    const card = await begin();
    expect(table.lines(card, "question").map(({ question }) => question.actor)).toEqual(["B", "C"]);
    expect(card.state).toBe("done");
    await table.answer(card, "B");
    await table.wait(HOUR);
    await table.answer(card, "C");
    expect([statuses("B"), statuses("C")]).toEqual([["inRitual"], []]);
    expect(said(card)).toContain("imperium.refusal.tooLate");
  });

  test("a sheet offers an ally's ritual, or says why it cannot be joined", async () => {
    ["A", "B"].forEach((name) => psyker(name));
    await begin();
    const row = () => table.sheet("B").tabs[0].panels[0].rows[0];
    expect(row().buttons).toMatchObject([{ action: "joinRitual", gm: false }]);
    await table.wait(HOUR);
    expect(row()).toMatchObject({ tags: ["A", { key: "imperium.refusal.tooLate" }], buttons: [{ gm: true }] });
  });

  test.each([
    ["notPresent", () => (table.tokens.get("B").place.x = 11)],
    ["lacksPower", () => table.actors.get("B").items.pop()],
  ])("it cannot be finished once a helper no longer qualifies: %s", async (reason, happen) => {
    ["A", "B"].forEach((name) => psyker(name));
    await begin();
    await join();
    await table.wait(HOUR);
    happen();
    await refuses(reason, () => cast("A", {}));
  });

  test("a helper who is away for part of it brings no bonus back", async () => {
    ["A", "B"].forEach((name) => psyker(name));
    await begin();
    await join();
    table.tokens.get("B").place.x = 100;
    await table.script({ d10: [4] }).wait(HOUR);
    table.tokens.get("B").place.x = 0;
    expect(await targetAfter(0)).toBe(60 - 4 - 10);
  });

  test("a helper whom the GM lets join from afar does not interrupt it", async () => {
    psyker("A");
    psyker("B", { at: [100, 0] });
    await begin();
    await table.perform("B", "joinRitual", { leader: "A", override: true });
    expect([said(await table.wait(HOUR)), statuses("B")]).toEqual([["imperium.ritual.grows"], ["inRitual"]]);
  });

  test("the sheet lists the casters by their tokens' names, and leaves out a hidden one", async () => {
    psyker("A", { player: true });
    await begin();
    for (const name of ["B", "C"]) await join(psyker(name));
    table.tokens.get("B").name = "Stranger";
    table.tokens.get("C").hidden = true;
    expect(table.sheet("A").tabs[0].panels[0].rows.map(({ name }) => name)).toEqual(["A", "Stranger"]);
  });

  test("time counts from the last arrival", async () => {
    ["A", "B"].forEach((name) => psyker(name));
    await begin();
    await table.wait(1800);
    await join();
    expect(await targetAfter(HOUR + 1800)).toBe(80);
  });

  test.each([
    [5, 50],
    [HOUR - 1, 50],
    [HOUR, 70 - 10 + 10 + 20 + 5],
  ])("after %i seconds, with a helper and an item, the target is %i", async (seconds, target) => {
    psyker("A", { items: [{ type: "imperiumRitualItem", system: { ritualBonus: 5 } }] });
    psyker("B", { willpower: 80 });
    await begin();
    await join();
    expect(await targetAfter(seconds)).toBe(target);
  });

  test.each(["actors", "tokens"])("deleting a helper from the %s interrupts it", async (collection) => {
    ["A", "B"].forEach((name) => psyker(name));
    await begin();
    await join();
    await table.wait(HOUR);
    table[collection].delete("B");
    await table.script({ d10: [7] }).sweep();
    expect([statuses("A"), system("A").lostWillpower, await table.sweep()]).toEqual([[], 7, undefined]);
  });

  test("undoing a helper's arrival does not interrupt it", async () => {
    ["A", "B"].forEach((name) => psyker(name));
    await begin();
    const card = await join();
    await table.sweep();
    await table.undo(card);
    await table.sweep();
    table.actors.delete("B");
    await table.sweep();
    expect([statuses("A"), system("A").lostWillpower]).toEqual([["inRitual"], 0]);
  });

  test.each([
    ["lacksPower", {}, { power: null }],
    ["unlearnt", {}, { power: { learning: "unlearnt" } }],
    ["wyrdBoost", {}, { abilities: ["wyrd"], power: { learning: "unlearnt", wyrd: true } }],
    ["mixedMethods", { method: "sorcery" }, {}],
    ["mixedMethods", {}, { abilities: ["sorcerer"] }],
    ["notPresent", {}, { at: [11, 0] }],
  ])("joining is refused: %s", async (reason, options, helper) => {
    psyker("A", { abilities: ["psyker", "sorcerer"] });
    psyker("B", helper);
    await begin(options);
    await refuses(reason, join);
  });

  test.each([
    ["a helper leaves", () => table.perform("B", "interruptRitual")],
    ["a helper walks away", () => (table.tokens.get("B").place.x = 11)],
    ["a helper is stunned", () => afflict("B", "stunned")],
    ["the leader is knocked out", () => afflict("A", "unconscious")],
  ])("it is interrupted when %s, and an undo stands", async (_, happen) => {
    ["A", "B"].forEach((name) => psyker(name));
    await begin();
    await join();
    await happen();
    const card = await table.script({ d10: [4] }).sweep();
    expect([system("A").lostWillpower, system("B").lostWillpower]).toEqual([4, 0]);
    expect([...statuses("A"), ...statuses("B")]).not.toContain("inRitual");
    await table.undo(card);
    expect(await table.sweep()).toBeUndefined();
    expect([system("A").lostWillpower, statuses("B").includes("inRitual")]).toEqual([0, true]);
  });
});
