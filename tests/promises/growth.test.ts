/* The promise about cost: what an actor stores stops growing, however long it is played. */
import { expect, test } from "vitest";
import { LIMITS } from "../../module/rules/core/limits.ts";
import { drawRow, RULESET_IDS, shippedPower, skirmish, unlessRefused } from "./support.ts";

const HOUR = 3600;

test.each(RULESET_IDS)("%s: an actor is no larger after twice as many casts and expiries", async (id) => {
  const table = await skirmish(id, { wounds: 999 });
  const power = shippedPower(table, "caster", 0);
  async function largestOver(hours) {
    let largest = 0;
    for (let hour = 0; hour < hours; hour++) {
      // The same dice each time, so that only what piles up can make a difference.
      table.keyedSeed = 1;
      await unlessRefused(table.manifest("caster", power, { targets: ["foe"], override: true }));
      await drawRow(table, "caster", [{ do: "effect", statuses: ["stunned"] }]);
      await table.wait(HOUR);
      largest = Math.max(largest, JSON.stringify(table.actors.get("caster")).length);
    }
    return largest;
  }
  const full = await largestOver(LIMITS.receipts + 10);
  expect(table.actors.get("caster").receipts.filter(({ timed }) => timed).length).toBeGreaterThan(LIMITS.fewestTimed);
  // Times and counts gain digits.
  expect(await largestOver(LIMITS.receipts + 10)).toBeLessThan(full * 1.02);
});
