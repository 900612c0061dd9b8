import type { Page } from "playwright-core";
import { profile, type Profile } from "./profile.ts";
import { kB, ms, shares } from "./report.ts";
import { addLatency, bytesToEach, LATENCY_MS } from "./wire.ts";

/** Something that a table does, which can be taken back and done again with the same dice. */
export interface Deed {
  /** It names the profile. */
  name: string;
  gm: Page;
  players: Page[];
  /** Comes before each time, and is not measured. */
  prepare?: () => Promise<unknown>;
  /** Throws unless the deed was really done. */
  act: () => Promise<unknown>;
  /** Whether to count its round trips. In a long deed, the clock's noise would hide them. */
  slowed?: boolean;
}

export interface Cost {
  time: number;
  bytes: number;
  cards: number;
  /** The height of the tallest card in the GM's chat log, in pixels. */
  height: number;
  trips?: number;
  /** Of the GM's client, which runs the cards. */
  cpu: Profile;
}

function cardsShown(): Pick<Cost, "cards" | "height"> {
  const heights = [...document.querySelectorAll<HTMLElement>("#chat .chat-message:has(.psykana.card)")].map(
    ({ offsetHeight }) => offsetHeight,
  );
  return { cards: heights.length, height: Math.max(0, ...heights) };
}

/** Rehearses a deed, which fetches its code and tables, and then measures it. */
export async function costOf({ name, gm, players, prepare, act, slowed = false }: Deed): Promise<Cost> {
  const pages = [gm, ...players];
  async function reset(): Promise<void> {
    await gm.evaluate(() => bench.takeBack());
    for (const page of pages) await page.evaluate(() => bench.reseed());
    await prepare?.();
  }
  async function timed(): Promise<number> {
    const start = performance.now();
    await act();
    return performance.now() - start;
  }

  await reset();
  await act();
  await reset();
  let time = 0;
  let cpu!: Profile;
  const bytes = await bytesToEach(
    pages,
    async () => (cpu = await profile(gm, name, async () => (time = await timed()))),
  );
  await gm.evaluate(() => bench.settle());
  const cost = { time, bytes, cpu, ...(await gm.evaluate(cardsShown)) };
  if (!slowed) return cost;
  await reset();
  await addLatency(pages);
  return { ...cost, trips: Math.round(((await timed()) - time) / (2 * LATENCY_MS)) };
}

/** A cost's columns in a table of cases. */
export const columnsOf = ({ time, bytes, cards, trips, cpu }: Cost): Record<string, string | number | undefined> => ({
  ...{ "In all": ms(time), "Round trips": trips, Bytes: kB(bytes), Cards: cards },
  ...shares(cpu),
});
