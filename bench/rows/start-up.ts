import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { setting } from "../lab.ts";
import { kB, worst, type Row } from "../report.ts";
import { ready } from "../support.js";

const KINDS = { JavaScript: ".mjs", CSS: ".css", Templates: ".hbs" };

/** Runs before the page does, so that its listener comes before the system's. */
function noteReady(): void {
  Object.defineProperty(globalThis, "Hooks", {
    configurable: true,
    set(value: Loose) {
      Object.defineProperty(globalThis, "Hooks", { value });
      value.once("ready", () => performance.mark("ready"));
    },
  });
}

async function weigh(page: Page, world: string): Promise<{ total: number; line: Record<string, string> }> {
  await page.reload();
  await ready(page);
  const urls = await page.evaluate(() => {
    const [mark] = performance.getEntriesByName("ready");
    if (!mark) throw new Error("The page did not note when it was ready.");
    return performance
      .getEntriesByType("resource")
      .filter(({ name, startTime }) => name.includes("/systems/psykana/") && startTime < mark.startTime)
      .map(({ name }) => name);
  });
  const bytes = async (ending: string): Promise<number> => {
    const files = [...new Set(urls)].filter((url) => url.endsWith(ending));
    const bodies = await Promise.all(files.map(async (url) => (await fetch(url)).arrayBuffer()));
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  };
  const sizes = await Promise.all(Object.values(KINDS).map(bytes));
  const total = sizes.reduce((sum, size) => sum + size);
  const columns = Object.fromEntries(Object.keys(KINDS).map((kind, index) => [kind, kB(sizes[index] ?? NaN)]));
  return { total, line: { World: world, ...columns, "Language file, not counted": kB(await bytes(".json")) } };
}

export const startUp: Row = {
  id: "start-up",
  measure: "Gzipped JavaScript, CSS and templates loaded before `ready`",
  target: "34 kB; never above 68",
  run: (lab) =>
    lab.play(setting(darkHeresy), async (join) => {
      const page = await join("Gamemaster");
      await page.addInitScript(noteReady);
      const empty = await weigh(page, "An empty chat log");
      await page.evaluate(async () => {
        const psyker: Live = game.users.getName("Player").character;
        await psyker.items.find(({ type }) => type === psyker.ruleset.power).manifest();
        await game.system.api.draw("perils", { actor: psyker });
      });
      const weighed = [empty, await weigh(page, "Cards in the chat log")];
      const { total } = worst(weighed, (each) => each.total);
      return { figure: kB(total), met: total <= 34_000, cases: weighed.map(({ line }) => line) };
    }),
};
