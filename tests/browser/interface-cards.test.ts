import { expect } from "vitest";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import {
  button,
  drop,
  enter,
  heightOf,
  lastCard,
  openSheet,
  poll,
  powerButton,
  rowNamed,
  textOf,
} from "../support/interface.ts";
import { CULTIST, GUNMAN, onCard, provoke, PSYKER, SOLDIER, storm, systemOf } from "../support/party.ts";

/** What a window 900 px high leaves for the chat log. */
const LOG_HEIGHT = 780;
const target = (page, name) => page.evaluate((who) => game.scenes.active.tokens.getName(who).object.setTarget(), name);

/** Gives the psyker a power that cannot fail, and rolls it. */
async function homebrew(page, consequences) {
  await scriptDice(page, { d10: [5] });
  await page.evaluate(
    async ([name, consequences]) => {
      const data = { name: "Omen", type: "dhPower", system: { threshold: 5, consequences } };
      const [power] = await game.actors.getName(name).createEmbeddedDocuments("Item", [data]);
      await power.manifest({ dice: 1 });
    },
    [PSYKER, consequences],
  );
}

scenario("an area peril fits the log, and an actor's dice stay open once asked for", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const id = await provoke(player, storm());
  await button(lastCard(gm), "Apply").waitFor();
  expect(await heightOf(lastCard(gm))).toBeLessThan(LOG_HEIGHT);
  await poll(() => textOf(lastCard(player).locator(".status"))).toMatch(/^Waiting for the GM$/i);

  const cultist = lastCard(player).locator(".about", { hasText: CULTIST });
  expect(await textOf(cultist)).toBe("Cultist 7 damage Not applied");
  await button(cultist, CULTIST).click();
  await onCard(gm, id, "apply");
  await poll(() => textOf(cultist)).toBe("Cultist Damage 10 7 Energy +10 Toughness Bonus −3 7 damage Applied");
});

scenario("five bolts fit the log, and are dodged one at a time", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await target(player, GUNMAN);
  await scriptDice(player, { d10: [8, 8, 8, 7], d100: [10, 20, 30, 15, 12] });
  await powerButton(await openSheet(player), "Fire Bolt").click();
  await player.locator(".action-dialog").getByText(`Targeting ${GUNMAN}`).waitFor();
  await player.getByRole("radio", { name: "4d10" }).check();
  await button(player.locator(".action-dialog"), "Roll").click();
  await lastCard(gm).getByText("5 of 5 passed").waitFor();
  expect(await textOf(lastCard(gm).locator(".recap"))).toBe("35 Manifests");
  expect(await button(lastCard(gm), "Dodge").count()).toBe(1);
  expect(await button(lastCard(gm), "Take the hit").locator("i").count()).toBe(0);

  await scriptDice(gm, { d10: Array(5).fill(1), d100: Array(10).fill(99) });
  await button(lastCard(gm), "Roll all and apply").click();
  await button(lastCard(gm), "Undo").waitFor();
  expect(await heightOf(lastCard(gm))).toBeLessThan(LOG_HEIGHT);
});

scenario("a caster sees whom the card waits for, and can go on without one who is away", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await gm.evaluate(async () => void (await game.scenes.getName("Imperium").activate()));
  await player.waitForFunction(() => canvas.scene?.name === "Imperium");
  await target(player, "Cult Thug");
  await scriptDice(gm, { d100: [1, 99] });
  const sheet = await openSheet(player, "Corvin Hale, Sanctioned Psyker");
  await powerButton(sheet, "Cinder Bolt").click({ modifiers: ["Shift"] });
  const skips = button(lastCard(player), "Go on without an answer");
  await poll(() => textOf(lastCard(player))).toMatch(/Waiting for Player 2, the GM$/i);
  expect(await skips.count()).toBe(1);
  await skips.click();
  await poll(() => textOf(lastCard(player))).toMatch(/Nobody was online to answer.*Waiting for the GM$/i);
  await button(lastCard(gm), "Decline").click();
  await lastCard(player).locator(".main .total.good").waitFor();

  await sheet.locator("[data-action=addItem][data-type=imperiumPower]").click();
  await poll(() => textOf(rowNamed(player.locator(".picker"), "Ring of Ash Has it"))).toContain("44%");
});

scenario("many choices are a menu", async ({ join }) => {
  const player = await join("Player");
  const options = [1, 2, 3, 4, 5].map((amount) => ({
    name: `Door ${amount}`,
    then: [{ do: "counter", counter: "corruption", amount: String(amount) }],
  }));
  await homebrew(player, [{ do: "choose", text: "Which door?", options }]);
  await lastCard(player).getByLabel("Which door?").selectOption({ label: "Door 4" });
  await button(lastCard(player), "Confirm").click();
  await poll(async () => (await systemOf(player, PSYKER)).corruption).toBe(4);
});

scenario("a card that met a problem is tried again once it is mended", async ({ join }) => {
  const gm = await join("Gamemaster");
  const otherTable = await gm.evaluate(async () => (await RollTable.create({ name: "Omens", formula: "1d2" })).uuid);
  await homebrew(gm, [{ do: "draw", otherTable }]);
  await lastCard(gm).getByText("The table Omens has no rows.").waitFor();
  await gm.evaluate(async () => {
    const row = { type: "text", name: "Crows", range: [1, 2] };
    await game.tables.getName("Omens").createEmbeddedDocuments("TableResult", [row]);
  });
  await button(lastCard(gm), "Try again").click();
  await lastCard(gm).getByText("Crows").waitFor();
  expect(await lastCard(gm).locator(".notice").count()).toBe(0);
});

scenario("a GM lets a refused card through", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await gm.evaluate((name) => game.actors.getName(name).toggleStatusEffect("seared"), PSYKER);
  await settle(player, gm);
  // As when the condition arrives between the player's click and the GM's check.
  await player.evaluate(async () => {
    const { uuid: actor, items } = game.user.character;
    const intent = { ruleset: "dark-heresy", action: "manifest", actor, item: items.getName("Chameleon").id };
    await ChatMessage.create({ type: "card", system: { ...intent, options: { dice: 1 }, state: "new" } });
  });
  await scriptDice(gm, { d10: [8] });
  await button(lastCard(gm), "Do it anyway").click();
  await lastCard(player).getByText("Sustains Chameleon").waitFor();
  expect(await textOf(lastCard(player))).toContain("The GM overrode a rule");
});

scenario(
  "the key that skips the dialog can be another",
  async ({ join }) => {
    const player = await join("Player");
    await player.evaluate(() => void (game.keybindings.actions.get("psykana.skipDialog").editable = [{ key: "KeyQ" }]));
    const sheet = await openSheet(player);
    await powerButton(sheet, "Healer").click({ modifiers: ["Shift"] });
    await player.locator(".action-dialog [data-action=close]").click();
    await poll(() => player.locator(".action-dialog").count()).toBe(0);
    await scriptDice(player, { d10: [8, 7, 6, 5] });
    await player.keyboard.down("q");
    await powerButton(sheet, "Chameleon").click();
    await lastCard(player).getByText("Sustains Chameleon").waitFor();
  },
  { sandboxOnly: true },
);

scenario("a power dropped on its own sheet moves, and is not copied", async ({ join }) => {
  const player = await join("Player");
  const sheet = await openSheet(player);
  const names = () => sheet.locator("[data-action=manifest] .name").allInnerTexts();
  const [first, ...rest] = await names();
  const uuid = await player.evaluate(() => game.user.character.items.getName("Healer").uuid);
  await drop(rowNamed(sheet, first), { type: "Item", uuid });
  await poll(names).toEqual(["Healer", first, ...rest.filter((name) => name !== "Healer")]);
});

scenario("a new character opens for editing, and the picker follows its Psy Rating", async ({ join }) => {
  const gm = await join("Gamemaster");
  await gm.evaluate(async (name) => {
    await Actor.create({ name: "Novice", type: game.actors.getName(name).type }, { renderSheet: true });
  }, SOLDIER);
  const sheet = gm.locator(".application.psykana").first();
  await poll(() => sheet.locator("[data-action=toggleMode]").getAttribute("aria-pressed")).toBe("true");
  await sheet.locator("nav [data-tab=powers]").click();
  await sheet.locator("[data-action=addItem][data-type=dhPower]").click();
  const chance = () => rowNamed(gm.locator(".picker"), "Fire Bolt").locator(".chance b").innerText();
  await poll(chance).toBe("0%");
  await enter(sheet, "system.psyRating", 1);
  // Threshold 11 with a Willpower Bonus of 3: one die must show 8 or more.
  await poll(chance).toBe("30%");
});
