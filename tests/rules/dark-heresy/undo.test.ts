import fc from "fast-check";
import { expect, test } from "vitest";
import { cast, acolytes, system } from "./support.ts";

const WEAPONS = ["autogun", "hand-flamer", "chainsword"];
const shipped = (await acolytes()).shippedItems();
const powers = shipped.filter(({ type }) => type === "dhPower").map((item) => item.system.identifier);

const upTo = (max) => fc.integer({ min: 0, max });
const person = fc.record({
  kind: fc.constantFrom("person", "person", "beast", "machine"),
  wounds: fc.record({ value: upTo(12), max: fc.constant(12) }),
  fate: fc.record({ value: upTo(1), max: fc.constant(1) }),
  critical: upTo(7),
  fatigue: upTo(3),
  corruption: upTo(99),
  insanity: upTo(99),
});
const deed = fc.oneof(
  fc.record({ power: fc.constantFrom(...powers), over: upTo(20) }),
  fc.record({ table: fc.constantFrom("phenomena", "perils"), totals: fc.tuple(fc.integer({ min: 1, max: 100 })) }),
  fc.record({ item: fc.constantFrom(...WEAPONS) }),
);

/** The first time round, what befalls the caster is written before what waits for the GM. */
const unordered = (actors) =>
  actors.map((actor) => ({ ...actor, system: { ...actor.system, effects: new Set(actor.system.effects) } }));

function perform(table, { power, ...request }) {
  const aimed = { ...request, targets: ["foe", "friend"], override: true };
  if (power) return cast(table, power, aimed);
  return table.perform("psyker", request.item ? "attack" : "draw", aimed);
}

test("applying any card and undoing it restores any world, and applying it again gives the same world", async () => {
  const world = fc.record({ psyker: person, friend: person, foe: person });
  const property = fc.asyncProperty(
    world,
    fc.array(deed, { maxLength: 3 }),
    deed,
    fc.nat(),
    fc.boolean(),
    async (cast, history, last, seed, fighting) => {
      const table = Object.assign(await acolytes({ ...cast, items: WEAPONS }), { seed });
      if (last.power) table.give("psyker", last.power);
      if (fighting) await table.startCombat("psyker", "foe", "friend");
      for (const earlier of history) await table.resolve(await perform(table, earlier));

      const before = table.snapshot();
      const card = await table.resolve(await perform(table, last));
      const after = table.snapshot();
      expect(table.lines(card, "problem")).toEqual([]);
      await table.undo(card);
      expect(table.snapshot()).toEqual(before);
      await table.resolve(card);
      expect(unordered(table.snapshot())).toEqual(unordered(after));
    },
  );
  await fc.assert(property, { seed: 40_000, numRuns: 150 });
});

test("undo keeps what has been changed since", async () => {
  const table = await acolytes();
  const card = await table.perform("psyker", "draw", { table: "perils", totals: [19] });
  system(table, "psyker").corruption += 2;
  await table.undo(card);
  expect(system(table, "psyker")).toMatchObject({ corruption: 2, effects: [] });
});
