/* A player arms a character from the picker, and throws a grenade into a crowd. */
import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { LAPTOP, openSheet, poll, rowNamed, textOf } from "../support/interface.ts";
import { cardIn, linesOf, onCard, PSYKER, stateOf } from "../support/party.ts";

const LOG_HEIGHT = 648;

/** The psyker, and a block of twenty cultists, so badly hurt that a grenade gives them many critical effects. */
function mob({ collections: { Scene } }) {
  const scene = Scene.find(({ active }) => active);
  const named = (wanted) => scene.tokens.find(({ name }) => name === wanted);
  const cultists = Array.from({ length: 20 }, (_, nth) => ({
    ...named("Cultist"),
    ...{ _id: `Cultist${nth}`.padEnd(16, "x"), actorLink: false, hidden: false },
    delta: { system: { wounds: { value: 3 } } },
    ...{ x: 800 + 100 * (nth % 5), y: 400 + 100 * Math.floor(nth / 5) },
  }));
  scene.tokens = [{ ...named(PSYKER), x: 200, y: 500 }, ...cultists];
}

async function clickMap(page, x, y) {
  const box = await page.locator("#scene").boundingBox();
  const zoom = box.width / (await page.evaluate(() => canvas.scene.width));
  await page.mouse.click(box.x + x * zoom, box.y + y * zoom);
}

scenario(
  "a grenade from the picker is placed on twenty tokens, and is one card that fits the chat log",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster", LAPTOP), join("Player", LAPTOP)]);
    const sheet = await openSheet(player);
    await sheet.locator("button[data-tab=combat]").click();
    await sheet.locator("[data-action=addItem][data-type=dhWeapon]").click();
    const picker = player.locator(".psykana.picker");
    await rowNamed(picker, "Boltgun").waitFor();
    await screenshot(player, "weapons-picker");
    await picker.getByRole("searchbox").fill("frag");
    await poll(() => textOf(picker.locator(".row").first())).toMatch(/Blast 4.*2–20.*0\.5.*10/);
    await picker.getByRole("button", { name: "Add Frag Grenade" }).click();
    await picker.locator("[data-action=close]").click();
    await rowNamed(sheet, "Frag Grenade").waitFor();
    await screenshot(player, "weapons-tab");

    await rowNamed(sheet, "Frag Grenade").locator(".lead").click();
    await player.getByText("Frag Grenade: click where it is centred.").waitFor();
    await clickMap(player, 1050, 550);
    for (const page of [gm, player]) await scriptDice(page, { d100: [1] });
    await player.locator(".action-dialog [type=submit]").waitFor();
    await screenshot(player, "weapons-dialog");
    await player.locator(".action-dialog [type=submit]").click();
    const cardId = () =>
      gm.evaluate(() => game.messages.contents.findLast(({ system }) => system.action === "attack")?.id);
    await poll(cardId).toBeDefined();
    const id = await cardId();
    await poll(() => stateOf(gm, id)).toBe("waiting");
    expect((await linesOf(gm, id, "roster"))[0].entries).toHaveLength(20);

    for (const stage of ["waiting", "applied"]) {
      if (stage === "applied") await onCard(gm, id, "apply", { resolveAll: true });
      await settle(gm, player);
      for (const [user, page] of Object.entries({ gm, player })) {
        await screenshot(page, `weapons-grenade-${stage}-${user}`);
        const height = await cardIn(page, id).evaluate(({ offsetHeight }) => offsetHeight);
        expect(height, `${stage}, as ${user}`).toBeLessThanOrEqual(LOG_HEIGHT);
      }
    }

    await player.evaluate((name) => game.actors.getName(name).items.getName("Frag Grenade").sheet.render(true), PSYKER);
    const weight = player.locator("[name='system.weight']");
    await weight.fill("0.75");
    await weight.press("Enter");
    await poll(() =>
      gm.evaluate((name) => game.actors.getName(name).items.getName("Frag Grenade").snapshot.system, PSYKER),
    ).toMatchObject({ weight: 0.75, quantity: 0 });
    await screenshot(player, "weapons-form");
  },
  { world: mob },
);
