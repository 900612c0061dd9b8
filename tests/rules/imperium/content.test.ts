import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ability, HOUR, learnt, setUp } from "./support.ts";

const { table: shipped } = await setUp();
const powers = shipped.shippedItems().filter(({ type }) => type === "imperiumPower");
const identifiers = powers.map(({ system }) => system.identifier);
const perils = await shipped.world.table("warpEntities");

async function duel(identifier) {
  const hands = await setUp();
  const { discipline } = powers.find(({ system }) => system.identifier === identifier).system;
  const abilities = ["psyker", "shaman", "sorcerer"].map((kind) => ability(kind, discipline));
  hands.psyker("A", { abilities, power: null, items: [learnt(identifier)] });
  hands.psyker("B", { at: [1, 0], side: -1, system: { wounds: { value: 30, max: 50 } } });
  return hands;
}

describe("the house powers", () => {
  test("are at least twelve, all marked, and cover every kind", () => {
    const systems = powers.map(({ system }) => system);
    expect(systems.length).toBeGreaterThanOrEqual(12);
    expect(systems.every(({ house }) => house)).toBe(true);
    const kinds = [{ difficulty: 0 }, { variableDifficulty: true }, { delivery: "asBolt" }, { delivery: "byTouch" }];
    for (const kind of [...kinds, { persists: "rounds" }])
      expect(systems).toContainEqual(expect.objectContaining(kind));
  });

  test.each(identifiers)("%s plays to its end, and does something", async (identifier) => {
    const { table, said } = await duel(identifier);
    const before = table.snapshot();
    table.script({ d100: [2, 2, 95], d10: [9, 9] });
    const card = await table.resolve(await table.manifest("A", identifier, { targets: ["B"] }));
    expect(card).toMatchObject({ state: "done", outcome: { success: true } });
    const changed = JSON.stringify(table.snapshot()) !== JSON.stringify(before);
    expect(changed || said(card).includes("card.gmDecides") || table.lines(card, "roll").length > 1).toBe(true);
  });

  test.each([
    ["cinder-bolt", 30 - (18 - 5)],
    ["knit-flesh", 39],
  ])("%s leaves %i Wounds", async (identifier, wounds) => {
    const { table, system } = await duel(identifier);
    await table.apply(await table.script({ d100: [2, 2], d10: [9, 9] }).manifest("A", identifier, { targets: ["B"] }));
    expect(system("B").wounds.value).toBe(wounds);
  });

  test("Pyre burns three times", async () => {
    const { table, system } = await duel("pyre");
    await table.startCombat("A", "B");
    await table.apply(await table.script({ d100: [2], d10: [6, 6, 6, 6] }).manifest("A", "pyre", { targets: ["B"] }));
    for (let turn = 0; turn < 10; turn++) await table.nextTurn();
    expect([system("B").wounds.value, system("A").effects]).toEqual([27, []]);
  });
});

test.each(perils.rows.map(({ identifier, range }) => [identifier, range[0]]))(
  "the peril %s, at a margin of %i, afflicts the psyker",
  async (row, margin) => {
    const { table, psyker, cast, statuses } = await setUp();
    psyker("A", { willpower: 10, power: { difficulty: 0 } });
    const card = await table.resolve(await cast("A", { d100: [11, 9 + margin], d10: [1] }));
    expect([card.state, card.outcome.draws[0].row, perils.house]).toEqual(["done", row, true]);
    expect(statuses("A")).not.toEqual([]);
  },
);

test("whatever is cast, contested and applied, undo restores everyone", async () => {
  const roll = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constantFrom(11, 22, 55, 77, 99, 100));
  const play = fc.record({
    identifier: fc.constantFrom(...identifiers),
    method: fc.constantFrom("psyker", "shaman", "sorcery"),
    ritual: fc.boolean(),
    contested: fc.boolean(),
    d100: fc.array(roll, { maxLength: 4 }),
    seed: fc.nat(),
  });
  await fc.assert(
    fc.asyncProperty(play, async ({ identifier, method, ritual, contested, d100, seed }) => {
      const { table, system } = await duel(identifier);
      table.seed = seed;
      if (contested) system("B").nullifies = "alwaysAgainstEnemies";
      if (ritual) await table.perform("A", "beginRitual", { item: identifier, method });
      await table.wait(HOUR);
      const before = table.snapshot();
      const card = await table.resolve(
        await table.script({ d100 }).manifest("A", identifier, { method, targets: ["B"] }),
      );
      expect(card.state).toBe("done");
      const after = table.snapshot();
      await table.resolve(card);
      expect(table.snapshot()).toEqual(after);
      await table.undo(card);
      expect(table.snapshot()).toEqual(before);
    }),
    { seed: 5, numRuns: 200 },
  );
});
