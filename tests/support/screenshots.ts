/** `npm run screenshots` plays a short scene in the sandbox and saves the pictures that the docs show. */
import { inRoot } from "../../scripts/files.ts";
import { loadDice } from "./dice.ts";
import { closeWindows, openSheet, rowNamed } from "./interface.ts";
import { CULTIST, GUNMAN } from "./party.ts";
import { launchChromium, serveBuild, Session } from "./session.ts";

const [browser, server] = await Promise.all([launchChromium(), serveBuild(14)]);
const session = new Session(browser, server.url);
const player = await session.join("Player", { viewport: { width: 1280, height: 900 } });
// Tall enough for the whole of a long card.
const gm = await session.join("Gamemaster", { viewport: { width: 1280, height: 1700 } });

async function save(subject, name) {
  await Promise.all([player, gm].map((page) => page.mouse.move(0, 0)));
  await player.waitForTimeout(500);
  await subject.screenshot({ path: inRoot("docs/images", `${name}.png`), animations: "disabled" });
}

const power = (name) => player.locator('[data-action="manifest"]', { hasText: name }).first();
const lastCard = (page) => page.locator(".chat-message").last();

async function manifest(name, dice) {
  await player.evaluate(loadDice, dice);
  const before = await gm.locator(".chat-message").count();
  await power(name).click({ modifiers: ["Shift"] });
  await gm.locator(".chat-message").nth(before).waitFor();
}

await player.evaluate(async () => void (await game.user.character.sheet.render({ force: true })));
const sheet = player.locator(".application.psykana").first();
await manifest("Chameleon", { d10: [4, 6] });
await player.evaluate(() => void game.user.character.sheet.setPosition({ left: 190, top: 70 }));
await save(sheet, "sheet");

await power("Telekinetic Shield").click();
await save(player.locator(".application.psykana").nth(1), "dialog");
await player.keyboard.press("Escape");

await manifest("Precognition", { d10: [7, 9, 3, 5], d100: [81, 7], d5: [2] });
await save(lastCard(player), "card");
await sheet.locator(".tab.active").evaluate((tab) => tab.scrollTo(0, 0));
await save(player, "table");
await gm.evaluate(async () => {
  await game.system.api.passTime({ rounds: 3 });
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
});

await manifest("Telekinetic Shield", { d10: [9, 2, 3, 1, 7, 9], d100: [88, 70, 2] });
await save(lastCard(gm), "gm-card");

await gm.evaluate(async () => void (await game.system.api.overview()));
await save(gm.locator(".application.psykana").first(), "overview");

const dialog = gm.locator(".action-dialog");

// The GM attacks, because only someone who may observe the target sees the odds of harming it.
await closeWindows(gm);
await gm.evaluate(
  async (names) => {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    const [attacker, victim] = names.map((name) => canvas.tokens.placeables.find((token) => token.name === name));
    await victim.actor.update({ "system.wounds.value": 4 });
    victim.setTarget(true);
    await attacker.actor.sheet.render({ force: true });
  },
  [GUNMAN, CULTIST],
);
await rowNamed(gm.locator(".psykana.actor"), "Autogun").locator("[data-perform=attack]").first().click();
await save(dialog, "attack");

await gm.evaluate(loadDice, { d100: [21, 88, 70], d10: [8], d5: [2] });
await dialog.getByRole("button", { name: "Roll", exact: true }).click();
await lastCard(gm).getByRole("button", { name: "Roll all and apply" }).click();
await lastCard(gm).getByText("Critical damage is now").waitFor();
await closeWindows(gm);
await save(lastCard(gm), "critical");

await gm.evaluate(async () => {
  const packed = await game.packs.get("psykana.dark-heresy-characters").getDocuments();
  await Actor.create(packed.find(({ name }) => name === "Lesser Daemon").toObject());
  await Actor.create({ name: "New acolyte", type: "dhCharacter" });
});
await save(await openSheet(gm, "Lesser Daemon"), "adversary");

await closeWindows(gm);
await gm.setViewportSize({ width: 1366, height: 900 });
await (await openSheet(gm, "New acolyte")).getByRole("button", { name: /Create a character/ }).click();
await dialog.locator(".picks label", { has: gm.getByText("Psyker", { exact: true }) }).click();
await dialog.getByText("Healer", { exact: true }).waitFor();
await save(dialog, "creation");

const errors = await session.close();
await Promise.all([browser.close(), server.close()]);
if (errors.length) throw new Error(errors.join("\n"));
