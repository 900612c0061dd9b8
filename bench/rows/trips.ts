import { unopposed } from "../lab.ts";
import { ms, worst, type Row } from "../report.ts";

const LATENCY_MS = 150;
const MOST_TRIES = 30;

/** The time until this client sees an actor change, if one does, and until the card needs nothing more unasked. */
async function click(nth: number) {
  bench.reseed(nth);
  const start = performance.now();
  let changed;
  const hook = Hooks.on("updateActor", () => (changed ??= performance.now() - start));
  const card = await bench.power(nth).manifest();
  const settled = performance.now() - start;
  Hooks.off("updateActor", hook);
  if (["new", "writing"].includes(card?.state)) throw new Error("The card did not settle.");
  return changed && { changed, settled };
}

/** What is left over is the clients' own work. */
const tripsIn = (time: number): number => Math.floor(time / (2 * LATENCY_MS));

export const trips: Row = {
  id: "trips",
  measure: "Round trips from a player's click to the actor changing, and to the card settled",
  target: "2 and 3",
  async run(lab) {
    const measured = await lab.each(
      (ruleset) =>
        lab.play(unopposed(ruleset), async (join) => {
          const pages = await Promise.all(["Gamemaster", "Player"].map(join));
          const [gm, player] = pages;
          await player.evaluate(() => bench.aim());
          // The click is rehearsed without latency, which fetches its code and finds a power that changes an actor.
          for (let nth = 0; nth < MOST_TRIES; nth++) {
            const rehearsed = await player.evaluate(click, nth);
            await gm.evaluate(() => bench.restore());
            if (!rehearsed) continue;
            await player.evaluate(() => bench.settle());
            for (const page of pages) await page.evaluate((latency) => (wire.latency = latency), LATENCY_MS);
            return { ruleset, ...(await player.evaluate(click, nth)) };
          }
          throw new Error(`No power of ${ruleset.id} changed an actor.`);
        }),
      [1],
    );
    const [changed, settled] = ["changed", "settled"].map((end) => tripsIn(worst(measured, (each) => each[end])[end]));
    const both = (time: number): string => `${tripsIn(time)} (${ms(time)})`;
    return {
      figure: `${changed} and ${settled}`,
      met: changed <= 2 && settled <= 3,
      cases: measured.map((each) => ({
        ...{ Ruleset: each.ruleset.id, "Actor changed": both(each.changed), "Card settled": both(each.settled) },
      })),
    };
  },
};
