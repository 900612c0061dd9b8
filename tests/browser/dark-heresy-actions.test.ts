import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { button, lastCard, openSheet, poll, rowNamed, seriousViolations, textOf } from "../support/interface.ts";

const dialog = (page) => page.locator(".action-dialog");
const statusesOf = (page, name) => poll(() => page.evaluate((held) => [...game.actors.getName(held).statuses], name));

/** A player's gunner and a thug, made from nothing, two squares apart in a combat. */
const muster = (gm) =>
  gm.evaluate(async () => {
    const scene = game.scenes.active;
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => id),
    );
    const system = { weaponClass: "basicWeapon", range: 12, fullAuto: 6, clip: { value: 30, max: 30 } };
    const items = [{ name: "Stubber", type: "dhWeapon", system }];
    const ownership = { [game.users.getName("Player").id]: 3 };
    const gunner = await Actor.create({ name: "Gunner", type: "dhCharacter", ownership, items });
    const thug = await Actor.create({ name: "Thug", type: "dhCharacter" });
    const placed = [gunner, thug].map(({ id, name }, nth) => {
      return { name, actorId: id, actorLink: true, x: 700 + 200 * nth, y: 600, disposition: nth ? -1 : 1 };
    });
    const tokens = await scene.createEmbeddedDocuments("Token", placed);
    const combatants = tokens.map(({ id, actorId }, nth) => {
      return { tokenId: id, actorId, sceneId: scene.id, initiative: 10 - nth };
    });
    await (await Combat.create({ scene: scene.id, active: true, combatants })).startCombat();
  });

async function table(join) {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  await muster(gm);
  await settle(gm, player);
  return { gm, player, sheet: await openSheet(player, "Gunner") };
}

async function clickAt(page, x, y) {
  const box = await page.locator("#scene").boundingBox();
  const zoom = box.width / (await page.evaluate(() => canvas.scene.width));
  await page.mouse.click(box.x + x * zoom, box.y + y * zoom);
}

scenario("the more agile wins a tie in initiative, and nothing shows by how much", async ({ join }) => {
  const { gm, player } = await table(join);
  const roll = async (agilities) => {
    await scriptDice(gm, { d10: [5, 5] });
    await gm.evaluate(async (given) => {
      for (const [name, agility] of Object.entries(given))
        await game.actors.getName(name).update({ "system.characteristics.agility": agility });
      await game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id));
    }, agilities);
    await settle(gm, player);
    return player.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  };
  expect(await roll({ Gunner: 31, Thug: 38 })).toEqual(["Thug 8", "Gunner 8"]);
  // It is still the gunner's turn, which its player may end. The thug's comes next.
  await player.evaluate(async () => void (await game.combat.nextTurn()));
  await expect(player.evaluate(() => game.combat.nextTurn())).rejects.toThrow("lacks permission");
  expect(await roll({ Gunner: 39 })).toEqual(["Gunner 8", "Thug 8"]);
  expect(await player.evaluate(() => game.messages.contents.at(-1).rolls[0].formula)).toBe("1d10 + 3");
});

scenario("a player aims, is warned of the time, and grapples a stranger", async ({ join }) => {
  const { gm, player, sheet } = await table(join);
  await screenshot(sheet, "actions-panel");
  expect(await seriousViolations(player)).toEqual([]);
  await button(sheet, "Aim").click();
  await screenshot(dialog(player), "actions-aim");
  await button(dialog(player), "Do it").click();
  await poll(() => textOf(sheet)).toContain("Half Action left · 1 reaction");

  await button(sheet, "Knock down").click();
  await poll(() => textOf(dialog(player))).toContain("Target one foe first.");
  await player.evaluate(() => canvas.scene.tokens.getName("Thug").object.setTarget(true));
  await poll(() => dialog(player).locator("[data-odds]").allInnerTexts()).toEqual(["30%"]);
  await screenshot(dialog(player), "actions-knock-down");
  await player.keyboard.press("Escape");
  await poll(() => dialog(player).count()).toBe(0);

  await openSheet(player, "Gunner");
  await button(sheet, "Grapple").click();
  await poll(() => textOf(dialog(player))).toContain("Only a Half Action is left");
  await scriptDice(player, { d100: [40] });
  await button(dialog(player), "Roll").click();
  await button(lastCard(gm), "Let it happen").click();
  await button(lastCard(gm), "Apply").click();
  await statusesOf(gm, "Thug").toEqual(["grappled"]);
  await poll(() => button(sheet, "Let go").count()).toBe(1);
  await screenshot(player, "actions-grapple");
});

scenario("suppressing fire pins until a test at the turn's end, and overwatch fires by one click", async ({ join }) => {
  const { gm, player, sheet } = await table(join);
  await button(rowNamed(sheet, "Stubber"), "Suppressing fire").click();
  await poll(() => sheet.getAttribute("class")).toContain("minimized");
  await clickAt(player, 1150, 650);
  await screenshot(dialog(player), "actions-suppress-dialog");
  await scriptDice(player, { d100: [50] });
  await button(dialog(player), "Roll").click();
  await poll(() => textOf(lastCard(gm))).toContain("Pinning");
  await scriptDice(gm, { d100: [11, 30] });
  await button(lastCard(gm), "Roll").click();
  await screenshot(gm, "actions-suppress-card");
  await button(lastCard(gm), "Apply").click();
  await statusesOf(gm, "Thug").toEqual(["pinned"]);

  for (let turn = 0; turn < 2; turn++) await gm.evaluate(async () => void (await game.combat.nextTurn()));
  await button(lastCard(gm), "Roll under fire").click();
  await statusesOf(gm, "Thug").toEqual([]);

  await button(rowNamed(sheet, "Stubber"), "Overwatch").click();
  await poll(() => sheet.getAttribute("class")).toContain("minimized");
  await clickAt(player, 1150, 650);
  await button(dialog(player), "Do it").click();
  await poll(() => gm.locator("#scene .shape svg[data-size='1200']").count()).toBe(1);
  await screenshot(gm, "actions-overwatch");
  await player.evaluate(() => canvas.scene.tokens.getName("Thug").object.setTarget(true));
  await scriptDice(player, { d100: [90] });
  await button(sheet, "Fire from overwatch").click();
  // Point blank is +30.
  await poll(() => textOf(lastCard(player))).toMatch(/90 Target 40/);
  await poll(() => gm.locator("#scene .shape svg").count()).toBe(0);
});
