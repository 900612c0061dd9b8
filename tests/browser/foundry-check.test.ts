/* The installation check, as its button runs it. On a licensed Foundry, this is what tries the check's points. */
import { expect } from "vitest";
import { ready, scenario, screenshot, settle } from "../support/browser.ts";
import { expectAccessible } from "../support/cell.ts";
import { BREAKAGES } from "../support/breakages.ts";
import { empty } from "../support/empty-world.ts";
import { PSYKER } from "../support/party.ts";

const NEVER_RUN = ["otherClients", "suppressedIcon", "roundClock", "detachedWindows", "placing"];

/** All that is stored in the world, except which of the GM's tabs is at work. */
const worldOf = (page) =>
  page.evaluate(() => ({
    time: game.time.worldTime,
    // Building a token's actor also fills in the defaults of its delta.
    tokens: game.scenes.map(({ tokens }) => tokens.map(({ actor }) => actor?.uuid)),
    ...Object.fromEntries(
      ["actors", "items", "scenes", "tables", "combats", "messages", "folders"].map((name) => [
        name,
        game[name].map(({ _source }) => _source),
      ]),
    ),
  }));

async function pressButton(gm) {
  await gm.evaluate(() => void new (game.settings.menus.get("psykana.check").type)().render({ force: true }));
  return gm.locator("#psykana-check");
}

async function reportIn(window) {
  await window.locator("[data-action=copy]:enabled").waitFor({ timeout: 60_000 });
  return window.locator("pre").textContent();
}

const withVerdict = (report, verdict) =>
  [...report.matchAll(new RegExp(`^${verdict} (\\w+)`, "gm"))].map(([, name]) => name);

scenario("the check passes, leaves the world as it was, and shows a player nothing", async ({ join, generation }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  await settle(gm, player);
  const before = await worldOf(gm);
  await player.evaluate(() => {
    globalThis.shown = 0;
    Hooks.on("createChatMessage", (message) => void (message.isContentVisible && globalThis.shown++));
  });
  const loaded = () =>
    gm.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /scratch-/.test(name)));
  expect(await loaded()).toBe(false);

  const window = await pressButton(gm);
  await window.locator("progress").waitFor();
  const report = await reportIn(window);
  expect(await loaded()).toBe(true);
  expect(withVerdict(report, "fail"), report).toEqual([]);
  const otherGeneration = generation === 14 ? ["headerMenu"] : ["summonedLevel", "vetoedBatch"];
  expect(withVerdict(report, "notRun").sort()).toEqual([...NEVER_RUN, "diceSoNice", ...otherGeneration].sort());
  expect([...withVerdict(report, "pass"), "diceSoNice", ...otherGeneration].sort()).toEqual(
    Object.keys(BREAKAGES).sort(),
  );
  expect(report).toMatch(new RegExp(`^psykana \\d.*\\nfoundry ${generation}\\.`));

  await settle(gm, player);
  expect(await worldOf(gm)).toEqual(before);
  expect(await player.evaluate(() => globalThis.shown)).toBe(0);
  expect(await gm.locator(".application:has(> .window-header)").count()).toBe(1);
  await expectAccessible(gm, "#psykana-check", (theme) => screenshot(window, `check-${theme}`));
});

scenario(
  "in an empty world, the check makes no scene, and runs every point that needs none",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.locator("#chat .welcome").waitFor();
    const before = await worldOf(gm);
    const { results, scenes } = await gm.evaluate(async () => {
      let scenes = 0;
      Hooks.on("createScene", () => scenes++);
      return { results: await game.system.api.check(), scenes };
    });
    expect(scenes).toBe(0);
    expect(results.filter(({ verdict }) => verdict === "fail")).toEqual([]);
    expect(results.filter(({ lacks }) => lacks === "activeScene").map(({ point }) => point)).toEqual([
      "unlinkedToken",
      "deltaDeletion",
      "initiative",
      "summonedLevel",
      "vetoedBatch",
    ]);
    expect(await worldOf(gm)).toEqual(before);
  },
  { ...empty, sandboxOnly: true, generations: [14] },
);

scenario(
  "a point fails on an error that Foundry catches",
  async ({ join, expectError }) => {
    const gm = await join("Gamemaster");
    expectError(/Caught by Foundry/);
    const [result] = await gm.evaluate(() => {
      Hooks.once("updateActor", () => {
        throw new Error("Caught by Foundry");
      });
      return game.system.api.check({ only: ["updateOptions"] });
    });
    expect(result).toMatchObject({ verdict: "fail", faults: [expect.stringContaining("Caught by Foundry")] });
  },
  { sandboxOnly: true, generations: [14] },
);

scenario(
  "the sample fight in a world with no scene gets its tokens once the canvas is drawn",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(() => {
      canvas._loading.milliseconds = 300;
      globalThis.drawnFirst = new Set();
      Hooks.on("preCreateToken", ({ parent }) => void drawnFirst.add(canvas.scene === parent));
    });
    await gm.locator("#chat [data-welcome=fight]").click();
    await gm.waitForFunction(() => game.combats.size === 1);
    expect(await gm.evaluate(() => [...drawnFirst])).toEqual([true]);
  },
  { ...empty, sandboxOnly: true, generations: [14] },
);

scenario("a reload half-way leaves nothing behind", async ({ join }) => {
  const gm = await join("Gamemaster");
  await settle(gm);
  const before = await worldOf(gm);
  await gm.evaluate(
    () =>
      new Promise((halted) => {
        // The check stops for good as it opens a table's sheet, by when it has made documents of every kind.
        foundry.applications.sheets.RollTableSheet.prototype.render = () => new Promise(() => halted());
        void game.system.api.check();
      }),
  );
  expect((await worldOf(gm)).combats).toHaveLength(before.combats.length + 1);
  await gm.reload();
  await ready(gm);
  await expect.poll(() => worldOf(gm)).toEqual(before);
});

scenario(
  "the report has errors, and neither names nor the server's address",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate((name) => {
      Actor.create = () => Promise.reject(new Error(`${name} is locked at ${location.origin}/game`));
    }, PSYKER);
    const report = await reportIn(await pressButton(gm));
    expect(report).toContain("fail scratchDocuments\n    Error: … is locked at game");
    expect(await gm.evaluate(() => game.actors.has("psykanaCheckActr"))).toBe(false);
  },
  { sandboxOnly: true, generations: [14] },
);

for (const generation of [14, 13]) {
  const breakages = Object.entries(BREAKAGES).filter(([, { on = 14 }]) => on === generation);
  scenario(
    "each point fails when Foundry breaks what it assumes",
    async ({ join }) => {
      const gm = await join("Gamemaster");
      for (const [point, { finding, breakIt }] of breakages) {
        await gm.evaluate(breakIt);
        const [result] = await gm.evaluate((point) => game.system.api.check({ only: [point], patience: 400 }), point);
        expect.soft(result, point).toMatchObject({ verdict: "fail", faults: expect.arrayContaining([finding]) });
        await gm.reload();
        await ready(gm);
      }
    },
    { sandboxOnly: true, generations: [generation] },
  );
}
