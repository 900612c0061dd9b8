import { expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { cast, cell, expectAccessible, lastCard, statusesOf } from "../support/cell.ts";

const WINDOW = "#psykana-overview";
const member = (page, name) => page.locator(WINDOW).getByRole("article", { name, exact: true });
const reads = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " "));
const open = (page) => page.evaluate(() => game.system.api.overview());

scenario("the overview opens from the sidebar and the keyboard, for GMs alone", async ({ join }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  const openers = ["actors", "combat"].map((tab) => async () => {
    await gm.evaluate((tab) => ui.sidebar.changeTab(tab, "primary"), tab);
    await gm.locator(`#${tab}`).getByRole("button", { name: "Psyker overview" }).click();
  });
  for (const opener of [...openers, () => gm.keyboard.press("Shift+KeyO")]) {
    await opener();
    await gm.locator(`${WINDOW} .member`).first().waitFor();
    await open(gm);
    expect(await gm.locator(WINDOW).count()).toBe(1);
    await gm.evaluate(() =>
      foundry.applications.instances
        .get("psykana-overview")
        .close()
        .then(() => {}),
    );
  }

  await player.keyboard.press("Shift+KeyO");
  await open(player);
  await reads(player.locator(".notification")).toContain("Only a GM");
  expect(await player.locator(`${WINDOW}, .psykana-open-overview`).count()).toBe(0);
});

scenario(
  "the overview follows the table, and the GM resolves, ends, draws and passes time from it",
  async ({ join, generation }) => {
    const [gm, player, second] = await Promise.all([join("Gamemaster"), join("Player"), join("Player 2")]);
    await open(gm);
    const [ysolde, waiting] = [member(gm, "Ysolde"), gm.locator(`${WINDOW} .waiting li`)];
    await reads(ysolde).toMatch(/Corruption 0 Insanity 0/);
    expect(await gm.locator(`${WINDOW} .member`).count()).toBe(1);

    await scriptDice(player, { d10: [8, 8, 8, 8] });
    await cast(player, "Ward");
    await reads(ysolde).toMatch(/Ward .*10 rounds/);
    await cast(player, "Daze", { at: ["Cultist"] });
    await reads(waiting).toContain("Waits for the GM");
    await waiting.getByRole("button", { name: "Resolve" }).press("Enter");
    await reads(member(gm, "Cultist")).toMatch(/Stunned.*5 minutes/);
    const gaze = await cast(player, "Gaze", { at: ["Brannoc"] });
    await reads(waiting).toMatch(/Gaze.*Waits for Player 2/);
    await expectAccessible(gm, WINDOW, (theme) => screenshot(gm.locator(WINDOW), `overview-${theme}-${generation}`));

    await second.context().close();
    await reads(waiting).toContain("Player 2 (away)");
    await gm.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
    await waiting.getByRole("button", { name: "Gaze" }).press("Enter");
    await expect.poll(() => gm.evaluate(() => document.activeElement.dataset.messageId)).toBe(gaze);
    await scriptDice(gm, { d100: [99] });
    await waiting.getByRole("button", { name: "Resolve" }).click();
    await reads(member(gm, "Brannoc")).toContain("Stunned");
    await expect.poll(() => waiting.count()).toBe(0);

    await member(gm, "Brannoc").getByRole("button", { name: "End" }).press("Enter");
    await expect.poll(() => statusesOf(gm, "Brannoc")).toEqual([]);
    await gm.locator(WINDOW).getByRole("button", { name: "Round" }).click();
    await reads(ysolde).toMatch(/Ward .*9 rounds/);
    await ysolde.locator("[data-perform=end]").click();
    await reads(ysolde).not.toContain("Ward");
    await gm.locator(WINDOW).getByRole("button", { name: "Minute", exact: true }).click();
    await reads(member(gm, "Cultist")).toContain("4 minutes");

    // The chosen table must outlast a render.
    await ysolde.getByRole("combobox").selectOption("perils");
    await gm.locator(WINDOW).getByRole("button", { name: "Hour" }).click();
    await expect.poll(() => member(gm, "Cultist").count()).toBe(0);
    await scriptDice(gm, { d100: [1] });
    await ysolde.getByRole("button", { name: "Draw" }).click();
    await reads(ysolde).toContain("Corruption 1");
    expect((await lastCard(gm)).outcome.draws).toMatchObject([{ role: "perils", total: 1 }]);
  },
  { world: cell },
);

scenario(
  "the overview gives the party's figures, and every psyker with a token or not",
  async ({ join }) => {
    const gm = await join("Gamemaster", { viewport: { width: 1366, height: 768 } });
    await gm.evaluate(async () => {
      const [, wyrd] = await Actor.createDocuments([
        { name: "Astropath", type: "dhCharacter", system: { psyRating: 2, corruption: 7 } },
        { name: "Wyrd", type: "dhCharacter", system: { psyRating: 1 } },
        { name: "Clerk", type: "dhCharacter" },
      ]);
      const scene = game.scenes.active;
      const tokens = ["Left wyrd", "Right wyrd"].map((name) => ({ name, actorId: wyrd.id, actorLink: false }));
      await scene.createEmbeddedDocuments("Token", tokens);
      await scene.tokens.getName("Brannoc").delete();
      const brannoc = game.actors.getName("Brannoc");
      await brannoc.update({ system: { wounds: { value: 5 }, corruption: 3, insanity: 11 } });
      await brannoc.toggleStatusEffect("prone");
    });
    await open(gm);
    const listed = (section) =>
      gm.locator(`${WINDOW}-${section} .member`).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    expect(await Promise.all(["psykers", "others", "absent"].map(listed))).toEqual([
      ["Ysolde", "Left wyrd", "Right wyrd"],
      ["Brannoc"],
      ["Astropath"],
    ]);
    await reads(member(gm, "Astropath")).toContain("Corruption 7 Insanity 0 Psy Rating 2");
    const party = gm.locator(`${WINDOW} .party`);
    await reads(party.locator("thead")).toContain("Wounds Critical Fatigue Fate Corruption Insanity Psy Rating");
    await reads(party.locator("tbody tr").first()).toMatch(/^ ?Brannoc Prone 5 \/ 12 0 0 0 \/ 0 3 11 0$/);
    await expectAccessible(gm, WINDOW, (theme) => screenshot(gm, `overview-party-${theme}`));
    await party.getByRole("button", { name: "Brannoc" }).click();
    await reads(gm.locator(".masthead .title")).toMatch(/Brannoc/i);
  },
  { world: cell },
);

scenario(
  "drawing the overview reads no token of another scene",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(async () => {
      const idle = await Actor.create({ name: "Wyrd", type: "dhCharacter", system: { psyRating: 1 } });
      const tokens = Array.from({ length: 20 }, () => ({ name: "Wyrd", actorId: idle.id, actorLink: false }));
      await Scene.createDocuments(["Crypt", "Spire"].map((name) => ({ name, tokens })));
    });
    await settle(gm);
    await open(gm);
    const read = await gm.evaluate(async () => {
      const read = [];
      for (const scene of game.scenes.filter(({ active }) => !active)) {
        const watched = [[scene, "tokens"], ...scene.tokens.map((token) => [token, "actor"])];
        for (const [owner, key] of watched) {
          const value = owner[key];
          Object.defineProperty(owner, key, { get: () => (read.push(key), value), configurable: true });
        }
      }
      await foundry.applications.instances.get("psykana-overview").render();
      return read;
    });
    expect([read, await member(gm, "Wyrd").count()]).toEqual([[], 1]);
  },
  { world: cell, sandboxOnly: true },
);

scenario(
  "waiting rows say who and why, and one click resolves them all",
  async ({ join }) => {
    const [gm, player, other] = await Promise.all([
      join("Gamemaster", { viewport: { width: 1366, height: 768 } }),
      ...["Player", "Player 2"].map((user) => join(user)),
    ]);
    await scriptDice(player, { d10: [8, 8] });
    await cast(player, "Gaze", { at: ["Cultist"] });
    await cast(player, "Gaze", { at: ["Brannoc"] });
    await settle(gm, player, other);
    await open(gm);
    const reasons = () => gm.locator(`${WINDOW} .waiting li .tags > *`).allInnerTexts();
    expect(await reasons()).toEqual([
      ...["Waits for Player 2", "Brannoc: Willpower test"],
      ...["Waits for the GM", "Cultist: Willpower test"],
    ]);
    await expectAccessible(gm, WINDOW, (theme) => screenshot(gm, `overview-waiting-${theme}`));
    await scriptDice(gm, { d100: [99, 99] });
    await gm.locator(WINDOW).getByRole("button", { name: "Roll NPCs" }).click();
    await expect
      .poll(reasons)
      .toEqual([
        ...["Waits for Player 2", "Brannoc: Willpower test"],
        ...["Waits for the GM to apply", "Cultist: Stunned (5 minutes)"],
      ]);
    await gm.locator(WINDOW).getByRole("button", { name: "Resolve all 2" }).click();
    await expect.poll(() => gm.locator(`${WINDOW} .waiting`).count()).toBe(0);
    await settle(gm, player, other);
    expect([await statusesOf(gm, "Brannoc"), await statusesOf(gm, "Cultist")]).toEqual([["stunned"], ["stunned"]]);
  },
  { world: cell },
);

scenario(
  "a round passes through the tracker in combat, and a card beyond the chat log pops out",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await scriptDice(gm, { d10: [8] });
    await cast(gm, "Gaze", { at: ["Brannoc"] });
    await gm.evaluate(async () => {
      await ChatMessage.createDocuments(Array.from({ length: 110 }, () => ({ content: "Talk" })));
      const { id: sceneId, tokens } = game.scenes.active;
      const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
      await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
    });
    await gm.reload();
    await gm.waitForFunction(() => globalThis.game?.ready);
    await open(gm);
    await gm.locator(WINDOW).getByRole("button", { name: "Next round" }).click();
    await reads(gm.locator(`${WINDOW} .banner`)).toMatch(/Round 2/i);
    await gm.locator(`${WINDOW} .waiting`).getByRole("button", { name: "Gaze" }).click();
    await reads(gm.locator(".chat-popout .psykana.card")).toContain("Gaze");
  },
  { world: cell },
);

scenario(
  "a burst of changes renders the overview once, and a closed one not at all",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await open(gm);
    const renders = await gm.evaluate(async () => {
      let count = 0;
      Hooks.on("renderPsykerOverview", () => void count++);
      const burst = async (insanity) => {
        await Actor.updateDocuments(
          game.actors.filter(({ type }) => type === "dhCharacter").map(({ id }) => ({ _id: id, system: { insanity } })),
        );
        await new Promise((resolve) => setTimeout(resolve, 1500));
        return count;
      };
      const whileOpen = await burst(3);
      await foundry.applications.instances.get("psykana-overview").close();
      return [whileOpen, await burst(4)];
    });
    expect(renders).toEqual([1, 1]);
  },
  { world: cell },
);

scenario(
  "the overview shows each ruleset's scene, however narrow, long-named or empty",
  async ({ join, generation }) => {
    const gm = await join("Gamemaster");
    await open(gm);
    for (const [index, { id, power }] of RULESETS.entries()) {
      const { scene, names } = await gm.evaluate(async (power) => {
        const isPsyker = ({ actor }) => actor.items.some(({ type }) => type === power);
        const scene = game.scenes.find(({ tokens }) => tokens.some(isPsyker));
        await scene.view();
        return { scene: scene.name, names: scene.tokens.filter(isPsyker).map(({ actor }) => actor.name) };
      }, power);
      await reads(gm.locator(`${WINDOW} .title`)).toBe(scene);
      for (const name of names) await reads(member(gm, name).locator("dl").first()).toMatch(/\d/);
      expect(await gm.locator(WINDOW).innerText()).not.toMatch(/undefined|PSYKANA\.|\[object/);
      await screenshot(gm.locator(WINDOW), `overview-${index}-${id}-${generation}`);
    }

    const name = `<b>${"Unpronounceable".repeat(8)}</b>`;
    await gm.evaluate(async (name) => {
      foundry.applications.instances.get("psykana-overview").setPosition({ width: 340 });
      const token = game.scenes.viewed.tokens.find(({ actor }) => actor.items.size);
      await Promise.all([token.actor.update({ name }), token.update({ hidden: true })]);
    }, name);
    await reads(member(gm, name)).toContain(`${name} Hidden`);
    await screenshot(gm.locator(WINDOW), `overview-narrow-${generation}`);
    expect(await gm.locator(`${WINDOW} .scroller`).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

    await gm.evaluate(() => Actor.deleteDocuments(game.actors.map(({ id }) => id)).then(() => {}));
    await settle(gm);
    await reads(gm.locator(WINDOW)).toContain("Nobody in this scene is a psyker");
    await expectAccessible(gm, WINDOW);
  },
);
