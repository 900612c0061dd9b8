import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { cell, expectAccessible, lastCard as storedCard } from "../support/cell.ts";
import { dialogOf, lastCard, openSheet, poll, rowNamed, textOf } from "../support/interface.ts";
import { notices } from "../support/party.ts";

const give = (gm, name, ...identifiers) =>
  gm.evaluate(
    async ([name, identifiers]) => {
      const packs = ["equipment", "skills"].map((pack) => game.packs.get(`psykana.dark-heresy-${pack}`).getDocuments());
      const items = (await Promise.all(packs)).flat().filter(({ system }) => identifiers.includes(system.identifier));
      const sources = items.map((item) => item.toObject());
      await game.actors.getName(name).createEmbeddedDocuments("Item", sources);
    },
    [name, identifiers],
  );

const target = (page, ...names) =>
  page.evaluate((names) => {
    for (const token of canvas.tokens.placeables) token.setTarget(names.includes(token.name), { releaseOthers: false });
  }, names);

async function weaponOn(sheet, name) {
  const tab = sheet.locator('nav [data-tab="combat"]');
  if (await tab.count()) await tab.click();
  return rowNamed(sheet, name).locator("[data-perform=attack]").first();
}

const oddsIn = (dialog) => dialog.locator("tr.selected [data-odds]").allInnerTexts();

scenario(
  "a player sets up an attack in the dialog, and a shot with a Dodge and a critical is one click for each person",
  async ({ join }) => {
    const [gm, player, defender] = [await join("Gamemaster"), await join("Player"), await join("Player 2")];
    await give(gm, "Ysolde", "laspistol", "sword", "two-weapon-wielder", "swift-attack", "lightning-attack");
    await gm.evaluate(async () => {
      await game.actors.getName("Brannoc").update({ "system.wounds.value": 2 });
      await game.actors.getName("Cultist").toggleStatusEffect("prone");
    });
    await settle(gm, player, defender);
    const sheet = await openSheet(player);
    const pistol = await weaponOn(sheet, "Laspistol");

    await target(player, "Cultist", "Brannoc");
    await pistol.click({ modifiers: ["Shift"] });
    await notices(player).filter({ hasText: "takes one target, and 2 are targeted" }).waitFor();

    await target(player, "Cultist");
    await pistol.click();
    const dialog = dialogOf(player);
    // Point blank +30 and prone −10. The player may not observe the Cultist, so there are no odds of harm.
    await poll(() => oddsIn(dialog)).toEqual(["50%", "<1%"]);
    await dialog.getByLabel("Target prone").uncheck();
    await poll(() => oddsIn(dialog)).toEqual(["60%", "<1%"]);
    await dialog.getByLabel("Darkness").check();
    await poll(() => oddsIn(dialog)).toEqual(["30%", "<1%"]);
    await expectAccessible(player, ".action-dialog", (theme) => screenshot(dialog, `attack-dialog-${theme}`));
    await player.keyboard.press("Escape");

    await target(gm, "Brannoc");
    await (await weaponOn(await openSheet(gm, "Ysolde"), "Sword")).click();
    await poll(() => oddsIn(dialogOf(gm))).toEqual(["30%", "30%", "24%"]);
    await screenshot(dialogOf(gm), "attack-dialog-melee");

    await target(player, "Brannoc");
    await scriptDice(player, { d100: [4] });
    await scriptDice(defender, { d100: [99] });
    await scriptDice(gm, { d10: [4] });
    await (await weaponOn(await openSheet(player), "Laspistol")).click({ modifiers: ["Shift"] });
    await lastCard(defender).getByRole("button", { name: "Dodge" }).click();
    await settle(gm, player, defender);
    await lastCard(gm).getByRole("button", { name: /Apply/ }).first().click();
    await settle(gm, player, defender);
    const critical = await gm.evaluate(() => game.actors.getName("Brannoc").system.critical);
    await screenshot(lastCard(gm), "attack-card");
    expect([critical, (await storedCard(gm)).state]).toEqual([1, "done"]);
  },
  { world: cell },
);

scenario(
  "the GM attacks with eight selected mooks on one card, and a player cannot",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player")];
    await give(gm, "Cultist", "autopistol");
    await give(gm, "Ysolde", "autopistol");
    const sheetId = await gm.evaluate(async () => {
      const actor = game.actors.getName("Cultist");
      const mook = (_, nth) => ({ name: "Mook", actorId: actor.id, actorLink: false, x: 200 + 100 * nth, y: 900 });
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", Array.from({ length: 8 }, mook));
      await tokens[7].actor.items.getName("Autopistol").update({ "system.jammed": true });
      for (const token of tokens) token.object.control({ releaseOthers: false });
      return (await tokens[0].actor.sheet.render({ force: true })).id;
    });
    await target(gm, "Ysolde", "Brannoc");
    await (await weaponOn(gm.locator(`[id="${sheetId}"]`), "Autopistol")).click();
    const dialog = dialogOf(gm);
    await dialog.getByText(/cannot attack.*jammed/).waitFor();
    await screenshot(dialog, "attack-dialog-squad");
    await scriptDice(gm, { d100: [4, 4, 4, 4, 90, 90, 90] });
    await dialog.locator("[type=submit]").click();
    await lastCard(player).getByRole("button", { name: "Dodge" }).first().waitFor();
    await settle(gm, player);
    await screenshot(lastCard(gm), "attack-squad-gm");
    await screenshot(lastCard(player), "attack-squad-player");
    const clips = await gm.evaluate(() =>
      canvas.tokens.controlled.map(({ actor }) => actor.items.getName("Autopistol").system.clip.value),
    );
    expect([clips, (await storedCard(gm)).outcome.hits]).toEqual([[17, 17, 17, 17, 17, 17, 17, 18], 4]);
    expect(await textOf(lastCard(gm))).toMatch(/cannot attack/);
    expect((await lastCard(gm).boundingBox()).height).toBeLessThan(600);

    await player.evaluate(async () => {
      const actor = game.user.character;
      const actors = [game.actors.getName("Cultist")];
      await actor.perform("attack", { item: actor.items.getName("Autopistol").id, actors });
    });
    await notices(player).filter({ hasText: "Cultist" }).waitFor();
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);
  },
  { world: cell },
);
