import type { Page } from "playwright-core";
import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { firstOf, setting } from "../lab.ts";
import type { Row } from "../report.ts";
import { loadDice } from "../support.js";

/** One 9, a phenomenon that leads to the perils, and Soul Sear. */
const SOUL_SEAR = { d10: [9, 8, 8, 8], d100: [80, 20] };
const MOST = 10;

/** Clicks the first power, and then the main button of whatever comes up, until the corruption has risen. */
async function countSteps(page: Page, modifiers: "Shift"[]): Promise<number> {
  await page.evaluate(async () => void (await bench.psyker.sheet.render({ force: true })));
  await page.evaluate(loadDice, SOUL_SEAR);
  const next = page.locator(".action-dialog [type=submit], .chat-log .psykana button.primary").first();
  const corrupted = page.waitForFunction(() => bench.psyker.system.corruption > 0).then(() => true);
  await page.locator("[data-action=manifest]").first().click({ modifiers });
  for (let count = 1; count < MOST; count++) {
    await Promise.race([corrupted, next.waitFor()]);
    if (await Promise.race([corrupted, page.waitForTimeout(500)])) return count;
    await next.click();
  }
  return Infinity;
}

export const steps: Row = {
  id: "steps",
  measure: "Steps from an open sheet to a peril's corruption recorded",
  target: "1 with shift, 2 without",
  async run(lab) {
    const cases: { Who: string; "With shift": number; Without: number }[] = [];
    for (const users of [["Player", "Gamemaster"], ["Player"]]) {
      const count = (modifiers: "Shift"[]): Promise<number> =>
        lab.play(setting(darkHeresy), async (join) =>
          countSteps(firstOf(await Promise.all(users.map(join))), modifiers),
        );
      const who = users.length > 1 ? "A player, with a GM online" : "A player alone";
      cases.push({ Who: who, "With shift": await count(["Shift"]), Without: await count([]) });
    }
    const most = (way: "With shift" | "Without"): number => Math.max(...cases.map((each) => each[way]));
    const [shift, plain] = [most("With shift"), most("Without")];
    return { figure: `${shift} with shift, ${plain} without`, met: shift <= 1 && plain <= 2, cases };
  },
};
