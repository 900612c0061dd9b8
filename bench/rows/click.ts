import type { Page } from "playwright-core";
import { firstOf, setting } from "../lab.ts";
import { profile } from "../profile.ts";
import { median, ms, shares, worst, type Row } from "../report.ts";
import type { Posted } from "../tools.ts";

const SAMPLES = 7;
/** The slowest case of the first release, on the machine that took its figures. */
const MOST_MS = 20;

type Way = "roll" | "sheet";

interface Timing extends Posted {
  first: number;
}

/** Runs in the page, with the sheet open. The powers take turns. */
async function act({ way, nth }: { way: Way; nth: number }): Promise<Posted | null> {
  const { psyker } = bench;
  const power = bench.power(nth);
  let asking: ReturnType<typeof setTimeout> | undefined;
  const ways = {
    roll: () => new Roll("4d10").toMessage(),
    sheet: () =>
      new Promise((resolve) => {
        power.manifest = (options: object) => {
          delete power.manifest;
          const card = power.manifest(options);
          resolve(card);
          return card;
        };
        const button = psyker.sheet.element.querySelector(`[data-action=manifest][data-item="${power.id}"]`);
        if (button) button.dispatchEvent(new PointerEvent("click", { bubbles: true, shiftKey: true, detail: 1 }));
        else resolve(delete power.manifest);
        // A power that wants a point on the map, or a word about its aim, is passed over.
        asking = setTimeout(async () => {
          delete power.manifest;
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", code: "Escape", bubbles: true }));
          for (const app of foundry.applications.instances.values())
            if (app.element?.matches(".action-dialog")) await app.close();
          await psyker.sheet.render({ force: true });
          resolve(undefined);
        }, 1000);
      }),
  };
  await bench.settle();
  await bench.frame();
  return bench.untilPosted(ways[way]).finally(() => clearTimeout(asking));
}

/** Gives the next sample of one way to a card, passing over powers that the rules refuse. */
function sampler(page: Page, gm: Page, way: Way): () => Promise<Posted> {
  let nth = 0;
  return async function sample() {
    for (const last = nth + 20; nth < last;) {
      const timed = await page.evaluate(act, { way, nth: nth++ });
      if (way !== "roll") await gm.evaluate(() => bench.restore());
      if (timed) return timed;
    }
    throw new Error(`No card came by ${way}: ${await page.locator("#notifications").innerText()}`);
  };
}

async function measure(page: Page, gm: Page, ways: Way[]): Promise<Timing[]> {
  await page.evaluate(async () => {
    await bench.psyker.sheet.render({ force: true });
    bench.aim();
    await bench.settle();
  });
  const samplers = ways.map((way) => ({ sample: sampler(page, gm, way), samples: [] as Posted[] }));
  for (let round = 0; round <= SAMPLES; round++) {
    for (const { sample, samples } of samplers) samples.push(await sample());
  }
  await page.evaluate(async () => void (await bench.psyker.sheet.close()));
  return samplers.map(({ samples }) => {
    const typical = (end: keyof Posted): number => median(samples.slice(1).map((timed) => timed[end]));
    return { first: firstOf(samples).posted, posted: typical("posted"), finished: typical("finished") };
  });
}

/** Each card is a new one, with nothing restored between them, so that only the manifestations are profiled. */
async function manifestMany(count: number): Promise<void> {
  for (let nth = 0; nth < count; nth++) {
    await bench.untilPosted(() => bench.power(nth).manifest({ override: true }));
  }
}

export const click: Row = {
  id: "click",
  measure: "Click to card",
  target: "no more than the first release's 10–20 ms",
  async run(lab) {
    const measured = await lab.each((ruleset, size) =>
      lab.play(setting(ruleset, size), async (join) => {
        const gm = await join("Gamemaster");
        const [roll, ...own] = await measure(gm, gm, ["roll", "sheet"]);
        const cpu = await profile(gm, `click-${ruleset.id}-${size}`, () => gm.evaluate(manifestMany, SAMPLES), SAMPLES);
        await gm.evaluate(() => bench.restore());
        const played = await measure(await join("Player"), gm, ["sheet"]);
        return [
          { ruleset, size, who: "GM", cpu, roll, sheet: firstOf(own) },
          { ruleset, size, who: "Player", cpu, roll: undefined, sheet: firstOf(played) },
        ];
      }),
    );
    const time = ({ sheet }: { sheet: Timing }): number => sheet.posted;
    const slowest = worst(measured, time);
    const cases = measured.map(({ ruleset, size, who, roll, sheet, cpu }) => ({
      ...{ Ruleset: ruleset.id, Size: size, Who: who, "Bare Roll": roll && ms(roll.posted), Sheet: ms(sheet.posted) },
      ...{ "First click": ms(sheet.first), "All applied": ms(sheet.finished) },
      ...(who === "GM" && shares(cpu)),
    }));
    const figure = `${ms(median(measured.map(time)))} typical, ${ms(time(slowest))} at worst`;
    return { figure, met: time(slowest) <= MOST_MS, cases, profile: slowest.cpu };
  },
};
