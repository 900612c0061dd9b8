import type { Page } from "playwright-core";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { setting } from "../lab.ts";
import { cpuTime } from "../profile.ts";
import { kB, ms, times, type Row } from "../report.ts";

const MANIFESTATIONS = 10_000;
const BATCH = 50;
/** Ten times the use may cost this much more, which leaves room for compiled code and for what a scene leaves behind. */
const MOST_GROWTH = 1.5;

/** A stretch of play: the CPU time of each card, the most that the actor held, and the heap at its end. */
type Stretch = Record<"time" | "data" | "heap", number>;

/** Nothing is put back between cards: the GM overrides whatever forbids a power, and an hour passes after each batch. */
async function manifestBatch(count: number): Promise<number> {
  const { kept } = bench;
  kept.nth ??= 0;
  for (let made = 0, last = kept.nth + 10 * count; made < count; kept.nth++) {
    if (kept.nth > last) throw new Error("Every power was refused.");
    if (await bench.power(kept.nth).manifest({ override: true })) made++;
  }
  await game.system.api.passTime({ hours: 1 });
  await ChatMessage.deleteDocuments([...game.messages.keys()]);
  return JSON.stringify(bench.psyker.toObject()).length;
}

async function heapOf(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => bench.pause(100));
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return usedSize;
}

async function manifest(page: Page, count: number): Promise<Stretch> {
  const sizes: number[] = [];
  const time = await cpuTime(page, async () => {
    while (sizes.length * BATCH < count) sizes.push(await page.evaluate(manifestBatch, BATCH));
  });
  return { time: time / count, data: Math.max(...sizes), heap: await heapOf(page) };
}

export const soak: Row = {
  id: "soak",
  measure: "10,000 manifestations",
  target: "heap and actor data stay bounded, the chat log aside",
  async run(lab) {
    const share = MANIFESTATIONS / RULESETS.length;
    const measured = await lab.inPairs((ruleset) =>
      lab.play(setting(ruleset), async (join) => {
        const page = await join("Gamemaster");
        await page.evaluate(() => bench.aim());
        await page.evaluate(() => bench.hidePage());
        const early = await manifest(page, share / 10);
        const half = await manifest(page, share * 0.4);
        const late = await manifest(page, share / 2);
        return { ruleset, early, half, late };
      }),
    );
    const growth = (name: keyof Stretch): number =>
      Math.max(...measured.map(({ early, late }) => late[name] / early[name]));
    return {
      figure: `heap ${times(growth("heap"))} and actor data ${times(growth("data"))} for 10× the use`,
      met: Math.max(growth("heap"), growth("data")) <= MOST_GROWTH,
      cases: measured.map(({ ruleset, early, half, late }) => {
        const thrice = (show: (stretch: Stretch) => string): string => [early, half, late].map(show).join(" → ");
        return {
          ...{ Ruleset: ruleset.id, After: [share / 10, share / 2, share].join(" → ") },
          ...{ Heap: thrice(({ heap }) => kB(heap)), "Most actor data": thrice(({ data }) => kB(data)) },
          "CPU for each": thrice(({ time }) => ms(time)),
        };
      }),
    };
  },
};
