/* Twelve tokens on a laptop: every card fits the chat log, and a fire is one card a round. */
import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { cardsSeenBy } from "../support/cell.ts";
import { button, heightOf, LAPTOP, poll, setTheme, textOf } from "../support/interface.ts";
import { beginCombat, cardIn, notices, onCard, PSYKER, SOLDIER, stateOf, systemOf } from "../support/party.ts";

const LOG_HEIGHT = 648;

/** The psyker and the soldier, and ten cultists who stand together well away from them. */
function mob({ collections: { Scene } }) {
  const scene = Scene.find(({ active }) => active);
  const cultist = scene.tokens.find(({ name }) => name === "Cultist");
  const party = scene.tokens.filter(({ name }) => [PSYKER, SOLDIER].includes(name));
  const cultists = Array.from({ length: 10 }, (_, nth) => ({
    ...cultist,
    ...{ _id: `Cultist${nth}`.padEnd(16, "x"), name: `Cultist ${nth}`, actorLink: false, hidden: false },
    ...{ x: 1200 + 100 * (nth % 4), y: 200 + 100 * Math.floor(nth / 4) },
  }));
  scene.tokens = [...party.map((token, nth) => ({ ...token, x: 200, y: 200 + 100 * nth })), ...cultists];
}

const manifest = (page, name, options) =>
  page.evaluate(
    async ([psyker, name, options]) => {
      const actor = game.actors.getName(psyker);
      const pack = game.packs.get("psykana.dark-heresy-powers");
      if (!actor.items.getName(name)) {
        const power = await fromUuid(pack.index.getName(name).uuid);
        await actor.createEmbeddedDocuments("Item", [power.toObject()]);
      }
      const targets = [game.scenes.active.tokens.getName("Cultist 5")];
      return (await actor.items.getName(name).manifest({ targets, ...options })).id;
    },
    [PSYKER, name, options],
  );

async function expectToFit(id, name, pages) {
  for (const [user, page] of Object.entries(pages)) {
    expect(await heightOf(cardIn(page, id)), `${name}, as ${user}`).toBeLessThanOrEqual(LOG_HEIGHT);
    for (const theme of ["light", "dark"]) {
      await setTheme(page, theme);
      await screenshot(page, `${name}-${user}-${theme}`);
    }
  }
}

scenario(
  "a peril on twelve tokens fits the log, and Roll NPCs leaves the players their own tests",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster", LAPTOP), await join("Player", LAPTOP)];
    await scriptDice(player, { d10: [9, 8, 8, 8, 8], d100: [80, 50] });
    const id = await manifest(player, "Spasm", { dice: 1 });
    await settle(gm, player);
    for (const page of [gm, player])
      expect(await textOf(cardIn(page, id).locator(".banner"))).toMatch(/Spasm.*Manifests.*Warp Whispers/i);
    await expectToFit(id, "crowd", { gm, player });

    await scriptDice(gm, { d100: [99, 99, 99, 99, 99, 99, 99, 1, 1, 1, 1], d10: Array(20).fill(1) });
    await button(cardIn(gm, id), "Roll NPCs").click();
    await poll(() => textOf(cardIn(gm, id))).toContain("7 failed, 3 passed, 2 to answer");
    const asked = () =>
      gm.evaluate((id) => game.messages.get(id).questions.map(({ actor }) => fromUuidSync(actor).name), id);
    expect([...new Set(await asked())].sort()).toEqual([SOLDIER, PSYKER]);
    await settle(gm, player);
    await expectToFit(id, "crowd-rolled", { gm, player });

    const before = (await asked()).length;
    await scriptDice(player, { d100: [1] });
    await cardIn(player, id).locator(".card-controls button").first().click();
    await poll(async () => (await asked()).length).toBe(before - 1);
  },
  { world: mob },
);

scenario(
  "a fire on ten tokens is one card a round, and one click puts it out",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster", LAPTOP), await join("Player", LAPTOP)];
    await gm.evaluate(async () => {
      const scene = game.scenes.active;
      for (const { actor } of scene.tokens) await actor.update({ "system.wounds": { value: 90, max: 90 } });
    });
    await gm.evaluate(beginCombat);
    await scriptDice(gm, { d10: [5, 5, 3, ...Array(90).fill(8)], d100: Array(90).fill(99) });
    const storm = await manifest(gm, "Fire Storm", { dice: 3, override: true });
    await onCard(gm, storm, "apply", { resolveAll: true });
    const burning = () =>
      gm.evaluate(() => game.scenes.active.tokens.filter(({ actor }) => actor.statuses.has("onFire")).length);
    expect(await burning()).toBe(10);

    const playRound = async () => {
      await gm.evaluate(async () => {
        for (let turn = 0; turn < 12; turn++) {
          await game.combat.nextTurn();
          await game.system.api.catchUp();
        }
      });
      await settle(gm, player);
      const id = (await cardsSeenBy(player)).at(-1);
      await expectToFit(id, "round", { gm, player });
      await onCard(gm, id, "apply", { resolveAll: true });
      return [(await cardsSeenBy(player)).length, await stateOf(gm, id)];
    };
    const wounds = async () => (await systemOf(gm, "Cultist 9")).wounds.value;
    const unburnt = await wounds();
    expect([await playRound(), await playRound()]).toEqual([
      [2, "done"],
      [3, "done"],
    ]);
    // Each round burns for 8, less a Toughness Bonus of 3.
    expect(await wounds()).toBe(unburnt - 10);
    await onCard(gm, (await cardsSeenBy(gm)).at(-1), "undo");
    expect(await wounds()).toBe(unburnt - 5);

    await gm.evaluate(() => game.system.api.overview());
    await button(gm.locator("#psykana-overview"), "End on everyone").first().click();
    await poll(burning).toBe(0);
    expect([(await cardsSeenBy(player)).length, await notices(player).count()]).toEqual([4, 0]);
  },
  { world: mob },
);
