import path from "node:path";
import { build } from "vite";
import { inRoot, readJson } from "../../scripts/files.ts";
import { mismatch } from "./compare.ts";

/** npm runs scripts from the project's root, but a relative PSYKANA_CASES is meant from where it was typed. */
export function casesFile(ruleset) {
  const { PSYKANA_CASES, INIT_CWD = "" } = process.env;
  return path.resolve(INIT_CWD, PSYKANA_CASES || inRoot("tests/cases"), `${ruleset}.json`);
}

/** Only the users and a bare scene, so that no bystander is caught up in a case. */
export function emptyScene({ collections: { User, Scene }, settings }) {
  const scene = { ...Scene.find(({ active }) => active), tokens: [] };
  return { collections: { User: User.map((user) => ({ ...user, character: null })), Scene: [scene] }, settings };
}

/** The source of an expression that gives a file's default export. */
export async function expressionFor(file) {
  const lib = { entry: inRoot("tests/cases", file), formats: ["iife"], name: "exported" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, write: false, minify: false },
  });
  return `(() => { ${output[0].code}; return exported.default ?? exported; })()`;
}

/** Runs a ruleset's cases in a GM's page, and gives a line for each that fails. */
export async function runCases(page, ruleset) {
  const cases = readJson(casesFile(ruleset));
  const [run, adapter] = await Promise.all(["in-page.ts", `${ruleset}.ts`].map(expressionFor));
  const results = await page.evaluate(`${run}(${adapter}, ${JSON.stringify(cases)})`);
  const failures = cases.flatMap(
    (each, index) => mismatch({ name: `case ${index + 1}`, ...each }, results[index]) ?? [],
  );
  return { passed: cases.length - failures.length, failures };
}
