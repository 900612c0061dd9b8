import type { Page } from "playwright-core";
import { gmAndPlayer, unopposed } from "../lab.ts";
import { kB, type Row } from "../report.ts";
import { bytesToEach } from "../wire.ts";

const CARDS = 50;
const CLICKS = 6;
const MOST_BYTES = 10_000;
/** An actor whose receipts are full also has to forget one. */
const FLAT = 1.1;

type Sizes = Record<"plain" | "drew", number[]>;

/** Leaves the actors as they began, but for their receipts. */
async function playCards(count: number): Promise<void> {
  bench.aim();
  for (let nth = 0; game.messages.size < count; nth++) {
    if (nth > 10 * count) throw new Error("Every power was refused.");
    const card = await bench.power(nth).manifest({ override: true });
    if (card?.state === "waiting") await card.apply({ resolveAll: true });
    await bench.restore({ keepReceipts: true });
  }
}

async function manifest(nth: number): Promise<keyof Sizes | undefined> {
  bench.reseed(nth);
  const card = await bench.power(nth).manifest();
  return card && (card.outcome.draws?.length ? "drew" : "plain");
}

/** The same clicks with the same dice each time. A draw on a table adds a row, and everyone whom it catches. */
async function weigh(gm: Page, player: Page): Promise<Sizes> {
  const sizes: Sizes = { plain: [], drew: [] };
  for (let nth = 0; nth < CLICKS; nth++) {
    let kind: keyof Sizes | undefined;
    const bytes = await bytesToEach([gm, player], async () => (kind = await player.evaluate(manifest, nth)));
    if (kind) sizes[kind].push(bytes);
    await gm.evaluate(() => bench.restore({ keepReceipts: true }));
  }
  if (!sizes.plain.length) throw new Error("No power was manifested without a draw.");
  return sizes;
}

const sum = ({ plain, drew }: Sizes): number => [...plain, ...drew].reduce((total, size) => total + size);

function range(sizes: number[]): string {
  return sizes.length ? [...new Set([Math.min(...sizes), Math.max(...sizes)].map(kB))].join(" to ") : "";
}

export const bytes: Row = {
  id: "bytes",
  measure: "Bytes to each client for a player's manifestation, fresh and after 50 cards",
  target: "10 kB, flat",
  async run(lab) {
    const measured = await lab.inPairs((ruleset) =>
      lab.play(unopposed(ruleset), async (join) => {
        const pages = await gmAndPlayer(join);
        const [gm, player] = pages;
        for (const page of pages) await page.evaluate(() => bench.loadRules().then(bench.hidePage));
        await player.evaluate(() => bench.aim());
        const fresh = await weigh(gm, player);
        await gm.evaluate(playCards, CARDS + CLICKS);
        return { ruleset, fresh, later: await weigh(gm, player) };
      }),
    );
    const most = (when: "fresh" | "later", kind: keyof Sizes): number =>
      Math.max(0, ...measured.flatMap((each) => each[when][kind]));
    const both = (kind: keyof Sizes): string => `${kB(most("fresh", kind))} and ${kB(most("later", kind))}`;
    const flat = measured.every(({ fresh, later }) => sum(later) / sum(fresh) <= FLAT);
    return {
      figure: both("plain") + (most("fresh", "drew") ? `; with a draw on a table, ${both("drew")}` : ""),
      met:
        flat &&
        (["plain", "drew"] as const).every((kind) => Math.max(most("fresh", kind), most("later", kind)) <= MOST_BYTES),
      cases: measured.map(({ ruleset, fresh, later }) => ({
        ...{ Ruleset: ruleset.id, Fresh: range(fresh.plain), "After 50 cards": range(later.plain) },
        ...{ "With a draw, fresh": range(fresh.drew), "With a draw, after 50": range(later.drew) },
      })),
    };
  },
};
