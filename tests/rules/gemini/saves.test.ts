import { describe, expect, test } from "vitest";
import { answers } from "../../../module/rules/core/card/answers.ts";
import { awaitedSeals, newSecret, revealing, sealOf } from "../../../module/rules/core/card/seals.ts";
import { asked, battle, full, nextTurnOf, points, refused, resolve, said, statuses, use, wounds } from "./support.ts";

const psyker = { psiPoints: full(20) };

describe("a psychic save", () => {
  test("adds the attacker's points and takes off the defender's", async () => {
    const table = await battle(["mental-attack-1"], {}, psyker);
    const card = await use(table, "mental-attack-1", { d6: [3, 3] });
    await table.answer(card, "Seer", "commit", { psiPoints: 5 });
    await table.answer(card, "Foe", "commit", { psiPoints: 3 });
    await table.apply(card);
    expect(card.outcome.saves).toEqual([{ actor: "Foe", score: 8, saved: false }]);
    expect([points(table), points(table, "Foe"), wounds(table)]).toEqual([23, 17, 9]);
  });

  test("counts each point twice under a hood", async () => {
    const table = await battle(["mental-attack-1"], { psiTests: "testsWaived", psiPoints: full(2) }, psyker, [
      "psychic-hood",
    ]);
    const card = await table.script({ d6: [6, 6] }).manifest("Seer", "mental-attack-1", { targets: ["Foe"] });
    await table.answer(card, "Foe", "commit", { psiPoints: 3 });
    expect(card.outcome.saves).toMatchObject([{ score: 6, saved: true }]);
  });

  test("asks only a side that has points", async () => {
    const table = await battle(["mental-attack-1"]);
    const card = await use(table, "mental-attack-1");
    expect(table.lines(card, "question")).toMatchObject([{ question: { actor: "Seer", sealed: false } }]);
    await table.answer(card, "Seer");
    expect(table.lines(card, "question")).toMatchObject([{ question: { actor: "Foe", dice: { count: 2 } } }]);
  });

  test("of a unit borrows the Leadership and points of its psyker", async () => {
    const table = await battle(["cause-rout"], {}, { unitName: "Cult" });
    table.add("Magus", { ...psyker, profile: { leadership: 10 }, unitName: " cult" }, { at: [11, 0], side: -1 });
    const card = await use(table, "cause-rout", { d6: [6, 5] });
    await table.answer(card, "Magus", "commit", { psiPoints: 1 });
    await table.resolve(card);
    expect([points(table, "Magus"), statuses(table), card.outcome.saves[0].score]).toEqual([19, [], 10]);
  });

  test("may be augmented from a force rod", async () => {
    const rod = { from: "force-rod", system: { storedPoints: full(8) } };
    const table = await battle(["mental-attack-1", rod]);
    const card = await use(table, "mental-attack-1", { d6: [1, 2] });
    await table.answer(card, "Seer", "commit", { "force-rod": 6, psiPoints: 1 });
    await table.resolve(card);
    expect([card.outcome.saves[0].score, points(table)]).toEqual([10, 27]);
    expect(table.actor("Seer").items[1].system.storedPoints.value).toBe(2);
  });

  test("may be augmented from the rod of a psyker who has no points of their own", async () => {
    const rod = { from: "force-rod", system: { storedPoints: full(8) } };
    const table = await battle(["mental-attack-1", rod], { spendsPoints: false, psiPoints: full(0) }, {}, [rod]);
    const card = await use(table, "mental-attack-1");
    expect(table.lines(card, "question")).toMatchObject([
      { question: { actor: "Seer", amounts: [{ id: "force-rod", max: 8 }] } },
    ]);
  });

  test("counts only pledged points that are still there", async () => {
    const table = await battle(["mental-attack-1"], {}, psyker);
    const card = await use(table, "mental-attack-1", { d6: [5, 5] });
    await table.answer(card, "Foe", "commit", { psiPoints: 9 });
    table.actors.get("Foe").system.psiPoints.value = 2;
    await table.answer(card, "Seer");
    expect([card.outcome.saves[0].score, points(table, "Foe")]).toEqual([8, 0]);
    expect(said(table, card)).toContain("Only 2 of those points");
    const paid = table.lines(card, "change").filter(({ text }) => text?.key === "gemini.change.augmented");
    expect(paid.map(({ text }) => text.args.count)).toEqual([2]);
  });

  test.each([
    ["a Protective Aura", {}, true, 4],
    ["a daemon's aura", { unitKind: "daemon", invulnerableSave: 5 }, false, 5],
    ["the better of the two", { unitKind: "daemon", invulnerableSave: 5 }, true, 4],
  ])("that fails can be made good by %s", async (_name, foe, raises, needs) => {
    const table = await battle(["mental-attack-2"], {}, { ...foe, spendsPoints: false }, ["psionic-protective-aura"]);
    await nextTurnOf(table, "Foe");
    if (raises) await use(table, "psionic-protective-aura", { by: "Foe" });
    await nextTurnOf(table);
    await resolve(table, "mental-attack-2", { d6: [6, 6, 6, 6, needs, needs - 1], dice: { d3: [2] } });
    expect(wounds(table)).toBe(9);
  });
});

describe("secret augmenting", () => {
  async function committed() {
    const table = await battle(["mental-attack-1"], {}, psyker);
    const card = await use(table, "mental-attack-1", { d6: [3, 3] });
    await table.answer(card, "Seer", "commit", { psiPoints: 13 });
    return { table, card };
  }

  test("stores no number and takes no points until both have committed", async () => {
    const { table, card } = await committed();
    expect(JSON.stringify(card)).not.toMatch(/:13\b|salt/);
    expect([asked(table, card), points(table)]).toEqual([["Foe"], 28]);
  });

  test("keeps a commitment when the GM rolls for the other side", async () => {
    const { table, card } = await committed();
    await table.resolve(card);
    expect([card.state, card.outcome.saves[0].score, points(table)]).toEqual(["done", 19, 15]);
  });

  test("waits for a reveal until the GM gives up on it, and then counts it as nothing", async () => {
    const { table, card } = await committed();
    table.secrets.clear();
    await table.advance(card, { consent: true, resolveAll: true, automatic: true });
    expect(awaitedSeals(card.lines)).toMatchObject([{ actor: "Seer" }]);
    await table.resolve(card);
    expect([card.state, card.outcome.saves[0].score, points(table)]).toEqual(["done", 6, 28]);
    expect(said(table, card)).toContain("not revealed");
  });

  test("takes no other number than the sealed one", async () => {
    const { table, card } = await committed();
    const [secret] = table.secrets.values();
    table.secrets.clear();
    await table.answer(card, "Foe");
    const [{ key }] = awaitedSeals(card.lines);
    const open = (opened) =>
      table.advance(card, { replies: [{ key, answer: revealing(opened), speaksFor: () => true }] });
    expect((await open({ ...secret, amounts: { psiPoints: 1 } })).outcome.saves).toBeUndefined();
    expect((await open(secret)).outcome.saves[0].score).toBe(19);
  });

  test("counts a sealed number above the limit as nothing", async () => {
    const { table, card } = await committed();
    await table.answer(card, "Foe", "commit", { psiPoints: 21 });
    expect([card.outcome.saves[0].score, points(table, "Foe")]).toEqual([19, 20]);
  });

  test("takes no open number, and no copy of the other side's seal", () => {
    const question = { actor: "Foe", prompt: "", choices: [{ id: "commit", label: "" }], fallback: "commit" };
    const secret = newSecret({ psiPoints: 2 });
    const sealed = { ...question, sealed: true, amounts: [{ id: "psiPoints", label: "", max: 5 }] };
    expect(answers({ choice: "commit", amounts: secret.amounts, faces: [] }, sealed)).toBe(false);
    const reveals = sealOf({ ...question, actor: "Seer" }, secret);
    expect(answers(revealing(secret), { ...question, reveals })).toBe(false);
    expect(answers(revealing(secret), { ...question, actor: "Seer", reveals })).toBe(true);
  });
});

describe("Mental Duel", () => {
  async function duel(d6) {
    const table = await battle(["mental-duel"], {}, psyker);
    const card = await use(table, "mental-duel", { d6 });
    expect(asked(table, card)).toEqual(["Foe"]);
    await table.answer(card, "Foe");
    return { table, card };
  }

  test("gives the loser a save for each point of the difference", async () => {
    const { table, card } = await duel([3, 2, 6, 6, 1, 1, 4, 4]);
    expect(asked(table, card)).toEqual(["Seer", "Foe"]);
    await table.resolve(card);
    expect([card.outcome.duel, wounds(table)]).toEqual([{ attack: 12, defence: 9 }, 8]);
  });

  test("can hurt the challenger, whose save the winner augments", async () => {
    const { table, card } = await duel([1, 4, 4, 4]);
    await table.answer(card, "Foe", "commit", { psiPoints: 3 });
    await table.answer(card, "Seer", "commit", { psiPoints: 1 });
    expect([card.state, wounds(table, "Seer"), wounds(table)]).toEqual(["done", 2, 10]);
  });

  test("hurts nobody in a draw", async () => {
    const { table, card } = await duel([1, 3]);
    expect([card.state, wounds(table, "Seer"), wounds(table)]).toEqual(["done", 3, 10]);
  });

  test("needs another psyker", async () => {
    await refused(use(await battle(["mental-duel"]), "mental-duel"), "targetOnly");
  });
});

describe("Resist Psychic Attack", () => {
  test("cannot be paid for twice with the same points", async () => {
    const table = await battle(["lightning-arc"], {}, { psiPoints: full(5) }, ["resist-psychic-attack"]);
    const by = table.add("Witch", { psiPoints: full(9) }, { items: ["lightning-arc"] });
    const cards = [await use(table, "lightning-arc", { d6: [1] }), await use(table, "lightning-arc", { by, d6: [1] })];
    table.script({ d6: [1, 6] });
    for (const card of cards) await table.apply(await table.answer(card, "Foe", "resist-psychic-attack"));
    expect([points(table, "Foe"), wounds(table)]).toEqual([1, 9]);
  });

  test("stops plain damage from an ability, and is not offered for any other", async () => {
    const consequences = [{ do: "targets", then: [{ do: "damage", amount: "2" }] }];
    const own = { system: { identifier: "own", consequences } };
    const table = await battle([own], {}, { psiPoints: full(9) }, ["resist-psychic-attack"]);
    await table.apply(await table.answer(await use(table, "own"), "Foe", "resist-psychic-attack"));
    await table.perform("Foe", "harm", { amount: "1" });
    expect([points(table, "Foe"), wounds(table)]).toEqual([5, 9]);
  });

  test.each(["lightning-arc", "mental-attack-1"])(
    "stops %s for 4 points, as often as it is paid for",
    async (attack) => {
      const table = await battle([attack], {}, { psiPoints: full(9) }, ["resist-psychic-attack"]);
      for (const left of [5, 1]) {
        const card = await table.answer(await use(table, attack), "Foe", "resist-psychic-attack");
        expect([card.state, points(table, "Foe"), wounds(table)]).toEqual(["done", left, 10]);
        await nextTurnOf(table);
      }
      await resolve(table, attack, { d6: [6, 6, 6] });
      expect(wounds(table)).toBeLessThan(10);
    },
  );
});
