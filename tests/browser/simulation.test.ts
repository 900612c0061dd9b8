import { expect, test } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { randomPlay, withoutGM } from "../simulation/episodes.ts";
import { Table } from "../simulation/table.ts";
import { launchChromium } from "../support/session.ts";

const SEEDS = { 14: [1, 2, 3], 13: [4, 5] };
const [STEPS, MOVES] = [150, 8];

test("the seeds reach every ruleset", () => {
  const reached = Object.values(SEEDS).flatMap((seeds) => seeds.map((seed) => seed % RULESETS.length));
  expect(new Set(reached).size).toBe(RULESETS.length);
});

for (const [generation, seeds] of Object.entries(SEEDS)) {
  const { FOUNDRY_URL, PSYKANA_GENERATIONS = "14,13" } = process.env;
  const run = test.runIf(!FOUNDRY_URL && PSYKANA_GENERATIONS.includes(generation));
  run(`random play keeps every invariant, and no game needs a GM (v${generation})`, async ({ onTestFinished }) => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const table = await new Table().open(browser, Number(generation));
    onTestFinished(() => table.close());
    for (const seed of seeds) {
      expect((await randomPlay(table, seed, STEPS)).problems).toEqual([]);
      expect((await withoutGM(table, seed, MOVES)).problems).toEqual([]);
    }
    const wanted = ["manifest", "answer", "accept", "takeBack", "undo", "reapply", "editPower", "restored"];
    expect(wanted.filter((kind) => !table.tally[kind])).toEqual([]);
  });
}
