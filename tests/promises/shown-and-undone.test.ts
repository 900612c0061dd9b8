/* Cases in which the simulation found a card saying one thing and doing another, or an undo that fell short. */
import { expect, test } from "vitest";
import { action } from "../../module/rules/core/action.ts";
import { askUnless, branch, change, read } from "../../module/rules/core/rule.ts";
import * as aps from "../rules/advanced-psychic/support.ts";
import * as blackReach from "../rules/black-reach/support.ts";
import * as gemini from "../rules/gemini/support.ts";
import { acolytes, changes, skirmish } from "./support.ts";

const pointsOf = (table, uuid) => table.actor(uuid).system.psychicPoints.value;

test("Gemini: a card that a GM pushes through says how many points it really took", async () => {
  const table = await gemini.battle(["prescience"], { psiPoints: { value: 1, max: 30 } });
  const card = await gemini.use(table, "prescience", { override: true });
  const [payment] = table.lines(card, "change");
  expect([payment.text.args, gemini.points(table)]).toEqual([{ count: 1 }, 0]);
});

test("Black Reach: a casting whose undo took only one marker off says that it puts only one back", async () => {
  const table = await blackReach.battle(["force-canopy"]);
  const card = await blackReach.cast(table, "force-canopy", [6], []);
  const cost = blackReach.markers(table);
  table.actors.get("Ada").system.suppressed.value = 1;
  await table.apply(await table.undo(card));
  expect([cost, changes(card)[0], blackReach.markers(table)]).toEqual([2, "Ada: Suppressed +1", 1]);
});

test("Dark Heresy: a shot whose undo found the clip full says that it takes no round again", async () => {
  const table = await acolytes({ items: ["autogun"] });
  const clip = () => table.actors.get("psyker").items[0].system.clip;
  const card = await table.script({ d100: [90] }).perform("psyker", "attack", { item: "autogun", targets: ["foe"] });
  clip().value = clip().max;
  await table.apply(await table.undo(card));
  const fired = table.lines(card, "change").find(({ text }) => text?.key === "dh.weapon.fired");
  expect([fired.text.args, clip().value]).toEqual([{ count: 0 }, clip().max]);
});

test("Dark Heresy: a reroll whose undo gave no Fate Point back does not say that it takes one again", async () => {
  const table = await acolytes({ psyker: { fate: { value: 1, max: 1 } } });
  const rolled = await table.script({ d100: [99, 99] }).perform("psyker", "test", { stat: "willpower" });
  const card = await table.answer(rolled, "psyker", "fate");
  table.actors.get("psyker").system.fate.value = 1;
  await table.apply(await table.undo(card));
  expect([changes(card), table.actor("psyker").system.fate.value]).toEqual([["psyker: Fate +0"], 1]);
});

test("Advanced Psychic: undoing a cast and then the new turn after it gives the points back", async () => {
  const table = await aps.battle([aps.power("spark", { pointCost: 2 })]);
  await table.sweep();
  const [before, full] = [table.snapshot(), pointsOf(table, "Ada")];
  const cast = await aps.cast(table, "spark");
  expect(pointsOf(table, "Ada")).toBe(full - 2);
  const turn = await table.perform("Ada", "newTurn");
  await table.undo(cast);
  await table.undo(turn);
  expect(table.snapshot()).toEqual(before);
});

test("a new turn that has been undone shows what applying it again would now give to other units", async () => {
  const table = await aps.battle([aps.power("spark", { pointCost: 2 })]);
  await table.sweep();
  const full = pointsOf(table, "Ada");
  const turn = await table.undo(await table.perform("Squad", "newTurn"));
  await aps.cast(table, "spark");
  await table.apply(turn);
  const told = table.lines(turn, "change").map(({ actor, text }) => `${actor} ${text?.key}`);
  expect([turn.redrawn, told]).toEqual([true, ["Squad wargame.turn", "Ada aps.restored"]]);
  expect(pointsOf(table, "Ada")).toBe(full - 2);
  await table.apply(turn);
  expect(pointsOf(table, "Ada")).toBe(full);
});

test("Dark Heresy: undoing a jam and then its clearing leaves the gun unjammed", async () => {
  const table = await acolytes({ items: ["autogun"] });
  const before = table.snapshot();
  const shot = await table.script({ d100: [99] }).perform("psyker", "attack", { item: "autogun", targets: ["foe"] });
  expect(table.actor("psyker").items[0].system.jammed).toBe(true);
  const cleared = await table.script({ d100: [1] }).perform("psyker", "unjam", { item: "autogun" });
  await table.undo(shot);
  await table.undo(cleared);
  expect(table.snapshot()).toEqual(before);
});

test("a card that is redrawn with a first change to an actor reads that actor anew, so that the next click lands", async () => {
  const table = await acolytes();
  const isTired = ({ system }) => system.fatigue > 0;
  const question = { actor: "foe", prompt: "Dodge?", choices: [{ id: "no", label: "No" }], fallback: "no" };
  function* sap() {
    if (yield* read("tired", "foe", isTired)) yield* change("foe", "Sapped", ({ system }) => system.insanity++);
  }
  function* strike() {
    yield* askUnless((view) => isTired(view.actor("foe")), question);
    yield* change("foe", "Struck", ({ system }) => system.corruption++);
  }
  function* run() {
    yield* branch(sap());
    yield* branch(strike());
  }
  table.rules = { ...table.rules, actions: { blow: action()({ options: {}, plan: () => null, run }) } };
  const card = await table.perform("psyker", "blow");
  table.actors.get("foe").system.fatigue = 1;
  await table.apply(card);
  expect([card.redrawn, changes(card)]).toEqual([true, ["foe: Sapped", "foe: Struck"]]);
  expect((await table.apply(card)).state).toBe("done");
});

test.each([
  ["is only run again", false],
  ["another actor's owner accepts", ["foe"]],
])("a card that %s shows what has become different before that lands", async (_, consent) => {
  const table = await acolytes();
  function* run() {
    if (yield* read("tired", "psyker", ({ system }) => system.fatigue > 0))
      yield* change("psyker", "Strained", ({ system }) => system.insanity++);
    yield* change("foe", "Struck", ({ system }) => system.corruption++);
  }
  table.rules = { ...table.rules, actions: { blow: action()({ options: {}, plan: () => null, run }) } };
  const card = await table.perform("psyker", "blow");
  table.actors.get("psyker").system.fatigue = 1;
  const before = table.snapshot();
  await table.advance(card, { consent });
  expect([card.redrawn, changes(card), table.snapshot()]).toEqual([true, ["psyker: Strained", "foe: Struck"], before]);
  await table.apply(card);
  expect([card.state, table.actor("psyker").system.insanity]).toEqual(["done", 1]);
});

test("undo restores an ended death, although what followed gave the same one again", async () => {
  const table = await skirmish("advanced-psychic", { wounds: 1 });
  const deaths = () => table.actor("foe").system.effects.map(({ id }) => id);
  table.actors.get("foe").system.wounds.value = 0;
  await table.sweep();
  const before = deaths();
  const ending = await table.perform("foe", "end", { effect: before[0], override: true });
  const aftermath = await table.sweep();
  expect(deaths()).toEqual(before);
  await table.undo(aftermath, { wholly: true });
  await table.undo(ending);
  expect([before.length, deaths()]).toEqual([1, before]);
});
