import { expect } from "vitest";
import { toCardData } from "../../module/engine/card-changes.ts";
import { newCard } from "../../module/rules/core/card/card.ts";
import { ready, scenario, scriptDice, settle } from "../support/browser.ts";
import { button, lastCard, openSheet, poll, powerButton, rowNamed, textOf } from "../support/interface.ts";
import { PSYKER, SOLDIER } from "../support/party.ts";

const QUIET = { d10: [8, 7, 6, 5] };
const cardCount = (page) => page.evaluate(() => game.messages.filter(({ isCard }) => isCard).length);
const statOf = (page, name, stat) =>
  page.evaluate(([name, stat]) => game.actors.getName(name).system[stat], [name, stat]);

scenario(
  "one shift-click rolls, draws a peril and records its corruption, for everyone and for good",
  async ({ join }) => {
    const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
    const sheet = await openSheet(player);
    await scriptDice(player, { d10: [9, 4], d100: [80, 7] });
    await powerButton(sheet, "Chameleon").dblclick({ modifiers: ["Shift"] });
    await lastCard(player).getByText("Warp Burn", { exact: true }).waitFor();
    await settle(player, gm);
    const corruption = await statOf(gm, PSYKER, "corruption");
    expect(corruption).toBe(1);
    await poll(() => sheet.locator('[name="system.corruption"]').inputValue()).toBe(String(corruption));

    await player.reload();
    for (const page of [gm, await ready(player)]) {
      const card = lastCard(page);
      await card.locator(".change.applied", { hasText: `Corruption +${corruption}` }).waitFor();
      expect(await card.locator(".main .face").allInnerTexts()).toEqual(["9", "4"]);
      expect(await card.locator(".main mark").allInnerTexts()).toEqual(["9"]);
      expect(await textOf(card.locator(".main .total"))).toBe("17");
      expect(await card.locator(".warp > header .name").allTextContents()).toEqual(["Perils of the Warp", "Warp Burn"]);
      expect(await cardCount(page)).toBe(1);
    }
    expect(await statOf(player, PSYKER, "corruption")).toBe(corruption);
    expect(await button(lastCard(player), "Undo").count()).toBe(0);

    await button(lastCard(gm), "Undo").dblclick();
    await poll(() => statOf(player, PSYKER, "corruption")).toBe(0);
    await button(lastCard(gm), "Apply again").waitFor();
    await lastCard(gm).locator(".banner").click({ button: "right" });
    await gm.locator("#context-menu").getByText("Apply", { exact: true }).click();
    await poll(() => statOf(player, PSYKER, "corruption")).toBe(corruption);
  },
);

scenario("the dialog charts the odds as they change, and is worked by keyboard", async ({ join }) => {
  const player = await join("Player");
  const sheet = await openSheet(player);
  await powerButton(sheet, "Fire Bolt").press("Enter");
  const dialog = player.locator(".action-dialog");
  const column = (name) => dialog.locator(`[data-odds=${name}] b`).allInnerTexts();
  // Threshold 11 with a Willpower Bonus of 4: the dice must make 7.
  await poll(() => column("success")).toEqual(["40%", "85%", "98%", ">99%"]);
  expect(await column("phenomena")).toEqual(["10%", "19%", "27%", "34%"]);

  await player.keyboard.press("ArrowUp");
  await poll(() => textOf(dialog.locator("tr.selected th"))).toMatch(/^2/);
  await player.keyboard.press("Tab");
  await player.keyboard.type("-");
  await poll(() => button(dialog, "Roll").isDisabled()).toBe(true);
  await player.keyboard.type("2");
  await poll(async () => (await column("success"))[0]).toBe("20%");
  expect(await textOf(dialog.locator(".terms"))).toContain("−2");
  expect(await player.evaluate(() => document.activeElement.name)).toBe("options.modifier");

  await scriptDice(player, QUIET);
  await player.keyboard.press("Enter");
  await poll(() => lastCard(player).locator(".main .face").allInnerTexts()).toEqual(["8", "7"]);
  expect(await textOf(lastCard(player).locator(".main .total"))).toBe("17");
  expect(await dialog.count()).toBe(0);
});

scenario("a refusal disables Roll, and only a GM can override it", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await gm.evaluate((name) => game.actors.getName(name).toggleStatusEffect("seared"), PSYKER);
  await settle(player, gm);
  for (const page of [player, gm]) {
    await powerButton(await openSheet(page, PSYKER), "Chameleon").click();
    expect(await textOf(page.locator(".action-dialog .refusal"))).toContain("soul is seared");
    expect(await button(page.locator(".action-dialog"), "Roll").isDisabled()).toBe(true);
  }
  expect(await player.locator("[name=override]").count()).toBe(0);
  await scriptDice(gm, QUIET);
  await gm.locator("[name=override]").check();
  await button(gm.locator(".action-dialog"), "Roll").click();
  await lastCard(player).getByText("The GM overrode a rule").waitFor();
});

scenario("private, blind and self cards are drawn only for those who may read them", async ({ join }) => {
  const pages = await Promise.all(["Player", "Gamemaster", "Player 2"].map((user) => join(user)));
  const [player] = pages;
  const sheet = await openSheet(player);
  const readers = { gm: [1, 1, 0], blind: [0, 1, 0], self: [1, 1, 0] };
  for (const [index, [mode, expected]] of Object.entries(readers).entries()) {
    await scriptDice(player, QUIET);
    await powerButton(sheet, "Fire Bolt").click();
    await player.locator(".action-dialog [name=mode]").selectOption(mode);
    await button(player.locator(".action-dialog"), "Roll").click();
    await poll(() => cardCount(player)).toBe(index + 1);
    await settle(...pages);
    const id = await player.evaluate(() => game.messages.contents.findLast(({ isCard }) => isCard).id);
    const drawn = () =>
      Promise.all(pages.map((page) => page.locator(`.chat-log [data-message-id="${id}"] .psykana.card`).count()));
    await poll(drawn).toEqual(expected);
  }
  // Of the last, the GM sees only the list of targets, which is the GM's to fill.
  expect(await textOf(lastCard(pages[1]))).toMatch(/^Unknown influence Affected: nobody/i);
});

scenario("each player answers for their own character, and a hidden token leaves no trace", async ({ join }) => {
  const pages = await Promise.all(["Player", "Gamemaster", "Player 2"].map((user) => join(user)));
  const [player, gm, second] = pages;
  await gm.evaluate(() =>
    game.scenes.active.tokens
      .getName("Cultist")
      .update({ hidden: true })
      .then(() => {}),
  );
  await settle(...pages);
  await scriptDice(player, { d10: [9, 4, ...Array(6).fill(10)], d100: [80, 50] });
  await powerButton(await openSheet(player), "Chameleon").click({ modifiers: ["Shift"] });
  const about = (page, name) => lastCard(page).locator(".about", { hasText: name }).locator("visible=true");
  await lastCard(gm).locator(".roster").waitFor();
  await settle(...pages);
  expect(await textOf(lastCard(player))).not.toMatch(/Cultist|Affected/);
  expect(await about(player, PSYKER).locator(".question button").count()).toBe(1);
  expect(await about(second, PSYKER).locator("button").count()).toBe(0);

  await button(lastCard(gm), "Affected: 5 of 5").click();
  await lastCard(gm).getByRole("checkbox", { name: "Cultist" }).uncheck();
  await poll(() => about(gm, "Cultist").count()).toBe(0);
  await scriptDice(second, { d100: [1] });
  await about(second, SOLDIER).locator(".question button").first().click();
  await about(gm, SOLDIER).locator(".total.good").waitFor();

  await scriptDice(gm, { d100: Array(20).fill(99), d10: Array(20).fill(1) });
  const before = await statOf(gm, PSYKER, "corruption");
  await button(lastCard(gm), "Roll all and apply").click();
  await poll(() => statOf(player, PSYKER, "corruption")).toBe(before + 1);
  expect(await statOf(gm, SOLDIER, "corruption")).toBe(0);
});

scenario("a sustained power fills a slot, counts down with the clock and is dropped in one click", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const sheet = await openSheet(player);
  await scriptDice(player, QUIET);
  await powerButton(sheet, "Chameleon").click({ modifiers: ["Shift"] });
  const slot = rowNamed(sheet.locator(".slots"), "Chameleon");
  await poll(() => textOf(slot)).toContain("10 rounds");
  expect(await sheet.locator(".vacant").count()).toBe(3);
  await gm.evaluate(() => game.time.advance(3 * CONFIG.time.roundTime).then(() => {}));
  await poll(() => textOf(slot)).toContain("7 rounds");
  await slot.locator("[data-perform=end]").click();
  await poll(() => sheet.locator(".vacant").count()).toBe(4);
});

scenario("an open sheet is drawn again for what changes it, and for nothing else", async ({ join }) => {
  const [player, gm] = [await join("Player"), await join("Gamemaster")];
  const sheet = await openSheet(player);
  await scriptDice(player, QUIET);
  await powerButton(sheet, "Chameleon").click({ modifiers: ["Shift"] });
  await settle(player, gm);
  await player.evaluate(async () => {
    const { sheet } = game.user.character;
    await sheet.render();
    globalThis.draws = 0;
    Hooks.on("renderPsykanaActorSheet", () => draws++);
    // A timer of the page's own fires after the sheet's, however slow the machine.
    globalThis.afterMove = new Promise((resolve) => Hooks.once("updateToken", () => setTimeout(resolve, 300)));
  });
  await gm.evaluate(async (name) => {
    const token = game.scenes.active.tokens.find(({ actor }) => actor.name === name);
    await token.update({ x: token.x + 1 });
  }, SOLDIER);
  expect(await player.evaluate(() => afterMove.then(() => draws))).toBe(0);

  const before = await textOf(sheet);
  await gm.evaluate(() => game.system.api.passTime({ rounds: 1 }));
  await poll(() => textOf(sheet)).not.toBe(before);
  expect(await player.evaluate(() => draws)).toBe(1);
});

scenario("a player spends overbleed on the card, and the GM adds a selected token", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await scriptDice(player, QUIET);
  await powerButton(await openSheet(player), "Spasm").click();
  await player.getByRole("radio", { name: "4d10" }).check();
  await button(player.locator(".action-dialog"), "Roll").click();
  const question = lastCard(player).locator(".question", { hasText: "Spend up to 4." });
  await question.waitFor();
  await settle(player, gm);
  await question.getByLabel("one more target").fill("2");
  await question.getByLabel("to the test to resist").fill("3");
  await question.getByRole("button").click();
  await player.getByText("That spends 5, but there is only 4 to spend.").waitFor();
  await question.getByLabel("one more target").fill("1");
  await question.getByRole("button").press("Enter");
  await lastCard(player).getByText("Up to 2 targets, −30 to resist").waitFor();
  await poll(() => player.evaluate(() => document.activeElement.matches(".psykana.card"))).toBe(true);

  await gm.evaluate(() => game.scenes.active.tokens.getName("Cultist").object.control());
  await button(lastCard(gm), "Add selected tokens").click();
  await poll(() => textOf(lastCard(player))).toMatch(/Cultist Willpower test at −30 Waiting for the GM/);
});

async function rewriteCard(page, lines) {
  await scriptDice(page, QUIET);
  const { parts } = toCardData({ ...newCard("", {}), title: "Crowd", lines });
  await page.evaluate(async (parts) => {
    const message = await game.actors.getName("Ysolde Marrow").perform("test", { stat: "willpower" });
    await game.system.api.catchUp();
    await message.update({ system: { parts } });
  }, parts);
}

scenario("a crowd is folded, and a card that makes no sense says so", async ({ join }) => {
  const gm = await join("Gamemaster");
  const crowd = Array.from({ length: 500 }, (_, index) => ({
    kind: "section",
    heading: { actor: `Actor.${String(index).padStart(16, "0")}`, title: `Pilgrim ${index}` },
    lines: [{ kind: "text", text: "Prays" }],
  }));
  crowd[7].lines.push({ kind: "text", text: "GM decides: who hears", tone: "gm" });
  await rewriteCard(gm, crowd);
  await lastCard(gm).getByText("GM decides: who hears").waitFor();
  await button(lastCard(gm), "500 affected").waitFor();
  expect(await lastCard(gm).locator(".about").count()).toBe(0);
  await button(lastCard(gm), "500 affected").click();
  await poll(() => lastCard(gm).locator(".about").count()).toBe(500);

  await rewriteCard(gm, [{ kind: "roll", faces: 7 }]);
  await poll(() => textOf(lastCard(gm))).toBe("This card cannot be read.");
});
