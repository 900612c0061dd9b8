import { describe, expect, test } from "vitest";
import { newSecret, revealing, sealOf } from "../../../module/rules/core/card/seals.ts";
import { addRival, battle as advancedPsychic } from "../advanced-psychic/support.ts";
import { battle as blackReach, markers } from "../black-reach/support.ts";
import { cast, acolytes, sustained } from "../dark-heresy/support.ts";
import { battle as gemini, full, points, statuses, wounds } from "../gemini/support.ts";
import { setUp } from "../imperium/support.ts";
import { refusal, said, system } from "./support.ts";
import { unrefereed } from "./unrefereed.ts";

function giveToSecondPlayer(table, ...names) {
  for (const name of names) table.actors.get(name).player = 2;
  return unrefereed(table);
}

describe("Advanced Psychic", () => {
  test("Lightning Arc lands when the other player accepts, and a GM who joins adds nothing", async () => {
    const table = await advancedPsychic(["lightning-arc"]);
    const play = giveToSecondPlayer(table, "Mob");
    table.script({ d6: [3, 3, 6, 6] });
    const card = await play.manifest("Ada", "lightning-arc", ["Mob"]);
    await play.accept(card, "Ada");
    expect([card.state, wounds(table, "Mob"), system(table, "Ada").psychicPoints.value]).toEqual(["waiting", 10, 5]);
    await play.accept(card, "Mob");
    expect([card.state, wounds(table, "Mob")]).toEqual(["done", 9]);
    await play.gmJoins();
    await table.apply(card);
    expect(wounds(table, "Mob")).toBe(9);
  });

  test("a nullify ends the other player's Scan when they accept", async () => {
    const table = await advancedPsychic(["scan"]);
    const play = giveToSecondPlayer(table, addRival(table));
    table.script({ d6: [3, 3, 1, 2] });
    await play.answer(await play.manifest("Ada", "scan"), "Rival", "decline");
    const card = await play.perform("Rival", "nullify", { caster: "Ada", effect: system(table, "Ada").effects[0].id });
    expect([card.outcome.nullified, statuses(table, "Rival")]).toEqual([true, ["revealed"]]);
    await play.accept(card, "Ada");
    await play.keepTime();
    expect([card.state, system(table, "Ada").effects, statuses(table, "Rival")]).toEqual(["done", [], []]);
  });

  test("a level 3 psyker's third nullify is refused", async () => {
    const table = await advancedPsychic(["quickened-pulse"]);
    const play = giveToSecondPlayer(table, addRival(table, 3));
    const cards = [];
    table.script({ d6: Array(12).fill(4) });
    for (let cast = 0; cast < 3; cast++) {
      cards.push(await play.manifest("Ada", "quickened-pulse"));
      await play.perform("Ada", "nextPhase");
    }
    for (const card of cards) await play.answer(card, "Rival", "nullify");
    expect(cards.map(({ state, outcome }) => [state, outcome.nullifiers?.length])).toEqual([
      ["done", 1],
      ["done", 1],
      ["done", undefined],
    ]);
    expect([system(table, "Rival").attempts.length, table.rolls.length]).toEqual([2, 5]);
    expect(said(table, cards[2])).toContain("Is no longer able to react.");
  });

  test("a new turn restores the other player's points, by their own client", async () => {
    const table = await advancedPsychic([]);
    const play = giveToSecondPlayer(table, addRival(table));
    system(table, "Rival").psychicPoints.value = 1;
    const card = await play.perform("Ada", "newTurn");
    expect([card.state, system(table, "Rival").psychicPoints.value]).toEqual(["done", 5]);
  });

  test("the GM's psyker holds no cast up", async () => {
    const table = await advancedPsychic(["quickened-pulse"]);
    addRival(table, 3, { player: false });
    const card = await unrefereed(table.script({ d6: [3, 3] })).manifest("Ada", "quickened-pulse");
    expect([card.state, system(table, "Ada").effects.length]).toEqual(["done", 2]);
  });
});

describe("Gemini", () => {
  test("in a Mental Duel both pay their bids and the save is rolled", async () => {
    const table = await gemini(["mental-duel"], {}, { psiPoints: full(25) });
    const play = giveToSecondPlayer(table, "Foe");
    table.script({ d6: [1, 2, 1, 6, 6] });
    const card = await play.manifest("Seer", "mental-duel", ["Foe"]);
    const held = points(table);
    await play.answer(card, "Foe", table.lines(card, "question")[0].question.fallback, { faces: [2] });
    const secrets = { Seer: newSecret({ psiPoints: 3 }), Foe: newSecret({ psiPoints: 20 }) };
    for (const { question } of table.lines(card, "question")) {
      await play.answer(card, question.actor, "commit", { seal: sealOf(question, secrets[question.actor]) });
    }
    for (const [actor, secret] of Object.entries(secrets)) await play.answer(card, actor, "", revealing(secret));
    expect([held - points(table), points(table, "Foe")]).toEqual([3, 5]);
    const result = () => [card.state, card.outcome.saves, points(table, "Foe"), wounds(table)];
    expect(result()).toEqual(["done", [{ actor: "Foe", score: -5, saved: true }], 5, 10]);
    const before = result();
    await play.gmJoins();
    await table.resolve(card);
    expect(result()).toEqual(before);
  });

  test("a psyker has one ability a turn, pays upkeep, and rests once a turn", async () => {
    const table = await gemini(["hammerhand", "prescience"], {}, { psiPoints: { value: 5, max: 20 } });
    const play = giveToSecondPlayer(table, "Foe");
    table.script({ d6: [1, 2] });
    await play.manifest("Seer", "hammerhand");
    expect(await refusal(table, () => play.manifest("Seer", "prescience"))).toBe("gemini.refusal.abilities");
    const held = [];
    for (let turn = 0; turn < 3; turn++) {
      await play.perform("Seer", "nextPhase");
      await play.perform("Foe", "rest");
      expect(await refusal(table, () => play.perform("Foe", "rest"))).toBe("gemini.refusal.rested");
      await play.perform("Foe", "newTurn");
      held.push([points(table), points(table, "Foe")]);
    }
    expect(held).toEqual([
      [27, 6],
      [26, 7],
      [25, 8],
    ]);
    expect(table.cards.filter(({ state }) => state !== "done")).toEqual([]);
  });

  test("an owner who accepts a new turn again lands nothing that its author's client drops from the card", async () => {
    const table = await gemini([], {}, { psiPoints: full(5) });
    await table.sweep();
    const card = await table.perform("Seer", "newTurn");
    const play = giveToSecondPlayer(table, "Foe");
    await table.undo(card, { actors: ["Foe"] });
    const asFoeSeesIt = { ...structuredClone(card), undoAsked: false };
    await play.accept(Object.assign(card, { undoAsked: false }), "Seer");
    await table.advance(asFoeSeesIt, { consent: ["Foe"], writes: (uuid) => uuid === "Foe", onlyAsShown: true });
    const landed = table.actors.get("Foe").receipts.find(({ id }) => id === card.id)?.steps ?? [];
    expect(table.lines(card, "change").map(({ key }) => key)).toEqual(expect.arrayContaining(landed));
    await play.keepTime();
    expect(system(table, "Foe").turns).toMatchObject([{ number: 1 }]);
  });

  test("an ability that waits for its target does not end one that the psyker has begun since", async () => {
    const table = await gemini(["tk-impulse", "bewilder"], { abilitiesPerTurn: 2 });
    const play = giveToSecondPlayer(table, "Foe");
    table.script({ d6: [1, 2, 1, 2] });
    const shove = await play.manifest("Seer", "tk-impulse", ["Foe"]);
    await play.manifest("Seer", "bewilder");
    await play.gmJoins();
    await table.apply(shove);
    expect([shove.state, statuses(table, "Foe")]).toEqual(["done", ["prone"]]);
    expect(statuses(table, "Seer")).toContain("bewildering");
  });
});

test("Black Reach: a failed test stays failed through a supply phase and a GM's arrival", async () => {
  const table = await blackReach(["crushing-grip", "force-canopy"]);
  await table.perform("Mob", "condition", { status: "suppressed" });
  const play = giveToSecondPlayer(table, "Mob");
  table.script({ d6: [6] });
  const { id } = table.actor("Ada").items.find(({ name }) => name === "Battering Wave");
  const card = await play.manifest("Ada", id, ["Mob"]);
  await play.answer(card, "Mob", table.lines(card, "question")[0].question.fallback, { faces: [5] });
  const nerve = () => table.lines(card, "roll").map(({ total, success }) => [total, success])[1];
  expect(nerve()).toEqual([3, false]);
  await play.perform("Ada", "supplyPhase");
  expect(markers(table, "Mob")).toBe(0);
  await play.gmJoins();
  await table.apply(card);
  expect([nerve(), card.state, markers(table, "Mob")]).toEqual([[3, false], "done", 1]);
});

test("Imperium: a nullifier who fails by 22 suffers the overload at once", async () => {
  const { table, psyker } = await setUp();
  psyker("A", { player: true });
  psyker("B", { system: { nullifies: "askAboutAnyone" }, side: -1 });
  const play = giveToSecondPlayer(table, "B");
  table.script({ d100: [82, 10], d10: [4, 3, 2] });
  const card = await play.answer(await play.manifest("A", "spell"), "B", "psyker");
  expect(card).toMatchObject({
    state: "done",
    outcome: { success: true, nullifiers: [{ success: false, margin: 22 }] },
  });
  expect(system(table, "B").lostWillpower).toBe(9);
});

test("Dark Heresy: a player drops a power, and it leaves the other player's character at once", async () => {
  const table = await acolytes();
  await table.resolve(await cast(table, "inflict-pain", { targets: ["friend"], d100: [100] }));
  expect(system(table, "friend").effects).toHaveLength(1);
  const play = giveToSecondPlayer(table, "friend");
  const card = await play.perform("psyker", "end", { effect: sustained(table)[0].id });
  expect([card.state, system(table, "psyker").effects, system(table, "friend").effects]).toEqual(["done", [], []]);
});
