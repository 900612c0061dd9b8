/* Assumptions about documents that the installation check cannot try: they need a second user, the clock or a reload. */
import { expect } from "vitest";
import { ready, scenario, scriptDice, settle } from "../support/browser.ts";
import { cast, inCell, statusesOf } from "../support/cell.ts";
import { openSheet } from "../support/interface.ts";
import { cardIn, CULTIST, GUNMAN, onCard, provoke, PSYKER, SOLDIER, storm, woundsOf } from "../support/party.ts";

scenario("start-up and a first card use nothing deprecated", async ({ join }) => {
  const gm = await join("Gamemaster");
  const deprecations = [];
  gm.on("console", (message) => /Deprecated since/.test(message.text()) && deprecations.push(message.text()));
  await gm.reload();
  await openSheet(await ready(gm), PSYKER);
  await provoke(gm, { d10: [1] });
  expect(deprecations).toEqual([]);
});

scenario(
  "a card is redrawn when only its data changes, and every client knows who wrote it last",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    await scriptDice(player, { d10: [8] });
    const id = await cast(player, "Daze", { at: ["Brannoc"] });
    await settle(gm, player);
    const writer = (page) =>
      page.evaluate((id) => game.users.get(game.messages.get(id)._stats.lastModifiedBy).name, id);
    expect([await writer(gm), await writer(player)]).toEqual(["Gamemaster", "Gamemaster"]);

    const drawn = () => cardIn(player, id).locator(".card").innerHTML();
    const before = await drawn();
    await onCard(gm, id, "apply");
    await expect.poll(drawn).not.toBe(before);
  },
  inCell,
);

scenario(
  "a reply is never shown or announced",
  async ({ join }) => {
    const [player, other] = await Promise.all([join("Player"), join("Player 2")]);
    await scriptDice(player, { d10: [8] });
    const id = await cast(player, "Gaze", { at: ["Brannoc"] });
    await settle(player, other);
    await cardIn(player, id).waitFor({ state: "attached" });
    await player.evaluate(() => {
      globalThis.announced = [];
      ui.chat.notify = ({ type }) => globalThis.announced.push(type);
    });
    await other.evaluate((id) => game.messages.get(id).retry(), id);
    await player.waitForFunction(() => game.messages.some(({ type }) => type === "reply"));
    for (const page of [player, other]) {
      const reply = await page.evaluate(() => game.messages.find(({ type }) => type === "reply").toObject());
      expect(reply.sound).toBeFalsy();
      expect(await page.locator(`[data-message-id="${reply._id}"]`).count()).toBe(0);
    }
    expect(await player.evaluate(() => globalThis.announced)).not.toContain("reply");
  },
  inCell,
);

scenario(
  "a card goes to the readers of its own mode, whichever the chat log has chosen",
  async ({ join, generation }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    const chosen = generation >= 14 ? ["messageMode", "gm"] : ["rollMode", "gmroll"];
    await player.evaluate(([name, mode]) => game.settings.set("core", name, mode), chosen);
    const audiences = [];
    for (const mode of [undefined, "public", "blind", "self"]) {
      await scriptDice(player, { d10: [1] });
      const id = await cast(player, "Spark", { mode });
      await settle(gm, player);
      const read = (id) => {
        const { whisper, blind } = game.messages.get(id);
        return [whisper.map((user) => game.users.get(user).name), blind];
      };
      audiences.push(await gm.evaluate(read, id));
    }
    expect(audiences).toEqual([
      [["Gamemaster"], false],
      [[], false],
      [["Gamemaster"], true],
      [["Player"], false],
    ]);
  },
  inCell,
);

scenario(
  "a card goes on when Dice So Nice never reports its dice",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(() => void (game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) }));
    await scriptDice(gm, { d10: [8] });
    await cast(gm, "Ward");
    expect(await statusesOf(gm, "Ysolde")).toEqual(["sustaining"]);
  },
  inCell,
);

scenario("one update changes an unlinked token's actor and an item that it inherits", async ({ join }) => {
  const gm = await join("Gamemaster");
  const clip = await gm.evaluate(async (name) => {
    const gun = game.actors.getName(name).items.getName("Autogun");
    await gun.update({ "system.clip.value": 1 });
    await game.scenes.active.tokens.getName(name).update({ actorLink: false });
    return gun.system.clip.max;
  }, GUNMAN);
  const read = () =>
    gm.evaluate((name) => {
      const { actor, baseActor, _source } = game.scenes.active.tokens.getName(name);
      const rounds = ({ items }) => items.find((item) => item.name === "Autogun").system.clip.value;
      const records = Object.values(_source.delta?.system?.records ?? {});
      const receipts = records.filter((record) => record.includes('"receipts"'));
      return { base: rounds(baseActor), token: rounds(actor), rules: rounds(actor.snapshot), cards: receipts.length };
    }, GUNMAN);
  expect(await read()).toEqual({ base: 1, token: 1, rules: 1, cards: 0 });

  const id = await gm.evaluate(async (name) => {
    const { actor } = game.scenes.active.tokens.getName(name);
    return (await actor.perform("reload", { item: actor.items.getName("Autogun").id })).id;
  }, GUNMAN);
  expect(await read()).toEqual({ base: 1, token: clip, rules: clip, cards: 1 });
  await gm.reload();
  await ready(gm);
  expect(await read()).toEqual({ base: 1, token: clip, rules: clip, cards: 1 });
  await onCard(gm, id, "undo");
  expect(await read()).toEqual({ base: 1, token: 1, rules: 1, cards: 0 });
});

scenario(
  "a player who ends the round moves the clock, and the turn is no later than the system waits for it",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    const start = await gm.evaluate(async () => {
      const { id: sceneId, tokens } = game.scenes.active;
      const { id: tokenId, actorId } = tokens.getName("Ysolde");
      const combat = await Combat.create({ scene: sceneId, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ sceneId, tokenId, actorId, initiative: 5 }]);
      await combat.startCombat();
      Hooks.once("updateWorldTime", () => setTimeout(() => (globalThis.roundAtTick = combat.round), 400));
      return game.time.worldTime;
    });
    await settle(gm, player);
    await player.evaluate(async () => void (await game.combats.contents[0].nextTurn()));
    await expect.poll(() => gm.evaluate(() => globalThis.roundAtTick)).toBe(2);
    expect(await gm.evaluate(() => game.time.worldTime - CONFIG.time.roundTime)).toBe(start);
  },
  inCell,
);

scenario("a module's veto on one actor of a batch spares only that actor, until it is lifted", async ({ join }) => {
  const gm = await join("Gamemaster");
  const id = await provoke(gm, storm());
  const veto = await gm.evaluate((name) => Hooks.on("preUpdateActor", (actor) => actor.name !== name), CULTIST);
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, SOLDIER, CULTIST)).toEqual([8, 9]);
  await gm.evaluate((hook) => Hooks.off("preUpdateActor", hook), veto);
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, SOLDIER, CULTIST)).toEqual([8, 2]);
});
