/* Faults that users of other systems report. docs/testing.md names the tests that cover the other kinds. */
import { expect } from "vitest";
import { rolledDice, scenario, scriptDice, settle } from "../support/browser.ts";
import { cast, cell, statusesOf } from "../support/cell.ts";
import { drop, lastCard, openSheet, poll, powerButton, rowNamed, textOf } from "../support/interface.ts";
import { onCard, provoke, PSYKER, storm, systemOf } from "../support/party.ts";

const USERS = ["Gamemaster", "Player", "Player 2"];

scenario("the card's threshold and modifiers are those behind the sheet's odds", async ({ join }) => {
  const player = await join("Player");
  const sheet = await openSheet(player);
  await scriptDice(player, { d10: [8, 7, 2, 2, 3, 4] });
  await powerButton(sheet, "Chameleon").click({ modifiers: ["Shift"] });
  // Sustaining costs 4, so four dice must make all of Fire Bolt's 11: 210 of 10,000 throws do not.
  await poll(() => rowNamed(sheet, "Fire Bolt").locator(".chance b, .risk b").allInnerTexts()).toEqual(["98%", "34%"]);
  await player.evaluate(() => game.scenes.active.tokens.getName("Cultist").object.setTarget());
  await powerButton(sheet, "Fire Bolt").click({ modifiers: ["Shift"] });
  await poll(() => textOf(lastCard(player).locator(".main"))).toMatch(
    /2 2 3 4 11 Threshold 11 Willpower Bonus ?\+4 Sustaining 1 power ?−4 Manifests/i,
  );
});

scenario("a Psyniscience test brings no phenomena, whatever it rolls", async ({ join }) => {
  const player = await join("Player");
  for (const face of [9, 99, 100]) {
    await scriptDice(player, { d100: [face] });
    const outcome = await player.evaluate(async () => {
      const actor = game.user.character;
      return (await actor.perform("skill", { item: actor.items.getName("Psyniscience").id })).outcome;
    });
    expect([outcome.draws, (await rolledDice(player)).d100]).toEqual([undefined, [face]]);
  }
});

scenario("a reroll is offered to the roller alone, and nobody else can spend it", async ({ join }) => {
  const [gm, player, other] = await Promise.all(USERS.map((user) => join(user)));
  await scriptDice(player, { d100: [99] });
  const { id, key } = await player.evaluate(async () => {
    const card = await game.user.character.perform("test", { stat: "willpower" });
    return { id: card.id, key: card.questions[0].key };
  });
  await settle(gm, player, other);
  await lastCard(player).getByText("Spend Fate").waitFor();
  await lastCard(other).waitFor();
  expect(await lastCard(other).locator("button").count()).toBe(0);

  const before = await systemOf(gm, PSYKER);
  await onCard(other, id, "answer", key, { choice: "fate" });
  await other.evaluate(
    async ([card, key]) => {
      const order = { kind: "answer", key, answer: { choice: "fate", amounts: {}, faces: [] } };
      await ChatMessage.create({ type: "reply", system: { card, order } });
    },
    [id, key],
  );
  await settle(gm, player, other);
  expect(await systemOf(gm, PSYKER)).toEqual(before);
  await onCard(player, id, "answer", key, { choice: "fate" });
  expect((await systemOf(player, PSYKER)).fate.value).toBe(before.fate.value - 1);
});

scenario("with everyone online, only the GM's client writes, once for each actor", async ({ join }) => {
  const [gm, player, other] = await Promise.all(USERS.map((user) => join(user)));
  await gm.evaluate(() => {
    globalThis.written = [];
    Hooks.on("updateActor", ({ uuid }, _changes, _options, user) => globalThis.written.push({ uuid, user }));
    return game.settings.set("psykana", "automatic", true);
  });
  await provoke(player, storm());
  await settle(gm, player, other);
  const [written, id] = await gm.evaluate(() => [globalThis.written, game.user.id]);
  expect(written.length).toBeGreaterThan(2);
  expect(written).toEqual([...new Set(written.map(({ uuid }) => uuid))].map((uuid) => ({ uuid, user: id })));
});

scenario(
  "an unlinked psyker sustains and ends a power without touching its twin or its base actor",
  async ({ join }) => {
    const player = await join("Player");
    const state = () =>
      player.evaluate(() =>
        [game.actors.getName("Ysolde"), ...["Ysolde", "Twin"].map((name) => canvas.scene.tokens.getName(name).actor)] //
          .map(({ statuses }) => [...statuses].join()),
      );
    await scriptDice(player, { d10: [8] });
    await player.evaluate(async () => {
      await canvas.scene.tokens.getName("Twin").actor.items.getName("Ward").manifest({ dice: 1 });
    });
    expect(await state()).toEqual(["", "", "sustaining"]);
    await player.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Twin");
      await actor.perform("end", { effect: actor.system.effects[0].id });
    });
    expect(await state()).toEqual(["", "", ""]);
  },
  {
    world(demo) {
      cell(demo);
      const [{ tokens }] = demo.collections.Scene;
      tokens[0].actorLink = false;
      tokens.push({ ...tokens[0], _id: "Twin000000000000", name: "Twin", y: 300 });
    },
  },
);

scenario(
  "dropping a power on a sheet resets nothing else",
  async ({ join }) => {
    const player = await join("Player");
    await scriptDice(player, { d10: [8] });
    await cast(player, "Ward");
    const sheet = await openSheet(player);
    const before = await systemOf(player, "Ysolde");
    const { uuid, name } = await player.evaluate(() => game.packs.get("psykana.dark-heresy-powers").index.contents[0]);
    await drop(sheet.locator(".tab.active"), { type: "Item", uuid });
    await rowNamed(sheet, name).waitFor();
    expect(await systemOf(player, "Ysolde")).toEqual(before);
    expect(await statusesOf(player, "Ysolde")).toEqual(["sustaining"]);
  },
  { world: cell },
);
