import type { Page } from "playwright-core";
import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { columnsOf, costOf, type Cost } from "../deed.ts";
import { gmAndPlayer, setting, type Setting } from "../lab.ts";
import { livedIn } from "../lived-in.ts";
import { kB, ms, worst, type Row } from "../report.ts";
import { bytesToEach } from "../wire.ts";

const WEEK = 7 * 24 * 3600;
const LONGEST_REST_MS = 1000;
const LONGEST_CHECK_MS = 60_000;
const MOST_CLICKS = 10;

const WORLDS: Record<string, () => Setting> = {
  Demo: () => setting(darkHeresy),
  "Lived-in": () => livedIn(darkHeresy, 100),
};

async function woundParty(): Promise<void> {
  for (const { hasPlayerOwner, type, id } of game.actors) {
    if (hasPlayerOwner && type === bench.psyker.type)
      await game.actors.get(id).update({ system: { wounds: { value: 1 }, fatigue: 2 } });
  }
}

/** Gives the seconds that passed. */
async function restFor(count: number): Promise<number> {
  const { worldTime } = game.time;
  await game.system.api.party("rest", { count, timeUnit: "weeks", targets: [] });
  await game.system.api.catchUp();
  if (bench.psyker.system.wounds.value === 1)
    throw new Error(`Nobody healed: ${document.querySelector("#notifications")?.textContent}`);
  return game.time.worldTime - worldTime;
}

export const rest: Row = {
  id: "rest",
  measure: "A wounded party's rest of a week and of a year",
  target: "under a second",
  async run(lab) {
    const measured: (Cost & { world: string; weeks: number })[] = [];
    for (const [world, make] of Object.entries(WORLDS)) {
      await lab.play(make(), async (join) => {
        const [gm, player] = await gmAndPlayer(join);
        await gm.evaluate(woundParty);
        // The week comes last, because it leaves the connection slowed.
        for (const weeks of [52, 1]) {
          const cost = await costOf({
            ...{ name: `rest-${measured.length}`, gm, players: [player], slowed: weeks === 1 },
            async act() {
              const passed = await gm.evaluate(restFor, weeks);
              if (passed !== weeks * WEEK) throw new Error(`The rest stopped after ${passed} s.`);
            },
          });
          measured.push({ world, weeks, ...cost });
        }
      });
    }
    const slowest = worst(measured, ({ time }) => time);
    return {
      figure: `${ms(slowest.time)} at worst`,
      met: slowest.time < LONGEST_REST_MS,
      cases: measured.map((each) => ({ World: each.world, Weeks: each.weeks, ...columnsOf(each) })),
      profile: slowest.cpu,
    };
  },
};

/** Real clicks on a blank sheet, taking every default but the career. Gives their number, and the last one's wait. */
async function create(page: Page, career: string): Promise<{ clicks: number; time: number }> {
  const dialog = page.locator(".action-dialog");
  await page.evaluate(async () => {
    await bench.psyker.sheet.render({ force: true });
    bench.kept.clicks = 0;
    addEventListener(
      "pointerdown",
      () => Object.assign(bench.kept, { clicks: bench.kept.clicks + 1, last: performance.now() }),
      true,
    );
  });
  await page.getByRole("button", { name: /Create a character/ }).click();
  const tile = dialog.locator(".picks li").filter({ has: page.getByText(career, { exact: true }) });
  if (!(await tile.locator("input").isChecked())) await tile.locator("label").click();
  await dialog.getByRole("button", { name: "Roll", exact: true }).click();
  const made = await page.waitForFunction(
    () =>
      bench.psyker.items.size > 0 &&
      game.messages.contents.at(-1)?.state === "done" && {
        clicks: bench.kept.clicks,
        time: performance.now() - bench.kept.last,
      },
    undefined,
    { polling: 2 },
  );
  return (await made.jsonValue()) as { clicks: number; time: number };
}

export const creation: Row = {
  id: "creation",
  measure: "Clicks from a blank sheet to a legal character",
  target: `under three minutes, taken as ${MOST_CLICKS} clicks`,
  async run(lab) {
    const measured = [];
    for (const career of ["Guardsman", "Psyker"]) {
      const place = setting(darkHeresy);
      Object.assign(place.psyker, { system: {}, items: [] });
      const result = await lab.play(place, async (join) => {
        const [gm, player] = await gmAndPlayer(join);
        let made = { clicks: 0, time: 0 };
        await gm.evaluate(() => bench.loadRules());
        const bytes = await bytesToEach([gm], async () => (made = await create(player, career)));
        return { ...made, bytes };
      });
      measured.push({ career, ...result });
    }
    const { clicks } = worst(measured, (each) => each.clicks);
    return {
      figure: `${clicks} clicks`,
      met: clicks <= MOST_CLICKS,
      cases: measured.map((each) => ({
        ...{ Career: each.career, Clicks: each.clicks },
        ...{ "Wait after the last": ms(each.time), "Bytes to the GM": kB(each.bytes) },
      })),
    };
  },
};

async function runCheck(): Promise<{ time: number; verdicts: string[] }> {
  let results: Live[] = [];
  const time = await bench.time(async () => (results = await game.system.api.check()));
  // A point that was left out for lack of time would make the check look quicker than it is.
  return { time, verdicts: results.map(({ verdict, lacks }) => (lacks === "time" ? "fail" : verdict)) };
}

export const check: Row = {
  id: "check",
  measure: "The installation check",
  target: "under a minute",
  async run(lab) {
    const measured = [];
    for (const [world, make] of Object.entries(WORLDS)) {
      const { time, verdicts } = await lab.play(make(), async (join) => (await join("Gamemaster")).evaluate(runCheck));
      const count = (verdict: string): number => verdicts.filter((each) => each === verdict).length;
      measured.push({ world, time, passed: count("pass"), failed: count("fail") });
    }
    const { time } = worst(measured, (each) => each.time);
    return {
      figure: `${(time / 1000).toFixed(1)} s`,
      met: time < LONGEST_CHECK_MS && measured.every(({ failed }) => !failed),
      cases: measured.map((each) => ({
        ...{ World: each.world, "In all": ms(each.time), Passed: each.passed, "Failed or out of time": each.failed },
      })),
    };
  },
};
