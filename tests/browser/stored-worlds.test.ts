import { expect } from "vitest";
import { readJson } from "../../scripts/files.ts";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import { CULTIST, notices, onCard, PSYKER, provoke, SOLDIER, systemOf, woundsOf } from "../support/party.ts";

const stored = () => readJson("tests/worlds/format-1.json");
const options = { world: stored, sandboxOnly: true };

const contentsOf = (page, names) =>
  page.evaluate(
    (wanted) =>
      Object.fromEntries(
        wanted.map((name) => [name, game.collections.get(name).map((document) => document.toObject())]),
      ),
    names,
  );

const statusesOf = (page, name) =>
  page.evaluate((token) => [...game.scenes.active.tokens.getName(token).actor.statuses].sort(), name);
const cardThatDrew = (page, row) =>
  page.evaluate(
    (wanted) => game.messages.find((card) => card.outcome?.draws?.some((draw) => draw.row === wanted)).id,
    row,
  );

scenario(
  "a world in format 1 opens whole",
  async ({ join }) => {
    const player = await join("Player 2");
    const { Setting: _settings, ...collections } = stored().collections;
    expect(await contentsOf(player, Object.keys(collections))).toMatchObject(collections);

    const gm = await join("Gamemaster");
    const unread = await gm.evaluate(async () => {
      for (const document of [...game.actors, ...game.items])
        await (await document.sheet.render({ force: true })).close({ animate: false });
      const cards = await Promise.all(
        game.messages.filter((message) => message.visible).map((message) => message.renderHTML()),
      );
      return cards.filter((card) => card.textContent.includes(game.i18n.localize("PSYKANA.ui.card.unreadable"))).length;
    });
    expect(unread).toBe(0);
  },
  options,
);

scenario(
  "its cards, answers, timers and sustained powers go on from where they were",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await settle(gm);
    expect(await statusesOf(gm, PSYKER)).toEqual(["stunned", "sustaining"]);
    expect(await statusesOf(gm, "Straggler")).toEqual(["prone"]);

    const stormCard = await cardThatDrew(gm, "ethereal-storm");
    await onCard(gm, stormCard, "apply");
    expect(await woundsOf(gm, PSYKER, SOLDIER, CULTIST)).toEqual([5, 8, 2]);
    await onCard(gm, stormCard, "undo");
    expect(await woundsOf(gm, PSYKER, SOLDIER, CULTIST)).toEqual([12, 14, 9]);

    await scriptDice(gm, { d100: Array(9).fill(99), d10: Array(8).fill(1) });
    await onCard(gm, await cardThatDrew(gm, "warp-ghosts"), "apply", { resolveAll: true });
    expect([(await systemOf(gm, PSYKER)).insanity, (await systemOf(gm, SOLDIER)).insanity]).toEqual([3, 1]);

    const states = await gm.evaluate(async () => {
      const waiting = game.messages.filter((card) => card.state === "waiting");
      for (const card of waiting) await card.apply({ resolveAll: true });
      return waiting.map((card) => card.state);
    });
    expect(new Set(states)).toEqual(new Set(["done"]));

    await scriptDice(gm, { d10: Array(8).fill(1) });
    await gm.evaluate(async () => {
      await game.combat.delete();
      await game.system.api.passTime({ rounds: 10 });
    });
    await settle(gm);
    expect(await statusesOf(gm, PSYKER)).not.toContain("stunned");
    expect(await gm.evaluate(() => loadedDice.rolled.d10.slice(0, 8))).toEqual(Array(8).fill(1));
  },
  options,
);

scenario(
  "a world in a newer format is left untouched, with a message",
  async ({ join, server }) => {
    const before = JSON.stringify(server.dump());
    const gm = await join("Gamemaster");
    await expect.poll(() => notices(gm).allInnerTexts()).toContainEqual(expect.stringContaining("newer Psykana"));
    expect(await provoke(gm, { d10: [9] }, { override: true })).toBeUndefined();
    await gm.evaluate(async (name) => {
      await game.actors.getName(name).update({ "system.corruption": 50 });
      await game.items.contents[0].update({ name: "Renamed" });
      await game.messages.find((card) => card.state === "waiting").apply({ resolveAll: true });
      await game.system.api.catchUp();
    }, PSYKER);
    expect(JSON.stringify(server.dump())).toBe(before);
  },
  {
    sandboxOnly: true,
    world() {
      const world = stored();
      world.settings["psykana.format"] = 1000;
      for (const actor of world.collections.Actor) Object.assign(actor.system, { format: 1000, laterField: "kept" });
      return world;
    },
  },
);
