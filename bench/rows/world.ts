import type { Page } from "playwright-core";
import { livedIn } from "../lived-in.ts";
import { profile, type Profile } from "../profile.ts";
import { median, ms, times, worst, type Row } from "../report.ts";

const SCENES = [10, 100] as const;
const MOST_GROWTH = 1.5;
const ROUNDS = 3;
/** In the order of `repeat`'s doings, with enough repeats of each for the profiler to tell. */
const DOINGS = { "An idle second": 100, "A token move": 40, "A turn change": 30, "A click": 8 };

interface Comparison {
  id: string;
  name: string;
  small: number;
  large: number;
  growth: number;
  cpu: Profile | undefined;
}

/** Runs in the page. The system's own look at the schedule waits for a lull, so each doing asks for it at once. */
async function repeat({ doing, count }: { doing: number; count: number }): Promise<void> {
  const token = game.scenes.active.tokens.find(({ actor }) => actor === bench.psyker);
  const doings = [
    () => game.time.advance(1),
    (nth: number) => token.update({ x: token._source.x + (nth % 2 ? -1 : 1) }),
    () => bench.kept.combat.nextTurn(),
    (nth: number) => bench.power(nth).manifest({ override: true }),
  ];
  for (let nth = 0; nth < count; nth++) {
    await doings[doing]?.(nth);
    await game.system.api.catchUp();
  }
}

/** A fight among the living on the active scene. */
async function startFight(): Promise<void> {
  const { id, tokens } = game.scenes.active;
  const living = tokens.filter(({ actor }) => !actor.statuses.has("dead")).slice(0, 10);
  const combatants = living.map(({ id: tokenId, actorId }, nth) => ({
    sceneId: id,
    tokenId,
    actorId,
    initiative: nth,
  }));
  bench.kept.combat = await Combat.create({ scene: id, active: true, combatants });
  await bench.kept.combat.startCombat();
  bench.aim();
  bench.hidePage();
}

async function measure(page: Page, name: string, doing: number, count: number): Promise<Profile> {
  await page.evaluate(() =>
    bench
      .restore()
      .then(bench.settle)
      .then(() => bench.reseed()),
  );
  return profile(page, name, () => page.evaluate(repeat, { doing, count }), count);
}

/** The two worlds take turns, so that whatever else the machine does weighs on both. */
async function compare(pages: Page[], id: string): Promise<Comparison[]> {
  for (const page of pages) await page.evaluate(startFight);
  const doings = Object.entries(DOINGS).map(([name, count]) => ({
    name,
    count,
    profiles: pages.map((): Profile[] => []),
  }));
  for (const [doing, { count }] of doings.entries())
    for (const page of pages) await page.evaluate(repeat, { doing, count });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [doing, { count, profiles }] of doings.entries()) {
      for (const [nth, page] of pages.entries())
        profiles[nth]?.push(await measure(page, `world-${id}-${doing}-${SCENES[nth]}`, doing, count));
    }
  }
  return doings.map(({ name, profiles }) => {
    const [small = NaN, large = NaN] = profiles.map((each) => median(each.map(({ caused }) => caused)));
    return { id, name, small, large, growth: large / small, cpu: profiles[1]?.at(-1) };
  });
}

export const world: Row = {
  id: "world",
  measure: "An idle second, a token move, a turn change and a click, among 100 scenes and 3,000 tokens",
  target: "each at most 1.5× its cost in a tenth of that world",
  async run(lab) {
    const measured = await lab.inPairs((ruleset) => {
      const [small, large] = [livedIn(ruleset, SCENES[0]), livedIn(ruleset, SCENES[1])];
      return lab.play(small, (joinSmall) =>
        lab.play(large, async (joinLarge) =>
          compare(await Promise.all([joinSmall, joinLarge].map((join) => join("Gamemaster"))), ruleset.id),
        ),
      );
    });
    const steepest = (cases: Comparison[]): Comparison => worst(cases, ({ growth }) => growth);
    const ratios = Object.keys(DOINGS).map((doing) => steepest(measured.filter(({ name }) => name === doing)).growth);
    return {
      figure: ratios.map(times).join(", "),
      met: Math.max(...ratios) <= MOST_GROWTH,
      cases: measured.map(({ id, name, small, large, growth }) => ({
        ...{ Ruleset: id, What: name, "10 scenes": ms(small), "100 scenes": ms(large), Ratio: times(growth) },
      })),
      profile: steepest(measured).cpu,
    };
  },
};
