import { parseArgs } from "node:util";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { launchChromium } from "../support/session.ts";
import { randomPlay, rulesetOf, withoutGM } from "./episodes.ts";
import { ownBuild } from "./own-build.ts";
import { Table } from "./table.ts";

const EPISODE = 500;
const SCRIPTED_MOVES = 24;

const { values } = parseArgs({
  options: {
    steps: { type: "string", default: "2500" },
    seed: { type: "string", default: "1" },
    ruleset: { type: "string" },
    "without-gm": { type: "boolean" },
  },
});
const [steps, first] = [values.steps, values.seed].map(Number);
if (![steps, first].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error("--steps and --seed must be whole numbers above 0.");
  process.exit(1);
}

if (values.ruleset && !RULESETS.some(({ id }) => id === values.ruleset)) {
  console.error(`--ruleset must be one of ${RULESETS.map(({ id }) => id).join(", ")}.`);
  process.exit(1);
}

const root = await ownBuild();
const generation = parseInt(process.env.PSYKANA_GENERATIONS ?? "14");
const browser = await launchChromium();
const table = await new Table().open(browser, generation, root);

/** A page that hangs or crashes fails its episode, and the run goes on at a new sandbox. */
async function episode(seed) {
  try {
    const played = values["without-gm"] ? withoutGM(table, seed, SCRIPTED_MOVES) : randomPlay(table, seed, EPISODE);
    return (await played).problems;
  } catch (error) {
    table.observer.problems.push(error.stack);
    const problems = table.report(seed, values["without-gm"] ? " --without-gm" : "");
    await table.close();
    await table.open(browser, generation, root);
    return problems;
  }
}

let failures = 0;
try {
  for (let seed = first; table.steps < steps; seed++) {
    const { id } = rulesetOf(seed);
    if (values.ruleset && id !== values.ruleset) continue;
    const problems = await episode(seed);
    console.log(`${problems.length ? "FAIL" : "ok"} seed ${seed}, ${id}: ${table.steps} steps so far`);
    if (problems.length) failures++;
    for (const line of problems) console.log(`  ${line}`);
  }
} finally {
  console.log(`${table.steps} steps, ${failures} episodes failed. Steps by kind: ${JSON.stringify(table.tally)}`);
  await table.close();
  await browser.close();
}
process.exitCode = failures ? 1 : 0;
