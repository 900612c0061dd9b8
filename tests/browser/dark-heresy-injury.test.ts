import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { cell, expectAccessible, statusesOf } from "../support/cell.ts";
import { lastCard, openSheet, poll, textOf } from "../support/interface.ts";
import { notices, systemOf } from "../support/party.ts";

/** What Foundry does with a number that is typed in a token's first bar. */
const typeInBar = (page, name, value, isDelta = true) =>
  page.evaluate(
    async ([name, value, isDelta]) => {
      await game.scenes.active.tokens.getName(name).actor.modifyTokenAttribute("wounds", value, isDelta, true);
    },
    [name, value, isDelta],
  );

const update = (page, name, changes) =>
  page.evaluate(async ([name, changes]) => void (await game.actors.getName(name).update(changes)), [name, changes]);

scenario(
  "a sum in the token bar is damage or healing, and a total is a correction",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const health = async () => {
      const { wounds, critical } = await systemOf(gm, "Cultist");
      return [wounds.value, critical];
    };
    await typeInBar(gm, "Cultist", 9, false);
    expect(await health()).toEqual([9, 0]);
    await scriptDice(gm, { d5: [1] });
    await typeInBar(gm, "Cultist", -15);
    expect(await textOf(lastCard(gm))).toContain("Sent Sprawling");
    await screenshot(lastCard(gm), "critical-card");
    await typeInBar(gm, "Cultist", 15);
    expect(await health()).toEqual([9, 0]);
    await typeInBar(gm, "Cultist", -25);
    expect(await health()).toEqual([0, 16]);
    await poll(() => statusesOf(gm, "Cultist")).toContain("dead");
    await typeInBar(gm, "Cultist", 5);
    await poll(() => notices(gm).allInnerTexts()).toEqual([expect.stringContaining("dead, and past healing")]);
  },
  { world: cell },
);

scenario(
  "with no GM, a player is killed by another's shot, burns Fate on the card, and undoes it",
  async ({ join }) => {
    const [shooter, player] = [await join("Player"), await join("Player 2")];
    await update(player, "Brannoc", { "system.fate": { value: 0, max: 2 } });
    await scriptDice(shooter, { d100: [15] });
    await scriptDice(player, { d100: [99] });
    await shooter.evaluate(async () => {
      const actor = game.user.character;
      const system = { weaponClass: "pistol", damage: "25", type: "energy", range: 30 };
      const [gun] = await actor.createEmbeddedDocuments("Item", [{ name: "Hand cannon", type: "dhWeapon", system }]);
      await actor.perform("attack", { item: gun.id, targets: [game.actors.getName("Brannoc")] });
    });
    const press = (name) => lastCard(player).getByRole("button", { name }).click();
    await press("Dodge");
    await press(/^Accept/);
    await poll(() => statusesOf(player, "Brannoc")).toContain("dead");
    await lastCard(player)
      .getByRole("button", { name: /^Burn a point/ })
      .waitFor();
    await screenshot(lastCard(player), "burn-fate-card");
    await press(/^Burn a point/);
    await poll(() => statusesOf(player, "Brannoc")).toEqual(["unconscious"]);
    expect((await systemOf(player, "Brannoc")).fate).toEqual({ value: 0, max: 1 });
    await settle(shooter, player);
    await press(/^Undo/);
    await poll(() => systemOf(player, "Brannoc")).toMatchObject({ fate: { max: 2 }, critical: 0, effects: [] });
  },
  { world: cell },
);

scenario(
  "a player puts out a fire and spends Fate from the sheet, and the GM refreshes it",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player 2")];
    await update(gm, "Brannoc", { "system.fate": { value: 2, max: 2 }, "system.wounds.value": 3 });
    await gm.evaluate(async () => void (await game.actors.getName("Brannoc").toggleStatusEffect("onFire")));
    const sheet = await openSheet(player);
    const dialog = player.locator(".application.psykana").nth(1);
    await sheet.getByRole("button", { name: "Put out the fire" }).waitFor();
    await expectAccessible(player, ".psykana.actor .window-content", (theme) => screenshot(sheet, `alight-${theme}`));
    for (const page of [gm, player]) await scriptDice(page, { d100: [10], d5: [4] });
    await sheet.getByRole("button", { name: "Put out the fire" }).click();
    await dialog.locator("button[type=submit]").click();
    await poll(() => statusesOf(player, "Brannoc")).toEqual(["prone"]);

    await sheet.getByRole("button", { name: "Spend Fate" }).click();
    await dialog.locator("button[type=submit]").waitFor();
    await screenshot(dialog, "spend-fate");
    await dialog.locator("button[type=submit]").click();
    await poll(() => systemOf(player, "Brannoc")).toMatchObject({ wounds: { value: 7 }, fate: { value: 1 } });

    await gm.evaluate(async () => void (await game.system.api.overview()));
    await gm.getByRole("button", { name: "Refresh Fate" }).click();
    await poll(() => systemOf(player, "Brannoc")).toMatchObject({ fate: { value: 2 } });
  },
  { world: cell },
);
