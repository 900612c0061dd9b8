/* What an outsider's interface shows of a secret, and of all that follows from it. */
import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { atTargets, befall, cardsSeenBy, cast, inCell, statusesOf, teach, wound } from "../support/cell.ts";
import { lastCard, openSheet, poll, textOf } from "../support/interface.ts";
import { cardIn, enlist, notices, onCard, stateOf, systemOf, woundsOf } from "../support/party.ts";

const CALM = { d10: Array(30).fill(8) };

async function table(join) {
  const pages = [await join("Gamemaster"), await join("Player"), await join("Player 2")];
  for (const page of pages) await scriptDice(page, CALM);
  const [gm, player, other] = pages;
  await other.evaluate(() => {
    globalThis.told = [];
    for (const hook of ["manifest", "peril"])
      Hooks.on(`psykana.${hook}`, (_card, facts) => globalThis.told.push(facts));
  });
  return { gm, player, other, settled: () => settle(...pages) };
}

/** All that the outsider's screen and API hold, but for the time of day. */
const viewOf = (page) =>
  page.evaluate(() => ({
    chat: [...document.querySelectorAll(".chat-log :is(.message-sender, .flavor-text, .message-content)")].map(
      ({ textContent }) => textContent.replace(/\s+/g, " ").trim(),
    ),
    icons: game.scenes.active.tokens.map(({ actor }) => actor.appliedEffects.map(({ name }) => name)),
    effects: game.actors.map(({ system }) => system.effects.map(({ name }) => name)),
    outcomes: game.messages.map(({ outcome }) => outcome).filter((outcome) => Object.keys(outcome).length),
    notices: document.querySelectorAll("#notifications .notification").length,
    told: globalThis.told,
  }));

const hide = (gm, name) =>
  gm.evaluate(async (name) => void (await game.scenes.active.tokens.getName(name).update({ hidden: true })), name);

scenario(
  "a secret shows on a token only as a death or a vanishing",
  async ({ join }) => {
    const [gm, other] = await Promise.all([join("Gamemaster"), join("Player 2")]);
    const seen = [];
    for (const status of ["prone", "unseen", "dead"]) {
      await befall(gm, "Cultist", [{ do: "effect", statuses: [status], lasts: "untilEnded" }], { mode: "gm" });
      await settle(gm, other);
      seen.push((await statusesOf(other, "Cultist")).sort());
    }
    expect(seen).toEqual([[], ["unseen"], ["dead", "unseen"]]);
  },
  inCell,
);

scenario(
  "an area names nobody whom Foundry finds a wall in front of",
  async ({ join }) => {
    const [gm, other] = await Promise.all([join("Gamemaster"), join("Player 2")]);
    // The sandbox has no walls, so this stands in for one that runs between Brannoc and the Cultist.
    await gm.evaluate(() => {
      const wall = game.scenes.active.tokens.getName("Cultist").x;
      CONFIG.Canvas.polygonBackends.sight.testCollision = (from, to) => from.x < wall !== to.x < wall;
    });
    await befall(gm, "Ysolde", [{ do: "area", radius: "9", then: [wound(1)] }]);
    await settle(gm, other);
    const [told, known] = [String((await viewOf(other)).chat), String((await viewOf(gm)).chat)];
    expect([told.includes("Brannoc"), told.includes("Cultist"), known.includes("Cultist")]).toEqual([
      true,
      false,
      true,
    ]);
  },
  { ...inCell, sandboxOnly: true },
);

for (const mode of ["gm", "blind", "self"]) {
  scenario(
    `a power cast in ${mode} mode leaves no trace through its upkeep, a skip and its dropping`,
    async ({ join }) => {
      const { gm, player, other, settled } = await table(join);
      const before = await viewOf(other);
      const id = await cast(player, "Ward", { mode });
      if (mode === "blind") await onCard(gm, id, "apply");
      const onWard = (action) =>
        player.evaluate(async (action) => {
          const psyker = game.user.character;
          return (await psyker.perform(action, { effect: psyker.system.effects[0].id })).state;
        }, action);
      for (const step of [() => onWard("upkeep"), () => gm.evaluate(() => game.system.api.passTime({ minutes: 3 }))]) {
        await step();
        await settled();
        expect([await viewOf(other), await statusesOf(player, "Ysolde")]).toEqual([before, ["sustaining"]]);
      }
      expect(await onWard("end")).toBe("done");
      await settled();
      expect([await viewOf(other), await statusesOf(gm, "Ysolde")]).toEqual([before, []]);
    },
    inCell,
  );
}

scenario(
  "revealing a card makes its effect, its icon and its later cards public",
  async ({ join }) => {
    const { gm, player, other, settled } = await table(join);
    const id = await cast(player, "Ward", { mode: "gm" });
    await gm.evaluate(() => game.time.advance(50));
    await settled();
    await player.evaluate(
      async () =>
        void (await game.user.character.perform("upkeep", { effect: game.user.character.system.effects[0].id })),
    );
    await settled();
    expect(await cardsSeenBy(other)).toEqual([]);

    await gm.evaluate(async (id) => void (await game.messages.get(id).update({ whisper: [], blind: false })), id);
    await settled();
    await poll(() => other.locator(".chat-log .psykana.card").count()).toBe(3);
    expect(await viewOf(other)).toMatchObject({
      icons: [["Sustaining"], [], []],
      effects: [["Ward"], [], []],
      told: [{ success: true }],
    });
  },
  inCell,
);

scenario(
  "those who are hit by a hidden caster see their own part, with the source unnamed",
  async ({ join }) => {
    const { gm, other, settled } = await table(join);
    const dread = {
      do: "effect",
      name: "Dread Whisper",
      lasts: "minutes",
      duration: "1",
      modifiers: [{ stat: "willpower", value: "-10" }],
    };
    await hide(gm, "Cultist");
    const id = await befall(gm, "Cultist", [
      { do: "area", who: "others", then: [{ do: "test", stat: "willpower", fail: [dread] }] },
    ]);
    await gm.evaluate(async () => void (await game.actors.getName("Brannoc").update({ "system.fate.value": 0 })));
    await scriptDice(other, { d100: [99] });
    await cardIn(other, id).getByRole("button", { name: "Roll" }).click();
    await cardIn(other, id).getByRole("button", { name: "Accept", exact: true }).click();
    await settled();
    const sheet = await openSheet(other);
    await sheet.locator("[data-action=tab][data-tab=effects]").click();
    await sheet.getByText("Unknown influence").first().waitFor();
    await screenshot(other, "secret-own-part");
    await other.evaluate(() =>
      game.user.character.perform("end", { effect: game.user.character.system.effects[0].id }),
    );
    await poll(() => notices(other).allInnerTexts()).toEqual(["Only a GM can end Unknown influence early."]);
    await gm.evaluate(() => game.time.advance(60));
    await settled();
    expect(await other.locator("#chat, .psykana.actor").allTextContents()).not.toContainEqual(
      expect.stringMatching(/Dread|Omen|Cultist|Ysolde/),
    );
    expect((await systemOf(gm, "Brannoc")).effects).toEqual([]);
  },
  inCell,
);

scenario(
  "a peril on a hidden token, and the end of its effect, are the GM's alone",
  async ({ join }) => {
    const { gm, other, settled } = await table(join);
    await hide(gm, "Cultist");
    await settled();
    const before = await viewOf(other);
    const atEnd = [{ do: "counter", counter: "corruption", amount: "19" }];
    await befall(gm, "Cultist", [{ do: "effect", lasts: "untilEnded", statuses: ["helpless"], atEnd }]);
    await settled();
    expect(await viewOf(other)).toEqual(before);
    await gm.evaluate(async () => {
      const cultist = game.actors.getName("Cultist");
      await cultist.perform("end", { effect: cultist.system.effects[0].id, override: true });
    });
    await settled();
    expect([await viewOf(other), (await systemOf(gm, "Cultist")).corruption]).toEqual([before, 19]);
  },
  inCell,
);

scenario(
  "what an NPC does on a scene that no player has a token on is private",
  async ({ join }) => {
    const { gm, other, settled } = await table(join);
    await gm.evaluate(async () => {
      const traitor = await Actor.create({
        ...game.actors.getName("Ysolde").toObject(),
        name: "Traitor",
        ownership: {},
      });
      const scene = await Scene.create({
        name: "Lair",
        active: false,
        tokens: [{ name: "Traitor", actorId: traitor.id, actorLink: true }],
      });
      await scene.view();
    });
    await settled();
    const before = await viewOf(other);
    await gm.evaluate(async () => {
      await game.actors.getName("Traitor").items.getName("Ward").manifest({ dice: 1 });
      await game.time.advance(50);
    });
    await settled();
    expect([await viewOf(other), (await cardsSeenBy(gm)).length]).toEqual([before, 2]);
  },
  inCell,
);

scenario(
  "the GM and the target's owner see what an Only You attack asks of them",
  async ({ join }) => {
    const { gm, player, other, settled } = await table(join);
    await teach(player, "Lash", atTargets(wound(2)));
    const id = await cast(player, "Lash", { at: ["Brannoc"], mode: "self" });
    await settled();
    for (const page of [gm, other])
      expect(await textOf(lastCard(page))).toMatch(/^Unknown influence.*Brannoc.*2 damage/i);
    await cardIn(gm, id).getByRole("button", { name: "Apply" }).click();
    await settled();
    expect([await stateOf(gm, id), await woundsOf(gm, "Brannoc")]).toEqual(["done", [10]]);
  },
  inCell,
);

scenario(
  "a second blind power in one round is refused",
  async ({ join }) => {
    const { gm, player, settled } = await table(join);
    await enlist(gm, "Ysolde", "Cultist");
    await gm.evaluate(async () => void (await game.combat.startCombat()));
    await settled();
    expect(await cast(player, "Ward", { mode: "blind" })).toEqual(expect.any(String));
    expect(await cast(player, "Spark", { mode: "blind" })).toBeUndefined();
    await poll(() => notices(player).allInnerTexts()).toEqual([expect.stringContaining("this round")]);
  },
  inCell,
);
