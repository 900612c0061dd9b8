import { expect, test } from "vitest";
import { copy } from "../../module/rules/core/shape.ts";
import { cast, harm, itemOf, plain, statuses, system, targetFor } from "../rules/dark-heresy/support.ts";
import { setUp } from "../rules/imperium/support.ts";
import { acolytes, byHand, changes, drawRow, questions, skirmish, wound } from "./support.ts";

const atTargets = (table, ...then) => plain(table, { aimedAt: "foe", consequences: [{ do: "targets", then }] });

test("a power that is edited after it was cast does what its card showed", async () => {
  const table = await acolytes();
  const power = atTargets(table, wound(2));
  const card = await cast(table, power, { targets: ["foe"] });
  itemOf(table, "psyker", power).consequences[0].then[0].amount = "9";
  await table.apply(card);
  expect([harm(table, "foe"), changes(card), card.state]).toEqual([2, ["foe: 2 damage"], "done"]);
});

test("a card shows the death that its damage would bring, before it is applied", async () => {
  const table = await acolytes({ foe: { wounds: { value: 10, max: 10 } } });
  const card = await cast(table, atTargets(table, wound(19)), { targets: ["foe"] });
  expect([changes(card), statuses(table, "foe")]).toEqual([["foe: 19 damage", "foe: Dead"], []]);
  await table.apply(card);
  expect([changes(card), statuses(table, "foe")]).toEqual([["foe: 19 damage", "foe: Dead"], ["dead"]]);
});

test("a death that the card did not show is shown first, and needs another click", async () => {
  const table = await acolytes();
  const card = await cast(table, atTargets(table, wound(19)), { targets: ["foe"] });
  system(table, "foe").wounds.value = 10;
  await table.apply(card);
  expect([card.redrawn, changes(card)]).toEqual([true, ["foe: 19 damage", "foe: Dead"]]);
  expect([system(table, "foe").wounds.value, statuses(table, "foe")]).toEqual([10, []]);
  await table.apply(card);
  expect(statuses(table, "foe")).toEqual(["dead"]);
});

test("a card stays whole when its power is deleted and someone then takes up its Psyniscience offer", async () => {
  const table = await acolytes({ friend: { psyRating: 1 } });
  table.give("friend", "psyniscience");
  const card = await table.apply(await cast(table, atTargets(table, wound(2)), { targets: ["foe"] }));
  table.actors.get("psyker").items = [];
  const rolls = table.lines(card, "roll").length;
  await table.answer(card, "friend");
  expect([changes(card), table.lines(card, "roll").length - rolls, card.state]).toEqual([["foe: 2 damage"], 1, "done"]);
  await table.undo(card);
  expect(harm(table, "foe")).toBe(0);
});

test("the rest of a card applies when an actor that it names has been deleted", async () => {
  const table = await acolytes();
  const card = await cast(table, atTargets(table, wound(2)), { targets: ["foe", "friend"] });
  table.actors.delete("foe");
  await table.apply(card);
  expect([harm(table, "friend"), card.state, table.lines(card, "problem")]).toEqual([2, "done", []]);
});

test("undo heals the actor that was harmed, and not a copy of it", async () => {
  const table = await acolytes();
  const card = await byHand(table, "foe", -5);
  table.actors.set("twin", { ...copy(table.actors.get("foe")), uuid: "twin" });
  await table.undo(card);
  expect([harm(table, "foe"), harm(table, "twin")]).toEqual([0, 5]);
});

test("a power stays whole when its caster becomes a new actor, as a token that is cut and pasted does", async () => {
  const table = await acolytes();
  await cast(table, "chameleon");
  table.actors.set("moved", { ...table.actors.get("psyker"), uuid: "moved" }).delete("psyker");
  expect(await table.sweep()).toBeUndefined();
  const { effects } = table.actor("moved");
  expect(effects.map(({ modifiers }) => modifiers.map(({ value }) => value))).toEqual([[], [30, -20]]);
  await table.perform("moved", "end", { effect: effects[0].id });
  expect(system(table, "moved").effects).toEqual([]);
});

test("damage and the healing of it, undone oldest first, leave full Wounds", async () => {
  const table = await acolytes();
  for (const card of [await byHand(table, "foe", -5), await byHand(table, "foe", 5)]) await table.undo(card);
  expect(system(table, "foe").wounds).toEqual({ value: 100, max: 100 });
});

test("points that were spent before their maximum fell all come back, whichever is undone first", async () => {
  const table = await skirmish("gemini");
  const lose = (counter) => drawRow(table, "caster", [{ do: "counter", counter, amount: "-3" }]);
  for (const card of [await lose("psiPoints"), await lose("psiMaximum")]) await table.undo(card);
  expect(system(table, "caster").psiPoints).toEqual({ value: 60, max: 60 });
});

test("Undo and Apply again end at the Wounds that were typed in between", async () => {
  const table = await acolytes({ foe: { wounds: { value: 2, max: 12 } } });
  const card = await byHand(table, "foe", 10);
  system(table, "foe").wounds.value = 3;
  await table.undo(card);
  expect(system(table, "foe").wounds.value).toBe(0);
  await table.apply(card);
  expect([system(table, "foe").wounds.value, changes(card)]).toEqual([3, ["foe: Wounds +3"]]);
});

test("a heal says how much it really gave", async () => {
  const table = await acolytes({ foe: { wounds: { value: 11, max: 12 } } });
  expect(changes(await byHand(table, "foe", 9))).toEqual(["foe: Wounds +1"]);
});

test("the second of two Healers asks for its Toughness test once the first has been applied", async () => {
  const table = await acolytes({ friend: { wounds: { value: 50, max: 100 } } });
  const first = await cast(table, "healer", { targets: ["friend"], d5: [2] });
  const second = await cast(table, "healer", { targets: ["friend"], d5: [3] });
  await table.apply(first);
  await table.apply(second);
  expect([harm(table, "friend"), questions(second)]).toEqual([48, ["friend: Toughness test"]]);
});

test("two bonuses from one power each last their own time", async () => {
  const table = await acolytes();
  const bonus = (value, lasts) => ({ do: "effect", lasts, modifiers: [{ stat: "agility", value }] });
  await cast(table, plain(table, { consequences: [bonus("10", "hours"), bonus("30", "rounds")] }));
  const targets = [];
  for (const seconds of [0, 5, 3590, 5]) {
    await table.wait(seconds);
    targets.push(await targetFor(table, "psyker", "agility"));
  }
  expect(targets).toEqual([60, 40, 40, 30]);
});

test("undoing a warp stun's card brings back the persistent power that the stun broke", async () => {
  const { table, psyker, cast: castSpell, statuses: statusesOf } = await setUp();
  psyker("Ada", { power: { persists: "hours", duration: "1" } });
  await castSpell("Ada", { d100: [12] });
  const before = table.snapshot();
  table.script({ d100: [99] });
  const stun = await drawRow(table, "Ada", [{ do: "effect", statuses: ["stunned"] }]);
  const broken = await table.sweep();
  expect(statusesOf("Ada")).toEqual(["stunned"]);
  // The engine undoes the cards that a card has caused, wholly, before the card itself.
  await table.undo(broken, { wholly: true });
  await table.undo(stun);
  expect([table.snapshot(), await table.sweep()]).toEqual([before, undefined]);
});

test("a cast can be undone after its effect has repeated for more rounds than an actor keeps receipts", async () => {
  const table = await acolytes();
  const burn = { do: "effect", lasts: "minutes", duration: "10", repeat: [wound(1)] };
  const card = await cast(table, plain(table, { consequences: [wound(7), burn] }));
  for (let round = 0; round < 60; round++) await table.wait(5);
  await table.undo(card);
  expect([harm(table, "psyker"), system(table, "psyker").effects]).toEqual([60, []]);
});

test("an upkeep that is undone before the dropping of its power is not restored with the power", async () => {
  const table = await acolytes();
  await cast(table, plain(table, { sustainable: true }));
  await table.wait(10);
  const before = table.snapshot();
  const [{ id: effect }] = system(table, "psyker").effects;
  const upkeep = await table.script({ d10: [8, 8, 8, 8] }).perform("psyker", "upkeep", { effect });
  const dropped = await table.perform("psyker", "end", { effect });
  for (const card of [upkeep, dropped]) await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});
