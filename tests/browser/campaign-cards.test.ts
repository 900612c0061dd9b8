/* What a card shows is what happens, in a world where things are edited, copied and left open in a second tab. */
import { expect } from "vitest";
import { freeze, scenario, scriptDice, settle } from "../support/browser.ts";
import { atTargets, befall, cardsSeenBy, cast, inCell, statusesOf, teach, wound } from "../support/cell.ts";
import { poll, textOf } from "../support/interface.ts";
import { cardIn, onCard, provoke, PSYKER, stateOf, systemOf, woundsOf } from "../support/party.ts";

const CALM = { d10: Array(9).fill(5) };

async function table(join) {
  const [gm, player] = [await join("Gamemaster"), await join("Player")];
  await scriptDice(player, CALM);
  return { gm, player };
}

const hurt = (page, name, amount) =>
  page.evaluate(
    async ([name, { do: _verb, ...blow }]) =>
      (await game.scenes.active.tokens.getName(name).actor.perform("harm", blow)).id,
    [name, wound(amount)],
  );

scenario(
  "a power that its owner edits after the cast does what the card showed",
  async ({ join }) => {
    const { gm, player } = await table(join);
    await teach(player, "Lash", atTargets(wound(2)));
    const id = await cast(player, "Lash", { at: ["Cultist"] });
    await teach(player, "Lash", atTargets(wound(9)));
    await settle(gm, player);
    await cardIn(gm, id).getByRole("button", { name: "Apply" }).click();
    await poll(() => woundsOf(player, "Cultist")).toEqual([10]);
  },
  inCell,
);

scenario(
  "a death that the card did not show is drawn first, and lands on the second click",
  async ({ join }) => {
    const { gm, player } = await table(join);
    await teach(player, "Lash", atTargets(wound(11)));
    const id = await cast(player, "Lash", { at: ["Cultist"] });
    await hurt(gm, "Cultist", 12);
    const apply = cardIn(gm, id).getByRole("button", { name: "Apply" });
    await apply.click();
    await poll(() => textOf(cardIn(gm, id))).toMatch(/Dead.*The result has changed/);
    expect(await statusesOf(gm, "Cultist")).toEqual([]);
    await apply.click();
    await poll(() => statusesOf(gm, "Cultist")).toEqual(["dead"]);
    await poll(() => textOf(cardIn(gm, id))).not.toContain("The result has changed");
  },
  inCell,
);

scenario(
  "undo heals the actor that was harmed, and neither its duplicate nor a token made from it",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const id = await hurt(gm, "Cultist", 5);
    await gm.evaluate(async () => {
      const cultist = game.actors.getName("Cultist");
      await Actor.create({ ...cultist.toObject(), name: "Twin" });
      const token = await cultist.getTokenDocument({ name: "Shade", actorLink: false });
      const [{ actor }] = await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
      await actor.update({ "system.wounds.value": 6 });
    });
    await onCard(gm, id, "undo");
    expect(await woundsOf(gm, "Cultist", "Twin", "Shade")).toEqual([12, 7, 6]);
    expect((await systemOf(gm, "Twin")).receipts).toEqual([]);
  },
  inCell,
);

scenario(
  "an unlinked token can end an effect that it inherited, and its base actor keeps it",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(async () => {
      const cultist = game.actors.getName("Cultist");
      await cultist.toggleStatusEffect("prone");
      const token = await cultist.getTokenDocument({ name: "Shade", actorLink: false });
      const [{ actor }] = await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
      await actor.toggleStatusEffect("prone");
    });
    await settle(gm);
    const origins = async (name) => (await systemOf(gm, name)).effects.map(({ origin }) => origin);
    expect([await origins("Shade"), await origins("Cultist")]).toEqual([[], ["prone"]]);
  },
  inCell,
);

scenario("a copy of a summoned token is a creature of its own", async ({ join }) => {
  const gm = await join("Gamemaster");
  const id = await provoke(gm, { d10: [9, 2, 2, 2, 2], d100: [80, 65] });
  await onCard(gm, id, "apply", { resolveAll: true });
  const [daemon, copy] = await gm.evaluate(async () => {
    const { tokens } = game.scenes.active;
    const original = tokens.contents.at(-1);
    const [pasted] = await game.scenes.active.createEmbeddedDocuments("Token", [original.toObject()]);
    await pasted.actor.toggleStatusEffect("dead");
    return [original.id, pasted.id];
  });
  const standing = async () => {
    await settle(gm);
    return gm.evaluate((ids) => ids.map((token) => game.scenes.active.tokens.has(token)), [daemon, copy]);
  };
  expect(await standing()).toEqual([true, true]);
  await gm.evaluate(() => game.time.advance(60));
  expect(await standing()).toEqual([false, true]);
  expect((await systemOf(gm, PSYKER)).effects).toEqual([]);
});

scenario(
  "a sustaining token that is cut and pasted into another scene keeps its power whole",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const boon = { do: "effect", lasts: "sustained", modifiers: [{ stat: "willpower", value: "10" }] };
    await teach(gm, "Mantle", {
      sustainable: true,
      aimedAt: "foe",
      consequences: [boon, { do: "targets", then: [boon] }],
    });
    await scriptDice(gm, CALM);
    await gm.evaluate(async () => {
      const here = game.scenes.active;
      const data = await game.actors
        .getName("Ysolde")
        .getTokenDocument({ name: "Wyrd", actorLink: false, x: 200, y: 300 });
      const [token] = await here.createEmbeddedDocuments("Token", [data.toObject()]);
      const card = await token.actor.items
        .getName("Mantle")
        .manifest({ dice: 1, targets: [game.actors.getName("Cultist")] });
      await card.apply();
      const there = await Scene.create({ name: "Crypt", active: false });
      [globalThis.moved] = await there.createEmbeddedDocuments("Token", [token.toObject()]);
      await token.delete();
    });
    await settle(gm);
    const held = () =>
      gm.evaluate(() =>
        [globalThis.moved.actor, game.actors.getName("Cultist")].map(({ system }) => system.effects.length),
      );
    expect(await held()).toEqual([2, 1]);
    await gm.evaluate(
      async () =>
        void (await globalThis.moved.actor.perform("end", { effect: globalThis.moved.actor.system.effects[0].id })),
    );
    await settle(gm);
    expect(await held()).toEqual([0, 0]);
  },
  inCell,
);

scenario(
  "undoing a stun brings back the effect that the stun broke",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await befall(gm, "Ysolde", [{ do: "effect", name: "Poise", lasts: "hours", duration: "1", brokenBy: ["stunned"] }]);
    const before = (await systemOf(gm, "Ysolde")).effects;
    const stun = await befall(gm, "Ysolde", [{ do: "effect", statuses: ["stunned"] }]);
    await settle(gm);
    expect((await systemOf(gm, "Ysolde")).effects.map(({ statuses }) => statuses)).toEqual([["stunned"]]);
    await onCard(gm, stun, "undo");
    await settle(gm);
    expect((await systemOf(gm, "Ysolde")).effects).toEqual(before);
  },
  inCell,
);

scenario(
  "a GM with two tabs open plays each card and change once, also after one is closed",
  async ({ join, secondTab }) => {
    const first = await join("Gamemaster");
    const [second, player] = [await secondTab(first), await join("Player")];
    await befall(first, "Cultist", [{ do: "effect", lasts: "minutes", duration: "5", repeat: [wound(1)] }]);
    await hurt(player, "Ysolde", 3);
    await second.evaluate(() => game.time.advance(5));
    await settle(first, second, player);
    expect([await woundsOf(player, "Ysolde", "Cultist"), (await cardsSeenBy(player)).length]).toEqual([[9, 11], 3]);

    await first.close();
    await hurt(player, "Ysolde", 3);
    await second.evaluate(() => game.time.advance(5));
    await settle(second, player);
    expect([await woundsOf(player, "Ysolde", "Cultist"), (await cardsSeenBy(player)).length]).toEqual([[6, 10], 5]);
  },
  { ...inCell, sandboxOnly: true },
);

scenario(
  "a player's own changes land while the GM's tab is frozen, and not again when it thaws",
  async ({ join }) => {
    const { gm, player } = await table(join);
    await teach(player, "Lash", {
      ...atTargets(wound(2)),
      consequences: [wound(1), ...atTargets(wound(2)).consequences],
    });
    await settle(gm, player);
    const thaw = await freeze(gm);
    const id = await cast(player, "Lash", { at: ["Cultist"] });
    await hurt(player, "Ysolde", 3);
    expect(await woundsOf(player, "Ysolde", "Cultist")).toEqual([8, 12]);

    await thaw();
    await settle(gm, player);
    await onCard(gm, id, "apply");
    expect([await stateOf(gm, id), await woundsOf(gm, "Ysolde", "Cultist")]).toEqual(["done", [8, 10]]);
  },
  { ...inCell, sandboxOnly: true },
);

scenario(
  "an author who stood in for a frozen GM does not write over what that GM has since applied",
  async ({ join }) => {
    const { gm, player } = await table(join);
    const test = { do: "test", stat: "toughness", modifier: "-100", fail: [wound(2)] };
    await teach(player, "Lash", { ...atTargets(test), consequences: [wound(1), ...atTargets(test).consequences] });
    await settle(gm, player);
    // The author's write to their own actor is held until the GM has finished.
    await player.evaluate(() => {
      const { character } = game.user;
      const preUpdate = character._preUpdate.bind(character);
      character._preUpdate = async (...args) => {
        delete character._preUpdate;
        await new Promise((resolve) => (globalThis.release = resolve));
        return preUpdate(...args);
      };
    });
    const thaw = await freeze(gm);
    const casting = cast(player, "Lash", { at: ["Cultist"] });
    await player.waitForFunction(() => globalThis.release);
    await thaw();
    await gm.waitForFunction(() => game.messages.contents.at(-1)?.state === "waiting");
    await gm.evaluate(() => game.messages.contents.at(-1).apply({ resolveAll: true }));
    await player.waitForFunction(() => game.messages.contents.at(-1).state === "done");
    await player.evaluate(() => globalThis.release());
    const id = await casting;
    await settle(gm, player);
    expect([await stateOf(gm, id), await woundsOf(gm, "Ysolde", "Cultist")]).toEqual(["done", [11, 10]]);
  },
  { ...inCell, sandboxOnly: true },
);
