import type { Page } from "playwright-core";
import { setting } from "../lab.ts";
import { kB, median, worst, type Row } from "../report.ts";
import { bytesToEach } from "../wire.ts";

const CARDS = 50;
const POWERS = 3;
const MOST_BYTES = 10_000;
/** An actor whose receipts are full also has to forget one. */
const FLAT = 1.1;

/** Leaves the actors as they began, but for their receipts. */
async function playCards(count: number): Promise<void> {
  bench.aim();
  for (let nth = 0; bench.psyker.snapshot.receipts.length < count; nth++) {
    if (nth > 10 * count) throw new Error("The cards left too few receipts.");
    const card = await bench.power(nth).manifest({ override: true });
    if (card?.state === "waiting") await card.apply({ resolveAll: true });
    await bench.restore({ keepReceipts: true });
  }
}

async function manifest(nth: number): Promise<boolean> {
  bench.reseed(nth);
  return Boolean(await bench.power(nth).manifest());
}

/** The bytes for each of the first few powers that the rules allow, with the same dice each time. */
async function weigh(gm: Page, player: Page): Promise<number[]> {
  const sizes = [];
  for (let nth = 0; sizes.length < POWERS; nth++) {
    if (nth > 10 * POWERS) throw new Error("Every power was refused.");
    let posted;
    const bytes = await bytesToEach([gm, player], async () => (posted = await player.evaluate(manifest, nth)));
    if (posted) sizes.push(bytes);
    await gm.evaluate(() => bench.restore({ keepReceipts: true }));
  }
  return sizes;
}

export const bytes: Row = {
  id: "bytes",
  measure: "Bytes to each client for a player's manifestation, fresh and after 50 cards",
  target: "10 kB, flat",
  async run(lab) {
    const measured = await lab.each(
      (ruleset) =>
        lab.play(setting(ruleset), async (join) => {
          const [gm, player] = await Promise.all(["Gamemaster", "Player"].map(join));
          await player.evaluate(() => bench.aim());
          const fresh = await weigh(gm, player);
          for (const page of [gm, player]) await page.evaluate(() => bench.hidePage());
          await gm.evaluate(playCards, CARDS);
          return { ruleset, fresh, later: await weigh(gm, player) };
        }),
      [1],
    );
    const most = (when: string): number => Math.max(...measured.flatMap((each) => each[when]));
    const growth = ({ fresh, later }): number => median(later) / median(fresh);
    return {
      figure: `${kB(most("fresh"))} and ${kB(most("later"))}`,
      met: Math.max(most("fresh"), most("later")) <= MOST_BYTES && growth(worst(measured, growth)) <= FLAT,
      cases: measured.map(({ ruleset, fresh, later }) => ({
        ...{ Ruleset: ruleset.id, Fresh: fresh.map(kB).join(", "), "After 50 cards": later.map(kB).join(", ") },
      })),
    };
  },
};
