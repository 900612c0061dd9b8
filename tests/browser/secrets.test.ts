import { expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import { cast, cell } from "../support/cell.ts";
import { closeWindows, lastCard, openSheet, poll, textOf } from "../support/interface.ts";
import { cardIn, notices, onCard } from "../support/party.ts";

/** As text it makes no element. As markup it makes one, which raises an error unless it is sanitised. */
const MARKUP = `"'><img class="planted" src="data:," onerror="console.error('Markup ran')">`;
const HTML = `<p>Cold <img src="data:," onerror="console.error('Markup ran')"><script>console.error('Markup ran')</script><a href="javascript:console.error('Markup ran')">light</a></p>`;
const USERS = ["Gamemaster", "Player", "Player 2"];

/** Waits for the markup to show as text in this part of the page, and checks that none of it is live anywhere. */
async function expectInert(page, selector) {
  await poll(async () => (await page.locator(selector).allTextContents()).join()).toContain('<img class="planted"');
  expect(await page.locator(".planted, [onerror], .psykana script, [href^=javascript]").count(), selector).toBe(0);
}

function plantInNames({ collections: { Actor, Scene } }) {
  for (const actor of Actor) {
    Object.assign(actor, { name: actor.name + MARKUP, system: { ...actor.system, notes: HTML } });
    for (const item of actor.items) {
      Object.assign(item, { name: item.name + MARKUP, system: { ...item.system, description: HTML } });
    }
  }
  for (const token of Scene.flatMap(({ tokens }) => tokens)) token.name += MARKUP;
}

scenario(
  "markup in names and notes is inert on every ruleset's sheets, dialog, card and overview",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    for (const { power } of RULESETS) {
      const name = await gm.evaluate(async (power) => {
        const actor = game.actors.find(({ items }) => items.some(({ type }) => type === power));
        await game.scenes.find(({ tokens }) => tokens.some(({ actorId }) => actorId === actor.id)).activate();
        globalThis.power = actor.items.find(({ type }) => type === power);
        return actor.name;
      }, power);
      const sheet = await openSheet(gm, name);
      for (const tab of await sheet.locator("[data-action=tab]").all()) await tab.dispatchEvent("click");
      await expectInert(gm, ".psykana.actor .row");
      await closeWindows(gm);

      await gm.evaluate(async () => {
        await globalThis.power.sheet.render({ force: true });
        await game.system.api.overview();
        await globalThis.power.manifest({ override: true, targets: [globalThis.power.actor] });
        void globalThis.power.manifest({ dialog: true });
      });
      for (const part of [".psykana.item", "#psykana-overview", ".action-dialog"]) await expectInert(gm, part);
      await expectInert(gm, ".chat-log .chat-message:last-child .psykana.card");
      await closeWindows(gm);
    }
  },
  { world: plantInNames },
);

scenario("markup in a table, its rows and its effects is inert wherever they appear", async ({ join }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  await gm.evaluate(
    async ([name, description]) => {
      const consequences = [{ do: "effect", name, lasts: "rounds", modifiers: [{ stat: name }] }];
      const row = { type: "text", name, description, range: [1, 6], flags: { psykana: { consequences } } };
      const flags = { psykana: { ruleset: "dark-heresy" } };
      const table = await RollTable.create({ name, formula: "1d6", results: [row], flags });
      await game.users.getName("Player").character.perform("draw", { table: table.uuid, name });
      await game.system.api.overview();
      ui.sidebar.changeTab("tables", "primary");
    },
    [MARKUP, HTML],
  );
  await openSheet(player);
  for (const part of [".card .title", ".card .name", ".card .change", ".actor .row"]) await expectInert(player, part);
  expect(await textOf(lastCard(player).locator(".description"))).toBe("Cold light");
  await expectInert(gm, "#psykana-overview");
  await closeWindows(gm);

  await gm.locator("#tables [data-entry-id]").click({ button: "right" });
  await gm.locator("#context-menu").getByText("Edit consequences").click();
  await expectInert(gm, ".table-editor");
  await gm.evaluate(() => game.time.advance(10));
  await expectInert(player, ".chat-message:nth-child(2) .change");
});

scenario("markup is inert in notifications, the picker, the hotbar and the importer", async ({ join }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  await gm.evaluate(async (name) => {
    const item = await Item.create({ name, type: "dhPower", system: { threshold: 5 }, ownership: { default: 2 } });
    await item.manifest();
  }, MARKUP);
  await expectInert(gm, "#notifications");

  const sheet = await openSheet(player);
  await sheet.locator("[data-action=addItem][data-type=dhPower]").first().click();
  await expectInert(player, ".picker .row");
  await player.evaluate(async () => {
    const [{ uuid }] = await game.user.character.createEmbeddedDocuments("Item", [game.items.contents[0].toObject()]);
    Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid }, 1);
  });
  await poll(() => player.evaluate(() => game.macros.get(game.user.hotbar[1])?.name)).toBe(MARKUP);
  await player.locator('#hotbar [data-slot="1"]').hover({ force: true });
  await expectInert(player, ".actor .row");

  await gm.evaluate(() => game.system.api.exchange().then(() => {}));
  const cell = `"${MARKUP.replaceAll('"', '""')}"`;
  await gm.locator("#psykana-exchange textarea").fill(`Name,Threshold\n${cell},${cell}`);
  await expectInert(gm, "#psykana-exchange-problems");
  await gm.locator("#psykana-exchange textarea").fill(`Name,Threshold,${cell}\n${cell},5,x`);
  await expectInert(gm, "#psykana-exchange-leftOut");
});

/** All that a user can see or hear of the game without opening a sheet. */
async function listen(page) {
  await page.evaluate(() => {
    globalThis.heard = [];
    game.dice3d = {
      waitFor3DAnimationByMessageID: async () => true,
      showForRoll: async ({ formula }) => globalThis.heard.push(formula) > 0,
    };
    Hooks.on("psykana.peril", (_card, { name }) => globalThis.heard.push(name));
  });
  return async () => ({
    cards: await page.locator(".chat-log .psykana.card").count(),
    notices: await notices(page).allInnerTexts(),
    ...(await page.evaluate(() => ({
      heard: globalThis.heard,
      rolls: game.messages.contents.flatMap(({ rolls }) => rolls).length,
      questions: game.messages.contents.flatMap(({ questions }) => questions).length,
    }))),
  });
}

const NOTHING = { cards: 0, notices: [], heard: [], rolls: 0, questions: 0 };

for (const mode of ["gm", "blind"]) {
  scenario(
    `a ${mode} roll offers its target only its test, and its upkeep and end stay unseen`,
    async ({ join }) => {
      const [gm, player, other] = await Promise.all(USERS.map((user) => join(user)));
      const noticed = await listen(other);
      await Promise.all([listen(gm), listen(player)]);
      await scriptDice(player, { d10: [8, 8] });
      const gaze = await cast(player, "Gaze", { at: ["Brannoc"], mode });
      await onCard(gm, await cast(player, "Ward", { mode }), "apply");
      await settle(gm, player, other);
      expect(await gm.evaluate((id) => game.messages.get(id).questions.length, gaze)).toBe(1);
      const ownTest = { ...NOTHING, cards: 1, questions: 1, rolls: 2 };
      expect(await noticed()).toEqual(ownTest);
      expect(await textOf(cardIn(other, gaze))).not.toMatch(/Gaze|Ysolde|Player\b(?! 2)/i);

      await scriptDice(gm, { d10: [8, 8, 8, 1, 1, 1] });
      for (const verdict of ["Kept", "Lost"]) {
        await gm.evaluate(() => game.time.advance(50));
        await poll(() => textOf(lastCard(player))).toMatch(new RegExp(verdict, "i"));
      }
      await settle(gm, player, other);
      expect(await noticed()).toEqual(ownTest);
      expect(await other.locator(".chat-log .chat-message").count()).toBe(1);
    },
    { world: cell, sandboxOnly: true },
  );
}

function hideCultist(demo) {
  cell(demo);
  const { Actor, Scene } = demo.collections;
  Object.assign(Actor[2], { items: Actor[0].items, system: Actor[0].system });
  Scene[0].tokens[2].hidden = true;
}

scenario(
  "a new round posts no card that players would see empty, when it has only a hidden unit to tell of",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    const noticed = await listen(player);
    const name = await gm.evaluate(async () => {
      const scene = game.scenes.find(({ tokens }) => tokens.contents[0].actor.ruleset.id === "black-reach");
      await scene.activate();
      const lurker = scene.tokens.find(({ actor }) => !actor.testUserPermission(game.users.getName("Player"), "OWNER"));
      await lurker.update({ hidden: true });
      const combat = await Combat.create({ scene: scene.id, active: true });
      const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
      await game.system.api.catchUp();
      await lurker.actor.toggleStatusEffect("suppressed");
      await combat.nextRound();
      return lurker.name;
    });
    await lastCard(gm).getByText(name).waitFor();
    await settle(gm, player);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).card.lines.length)).toBeGreaterThan(1);
    expect(await noticed()).toEqual(NOTHING);
  },
  { sandboxOnly: true },
);

scenario(
  "a peril that befalls a hidden actor fires no hook for players",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    const [told, noticed] = await Promise.all([listen(gm), listen(player)]);
    await gm.evaluate(async () => {
      canvas.tokens.releaseAll();
      const card = await game.system.api.draw("perils");
      await card.answer(card.questions[0].key, { choice: game.actors.getName("Cultist").uuid });
    });
    await settle(gm, player);
    expect([(await told()).heard.length, (await noticed()).heard]).toEqual([1, []]);
    expect(await player.evaluate(() => game.messages.contents[0].outcome.draws)).toBeUndefined();
  },
  { world: hideCultist, sandboxOnly: true },
);

scenario(
  "a disguised actor keeps its name from players, in a refusal and on a card that a GM overrode",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    await scriptDice(gm, { d10: [4, 4, 4] });
    const id = await gm.evaluate(async () => {
      const actor = game.actors.getName("Cultist");
      await canvas.scene.tokens.getName("Cultist").update({ name: "Pilgrim", hidden: false, x: 1900 });
      await game.actors.getName("Ysolde").items.getName("Gaze").update({ "system.range": "1" });
      await actor.toggleStatusEffect("stunned");
      return (await actor.items.getName("Spark").manifest({ override: true })).id;
    });
    await poll(() => cardIn(gm, id).textContent()).toMatch(/The GM overrode a rule: .*Stunned/);
    await poll(() => cardIn(player, id).textContent()).toContain("The GM overrode a rule.");
    await cast(player, "Gaze", { at: ["Cultist"] });
    await poll(() => notices(player).allInnerTexts()).toContainEqual(expect.stringContaining("Pilgrim"));
    expect(await player.locator("#chat, #notifications").allTextContents()).not.toContainEqual(
      expect.stringContaining("Cultist"),
    );
  },
  { world: hideCultist },
);
