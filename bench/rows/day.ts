import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { copyOf, firstOf, isPowerOf, setting, shippedDocuments } from "../lab.ts";
import { profile } from "../profile.ts";
import { median, ms, shares, worst, type Row } from "../report.ts";

const SUSTAINED = 4;
const SAMPLES = 5;

/** Manifests until each psyker has its powers running, taking back every card that starts none. */
async function sustain({ ids, wanted }: { ids: string[]; wanted: number }): Promise<void> {
  const running = (actor: Live): number => actor.snapshot.system.effects.filter(({ root }: Live) => root).length;
  const psykers = ids.map((id) => game.actors.get(id));
  for (const psyker of psykers) {
    const powers = psyker.items.filter(({ system }) => system.sustainable);
    for (let nth = 0; running(psyker) < wanted; nth++) {
      if (nth > 10 * wanted) throw new Error(`${psyker.name} cannot sustain ${wanted} powers.`);
      const before = running(psyker);
      const sure = { dice: 1, modifier: 60, targets: [psyker], override: true };
      const card = await powers[nth % powers.length]?.manifest(sure);
      if (card && (running(psyker) <= before || card.outcome.draws?.length)) await card.undo();
    }
  }
  await game.system.api.catchUp();
  const sustaining = psykers.map(({ snapshot }) => snapshot);
  const { worldTime } = game.time;
  bench.kept.rewind = async () => {
    // As the system's own undo does it. Otherwise this would be a change of date, and the day would stay passed.
    await game.time.advance(worldTime - game.time.worldTime, { psykanaByHand: true });
    await bench.restore({ to: sustaining });
    await bench.settle();
  };
}

async function skipDay(): Promise<{ time: number; cards: number }> {
  const before = game.messages.size;
  const timed = await bench.untilPosted(() => game.system.api.passTime({ days: 1 }));
  await bench.pause(100);
  return { time: timed?.finished ?? NaN, cards: game.messages.size - before };
}

/** Only Dark Heresy sustains powers against the clock. Size is the number of psykers. */
export const day: Row = {
  id: "day",
  measure: "A day skipped with four powers sustained",
  target: "under 100 ms, one card",
  async run(lab) {
    const shipped = await shippedDocuments();
    const sustainable = shipped.filter(isPowerOf(darkHeresy)).filter(({ system }) => system.sustainable);
    const measured = [];
    for (const count of [1, 10]) {
      const place = setting(darkHeresy);
      const psykers = Array.from({ length: count }, (_, nth) => {
        const items = sustainable.filter((_power, index) => index % 3 === nth % 3);
        // They are the GM's, because a skip stops to ask before it kills a player's character.
        return {
          ...copyOf(place.psyker, nth),
          ownership: { default: 0 },
          items: items.map((item) => ({ ...item, folder: null })),
        };
      });
      place.world.collections.Actor.push(...psykers);
      const result = await lab.play(place, async (join) => {
        const page = await join("Gamemaster");
        await page.evaluate(sustain, { ids: psykers.map(({ _id }) => _id), wanted: SUSTAINED });
        const samples = [];
        while (samples.length < SAMPLES) {
          samples.push(await page.evaluate(skipDay));
          await page.evaluate(() => bench.kept.rewind());
        }
        const cpu = await profile(page, `day-${count}`, () => page.evaluate(skipDay));
        return {
          time: median(samples.map(({ time }) => time)),
          cards: worst(samples, ({ cards }) => cards).cards,
          cpu,
        };
      });
      measured.push({ count, ...result });
    }
    const { time, cards, cpu } = firstOf(measured);
    return {
      figure: `${ms(time)}, ${cards} card`,
      met: time < 100 && cards === 1,
      cases: measured.map((each) => ({
        ...{ Psykers: each.count, "In all": ms(each.time), Cards: each.cards },
        ...shares(each.cpu),
      })),
      profile: cpu,
    };
  },
};
