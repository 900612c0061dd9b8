import type { Page } from "playwright-core";
import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { setting, SIZES } from "../lab.ts";
import { profile, type Profile } from "../profile.ts";
import { median, ms, shares, worst, type Row } from "../report.ts";
import { ready } from "../support.js";
import { installTools } from "../tools.ts";

const MOST_DICE = 12;
const LOADS = 3;
const REPEATS = 50;

/** The time to ask for all the odds once. The clock is too coarse for one warm round. */
async function ask({ questions, repeats }: { questions: object[]; repeats: number }): Promise<number> {
  const power = bench.power(0);
  const total = await bench.time(async () => {
    for (let round = 0; round < repeats; round++) {
      for (const options of questions) if (!(await power.odds(options))) throw new Error("The odds were refused.");
    }
  });
  return total / repeats;
}

/** The median time of a job that asks `REPEATS` times, and then its profile. */
async function warmCost(page: Page, name: string, job: () => Promise<number>): Promise<{ warm: number; cpu: Profile }> {
  const times = [];
  while (times.length < 5) times.push(await job());
  return { warm: median(times), cpu: await profile(page, name, job, REPEATS) };
}

export const odds: Row = {
  id: "odds",
  measure: "Exact odds for every dice count up to 12d10",
  target: "1 ms warm, 10 ms cold",
  async run(lab) {
    const measured = await lab.each((ruleset, size) => {
      const place = setting(ruleset, size);
      const pooled = "psyRating" in place.psyker.system;
      if (pooled) place.psyker.system.psyRating = MOST_DICE;
      const questions = pooled ? Array.from({ length: MOST_DICE }, (_, index) => ({ dice: index + 1 })) : [{}];
      return lab.play(place, async (join) => {
        const page = await join("Gamemaster");
        const cold = [];
        for (let load = 0; load < (pooled ? LOADS : 1); load++) {
          if (load)
            await page.reload().then(async () => (await ready(page)).evaluateHandle(installTools, place.psyker._id));
          await page.evaluate(() => bench.loadRules());
          cold.push(await page.evaluate(ask, { questions, repeats: 1 }));
        }
        const again = () => page.evaluate(ask, { questions, repeats: REPEATS });
        const cost = await warmCost(page, `odds-${ruleset.id}-${size}`, again);
        const asked = pooled ? "1d10 to 12d10, all twelve" : "one power";
        return { ruleset, size, asked, cold: median(cold), ...cost };
      });
    });
    const most = (state: "warm" | "cold"): number => Math.max(...measured.map((each) => each[state]));
    const [warm, cold] = [most("warm"), most("cold")];
    return {
      figure: `${ms(warm)} warm, ${ms(cold)} cold`,
      met: warm <= 1 && cold <= 10,
      cases: measured.map((each) => ({
        ...{ Ruleset: each.ruleset.id, Size: each.size, Odds: each.asked },
        ...{ Warm: ms(each.warm), Cold: ms(each.cold) },
      })),
      profile: worst(measured, (each) => each.warm).cpu,
    };
  },
};

/** The time for the odds of each way to fire an autogun at the nearest foe, as its dialog shows them. */
async function askOfAttack(repeats: number): Promise<number> {
  const kit = await game.packs.get("psykana.dark-heresy-equipment").getDocuments();
  const source = kit.find(({ system }: Live) => system.identifier === "autogun").toObject();
  const gun =
    bench.psyker.items.getName(source.name) ?? (await bench.psyker.createEmbeddedDocuments("Item", [source]))[0];
  bench.aim();
  const total = await bench.time(async () => {
    for (let round = 0; round < repeats; round++) {
      for (const attackMode of ["standardAttack", "semiAuto", "fullAuto", "calledShot"])
        if ((await gun.odds({ attackMode }))?.toWound === undefined) throw new Error("The odds have no target.");
    }
  });
  return total / repeats;
}

export const attackOdds: Row = {
  id: "attack-odds",
  measure: "Odds to hit, wound, cause a critical and jam, for all four ways to fire an autogun",
  target: "5 ms warm",
  async run(lab) {
    const measured = [];
    for (const size of SIZES) {
      const result = await lab.play(setting(darkHeresy, size), async (join) => {
        const page = await join("Gamemaster");
        return warmCost(page, `attack-odds-${size}`, () => page.evaluate(askOfAttack, REPEATS));
      });
      measured.push({ size, ...result });
    }
    const { warm, cpu } = worst(measured, (each) => each.warm);
    return {
      figure: `${ms(warm)} warm`,
      met: warm <= 5,
      cases: measured.map((each) => ({ Size: each.size, Warm: ms(each.warm), ...shares(each.cpu) })),
      profile: cpu,
    };
  },
};
