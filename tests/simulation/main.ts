import { parseArgs } from "node:util";
import build from "../support/build.ts";
import { launchChromium } from "../support/session.ts";
import { randomPlay, withoutGM } from "./episodes.ts";
import { Table } from "./table.ts";

const EPISODE = 500;
const SCRIPTED_MOVES = 24;

const { values } = parseArgs({
  options: {
    steps: { type: "string", default: "2500" },
    seed: { type: "string", default: "1" },
    "without-gm": { type: "boolean" },
  },
});
const [steps, first] = [values.steps, values.seed].map(Number);
if (![steps, first].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error("--steps and --seed must be whole numbers above 0.");
  process.exit(1);
}

build();
const generation = parseInt(process.env.PSYKANA_GENERATIONS ?? "14");
const browser = await launchChromium();
const table = await new Table().open(browser, generation);
let failures = 0;
try {
  for (let seed = first; table.steps < steps; seed++) {
    const { ruleset, problems } = await (values["without-gm"]
      ? withoutGM(table, seed, SCRIPTED_MOVES)
      : randomPlay(table, seed, EPISODE));
    console.log(`${problems.length ? "FAIL" : "ok"} seed ${seed}, ${ruleset}: ${table.steps} steps so far`);
    if (problems.length) failures++;
    for (const line of problems) console.log(`  ${line}`);
  }
} finally {
  console.log(`${table.steps} steps, ${failures} episodes failed. Steps by kind: ${JSON.stringify(table.tally)}`);
  await table.close();
  await browser.close();
}
process.exitCode = failures ? 1 : 0;
