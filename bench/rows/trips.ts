import { gmAndPlayer, unopposed } from "../lab.ts";
import { ms, type Row } from "../report.ts";
import { addLatency, LATENCY_MS } from "../wire.ts";

const MOST_TRIES = 30;

type Times = Record<"changed" | "settled", number>;

/** The time until this client sees an actor change, if one does, and until the card needs nothing more unasked. */
async function click(nth: number): Promise<Times | undefined> {
  bench.reseed(nth);
  const start = performance.now();
  let changed: number | undefined;
  const hook = Hooks.on("updateActor", () => (changed ??= performance.now() - start));
  const card = await bench.power(nth).manifest();
  const settled = performance.now() - start;
  Hooks.off("updateActor", hook);
  if (["new", "writing"].includes(card?.state)) throw new Error("The card did not settle.");
  return changed === undefined ? undefined : { changed, settled };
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
          const pages = await gmAndPlayer(join);
          const [gm, player] = pages;
          await player.evaluate(() => bench.aim());
          // The click is rehearsed without latency, which fetches its code and finds a power that changes an actor.
          for (let nth = 0; nth < MOST_TRIES; nth++) {
            const rehearsed = await player.evaluate(click, nth);
            await gm.evaluate(() => bench.restore());
            if (!rehearsed) continue;
            await player.evaluate(() => bench.settle());
            await addLatency(pages);
            const times = await player.evaluate(click, nth);
            if (!times) break;
            return { ruleset, ...times };
          }
          throw new Error(`No power of ${ruleset.id} changed an actor.`);
        }),
      [1],
    );
    const most = (end: keyof Times): number => tripsIn(Math.max(...measured.map((each) => each[end])));
    const [changed, settled] = [most("changed"), most("settled")];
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
