import { expect } from "vitest";
import { scriptDice, settle } from "../support/browser.ts";
import { beginCombat } from "../support/party.ts";

/** The demo world, with only one ruleset's scene active. */
export const playing = (sceneName) => (demo) => {
  for (const scene of demo.collections.Scene) scene.active = scene.name === sceneName;
};

export const shows = (locator, text) => expect.poll(() => locator.innerText()).toMatch(new RegExp(text, "i"));

/** A player with their psyker's sheet open. Everything that they do to the system is a click. */
async function seat(page, name, everyone) {
  await page.evaluate(async (actor) => void (await game.actors.getName(actor).sheet.render({ force: true })), name);
  const sheet = page.locator(".application", { has: page.locator(".masthead") });
  const dialog = page.locator(".application", { has: page.locator("footer button[type=submit]") });

  /** A power that is `placed` starts on the targeted token, and Enter puts it down there. */
  async function open(power, target, { placed = false } = {}) {
    await page.evaluate((aimed) => {
      for (const token of canvas.tokens.placeables) token.setTarget(token.name === aimed, { releaseOthers: false });
    }, target);
    await sheet.locator("[data-action=manifest]", { hasText: power }).click();
    if (placed) {
      await page.locator("#scene .token.hovered").first().waitFor();
      await page.keyboard.press("Enter");
    }
    await dialog.waitFor();
  }

  async function roll(d6) {
    await scriptDice(page, { d6 });
    await dialog.locator("button[type=submit]").click();
    await dialog.waitFor({ state: "detached" });
    await settle(...everyone);
  }

  return {
    ...{ page, sheet, dialog, open, roll },
    cast: async (power, target, d6, options?) => (await open(power, target, options), roll(d6)),
    async press(button) {
      await sheet.getByRole("button", { name: button, exact: true }).first().click();
      await settle(...everyone);
    },
  };
}

const unitOn = (page, name) =>
  page.evaluate((wanted) => {
    const actor = game.actors.getName(wanted);
    return {
      ...actor.snapshot.system,
      statuses: [...actor.statuses],
      powers: actor.items.map((item) => item.name),
    };
  }, name);

/** Two players and no GM. Only a GM can activate a scene, so they open it from the navigation. */
export async function sitDownAlone(join, sceneName, ...psykers) {
  const pages = await Promise.all(["Player", "Player 2"].map((user) => join(user)));
  const seats = [];
  for (const [index, page] of pages.entries()) {
    await page.evaluate(async (name) => {
      await game.scenes.find((scene) => scene.name === name && scene.navigation && scene.visible).view();
    }, sceneName);
    const card = (nth = -1) => page.locator("#chat .psykana.card").nth(nth);
    seats.push({
      ...(await seat(page, psykers[index], pages)),
      card,
      async click(button, nth) {
        await card(nth).getByRole("button", { name: button, exact: true }).click();
        await settle(...pages);
      },
    });
  }
  return {
    first: seats[0],
    second: seats[1],
    unit: (name) => unitOn(pages[0], name),
    states: () =>
      pages[1].evaluate(() => game.messages.filter(({ isCard }) => isCard).map(({ system }) => system.state)),
    async gmJoins() {
      pages.push(await join("Gamemaster"));
      await settle(...pages);
      return pages.at(-1);
    },
  };
}

export async function sitDown(join, firstPsyker, secondPsyker) {
  const pages = await Promise.all(["Gamemaster", "Player", "Player 2"].map((user) => join(user)));
  const [gm] = pages;
  const card = (page) => page.locator("#chat .psykana.card").last();
  return {
    gm,
    first: await seat(pages[1], firstPsyker, pages),
    second: await seat(pages[2], secondPsyker, pages),
    card,
    /** Clicks a button on the latest card. */
    async click(page, button) {
      await card(page).getByRole("button", { name: button, exact: true }).click();
      await settle(...pages);
    },
    unit: (name) => unitOn(gm, name),
    async nextRound() {
      const begun = await gm.evaluate(() => Boolean(game.combat));
      await gm.evaluate(begun ? async () => void (await game.combat.nextRound()) : beginCombat);
      await settle(...pages);
    },
    settle: () => settle(...pages),
  };
}
