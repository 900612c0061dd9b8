import { expect } from "vitest";
import { readJson } from "../../scripts/files.ts";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import { lastCard, openSheet, powerButton } from "../support/interface.ts";
import { cardIn, CULTIST, notices, onCard, PSYKER, provoke, SOLDIER, systemOf, woundsOf } from "../support/party.ts";

const stored = (format = 1) => readJson(`tests/worlds/format-${format}.json`);
const options = { world: () => stored(), sandboxOnly: true };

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

for (const format of [1, 2, "2-campaign"]) {
  scenario(
    `a world in format ${format} opens whole`,
    async ({ join }) => {
      const player = await join("Player 2");
      // v14 itself moves an ActiveEffect's list of changes, which for an icon is empty.
      const unmoved = (name, value) => (name === "changes" && value.length === 0 ? undefined : value);
      const { Setting: _settings, ...collections } = JSON.parse(JSON.stringify(stored(format).collections, unmoved));
      expect(await contentsOf(player, Object.keys(collections))).toMatchObject(collections);

      const gm = await join("Gamemaster");
      const unread = await gm.evaluate(async () => {
        const oneOfEach = new Map(game.items.map((item) => [item.type, item]));
        for (const document of [...game.actors, ...oneOfEach.values()])
          await (await document.sheet.render({ force: true })).close({ animate: false });
        const cards = await Promise.all(
          game.messages.filter((message) => message.visible).map((message) => message.renderHTML()),
        );
        return cards.filter((card) => card.textContent.includes(game.i18n.localize("PSYKANA.ui.card.unreadable")))
          .length;
      });
      expect(unread).toBe(0);
    },
    { world: () => stored(format), sandboxOnly: true },
  );
}

for (const format of [1, 2]) {
  scenario(
    `its cards, answers, timers and sustained powers go on from where format ${format} left them`,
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
    { world: () => stored(format), sandboxOnly: true },
  );
}

scenario(
  "a stored campaign's shot lands, its critical is undone and its purchase is refunded",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await settle(gm);
    expect(await statusesOf(gm, SOLDIER)).toEqual(["inCover"]);

    // The Dodge fails, and 6 + 3 meets flak 3 and Toughness Bonus 3.
    await scriptDice(gm, { d100: [99], d10: [6] });
    await onCard(gm, await gm.evaluate(() => game.messages.contents.at(-1).id), "apply", { resolveAll: true });
    expect(await woundsOf(gm, PSYKER)).toEqual([9]);

    expect(await systemOf(gm, CULTIST)).toMatchObject({ wounds: { value: 0 }, critical: 5 });
    await onCard(gm, await cardThatDrew(gm, "rending-body-5"), "undo");
    expect(await systemOf(gm, CULTIST)).toMatchObject({ wounds: { value: 9 }, critical: 0, effects: [] });

    const refunded = await gm.evaluate(async () => {
      const recruit = game.actors.getName("Recruit");
      const { id } = recruit.snapshot.system.experienceLog.find(({ name }) => name === "Die Hard");
      const { outcome } = await recruit.perform("refund", { purchase: id });
      return [outcome.amount, recruit.items.some(({ name }) => name === "Die Hard")];
    });
    expect(refunded).toEqual([100, false]);
  },
  { world: () => stored("2-campaign"), sandboxOnly: true },
);

scenario(
  "a player in a format 1 world clicks a power, draws a peril and has it undone",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player")];
    await gm.evaluate(async () => {
      await game.combat.delete();
      await game.system.api.passTime({ rounds: 5 });
    });
    await settle(gm, player);
    const { receipts: _receipts, ...before } = await systemOf(gm, PSYKER);
    await scriptDice(player, { d10: [9, 1, 1, 1], d100: [80, 7], d5: [3] });
    await powerButton(await openSheet(player), "Bio-Lightning").click();
    await player.locator(".action-dialog [type=submit]").click();
    await expect.poll(() => statusesOf(player, PSYKER)).toEqual(["stunned", "sustaining"]);
    expect((await systemOf(player, PSYKER)).corruption).toBe(before.corruption + 1);

    await settle(gm, player);
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => systemOf(player, PSYKER)).toMatchObject(before);
  },
  options,
);

scenario(
  "a finished card of format 1 is drawn with its outcome, and undone",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const id = await gm.evaluate(() => game.messages.find(({ card }) => card.title === "Chameleon").id);
    expect(await gm.evaluate((id) => game.messages.get(id).outcome.success, id)).toBe(true);
    const origins = async () => [...new Set((await systemOf(gm, PSYKER)).effects.map(({ origin }) => origin))];
    const held = await origins();
    await onCard(gm, id, "undo");
    expect([held[0], await origins()]).toEqual(["chameleon", held.slice(1)]);
  },
  options,
);

scenario(
  "a waiting card of format 1 that today's rules do not give says so, and keeps its undo",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const id = await cardThatDrew(gm, "ethereal-storm");
    await onCard(gm, id, "apply");
    await expect.poll(() => cardIn(gm, id).innerText()).toContain("can only be undone");
    expect(await woundsOf(gm, PSYKER, SOLDIER)).toEqual([5, 14]);
    await cardIn(gm, id).getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => woundsOf(gm, PSYKER, SOLDIER)).toEqual([12, 14]);
  },
  {
    sandboxOnly: true,
    world() {
      const world = stored();
      const { system } = world.collections.ChatMessage.find((message) =>
        message.system.outcome?.draws?.some(({ row }) => row === "ethereal-storm"),
      );
      system.lines.push({ kind: "amount", label: "A roll that the rule no longer makes", faces: [77], total: 77 });
      return world;
    },
  },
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
