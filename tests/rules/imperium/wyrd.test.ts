import { beforeEach, expect, test } from "vitest";
import { setUp } from "./support.ts";

let table, psyker, cast, system, said, refuses;
beforeEach(async () => void ({ table, psyker, cast, system, said, refuses } = await setUp()));

const wyrd = (power = {}, abilities = ["wyrd"]) =>
  psyker("A", { willpower: 40, abilities, power: { learning: "unlearnt", wyrd: true, ...power } });

async function stress(faces) {
  const card = await table.script(faces).perform("A", "stress", { item: "spell" });
  return table.answer(card, "A");
}

test("a Wyrd casts with Willpower 100, and never overloads", async () => {
  wyrd();
  expect((await cast("A", { d100: [95] })).outcome).toMatchObject({ target: 90, success: false, overloadDice: 0 });
  expect(system("A").lostWillpower).toBe(0);
  expect(await table.odds("A", "spell")).toMatchObject({ success: 0.9, overload: 0, warpAttention: 0.1 });
});

test.each([
  [[44], { warp: "none" }],
  [[5, 61], { warp: "peril", perilMargin: 1 }],
  [[96, 41], { warp: "peril", perilMargin: 1 }],
])("only an automatic result draws an entity, faced with the true Willpower: %j", async (d100, outcome) => {
  wyrd();
  expect((await cast("A", { d100 })).outcome).toMatchObject(outcome);
});

test("nothing boosts a Wyrd power, and no other ability casts it", async () => {
  wyrd({}, ["wyrd", "psyker", "sorcerer"]);
  await refuses("wyrdBoost", () => cast("A", {}, { concentrate: true }));
  await refuses("wyrdBoost", () => table.perform("A", "beginRitual", { item: "spell" }));
  await refuses("wyrdOnly", () => cast("A", {}, { method: "sorcery" }));
});

test("a Wyrd power is of no use without the ability", async () => {
  psyker("Heir", { abilities: [], power: { learning: "unlearnt", wyrd: true } });
  await refuses("noWyrd", () => cast("Heir", {}));
});

test("a passed Nerve test, which only a GM calls for, casts nothing", async () => {
  wyrd();
  expect((await stress({ d100: [50] })).outcome).toEqual({ controlled: true });
  expect(table.rules.actions.stress.gm).toBe(true);
});

test("a failed Nerve test casts at a random character nearby", async () => {
  wyrd({ delivery: "atRange", consequences: [{ do: "counter", counter: "insanity" }] });
  table.add("friend", {}, { at: [2, 0] });
  table.add("foe", {}, { at: [0, 10], side: -1 });
  table.add("far", {}, { at: [11, 0] });
  for (let attempt = 0; attempt < 12; attempt++) await table.apply(await stress({ d100: [51, 50] }));
  const [own, friend, foe, far] = ["A", "friend", "foe", "far"].map((name) => system(name).insanity);
  expect([own, far, friend + foe]).toEqual([0, 0, 12]);
  expect(friend * foe).toBeGreaterThan(0);
});

test("with nobody near, the GM picks an object", async () => {
  wyrd({ delivery: "asBolt" });
  const card = await stress({ d100: [51, 50] });
  expect(card.outcome).toMatchObject({ controlled: false, method: "wyrd", success: true });
  expect(said(card)).toContain("imperium.wyrd.nobodyNear");
});
