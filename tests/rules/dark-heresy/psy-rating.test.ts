import { expect, test } from "vitest";
import { acolyte, experience, names, panel, reasonOf, refund } from "./career-support.ts";
import { english, refusalOf, system, texts } from "./support.ts";

const psyker = (psyRating, willpower = 45, items = psyRating >= 3 ? ["fire-bolt"] : []) =>
  acolyte(items, { psyRating, characteristics: { willpower } });
const raise = (table, powers, more = {}) => table.perform("ana", "raisePsyRating", { powers, ...more });
const listsOf = async (table, options = {}) => (await table.prompt("ana", "raisePsyRating", options)).lists;
const summary = (lists) => lists.map(({ title, count, rows }) => [english(title), count, rows.length]);

const MINOR = ["Minor powers", 2, 32];
const KNOWN = ["Powers from known disciplines", 2, 9];
const NEW = "New discipline’s first power";

test.each([
  [1, [MINOR], false],
  [2, [MINOR], false],
  [3, [MINOR, [NEW, 1, 50]], false],
  [4, [MINOR, KNOWN], true],
  [5, [KNOWN], true],
  [6, [MINOR, KNOWN], true],
])("rating %i offers its grants at Willpower Bonus 4", async (rating, lists, alternative) => {
  const table = await psyker(rating - 1);
  expect(summary(await listsOf(table))).toEqual(lists);
  const instead = listsOf(table, { takeDiscipline: true });
  if (alternative) expect(summary(await instead)).toEqual([[NEW, 1, 40]]);
  else expect(await refusalOf(instead)).toMatch("offers no new discipline");
});

test.each([
  [29, 1],
  [30, 2],
  [50, 3],
])("Willpower %i grants %i minor powers, whatever boosts it for the moment", async (willpower, count) => {
  const table = await psyker(1, willpower);
  const boost = { do: "effect", lasts: "minutes", duration: "5", modifiers: [{ stat: "willpower", value: "20" }] };
  const item = table.give("ana", { system: { threshold: 0, consequences: [boost] } });
  await table.script({ d10: [5] }).manifest("ana", item);
  expect(table.actor("ana").effects).toHaveLength(1);
  expect((await listsOf(table))[0].count).toBe(count);
});

test("each power's odds are those of the new rating", async () => {
  const [{ rows }] = await listsOf(await psyker(1));
  // Touch of Madness needs 11. With Willpower Bonus 4 that is 7 on two dice, which 15 rolls in 100 miss.
  const { chance, risk } = rows.find(({ name }) => name === "Touch of Madness");
  expect([chance, risk.chance]).toEqual([0.85, 0.19]);
});

test("rating 3 brings its powers and a discipline, and its refund takes all that rests on it", async () => {
  const table = await psyker(2);
  const before = table.snapshot();
  const card = await raise(table, ["healer", "Fire Bolt", "torch"]);
  expect(texts(table, card)).toEqual(["Takes up Pyromancy.", "Learns Healer, Fire Bolt, Torch."]);
  expect([system(table, "ana").psyRating, experience(table)[1]]).toEqual([3, 200]);
  await table.perform("ana", "buyPower", { choice: "call-flame", cost: 150 });
  await raise(table, ["dominate"], { takeDiscipline: true, cost: 300 });
  expect(names(table, "dhPower")).toEqual(["Healer", "Fire Bolt", "Torch", "Call Flame", "Dominate"]);
  expect((await refund(table, card)).outcome.amount).toBe(650);
  expect(table.snapshot()).toEqual(before);
});

test.each([
  [["healer"], "Minor powers: choose 2, not 1."],
  [["healer", "Healer"], "Minor powers: choose 2, not 1."],
  [["healer", "torch", "trick"], "Minor powers: choose 2, not 3."],
  [["healer", "dominate"], "Dominate is already known, or is not among the powers that this Psy Rating grants."],
  [["healer", "lucky"], "Lucky is already known, or is not among the powers that this Psy Rating grants."],
])("rating 2 with %j is refused", async (powers, reason) => {
  const table = await psyker(1, 45, ["lucky"]);
  const before = table.snapshot();
  expect(await reasonOf(raise(table, powers))).toBe(reason);
  expect(table.snapshot()).toEqual(before);
});

test("a discipline with one power left grants that one", async () => {
  const known =
    "blinding-flash burning-fist call-flame douse-flames fire-bolt fire-storm holocaust incinerate sculpt-flame";
  const table = await psyker(4, 45, known.split(" "));
  expect(summary(await listsOf(table))).toEqual([[KNOWN[0], 1, 1]]);
  await raise(table, ["wall-of-fire"]);
  expect(system(table, "ana").psyRating).toBe(5);
});

test("rating 6 is the last, unless the career has a table of its own", async () => {
  const table = await psyker(6);
  expect(await refusalOf(raise(table, []))).toMatch("highest Psy Rating");
  expect(panel(table, "Learning").rows).toEqual([]);
  const psyRatings = Array.from({ length: 7 }, () => ({ cost: 900, minorPowers: "1" }));
  table.give("ana", { from: "psyker", system: { psyRatings } });
  expect((await raise(table, ["healer"])).outcome).toMatchObject({ cost: 900, items: ["Healer"] });
});
