import { existsSync } from "node:fs";
import { RULESETS } from "../../module/rules/rulesets.ts";
import build from "../support/build.ts";
import { demoWorld, launchChromium, serveBuild, Session } from "../support/session.ts";
import { casesFile, emptyScene, runCases } from "./runner.ts";

function stop(message) {
  console.error(message);
  process.exit(1);
}

const known = RULESETS.map(({ id }) => id);
const rulesets = process.argv.length > 2 ? process.argv.slice(2) : known;
for (const ruleset of rulesets) {
  if (!known.includes(ruleset)) stop(`There is no ruleset "${ruleset}". The rulesets are ${known.join(", ")}.`);
  if (!existsSync(casesFile(ruleset))) stop(`There is no ${casesFile(ruleset)}.`);
}

build();
const generation = parseInt(process.env.PSYKANA_GENERATIONS ?? "14");
const [browser, server] = await Promise.all([launchChromium(), serveBuild(generation, emptyScene(demoWorld()))]);
try {
  const session = new Session(browser, server.url);
  const page = await session.join("Gamemaster");
  let [passed, failed] = [0, 0];
  for (const ruleset of rulesets) {
    const result = await runCases(page, ruleset);
    for (const line of result.failures) console.log(`FAIL ${line}`);
    passed += result.passed;
    failed += result.failures.length;
  }
  const errors = await session.close();
  for (const error of new Set(errors)) console.log(`ERROR in the page: ${error}`);
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed || errors.length || !passed ? 1 : 0;
} finally {
  await Promise.all([browser.close(), server.close()]);
}
