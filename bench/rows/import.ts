import Papa from "papaparse";
import type { Page } from "playwright-core";
import { inRoot, write } from "../../scripts/files.ts";
import { firstOf, setting } from "../lab.ts";
import { profile } from "../profile.ts";
import { growthAmong, ms, shares, times, worst, type Row } from "../report.ts";

const ROWS = 1000;
const SLACK = 1.5;
const LONGEST_TASK = 200;
/** Whole, 10,000 of the shipped powers would pass the limit on a file's size. */
const LONG = /description|consequences/i;

/** The shipped powers over and over under new names. One in ten keeps its description and consequences. */
function spreadsheet(exported: string, count: number): string {
  const { data } = Papa.parse<Record<string, string>>(exported, { header: true, skipEmptyLines: true });
  const rows = Array.from({ length: count }, (_, nth) => {
    const cells = Object.entries(data[nth % data.length] ?? {}).map(([column, cell]) => {
      if (/^(name|identifier)$/i.test(column)) return [column, `${cell}-${nth}`];
      return [column, nth % 10 && LONG.test(column) ? "" : cell];
    });
    return Object.fromEntries(cells);
  });
  return Papa.unparse(rows);
}

/** Its times are in microseconds: `dur` by the clock, and `tdur` of CPU time. */
interface TraceEvent extends Record<"pid" | "tid" | "ts", number>, Partial<Record<"dur" | "tdur", number>> {
  name: string;
  args?: { name?: string };
}

const DRAWN = "directory drawn";

/**
 * The longest tasks of a job, by the clock and in CPU time. The one in which Foundry draws its directory is given
 * apart: it follows any write, and its length depends only on how many items the world has.
 */
async function longestTasks(
  page: Page,
  job: () => Promise<unknown>,
): Promise<Record<"clock" | "cpu" | "directory", number>> {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser.");
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
  await job();
  await page.evaluate(() => bench.settle());
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse((await browser.stopTracing()).toString());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  if (!tasks.length) throw new Error("The trace holds no tasks.");
  const marks = traceEvents.filter(({ name }) => name === DRAWN);
  const draws = ({ ts, dur = 0 }: TraceEvent): boolean => marks.some((mark) => mark.ts >= ts && mark.ts <= ts + dur);
  const longest = (among: TraceEvent[], key: "dur" | "tdur"): number =>
    among.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  const others = tasks.filter((task) => !draws(task));
  return {
    clock: longest(others, "dur"),
    cpu: longest(others, "tdur"),
    directory: longest(tasks.filter(draws), "dur"),
  };
}

/** Reads, previews and writes a file as a GM does, through the window. */
async function throughWindow(page: Page, file: string, clashes?: string): Promise<void> {
  const window = page.locator("#psykana-exchange");
  const options = { timeout: 600_000 };
  await window.locator("[type=file]").setInputFiles(file);
  if (clashes) await window.locator("[name=clashes]").selectOption(clashes, options);
  await window.locator("[type=submit]:enabled").click(options);
  await window.locator(".notice.good").waitFor(options);
}

async function importPowers(request: object): Promise<{ time: number; created: number }> {
  let imported: Loose;
  const time = await bench.time(async () => (imported = await game.system.api.importDocuments(request)));
  return { time, created: imported?.created.length };
}

export const importing: Row = {
  id: "import",
  measure: "An import of 1,000 and 10,000 powers",
  target: "linear",
  async run(lab) {
    const measured = await lab.each((ruleset, size) =>
      lab.play(setting(ruleset), async (join) => {
        const page = await join("Gamemaster");
        const request = { kind: "powers", ruleset: ruleset.id };
        const exported = await page.evaluate(
          (asked) => game.system.api.exportCsv({ ...asked, from: "compendium" }),
          request,
        );
        const source = spreadsheet(exported, ROWS * size);
        let result = { time: 0, created: 0 };
        const job = async () => (result = await page.evaluate(importPowers, { ...request, source }));
        const cpu = await profile(page, `import-${ruleset.id}-${size}`, job);
        if (result.created !== ROWS * size) throw new Error(`The import for ${ruleset.id} was refused.`);
        return { ruleset, cpu, ...result };
      }),
    );
    const growth = growthAmong(measured);
    const steepest = worst(measured, growth);
    return {
      figure: `${times(growth(steepest))} our time for 10× the rows`,
      met: growth(steepest) <= 10 * SLACK,
      cases: measured.map(({ ruleset, created, time, cpu }) => ({
        ...{ Ruleset: ruleset.id, Rows: created, "In all": ms(time) },
        ...shares(cpu),
      })),
      profile: steepest.cpu,
    };
  },
};

export const importFreeze: Row = {
  id: "import-freeze",
  measure: "The longest task while 10,000 powers are imported, and then replaced",
  target: `under ${LONGEST_TASK} ms`,
  async run(lab) {
    const ruleset = firstOf(lab.rulesets);
    const measured = await lab.play(setting(ruleset), async (join) => {
      const page = await join("Gamemaster");
      const request = { kind: "powers", ruleset: ruleset.id, from: "compendium" } as const;
      const source = spreadsheet(await page.evaluate((asked) => game.system.api.exportCsv(asked), request), 10 * ROWS);
      const file = inRoot("build/bench/powers.csv");
      write(file, source);
      await page.evaluate((mark) => Hooks.on("renderItemDirectory", () => void performance.mark(mark)), DRAWN);
      await page.evaluate(() => game.system.api.exchange("powers"));
      await page.locator("#psykana-exchange [name=ruleset]").selectOption(ruleset.id);
      return [
        { step: "New", ...(await longestTasks(page, () => throughWindow(page, file))) },
        { step: "Replace", ...(await longestTasks(page, () => throughWindow(page, file, "replace"))) },
      ];
    });
    const { clock } = worst(measured, (each) => each.clock);
    return {
      figure: `${ms(clock)}, apart from ${ms(worst(measured, (each) => each.directory).directory)} for the sandbox to draw its directory`,
      met: clock < LONGEST_TASK,
      cases: measured.map((each) => ({
        Import: each.step,
        "Longest task": ms(each.clock),
        "Most CPU": ms(each.cpu),
        "Drawing the directory": ms(each.directory),
      })),
    };
  },
};
