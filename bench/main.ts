import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { RULESETS } from "../module/rules/rulesets.ts";
import { Lab } from "./lab.ts";
import { markdown, writeFigures, type Result, type Row } from "./report.ts";
import { answers } from "./rows/answers.ts";
import { bytes } from "./rows/bytes.ts";
import { check, creation, rest } from "./rows/campaign.ts";
import { click } from "./rows/click.ts";
import { day } from "./rows/day.ts";
import { grenade, shot, squad } from "./rows/fight.ts";
import { importFreeze, importing } from "./rows/import.ts";
import { attackOdds, odds } from "./rows/odds.ts";
import { peril } from "./rows/peril.ts";
import { kitSheet, sheet } from "./rows/sheet.ts";
import { soak } from "./rows/soak.ts";
import { startUp } from "./rows/start-up.ts";
import { steps } from "./rows/steps.ts";
import { trips } from "./rows/trips.ts";
import { world } from "./rows/world.ts";
import { build, launchChromium } from "./support.js";

const ROWS = [
  steps,
  startUp,
  click,
  trips,
  bytes,
  answers,
  world,
  odds,
  attackOdds,
  shot,
  grenade,
  squad,
  sheet,
  kitSheet,
  peril,
  day,
  rest,
  creation,
  soak,
  importing,
  importFreeze,
  check,
];

/** In a whole run, a row that takes longer than this is given up. */
const ROW_SECONDS = 150;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function chosen<T extends { id: string }>(all: readonly T[], kind: string, ids?: string[]): T[] {
  const known = all.map(({ id }) => id);
  const unknown = ids?.find((id) => !known.includes(id));
  if (unknown !== undefined) stop(`There is no ${kind} "${unknown}". The ${kind}s are ${known.join(", ")}.`);
  return all.filter(({ id }) => ids?.includes(id) ?? true);
}

const several = { type: "string", multiple: true } as const;
const { values } = parseArgs({ options: { only: several, ruleset: several, write: { type: "boolean" } } });
const [rows, rulesets] = [chosen(ROWS, "row", values.only), chosen(RULESETS, "ruleset", values.ruleset)];
if (values.write && (values.only || values.ruleset)) stop("--write replaces every figure, so it needs the whole run.");

async function giveUp(): Promise<never> {
  await sleep(ROW_SECONDS * 1000, undefined, { ref: false });
  throw new Error(`It took more than ${ROW_SECONDS} s.`);
}

let chromium = "";

/** Each row has a browser of its own, so that one which fails leaves nothing running beside the next. */
async function measure(row: Row): Promise<Result> {
  const browser = await launchChromium();
  chromium = browser.version();
  try {
    return await Promise.race([row.run(new Lab(browser, rulesets)), ...(values.only ? [] : [giveUp()])]);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    return { figure: "The row failed", met: false, cases: [] };
  } finally {
    await browser.close();
  }
}

build();
const results = new Map<Row, Result>();
for (const row of rows) {
  const start = performance.now();
  const result = await measure(row);
  results.set(row, result);
  console.error(`Measured ${row.id} in ${Math.round((performance.now() - start) / 1000)} s: ${result.figure}`);
}
console.error(`The run took ${Math.round(performance.now() / 1000)} s`);
const figures = await markdown(results, chromium);
console.log(figures);
if (values.write) writeFigures(figures);
