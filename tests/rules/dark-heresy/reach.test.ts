import { expect, test } from "vitest";
import {
  acolytes,
  cast,
  harm,
  move,
  plain,
  statuses,
  sustained,
  takeUp,
  targetFor,
  targets,
  texts,
} from "./support.ts";

const SURE = { d10: Array(60).fill(10) };

async function inflictPain() {
  const table = await acolytes();
  await table.resolve(await cast(table, "inflict-pain", { over: 10, targets: ["foe", "friend"], d100: [100, 100] }));
  return table.script(SURE);
}

const pained = (table) =>
  Promise.all(["foe", "friend"].map(async (uuid) => (await targetFor(table, uuid, "agility")) < 30));

test("upkeep frees a target that has left the range, for good, and keeps one on its edge", async () => {
  const table = await inflictPain();
  move(table, "foe", 101);
  move(table, "friend", -100);
  await table.wait(45);
  expect(await pained(table)).toEqual([true, true]);
  const card = await table.wait(5);
  expect([texts(table, card), await pained(table), card.outcome.kept]).toEqual([
    ["Out of range."],
    [false, true],
    [true],
  ]);
  move(table, "foe", 2);
  expect([texts(table, await table.wait(50)), await pained(table)]).toEqual([[], [false, true]]);
});

test("a power with nobody left in range ends without a roll, and undo brings it back", async () => {
  const table = await inflictPain();
  for (const uuid of ["foe", "friend"]) move(table, uuid, 101);
  const card = await table.perform("psyker", "upkeep");
  expect([texts(table, card), table.lines(card, "roll"), card.outcome.kept]).toEqual([
    ["Inflict Pain has nobody left in range."],
    [],
    [false],
  ]);
  expect([sustained(table), await pained(table)]).toEqual([[], [false, false]]);
  await table.undo(card);
  expect(await pained(table)).toEqual([true, true]);
});

test("a skip of time checks the range as single rounds do", async () => {
  const table = await acolytes({ psyker: { psyRating: 10 } });
  await table.resolve(await cast(table, "inflict-pain", { targets: ["foe"], d100: [100] }));
  move(table, "foe", 101);
  expect([texts(table, await table.wait(3600)), sustained(table)]).toEqual([
    ["Inflict Pain has nobody left in range."],
    [],
  ]);
});

test("a power that acts each round spares a target while it is out of range", async () => {
  const table = await acolytes();
  await table.resolve(await cast(table, "incinerate", { targets: ["foe"], d10: [4], d100: [1] }));
  move(table, "foe", 11);
  const card = await table.resolve(await table.wait(5));
  expect([texts(table, card).at(-1), harm(table, "foe")]).toEqual(["Out of range.", 5]);
  move(table, "foe", 10);
  await table.resolve(await table.wait(5));
  expect(harm(table, "foe")).toBe(5 + 7);
});

test("so does an effect that repeats on the target, at the range that overbleed gave", async () => {
  const table = await acolytes();
  const repeat = [{ do: "damage", amount: "4" }];
  const consequences = [{ do: "targets", then: [{ do: "effect", lasts: "sustained", repeat }] }];
  const system = { aimedAt: "foe", sustainable: true, range: "5 + @overbleed", overbleed: { step: 5 }, consequences };
  await table.resolve(await cast(table, plain(table, system), { over: 5, targets: ["foe"] }));
  const harms = [];
  for (const distance of [6, 7, 6]) {
    move(table, "foe", distance);
    await table.resolve(await table.wait(5));
    harms.push(harm(table, "foe"));
  }
  expect(harms).toEqual([1, 1, 2]);
});

test("an order does not reach a puppet that is out of range", async () => {
  const table = await acolytes();
  await table.resolve(await cast(table, "dominate", { targets: ["foe"], d100: [1, 100] }));
  move(table, "foe", 9);
  const card = await table.resolve(await takeUp(table, "Order self-destruction"));
  expect([texts(table, card).at(-1), targets(table, card), statuses(table, "foe")]).toEqual([
    "Out of range.",
    [],
    ["controlled"],
  ]);
});

test("a target with no token is taken to be in range", async () => {
  const table = await inflictPain();
  for (const uuid of ["foe", "friend"]) table.tokens.delete(uuid);
  expect([(await table.wait(50)).outcome.kept, await pained(table)]).toEqual([[true], [true, true]]);
});
