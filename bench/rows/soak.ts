import type { Page } from "playwright-core";
import { setting } from "../lab.ts";
import { profile } from "../profile.ts";
import { kB, ms, times, worst, type Row } from "../report.ts";

const MANIFESTATIONS = 10_000;
const BATCH = 50;
/** Ten times the use may cost this much more, which leaves room for compiled code and for what a scene leaves behind. */
const MOST_GROWTH = 1.5;

/** Nothing is put back between cards: the GM overrides whatever forbids a power, and an hour passes after each batch. */
async function manifestBatch(count: number) {
  const powers = bench.powers();
  bench.nth ??= 0;
  let made = 0;
  const time = await bench.time(async () => {
    for (const last = bench.nth + 10 * count; made < count; bench.nth++) {
      if (bench.nth > last) throw new Error("Every power was refused.");
      if (await powers[bench.nth % powers.length].manifest({ override: true })) made++;
    }
  });
  await game.system.api.passTime({ hours: 1 });
  await ChatMessage.deleteDocuments([...game.messages.keys()]);
  return { time: time / count, data: JSON.stringify(bench.psyker.toObject()).length };
}

async function heapOf(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => bench.pause(100));
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return usedSize;
}

async function manifest(page: Page, count: number) {
  const batches = [];
  while (batches.length * BATCH < count) batches.push(await page.evaluate(manifestBatch, BATCH));
  return { time: batches.at(-1).time, data: worst(batches, ({ data }) => data).data, heap: await heapOf(page) };
}

export const soak: Row = {
  id: "soak",
  measure: "10,000 manifestations",
  target: "heap and actor data stay bounded, the chat log aside",
  async run(lab) {
    const share = MANIFESTATIONS / lab.rulesets.length;
    const measured = await lab.each(
      (ruleset) =>
        lab.play(setting(ruleset), async (join) => {
          const page = await join("Gamemaster");
          await page.evaluate(() => bench.aim());
          await page.evaluate(() => bench.hidePage());
          const early = await manifest(page, share / 10);
          const half = await manifest(page, share * 0.4);
          const late = await manifest(page, share / 2);
          const cpu = await profile(page, `soak-${ruleset.id}`, () => page.evaluate(manifestBatch, BATCH), BATCH);
          return { ruleset, early, half, late, cpu };
        }),
      [1],
    );
    const growth = (name: string): number => Math.max(...measured.map(({ early, late }) => late[name] / early[name]));
    return {
      figure: `heap ${times(growth("heap"))} and actor data ${times(growth("data"))} for 10× the use`,
      met: Math.max(growth("heap"), growth("data")) <= MOST_GROWTH,
      cases: measured.map(({ ruleset, early, half, late }) => {
        const thrice = (show): string => [early, half, late].map(show).join(" → ");
        return {
          ...{ Ruleset: ruleset.id, After: [share / 10, share / 2, share].join(" → ") },
          ...{ Heap: thrice(({ heap }) => kB(heap)), "Most actor data": thrice(({ data }) => kB(data)) },
          Each: thrice(({ time }) => ms(time)),
        };
      }),
      profile: worst(measured, ({ late }) => late.time).cpu,
    };
  },
};
