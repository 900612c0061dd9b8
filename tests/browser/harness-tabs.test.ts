import { expect } from "vitest";
import { freeze, scenario, settle } from "../support/browser.ts";

const IN_SANDBOX = { sandboxOnly: true, generations: [14] };

const listen = (page) =>
  page.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("updateActor", ({ name }, _changes, _options, userId) => heard.push([name, game.users.get(userId).name]));
  });
const heardBy = (page) => page.evaluate(() => heard);
const rename = (page, name) =>
  page.evaluate(
    (name) =>
      game.users
        .getName("Player")
        .character.update({ name })
        .then(() => {}),
    name,
  );

for (const turn of ["first", "second"]) {
  scenario(
    `the ${turn} scenario to borrow a profile finds nothing left in it`,
    async ({ join }) => {
      const gm = await join("Gamemaster");
      const found = await gm.evaluate(async () => {
        const left = [localStorage.left, sessionStorage.left, globalThis.left, document.cookie];
        const { held } = await navigator.locks.query();
        localStorage.left = sessionStorage.left = globalThis.left = document.cookie = "left=over";
        void navigator.locks.request("left", () => new Promise(() => {}));
        return [...left, held.some(({ name }) => name === "left")].filter(Boolean);
      });
      expect(found).toEqual([]);
      expect(gm.listenerCount("download")).toBe(0);
      gm.on("download", () => {});
    },
    IN_SANDBOX,
  );
}

for (const turn of ["first", "second"]) {
  scenario(
    `the ${turn} scenario to alter its page gets an unaltered one`,
    async ({ join }) => {
      const gm = await join("Gamemaster");
      expect(gm.viewportSize().width).toBe(1440);
      await gm.setViewportSize({ width: 800, height: 600 });
    },
    IN_SANDBOX,
  );
}

scenario(
  "every tab of a user hears every write, and the user is active until the last one closes",
  async ({ join, secondTab }) => {
    const [first, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    await first.evaluate(() => localStorage.setItem("mark", "here"));
    const tabs = [first, await secondTab(first), await join("Gamemaster")];
    const marks = await Promise.all(tabs.map((tab) => tab.evaluate(() => localStorage.getItem("mark"))));
    expect(marks).toEqual(["here", "here", null]);

    for (const tab of tabs) await listen(tab);
    await rename(first, "Ash");
    for (const tab of tabs) await expect.poll(() => heardBy(tab)).toEqual([["Ash", "Gamemaster"]]);

    for (const tab of tabs.slice(0, 2)) await tab.close();
    await settle(player, tabs[2]);
    expect(await player.evaluate(() => game.users.activeGM?.name)).toBe("Gamemaster");
    await tabs[2].close();
    await player.waitForFunction(() => !game.users.activeGM);
  },
  IN_SANDBOX,
);

scenario(
  "a frozen tab stays connected and catches up when thawed, while its twin plays on",
  async ({ join, secondTab }) => {
    const [frozen, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    const twin = await secondTab(frozen);
    for (const page of [frozen, twin]) await listen(page);
    const thaw = await freeze(frozen);
    await rename(player, "Ash");
    await expect.poll(() => heardBy(twin)).toEqual([["Ash", "Player"]]);
    await thaw();
    await expect.poll(() => heardBy(frozen)).toEqual([["Ash", "Player"]]);
  },
  IN_SANDBOX,
);
