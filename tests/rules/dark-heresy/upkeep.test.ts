import { expect, test } from "vitest";
import { cast, harm, plain, acolytes, sustained, termsOf } from "./support.ts";

const DAY = 86_400;

async function sustaining(thresholds, setting?) {
  const table = await acolytes(setting);
  for (const [index, threshold] of thresholds.entries()) {
    await cast(table, plain(table, { threshold, sustainable: true }, `Power ${index}`));
  }
  table.rolls.length = 0;
  return table;
}

test("is due at the start of the psyker's turn ten rounds on, and rewinding repeats nothing", async () => {
  const table = await acolytes();
  await table.startCombat("foe", "psyker");
  await table.nextTurn();
  await cast(table, "chameleon");
  for (let turn = 0; turn < 19; turn++) expect(await table.nextTurn()).toBeUndefined();
  table.script({ d10: [9, 9, 9] });
  expect((await table.nextTurn()).outcome).toEqual({ kept: [true], phenomena: [] });
  await table.nextTurn(-1);
  expect(await table.nextTurn()).toBeUndefined();
});

test("goes oldest first, and each loss eases the next", async () => {
  const table = await sustaining([10, 10]);
  const card = await table.script({ d10: [4, 4, 5, 4, 3, 3] }).wait(50);
  expect(card.outcome.kept).toEqual([false, true]);
  await table.undo(card);
  expect([sustained(table).length, await table.sweep()]).toEqual([2, undefined]);
});

test("keeps the threshold that the power was manifested with, and leaves Invocation alone", async () => {
  const table = await sustaining([10], { items: ["invocation"] });
  table.actor("psyker").items.at(-1).system.threshold = 99;
  await table.script({ d100: [1] }).perform("psyker", "skill", { item: "invocation" });
  const [line] = table.lines(await table.perform("psyker", "upkeep"), "roll");
  expect([line.target.value, termsOf(line)]).toEqual([10, { "Willpower Bonus": 4, "Sustaining 1 power": -4 }]);
});

test("a day with four powers is one card and one roll", async () => {
  const table = await sustaining([9, 9, 9, 3]);
  const cards = table.cards.length;
  const card = await table.wait(DAY);
  expect([card.outcome.kept.filter((kept) => !kept).length, sustained(table)]).toEqual([4, []]);
  expect([table.cards.length - cards, table.rolls.length, await table.sweep()]).toEqual([1, 1, undefined]);
});

test("skipping time loses powers as often as rolling would", async () => {
  const [together, alone] = [0.72, 0.94];
  const table = await sustaining([5, 5], { psyker: { psyRating: 2 } });
  // 2d10 must reach 9 while both are held (72%), and 5 once one is lost (94%).
  const start = structuredClone(table.actors);
  const survivors = [0, 0, 0];
  const trials = 600;
  for (let trial = 0; trial < trials; trial++) {
    table.actors = structuredClone(start);
    table.clock.now = 0;
    await table.wait(100);
    survivors[sustained(table).length]++;
  }
  const exactlyOne = [2, 1, 1, 0].reduce(
    (sum, left, passed) => sum + together ** passed * (1 - together) * alone ** left,
    0,
  );
  expect(survivors[2] / trials).toBeCloseTo(together ** 4, 1);
  expect(survivors[1] / trials).toBeCloseTo(exactlyOne, 1);
});

test("what hangs on a power runs only until the power is lost", async () => {
  const table = await acolytes();
  const repeat = [{ do: "damage", amount: 1, ignoresToughness: true }];
  const consequences = [{ do: "effect", lasts: "sustained", repeat }];
  await cast(table, plain(table, { threshold: 99, sustainable: true, consequences }));
  await table.wait(DAY);
  expect(harm(table, "psyker")).toBe(9);
});
