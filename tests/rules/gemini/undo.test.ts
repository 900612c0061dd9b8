import fc from "fast-check";
import { expect, test } from "vitest";
import { battle, full, resolve, typeUuid } from "./support.ts";

const shipped = (await battle()).shippedItems();
const idsOf = (kind) => shipped.filter(({ type }) => type === kind).map(({ system }) => system.identifier);

test.each(idsOf("geminiAbility"))("%s resolves on any dice, and can be undone and applied again", async (ability) => {
  const rod = { from: "force-rod", system: { storedPoints: full(9) } };
  const property = fc.asyncProperty(fc.nat(), fc.nat(5), fc.boolean(), async (seed, pledge, perils) => {
    const foe = { psiPoints: full(12), models: 2, wounds: { value: 3, max: 4 }, armourSave: 5 };
    const table = await battle([ability, rod], {}, foe, ["psychic-hood", "resist-psychic-attack"]);
    table.seed = seed;
    await table.startCombat("Seer", "Foe");
    const before = table.snapshot();
    const card = await table
      .script({ d6: perils ? [1, 1] : [] })
      .manifest("Seer", ability, { targets: ["Foe"], override: true });
    for (let open; (open = table.lines(card, "question")[0]?.question);) {
      const amounts = open.amounts ? { [open.amounts.at(-1).id]: Math.min(pledge, open.amounts.at(-1).max) } : {};
      await table.answer(card, open.actor, open.choices[(seed + pledge) % open.choices.length].id, amounts);
    }
    expect((await table.resolve(card)).state).toBe("done");
    const [after, rolls] = [table.snapshot(), table.rolls.length];
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
    await table.apply(card);
    expect([table.snapshot(), table.rolls.length]).toEqual([after, rolls]);
  });
  await fc.assert(property, { seed: 40_000, numRuns: 8 });
});

test.each(idsOf("geminiAbility"))("%s resolves when nobody has a token", async (ability) => {
  const table = await battle([ability]);
  table.tokens.clear();
  expect((await resolve(table, ability, { override: true })).outcome.success).toBe(true);
});

test("undo removes a generated psyker, whatever its type and dice", async () => {
  const property = fc.asyncProperty(fc.nat(), fc.constantFrom(...idsOf("geminiPsykerType")), async (seed, type) => {
    const table = await battle(["force-weapon", "force-rod"], { psiPoints: full(0) });
    table.seed = seed;
    const before = table.snapshot();
    const card = await table.perform("Seer", "generate", { psykerType: typeUuid(type) });
    const names = table.actor("Seer").items.map(({ name }) => name);
    expect([card.state, new Set(names).size]).toEqual(["done", names.length]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });
  await fc.assert(property, { seed: 40_000, numRuns: 60 });
});
