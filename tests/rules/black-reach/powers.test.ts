import fc from "fast-check";
import { expect, test } from "vitest";
import { playOut } from "../wargame/support.ts";
import { battle, cast, markers, stats } from "./support.ts";

const shipped = (await battle([])).shippedItems().map(({ system }) => system);
const ALL = shipped.map(({ identifier }) => identifier);

test("there are three disciplines of two powers and a Primaris, all marked as house", () => {
  const kinds = shipped.map(({ discipline, primaris = false, house }) => `${discipline} ${primaris} ${house}`);
  const expected = ["Biomancy", "Divination", "Telekinesis"].flatMap((name) =>
    [false, false, true].map((primaris) => `${name} ${primaris} true`),
  );
  expect(kinds.toSorted()).toEqual(expected);
});

test.each([
  ["iron-sinew", [], "Team", { defence: 6 }],
  ["guided-aim", [], "Team", { combatValue: 3 }],
  ["ill-omen", [], "Mob", { defence: 4 }],
  ["bio-lightning", [2], "Mob", { wounds: 2 }],
  ["bio-lightning", [3], "Mob", { wounds: 1 }],
  ["crushing-grip", [5], "Mob", { wounds: 1 }],
  ["crushing-grip", [6], "Mob", { wounds: 0 }],
  ["battering-wave", [3], "Mob", { suppressed: 1 }],
  ["battering-wave", [4], "Mob", { suppressed: 0 }],
])("%s with %j leaves %s at %j", async (id, dice, target, expected) => {
  const table = await battle(ALL);
  await cast(table, id, [6, ...dice], [target]);
  expect(stats(table, target)).toMatchObject(expected);
});

test("Suppressed markers count against a Nerve test", async () => {
  const table = await battle(ALL);
  await table.perform("Mob", "condition", { status: "suppressed" });
  await cast(table, "battering-wave", [6, 5], ["Mob"]);
  expect(markers(table, "Mob")).toBe(2);
});

test("Knit Flesh heals a wound and spends a use", async () => {
  const table = await battle(ALL, { wounds: { value: 1, max: 2 } });
  await cast(table, "knit-flesh", [6], []);
  const { figures } = await table.prompt("Ada", "manifest", { item: "knit-flesh" });
  expect([stats(table, "Ada").wounds, figures[1].value]).toEqual([2, 1]);
});

test("Calm Foretold takes a marker off", async () => {
  const table = await battle(ALL);
  await table.perform("Team", "condition", { status: "suppressed" });
  await cast(table, "calm-foretold", [6], ["Team"]);
  expect([markers(table, "Team"), table.actor("Team").statuses]).toEqual([0, []]);
});

test("Force Canopy shields the caster and friends within 3″", async () => {
  const table = await battle(ALL);
  table.tokens.get("Mob").place.x = 1;
  await cast(table, "force-canopy");
  expect(["Ada", "Team", "Mob"].map((name) => stats(table, name).defence)).toEqual([6, 6, 5]);
});

test("any castings, with any dice, finish with the status in step and are undone exactly", async () => {
  const casting = fc.tuple(fc.constantFrom(...ALL), fc.subarray(["Mob", "Team", "Ada"]));
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(casting, { minLength: 1, maxLength: 4 }),
    async (seed, castings) => {
      const table = await battle(ALL);
      table.seed = seed;
      const played = [];
      for (const [item, targets] of castings) {
        const before = table.snapshot();
        const card = await playOut(table, await table.manifest("Ada", item, { targets, override: true }));
        expect(card.state).toBe("done");
        for (const name of table.actors.keys()) {
          expect(table.actor(name).statuses.includes("suppressed")).toBe(markers(table, name) > 0);
        }
        played.unshift({ before, card });
      }
      for (const { before, card } of played) {
        await table.undo(card);
        expect(table.snapshot()).toEqual(before);
      }
    },
  );
  await fc.assert(property, { seed: 40_000, numRuns: 100 });
});

test.each([
  [1, { wounds: 2 }],
  [6, { wounds: 1 }],
])("a GM's peril that asks for a test comes before the power (Nerve roll %i)", async (face, expected) => {
  const table = await battle(ALL);
  const consequences = [{ do: "test", stat: "nerve", fail: [{ do: "slay" }] }];
  for (const row of table.tables.get(table.roles.perils).results) row.flags.psykana.consequences = consequences;
  const [caster] = table.actors.keys();
  table.actors.get(caster).system.psykerLevel = 1;
  table.script({ d6: [1] });
  const card = await table.manifest(caster, "bio-lightning", { targets: ["Mob"] });
  expect(card.outcome.resolved).toBeUndefined();
  table.script({ d6: [face, 6] });
  await table.answer(card, caster);
  await table.resolve(card);
  expect(stats(table, "Mob")).toMatchObject(expected);
});
