/** `npm run screenshots` plays a short scene in the sandbox and saves the pictures that the docs show. */
import { inRoot } from "../../scripts/files.ts";
import { loadDice } from "./dice.ts";
import { launchChromium, serveBuild, Session } from "./session.ts";

const [browser, server] = await Promise.all([launchChromium(), serveBuild(14)]);
const session = new Session(browser, server.url);
const player = await session.join("Player", { viewport: { width: 1280, height: 900 } });
// Tall enough for the whole of a long card.
const gm = await session.join("Gamemaster", { viewport: { width: 1280, height: 1700 } });

async function save(subject, name) {
  await player.mouse.move(0, 0);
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

const errors = await session.close();
await Promise.all([browser.close(), server.close()]);
if (errors.length) throw new Error(errors.join("\n"));
