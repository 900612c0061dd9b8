/* A shipped adversary is run from its compact sheet, and its aura is found from the scene. */
import { expect } from "vitest";
import { scenario, screenshot } from "../support/browser.ts";
import { cell, expectAccessible } from "../support/cell.ts";
import { openSheet, poll, rowNamed, textOf } from "../support/interface.ts";

const recruit = (gm, name) =>
  gm.evaluate(async (name) => {
    const actors = await game.packs.get("psykana.dark-heresy-characters").getDocuments();
    return (await Actor.create(actors.find((actor) => actor.name === name).toObject())).id;
  }, name);

scenario(
  "a stat block fits one screen, takes and leaves cover, and switches to the full sheet and back",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    for (const name of ["Cult Assassin", "Unsanctioned Wyrd", "Lesser Daemon"]) {
      await recruit(gm, name);
      const sheet = await openSheet(gm, name);
      const overflow = ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight;
      await expectAccessible(gm, `[id="${await sheet.getAttribute("id")}"] .pages`, (theme) =>
        screenshot(sheet, `stat-block-${name.split(" ")[1].toLowerCase()}-${theme}`),
      );
      expect(await sheet.locator(".stat-block").evaluate(overflow)).toBe(0);
    }
    const sheet = await openSheet(gm, "Lesser Daemon");
    const block = sheet.locator(".stat-block");
    expect(await sheet.locator("nav.tabs").count()).toBe(0);

    await block.getByRole("button", { name: "Take cover" }).click();
    const dialog = gm.locator(".application").filter({ has: gm.locator("[name$=coverPreset]") });
    await dialog.locator("[name$=coverPreset]").selectOption("barricade");
    await screenshot(dialog, "cover-dialog");
    await dialog.getByRole("button", { name: "Take cover" }).click();
    await poll(() => textOf(rowNamed(block, "Barricade").locator("dd"))).toBe("12");
    await screenshot(gm, "stat-block-in-cover");
    await block.getByRole("button", { name: "Leave cover" }).click();
    await poll(() => rowNamed(block, "Barricade").count()).toBe(0);

    const chosen = () => gm.evaluate(() => game.actors.getName("Lesser Daemon").system.compactSheet);
    await sheet.getByRole("button", { name: "Compact sheet" }).click();
    await poll(() => sheet.locator("nav.tabs").count()).toBe(1);
    expect(await chosen()).toBe(false);
    await sheet.getByRole("button", { name: "Compact sheet" }).click();
    await poll(() => rowNamed(block, "Warp Instability").count()).toBe(1);
    expect(await chosen()).toBe(true);
  },
  { world: cell },
);

scenario(
  "an unlinked daemon's presence reaches a player's sheet only while its token is near and seen",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player")];
    const actorId = await recruit(gm, "Lesser Daemon");
    await gm.evaluate(async (actorId) => {
      const scene = game.scenes.active;
      await scene.tokens.getName("Ysolde").update({ disposition: 1 });
      const token = { name: "Daemon", actorId, actorLink: false, disposition: -1, hidden: true, x: 200, y: 300 };
      await scene.createEmbeddedDocuments("Token", [token]);
    }, actorId);
    const edit = (changes) =>
      gm.evaluate(async (changes) => void (await game.scenes.active.tokens.getName("Daemon").update(changes)), changes);
    const sheet = await openSheet(player);
    const willpower = () => textOf(sheet.locator(".stat[aria-label^=Willpower] b"));

    expect(await willpower()).toBe("40");
    await edit({ hidden: false });
    await poll(willpower).toBe("30");
    await edit({ x: 1900 });
    await poll(willpower).toBe("40");
  },
  { world: cell },
);
