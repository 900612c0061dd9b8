import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import {
  button,
  closeWindows,
  lastCard,
  openSheet,
  poll,
  seriousViolations,
  setTheme,
  textOf,
} from "../support/interface.ts";
import { CULTIST, PSYKER, target } from "../support/party.ts";

const cardText = (page) => textOf(lastCard(page));

async function gather(join) {
  const pages = await Promise.all(["Gamemaster", "Player", "Player 2"].map((user) => join(user)));
  for (const page of pages) await page.setViewportSize({ width: 1366, height: 768 });
  const [gm, player, second] = pages;
  /** The player learns a power, and manifests it exactly at its threshold, or this far over. */
  async function manifest(name, dice = {}, over = 0) {
    await scriptDice(player, { ...dice, d10: [5, ...(dice.d10 ?? [])] });
    await player.evaluate(
      async ([name, over]) => {
        const { character } = game.user;
        const [shipped] = await game.packs.get("psykana.dark-heresy-powers").getDocuments({ name });
        const item =
          character.items.getName(name) ?? (await character.createEmbeddedDocuments("Item", [shipped.toObject()]))[0];
        const sustained = character.system.effects.filter(({ root }) => root).length;
        const bonus = Math.floor(character.system.characteristics.willpower / 10) - 4 * sustained;
        await item.manifest({ dice: 1, modifier: item.system.threshold + over - 5 - bonus });
      },
      [name, over],
    );
    await settle(...pages);
  }
  return { gm, player, second, manifest, settled: () => settle(...pages) };
}

async function look(page, name) {
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    await screenshot(page, `${name}-${theme}`);
  }
}

scenario("Dowsing's modifiers are ticked on the card, and its slot takes a new reading", async ({ join }) => {
  const { player, manifest, gm, settled } = await gather(join);
  await manifest("Dowsing");
  await lastCard(player).getByLabel("Well known +10").check();
  await look(player, "offers-dowsing");
  expect(await seriousViolations(player)).toEqual([]);
  await scriptDice(gm, { d100: [1] });
  await button(lastCard(player), "Nearer +5").click();
  await poll(() => cardText(player)).toContain("Modifiers: Well known +10, Nearer +5");

  await manifest("Wall Walk");
  await manifest("Wall of Fire");
  const sheet = await openSheet(player);
  await look(player, "offers-sheet");
  await button(sheet, "Dowse again").first().click();
  await settled();
  expect(await cardText(player)).toContain("What is true of the quarry?");
});

scenario("Sense Presence and Soul Sight tell the psyker and the GM alone", async ({ join }) => {
  const { gm, player, second, manifest } = await gather(join);
  await target(player, CULTIST);
  await manifest("Soul Sight", { d100: [1] });
  for (const page of [player, gm]) expect(await cardText(page)).toMatch(/Wounds: (\d+) of \1/);
  expect(await cardText(second)).not.toContain("Wounds:");
  await look(player, "offers-soul-sight");

  await gm.evaluate((name) => game.scenes.active.tokens.getName(name).update({ hidden: true }), CULTIST);
  await manifest("Sense Presence");
  const others = await gm.evaluate(
    () => game.scenes.active.tokens.filter(({ actor }) => ["person", "beast"].includes(actor.system.kind)).length - 1,
  );
  for (const page of [player, gm]) expect(await cardText(page)).toContain(`Senses ${others} presences`);
  expect(await cardText(second)).not.toContain("Senses");
  await look(player, "offers-sense");
});

scenario("Spasm fires the cultist's gun, and Dominate's order lets it break free", async ({ join }) => {
  const { gm, player, manifest, settled } = await gather(join);
  const cultist = () =>
    gm.evaluate((name) => {
      const { actor } = game.scenes.active.tokens.getName(name);
      const shots = actor.items
        .filter(({ system }) => system.clip?.max)
        .map(({ system: { clip } }) => clip.max - clip.value);
      return { shots, statuses: [...actor.statuses] };
    }, CULTIST);
  await gm.evaluate(
    ([name, near]) => {
      const { tokens } = game.scenes.active;
      return tokens.getName(name).update({ x: tokens.getName(near).x, y: tokens.getName(near).y - 100 });
    },
    [CULTIST, PSYKER],
  );
  await settled();
  await target(player, CULTIST);
  await manifest("Spasm");
  await scriptDice(gm, { d100: [100, 1, 100], d10: [6] });
  await gm.evaluate(() => game.messages.contents.at(-1).apply({ resolveAll: true }));
  await poll(cultist).toEqual({ shots: [1], statuses: ["prone"] });
  await settled();
  await look(gm, "offers-spasm-gm");
  await look(player, "offers-spasm");

  await manifest("Dominate", { d100: [1] });
  await scriptDice(gm, { d100: [100, 1] });
  await gm.evaluate(() => game.messages.contents.at(-1).apply({ resolveAll: true }));
  await settled();
  expect((await cultist()).statuses.toSorted()).toEqual(["controlled", "prone"]);
  await look(player, "offers-dominate");
  await button(await openSheet(player), "Order self-destruction")
    .first()
    .click();
  await settled();
  await closeWindows(player);
  await button(lastCard(gm), "Roll").click();
  await poll(async () => (await cultist()).statuses).toEqual(["prone"]);
});
