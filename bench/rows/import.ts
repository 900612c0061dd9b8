import Papa from "papaparse";
import { setting } from "../lab.ts";
import { profile } from "../profile.ts";
import { ms, shares, times, worst, type Row } from "../report.ts";

const ROWS = 1000;
const SLACK = 1.5;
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
