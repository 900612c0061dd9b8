import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { button, lastCard, openSheet, poll } from "../support/interface.ts";

async function choose(page, label) {
  await lastCard(page).getByRole("combobox").selectOption({ label });
  await button(lastCard(page), "Confirm").click();
}

const gain = (page, counter, from) =>
  page.evaluate(
    async ([counter, from]) => {
      await game.user.character.update({ [`system.${counter}`]: from, "system.fate.value": 0 });
      await game.user.character.perform("gain", { counter, amount: "1" });
    },
    [counter, from],
  );

const traitsOf = (page) =>
  page.evaluate(() => game.user.character.items.filter(({ type }) => type === "dhTrait").map(({ name }) => name));

scenario("a player gains a Malignancy, a mutation and a disorder, and gives in to the last", async ({ join }) => {
  const player = await join("Player");
  const before = await traitsOf(player);
  const gained = async () => (await traitsOf(player)).filter((name) => !before.includes(name));

  await scriptDice(player, { d100: [99, 1, 99, 1, 1, 99], d10: [4, 2, 1] });
  await gain(player, "corruption", 29);
  await lastCard(player).getByRole("combobox").waitFor();
  await screenshot(lastCard(player), "mind-mutation-test");
  await lastCard(player).getByRole("button", { name: /^Roll/ }).first().click();
  await poll(gained).toEqual(["Unsteady Limbs"]);
  await choose(player, "Toughness");
  await poll(() => lastCard(player).innerText()).toContain("Choose a second");
  await choose(player, "Agility");
  await poll(gained).toEqual(["Unsteady Limbs", "Knotted Sinews"]);
  await screenshot(lastCard(player), "mind-corruption");

  await gain(player, "insanity", 39);
  await poll(gained).toContain("Phobia");
  await lastCard(player).getByRole("button", { name: /^Roll/ }).first().click();
  await settle(player);

  const sheet = await openSheet(player);
  await sheet.locator("[data-tab=effects]").first().click();
  await button(sheet, "Resist").scrollIntoViewIfNeeded();
  await screenshot(sheet, "mind-sheet");
  await button(sheet, "Resist").click();
  await player.locator(".action-dialog [type=submit]").click();
  await poll(() => player.evaluate(() => [...game.user.character.statuses])).toContain("shaken");
});

scenario("a GM draws on Fear for a creature in a fight, and undoes its Shock", async ({ join }) => {
  const gm = await join("Gamemaster");
  const statuses = () => gm.evaluate(() => [...game.scenes.active.tokens.getName("Cultist").actor.statuses]);
  await scriptDice(gm, { d100: [61], d5: [2] });
  await gm.evaluate(async () => {
    const token = game.scenes.active.tokens.getName("Cultist");
    const combat = await Combat.create({ scene: token.parent.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: token.parent.id }]);
    await combat.startCombat();
    await game.system.api.draw("fear", { actor: token.actor });
  });
  await poll(statuses).toEqual(["frozen"]);
  await screenshot(lastCard(gm), "mind-shock");
  expect(await lastCard(gm).innerText()).toContain("For the encounter");
  await lastCard(gm).getByRole("button", { name: /^Undo/ }).click();
  await poll(statuses).toEqual([]);
});
