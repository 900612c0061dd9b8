import { describe, expect } from "vitest";
import { power } from "../power-checks.ts";
import { afflict, harm, move, refusalOf, statuses, sustained, system, targets, texts } from "../support.ts";
import { BOTH, rounds } from "./support.ts";

describe("Biomancy", () => {
  power("seal-wounds", async ({ table, use }) => {
    system(table, "psyker").wounds.value = 50;
    await use({ targets: [], over: 10, d10: [6] });
    expect(system(table, "psyker").wounds.value).toBe(50 + 6 + 4 + 2);
  });

  power("bio-lightning", async ({ table, use }) => {
    await use({ ...BOTH, over: 5, d10: [6] });
    expect([harm(table, "foe"), harm(table, "friend")]).toEqual([7, 0]);
    expect(texts(table, await use({ ...BOTH, over: 10, d10: [1, 2] }))).toContain("Range: 30 m");
    expect([harm(table, "foe"), harm(table, "friend")]).toEqual([9, 3]);
  });

  power("blood-boil", async ({ table, use }) => {
    expect(targets(table, await use({ over: 5, d100: [40, 99] }))).toEqual([50, 30]);
    expect([system(table, "foe").fatigue, harm(table, "foe")]).toEqual([2, 0]);
    await rounds(table, { d100: [30, 99] });
    expect([statuses(table, "foe"), harm(table, "foe")]).toEqual([["unconscious"], 10]);
    system(table, "foe").wounds.value = 5;
    await rounds(table, { d100: [50, 99] });
    expect([statuses(table, "foe"), sustained(table)]).toEqual([["unconscious", "dead"], []]);
  });

  power("cellular-control", async ({ table, begin, needs }) => {
    await table.answer(await begin(), "psyker", "0");
    await table.answer(await begin(), "psyker", "7");
    system(table, "psyker").fatigue = 1;
    expect([await needs("strength"), sustained(table).length]).toEqual([40, 2]);
    await rounds(table, { d100: [30, 31], d5: [2] });
    expect(harm(table, "psyker")).toBe(2);
  });

  power("constrict", async ({ table, use }) => {
    expect(targets(table, await use({ over: 10 }))).toEqual([]);
    expect(targets(table, await rounds(table, { d100: [21, 30] }))).toEqual([20, 30]);
    expect([statuses(table, "foe"), system(table, "foe").fatigue]).toEqual([["suffocating"], 0]);
    await rounds(table, { d100: [21, 31] });
    expect(system(table, "foe").fatigue).toBe(1);
    await rounds(table, { d100: [10] });
    expect(statuses(table, "foe")).toEqual([]);

    // With Toughness Bonus 3, breath lasts 6 rounds and life 3 more.
    await use();
    const states = [];
    for (let round = 1; round <= 9; round++) {
      const card = await table.script({ d100: [100, 1] }).wait(5);
      if (card) await table.resolve(card);
      states.push(statuses(table, "foe").join());
    }
    expect(states).toEqual([...Array(5).fill("suffocating"), ...Array(3).fill("suffocating,unconscious"), "dead"]);
  });

  power("enhanced-senses", async ({ table, begin, needs }) => {
    await table.answer(await table.answer(await begin({ over: 5 }), "psyker", "0"), "psyker", "2");
    const by = ["sight", "hearing", "smell"].map((sense) => needs("perception", "psyker", sense));
    expect(await Promise.all(by)).toEqual([60, 30, 60]);
  });

  power("hammerhand", async ({ table, use, strike }) => {
    await use();
    await strike({ d10: [5] });
    expect(harm(table, "foe")).toBe(5 + 12 - 3);
    expect(await refusalOf(table.perform("psyker", "attack", { item: table.give("psyker", "staff") }))).toMatch(
      /unarmed/,
    );
  });

  power("regenerate", async ({ table, use }) => {
    Object.assign(system(table, "psyker"), { wounds: { value: 0, max: 10 }, critical: 3, fatigue: 2 });
    await use({ d5: [2] });
    await rounds(table, { d5: [4] });
    expect(system(table, "psyker")).toMatchObject({ wounds: { value: 3 }, critical: 0, fatigue: 0 });
  });

  power("shape-flesh", async ({ table, begin, needs, strike }) => {
    for (const option of ["0", "1", "2"]) await table.answer(await begin(), "psyker", option);
    await strike({ d10: [5] });
    await table.perform("psyker", "harm", { amount: "10" });
    expect([harm(table, "foe"), harm(table, "psyker"), await needs("disguise")]).toEqual([5, 5, 25]);
  });

  power("toxic-siphon", async ({ table, use }) => {
    for (const uuid of ["foe", "friend"]) await afflict(table, uuid, "poisoned");
    await use(BOTH);
    expect([statuses(table, "foe"), statuses(table, "friend")]).toEqual([[], ["poisoned"]]);
    expect(await refusalOf(use({ targets: ["stranger"] }))).toMatch(/out of range/);

    // The friend is out of the psyker's reach, and touches the foe.
    move(table, "friend", 5);
    expect(await refusalOf(use({ targets: ["friend"] }))).toMatch(/out of range/);
    await table.startCombat("psyker", "friend", "foe");
    await use({ ...BOTH, over: 5 });
    await table.nextTurn();
    expect(statuses(table, "friend")).toEqual(["retching"]);
    expect(await refusalOf(table.perform("friend", "innateAttack"))).toBe("This character cannot act (Retching).");
    await table.nextTurn();
    expect(statuses(table, "friend")).toEqual([]);
  });
});
