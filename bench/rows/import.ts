import Papa from "papaparse";
import type { Page } from "playwright-core";
import { setting } from "../lab.ts";
import { profile } from "../profile.ts";
import { ms, shares, times, worst, type Row } from "../report.ts";

const ROWS = 1000;
const SLACK = 1.5;
const LONGEST_TASK = 200;
/** Whole, 10,000 of the shipped powers would pass the limit on a file's size. */
const LONG = /description|consequences/i;

/** The shipped powers over and over under new names. One in ten keeps its description and consequences. */
function spreadsheet(exported: string, count: number): string {
  const { data } = Papa.parse<Record<string, string>>(exported, { header: true, skipEmptyLines: true });
  const rows = Array.from({ length: count }, (_, nth) => {
    const cells = Object.entries(data[nth % data.length]).map(([column, cell]) => {
      if (/^(name|identifier)$/i.test(column)) return [column, `${cell}-${nth}`];
      return [column, nth % 10 && LONG.test(column) ? "" : cell];
    });
    return Object.fromEntries(cells);
  });
  return Papa.unparse(rows);
}

/** The longest that the page was kept from answering during a job: by the clock, and in CPU time. */
async function longestTask(page: Page, job: () => Promise<unknown>): Promise<{ clock: number; cpu: number }> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await job();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  if (!tasks.length) throw new Error("The trace holds no tasks.");
  const longest = (key: string): number => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { clock: longest("dur"), cpu: longest("tdur") };
}

/** Reads, previews and writes a file as a GM does, through the window. */
async function throughWindow(page: Page, source: string, clashes?: string): Promise<void> {
  const window = page.locator("#psykana-exchange");
  const options = { timeout: 600_000 };
  await window
    .locator("[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(source) });
  if (clashes) await window.locator("[name=clashes]").selectOption(clashes, options);
  await window.locator("[type=submit]:enabled").click(options);
  await window.locator(".notice.good").waitFor(options);
}

async function importPowers(request) {
  let imported;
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
        let result;
        const job = async () => (result = await page.evaluate(importPowers, { ...request, source }));
        const cpu = await profile(page, `import-${ruleset.id}-${size}`, job);
        if (result.created !== ROWS * size) throw new Error(`The import for ${ruleset.id} was refused.`);
        return { ruleset, cpu, ...result };
      }),
    );
    const growth = ({ ruleset, cpu }): number => cpu.ours / measured.find((each) => each.ruleset === ruleset).cpu.ours;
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
    const [ruleset] = lab.rulesets;
    const measured = await lab.play(setting(ruleset), async (join) => {
      const page = await join("Gamemaster");
      const request = { kind: "powers", ruleset: ruleset.id, from: "compendium" } as const;
      const source = spreadsheet(await page.evaluate((asked) => game.system.api.exportCsv(asked), request), 10 * ROWS);
      await page.evaluate(() => game.system.api.exchange("powers"));
      await page.locator("#psykana-exchange [name=ruleset]").selectOption(ruleset.id);
      return [
        { step: "New", ...(await longestTask(page, () => throughWindow(page, source))) },
        { step: "Replace", ...(await longestTask(page, () => throughWindow(page, source, "replace"))) },
      ];
    });
    const { clock } = worst(measured, (each) => each.clock);
    return {
      figure: ms(clock),
      met: clock < LONGEST_TASK,
      cases: measured.map((each) => ({ Import: each.step, "Longest task": ms(each.clock), "Most CPU": ms(each.cpu) })),
    };
  },
};
