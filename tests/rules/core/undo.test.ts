import { expect, test } from "vitest";
import { LIMITS } from "../../../module/rules/core/limits.ts";
import { battle } from "../black-reach/support.ts";
import { cast, enact, harm, plain, acolytes, sustained } from "../dark-heresy/support.ts";

const wound = { do: "damage", amount: "5", ignoresArmour: true, ignoresToughness: true };

test("what time brought can be undone and applied again, and time does not bring it twice", async () => {
  const table = await acolytes();
  await enact(table, [{ do: "effect", lasts: "minutes", repeat: [wound] }]);
  const card = await table.wait(5);
  await table.undo(card);
  expect([harm(table, "psyker"), await table.sweep()]).toEqual([0, undefined]);
  await table.apply(card);
  expect(harm(table, "psyker")).toBe(5);
  await table.wait(5);
  await table.undo(card);
  expect(harm(table, "psyker")).toBe(5);
});

test("a lost upkeep roll that is undone is lost again when it is applied again", async () => {
  const table = await acolytes();
  await cast(table, plain(table, { sustainable: true }));
  const card = await table.script({ d10: [1, 1, 1] }).wait(50);
  await table.undo(card);
  expect(sustained(table)).toHaveLength(1);
  await table.apply(card);
  expect([sustained(table), card.outcome.kept]).toEqual([[], [false]]);
});

test("undoing the end of a power does not bring it back once its manifestation has been undone", async () => {
  const table = await acolytes();
  const manifested = await cast(table, plain(table, { sustainable: true }));
  const ended = await table.perform("psyker", "end", { effect: sustained(table)[0].id });
  await table.undo(manifested);
  await table.undo(ended);
  expect(sustained(table)).toEqual([]);
  await table.apply(manifested);
  expect(sustained(table)).toHaveLength(1);
});

test("a card is too old to undo once an actor has forgotten any of its steps", async () => {
  const table = await acolytes();
  const consequences = [wound, { do: "test", stat: "willpower", pass: [wound], fail: [wound] }];
  const card = await cast(table, plain(table, { consequences }));
  for (let count = 0; count < LIMITS.receipts; count++) await table.perform("psyker", "condition", { status: "prone" });
  await table.resolve(card);
  await expect(table.undo(card)).rejects.toThrow("tooOld");
  expect(harm(table, "psyker")).toBe(10);
});

test("a card that goes another way when it is applied again looks at the world afresh", async () => {
  const system = { identifier: "power", markerCost: 1, range: 1, consequences: [{ do: "targets", then: [wound] }] };
  const table = await battle([{ system }], { suppressed: { value: 4 } });
  const card = await table.script({ d6: [5, 1] }).manifest("Ada", "power", { targets: ["Mob"], override: true });
  expect(card.outcome.perils).toBe(true);
  await table.undo(card);
  table.actor("Ada").system.suppressed.value = 0;
  for (let run = 0; run < 2; run++) {
    await table.resolve(card);
    expect(card.outcome).toMatchObject({ perils: false, resolved: true });
    expect(table.lines(card, "text").map(({ text }) => text.key)).toContain("wargame.outOfRange");
  }
});

test.each([
  { effects: 1, kept: 12 },
  { effects: 10, kept: 6 },
  { effects: 30, kept: LIMITS.fewestTimed },
])("of 12 hours that each end $effects effects, an actor remembers the latest $kept", async ({ effects, kept }) => {
  const table = await acolytes();
  const hours = [];
  while (hours.length < 12) {
    await enact(
      table,
      Array.from({ length: effects }, (_, nth) => ({ do: "effect", name: `Mark ${nth}`, lasts: "minutes" })),
    );
    hours.push(await table.wait(3600));
  }
  const remembered = table.view.stored("psyker").receipts.filter(({ timed }) => timed);
  expect(remembered.map(({ id }) => id)).toEqual(hours.slice(-kept).map(({ id }) => id));
});
