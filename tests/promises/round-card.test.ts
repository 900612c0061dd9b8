import { expect, test } from "vitest";
import { cast, plain, statuses } from "../rules/dark-heresy/support.ts";
import { acolytes, drawRow } from "./support.ts";

const ROUND = 5;
const stun = (duration) => [{ do: "effect", statuses: ["stunned"], duration }];

test("what falls due in a round joins that round's card", async () => {
  const table = await acolytes();
  await table.startCombat("psyker", "foe");
  for (const actor of ["psyker", "foe"])
    await drawRow(table, actor, [{ do: "effect", statuses: ["stunned"], lasts: "subjectTurnStart" }]);
  const round = await table.nextTurn();
  Object.assign(table.clock.combats[0], { round: 2, turn: 0 });
  table.clock.now += ROUND;
  const { id, lines } = await table.sweep({ round });
  expect([id, lines.length, statuses(table, "psyker")]).toEqual([round.id, 2, []]);
});

test("a round's card that a late roll has ended holds up nothing after it", async () => {
  const table = await acolytes();
  await table.startCombat("psyker", "foe");
  await cast(table, plain(table, { threshold: 1, sustainable: true }));
  await drawRow(table, "foe", stun("12"));
  table.clock.combats[0].round += 12;
  const round = await table.script({ d10: [8, 8, 8] }).wait(12 * ROUND);
  expect(statuses(table, "foe")).toEqual(["stunned"]);
  table.clock.combats[0].round++;
  table.clock.now += ROUND;
  await table.sweep({ round });
  expect(statuses(table, "foe")).toEqual([]);
});
