import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import {
  closeWindows,
  dialogOf,
  enter,
  LAPTOP,
  lastCard,
  openSheet,
  poll,
  powerButton,
  rowNamed,
  seriousViolations,
  setTheme,
  textOf,
} from "../support/interface.ts";

/** Two users, and one blank character that is the player's. */
function world({ collections: { User } }) {
  const [_id, player] = ["Ishbel0000000000", User.find(({ name }) => name === "Player")];
  return {
    collections: {
      User: User.map((user) => ({ ...user, character: user === player ? _id : null })),
      Actor: [{ _id, name: "Ishbel", type: "dhCharacter", ownership: { [player._id]: 3 } }],
    },
  };
}

const tile = (dialog, name) =>
  dialog.locator(".picks li").filter({ has: dialog.page().getByText(name, { exact: true }) });
const pick = (dialog, name) => tile(dialog, name).locator("label").click();
const showTab = (sheet, name) => sheet.locator("nav.tabs").getByRole("button", { name }).click();

async function confirm(page, name) {
  await dialogOf(page).getByRole("button", { name, exact: true }).click();
  await dialogOf(page).waitFor({ state: "detached" });
}

async function look(page, name, theme = "dark") {
  await setTheme(page, theme);
  await screenshot(page, `campaign-${name}`);
  expect(await seriousViolations(page)).toEqual([]);
}

const ishbel = (page) =>
  page.evaluate(() => {
    const { system, items } = game.actors.getName("Ishbel");
    const powers = items.filter(({ type }) => type === "dhPower").map(({ name }) => name);
    return { wounds: system.wounds.value, psyRating: system.psyRating, powers: powers.sort() };
  });

scenario(
  "a psyker is made, wounded, rested and advanced, and casts her new power, with only the award typed",
  async ({ join }) => {
    const player = await join("Player", LAPTOP);
    let clicks = 0;
    await player.exposeFunction("countClick", () => clicks++);
    await player.evaluate(() => addEventListener("pointerdown", () => globalThis.countClick(), true));

    // No GM is online while she is made. Each characteristic rolls 14, Wounds 3 and Fate 5.
    const sheet = await openSheet(player);
    const dialog = dialogOf(player);
    await look(player, "blank");
    await sheet.getByRole("button", { name: /Create a character/ }).click();
    await pick(dialog, "Psyker");
    await tile(dialog, "Healer").waitFor();
    await look(player, "creation");
    const { y, height } = await dialog.boundingBox();
    expect(y + height).toBeLessThanOrEqual(LAPTOP.viewport.height);
    await scriptDice(player, { d10: [...Array(18).fill(7), 5, 1, 2], d5: [3] });
    await confirm(player, "Roll");
    await poll(() => ishbel(player)).toEqual({ wounds: 11, psyRating: 1, powers: ["Healer", "Precognition"] });
    expect(clicks).toBe(3);
    await poll(() => textOf(lastCard(player))).toContain("with 400 XP to spend");
    await look(player, "made");

    // A ganger hits her in the body for 7 + Strength Bonus 3, less Toughness Bonus 3 and her vest's 2. Her Parry fails.
    const gm = await join("Gamemaster", LAPTOP);
    await scriptDice(gm, { d100: [15, 99], d10: [7] });
    await gm.evaluate(async () => {
      const items = [{ name: "Cleaver", type: "dhWeapon", system: { damage: "1d10 + @sb", primitive: true } }];
      const ganger = await Actor.create({ name: "Ganger", type: "dhCharacter", items });
      const targets = [game.actors.getName("Ishbel")];
      const card = await ganger.perform("attack", { item: ganger.items.getName("Cleaver").id, targets });
      await card.apply({ resolveAll: true });
    });
    await poll(async () => (await ishbel(gm)).wounds).toBe(6);

    await gm.evaluate(async () => void (await game.system.api.overview()));
    await gm.locator('[data-perform="rest"]').click();
    await dialogOf(gm).locator('[name="options.timeUnit"]').selectOption("weeks");
    await confirm(gm, "Rest");
    await poll(async () => (await ishbel(gm)).wounds).toBe(11);
    expect(await gm.evaluate(() => game.time.worldTime)).toBe(7 * 86_400);

    await gm.getByRole("button", { name: "Award experience" }).click();
    await enter(dialogOf(gm), "options.amount", 150);
    await look(gm, "award");
    await confirm(gm, "Award");
    await showTab(sheet, "Advancement");
    await poll(() => textOf(rowNamed(sheet, "Psyker"))).toContain("To spend 550");
    await look(player, "advancement");

    await rowNamed(sheet, "Psy Rating 2").locator(".lead").click();
    await pick(dialog, "Chameleon");
    await poll(() => textOf(dialog.locator(".objections"))).toBe("Minor powers: choose 1 more.");
    expect(await dialog.getByRole("button", { name: "Buy" }).isDisabled()).toBe(true);
    // Threshold 11 less Willpower Bonus 3 is 8 on two dice, which 21 rolls in 100 miss.
    expect(await textOf(tile(dialog, "Touch of Madness").locator(".chance b"))).toBe("79%");
    await pick(dialog, "Lucky");
    await look(player, "psy-rating", "light");
    await confirm(player, "Buy for 200 XP");
    const powers = ["Chameleon", "Healer", "Lucky", "Precognition"];
    await poll(() => ishbel(gm)).toEqual({ wounds: 11, psyRating: 2, powers });

    await showTab(sheet, "Powers");
    await scriptDice(player, { d10: [4, 6] });
    await powerButton(sheet, "Chameleon").click();
    await confirm(player, "Roll");
    await poll(() => textOf(sheet.locator(".pinned"))).toContain("Chameleon");
    await settle(gm, player);
    await look(player, "cast");
    await closeWindows(player);
  },
  { world, sandboxOnly: true },
);

scenario(
  "a player searches for a skill, is refused what she cannot afford, and is refunded after the chat log is cleared",
  async ({ join }) => {
    const player = await join("Player", LAPTOP);
    const sheet = await openSheet(player);
    const dialog = dialogOf(player);
    await sheet.getByRole("button", { name: /Create a character/ }).click();
    await confirm(player, "Roll");
    await showTab(sheet, "Advancement");
    await sheet.getByRole("button", { name: "Buy a skill" }).click();
    await dialog.getByRole("searchbox").fill("medicae");
    await poll(() => dialog.locator(".picks li:visible").count()).toBe(1);
    await pick(dialog, "Medicae");
    await enter(dialog, "options.cost", 500);
    await poll(() => textOf(dialog.locator(".refusal"))).toBe("That costs 500 XP, and Ishbel has 400 to spend.");
    await look(player, "skill");
    await enter(dialog, "options.cost", 150);
    await confirm(player, "Buy for 150 XP");
    await poll(() => textOf(rowNamed(sheet, "Guardsman"))).toContain("To spend 250");

    await player.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
    await sheet.getByRole("button", { name: "Refund Medicae" }).click();
    await look(player, "refund");
    await confirm(player, "Refund");
    await poll(() => textOf(rowNamed(sheet, "Guardsman"))).toContain("To spend 400");
    await poll(() => player.evaluate(() => game.user.character.items.some(({ name }) => name === "Medicae"))).toBe(
      false,
    );
  },
  { world, sandboxOnly: true },
);

scenario(
  "a psyker takes a new discipline instead of rating 4's powers, and the GM cannot undo that once it is refunded",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster", LAPTOP), join("Player", LAPTOP)]);
    await player.evaluate(async () => {
      const psyker = game.user.character;
      await psyker.update({ system: { psyRating: 2, earlierExperience: { earned: 400 } } });
      await psyker.perform("raisePsyRating", { powers: ["Healer", "Torch", "Fire Bolt"] });
    });
    const sheet = await openSheet(player);
    const dialog = dialogOf(player);
    await showTab(sheet, "Advancement");
    await rowNamed(sheet, "Psy Rating 4").locator(".lead").click();
    await pick(dialog, "Chameleon");
    await pick(dialog, "Call Item");
    await poll(() => textOf(dialog.locator(".objections"))).toBe("Powers from known disciplines: choose 2 more.");
    const [list, window] = [await dialog.locator(".picks").last().boundingBox(), await dialog.boundingBox()];
    expect(list.y).toBeLessThan(window.y + window.height / 3);
    await look(player, "rating-4");
    await dialog.getByLabel("Take a new discipline instead").check();
    await pick(dialog, "Inspire");
    await look(player, "new-discipline");
    await confirm(player, "Buy for 200 XP");
    const powers = ["Fire Bolt", "Healer", "Inspire", "Torch"];
    await poll(() => ishbel(gm)).toEqual({ wounds: 10, psyRating: 4, powers });

    await sheet.getByRole("button", { name: "Refund Psy Rating 4" }).click();
    await confirm(player, "Refund");
    await settle(gm, player);
    await gm.locator(".chat-log .psykana.card", { hasText: "Takes up Telepathy" }).getByText("Undo").click();
    await gm.locator("#notifications").getByText("has already been refunded").waitFor();
    expect(await ishbel(gm)).toEqual({ wounds: 10, psyRating: 3, powers: ["Fire Bolt", "Healer", "Torch"] });

    await gm.evaluate(async () => {
      const [career] = await game.packs.get("psykana.dark-heresy-careers").getDocuments({ name: "Psyker" });
      await (await Item.create(career.toObject())).sheet.render({ force: true });
    });
    await look(gm, "career");
  },
  { world, sandboxOnly: true },
);
