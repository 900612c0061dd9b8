import { parseArgs } from "node:util";
import { RULESETS } from "../module/rules/rulesets.ts";
import build from "../tests/support/build.ts";
import { launchChromium } from "../tests/support/session.ts";
import { Lab } from "./lab.ts";
import { markdown, writeFigures, type Result, type Row } from "./report.ts";
import { answers } from "./rows/answers.ts";
import { bytes } from "./rows/bytes.ts";
import { click } from "./rows/click.ts";
import { day } from "./rows/day.ts";
import { importFreeze, importing } from "./rows/import.ts";
import { attackOdds, odds } from "./rows/odds.ts";
import { peril } from "./rows/peril.ts";
import { sheet } from "./rows/sheet.ts";
import { soak } from "./rows/soak.ts";
import { startUp } from "./rows/start-up.ts";
import { steps } from "./rows/steps.ts";
import { trips } from "./rows/trips.ts";
import { world } from "./rows/world.ts";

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
  sheet,
  peril,
  day,
  soak,
  importing,
  importFreeze,
];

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

build();
const browser = await launchChromium();
try {
  const results = new Map<Row, Result>();
  for (const row of rows) {
    const start = performance.now();
    const result = await row.run(new Lab(browser, rulesets));
    results.set(row, result);
    console.error(`Measured ${row.id} in ${Math.round((performance.now() - start) / 1000)} s: ${result.figure}`);
  }
  console.error(`The run took ${Math.round(performance.now() / 1000)} s`);
  const figures = await markdown(results, browser.version());
  console.log(figures);
  if (values.write) writeFigures(figures);
} finally {
  await browser.close();
}
