import { expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { EXPORTS } from "../exchange/support.ts";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { empty, look, warning } from "../support/empty-world.ts";
import {
  addStep,
  closeWindows,
  enter,
  LAPTOP,
  lastCard,
  openSheet,
  poll,
  powerButton,
  textOf,
} from "../support/interface.ts";

const PLAYERS = { actorLink: true, disposition: 1, sight: true };
const ENEMY = { actorLink: false, disposition: -1, sight: false };

const inSandbox = { ...empty, sandboxOnly: true };

/** The prototype, and then each placed token. */
const tokensOf = (page, name) =>
  page.evaluate((name) => {
    const actor = game.actors.getName(name);
    const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
    return [actor.prototypeToken, ...placed].map(({ actorLink, disposition, sight }) => ({
      ...{ actorLink, disposition },
      sight: sight.enabled,
    }));
  }, name);

const create = (gm, data) =>
  gm.evaluate(async (data) => void (await Actor.create({ type: "dhCharacter", ...data })), data);

const place = (gm, name, count = 1) =>
  gm.evaluate(
    async ([name, count]) => {
      const scene = game.scenes.active ?? (await Scene.create({ name: "Hab" }));
      for (let at = 0; at < count; at++) {
        const token = await game.actors.getName(name).getTokenDocument({ x: 100 * scene.tokens.size, y: 100 });
        await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
    },
    [name, count],
  );

async function give(gm, name, level = "Owner", player = "Player") {
  await gm.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await gm.locator("#actors [data-entry-id]", { hasText: name }).click({ button: "right" });
  await gm.locator("#context-menu").getByText("Configure Ownership").click();
  await gm.locator("dialog").getByLabel(player, { exact: true }).selectOption({ label: level });
  await gm.getByRole("button", { name: "Save Changes" }).click();
  await gm.locator("dialog").waitFor({ state: "detached" });
}

scenario(
  "a new GM goes from an empty world to a player's first peril in under ten clicks",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster", LAPTOP), join("Player", LAPTOP)]);
    let clicks = 0;
    for (const page of [gm, player]) {
      await page.exposeFunction("countClick", () => clicks++);
      await page.evaluate(() => addEventListener("pointerdown", () => globalThis.countClick(), true));
    }
    await gm.getByRole("button", { name: "Set up a sample fight" }).click();
    await player
      .locator("#board")
      .getByRole("button", { name: /Ysolde Marrow/ })
      .dblclick();
    await scriptDice(player, { d10: [9, 5, 5, 5], d100: [80, 3] });
    await powerButton(player.locator(".psykana.actor"), "Precognition").click();
    await player.getByRole("button", { name: "Roll", exact: true }).click();
    await poll(() => textOf(lastCard(gm))).toContain("The Gibbering");
    expect(clicks).toBe(5);

    const cast = () =>
      game.combat.combatants.map(({ actor }) => [
        actor.name,
        game.users.find((user) => user.character === actor)?.name,
      ]);
    expect((await gm.evaluate(cast)).toSorted()).toEqual([
      ...Array(3).fill(["Cultist", undefined]),
      ["Sergeant Brannoch Teague", "Player 2"],
      ["Unsanctioned Wyrd", undefined],
      ["Ysolde Marrow", "Player"],
    ]);
    expect(await tokensOf(gm, "Ysolde Marrow")).toEqual([PLAYERS, PLAYERS]);
    expect(await tokensOf(gm, "Cultist")).toEqual([ENEMY, ENEMY, ENEMY, ENEMY]);
    await look(player, "first-peril");

    // Nobody starts within reach of a foe, which would forbid the guardsman's gun.
    const shot = await gm.evaluate(async () => {
      await game.combat.startCombat();
      const gun = game.actors.getName("Sergeant Brannoch Teague").items.getName("Lasgun");
      const targets = [canvas.scene.tokens.getName("Cultist").actor];
      return (await gun.actor.perform("attack", { item: gun.id, targets }))?.isCard;
    });
    expect(shot).toBe(true);
  },
  inSandbox,
);

scenario(
  "the welcome card gives each ruleset a psyker, a companion and one fight",
  async ({ join }) => {
    const gm = await join("Gamemaster", LAPTOP);
    const card = gm.locator("#chat .welcome");
    await card.waitFor();
    await look(gm, "welcome");
    for (const name of ["Create a ready psyker", "Create a guardsman"]) {
      await card.getByRole("button", { name }).click();
      await gm.locator(".psykana.actor").waitFor();
      await closeWindows(gm);
    }
    expect(await gm.evaluate(() => game.users.players.map(({ character }) => character.name))).toEqual([
      "Ysolde Marrow",
      "Sergeant Brannoch Teague",
    ]);
    const fights = [];
    for (const { id } of [...RULESETS, RULESETS[0]]) {
      await card.getByLabel("Ruleset").selectOption(id);
      const companion = await textOf(card.locator("[data-welcome=companion]"));
      await card.getByRole("button", { name: "Set up a sample fight" }).click();
      await gm.waitForFunction(
        (id) =>
          game.settings.get("psykana", "ruleset") === id &&
          game.scenes.active?.flags.psykana.sample === id &&
          game.combat,
        id,
      );
      await settle(gm);
      const sides = () =>
        [1, -1].map((side) => game.combat.combatants.filter(({ token }) => token.disposition === side).length);
      fights.push([id, companion, ...(await gm.evaluate(sides))]);
    }
    expect(Object.fromEntries(fights.map(([id, ...rest]) => [id, rest]))).toEqual({
      "dark-heresy": ["Create a guardsman", 2, 4],
      imperium: ["Create a guardsman", 2, 3],
      "advanced-psychic": ["Create a squad", 2, 2],
      gemini: ["Create a squad", 2, 2],
      "black-reach": ["Create a squad", 2, 2],
    });
    expect(await gm.evaluate(() => [game.scenes.size, game.combats.size, game.actors.size])).toEqual([5, 5, 20]);
    await look(gm, "sample-fight");
  },
  empty,
);

scenario(
  "a character that is given to a player, then or later, is friendly, linked and sighted",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const ownership = { [await gm.evaluate(() => game.users.getName("Player").id)]: 3 };
    for (const [type] of RULESETS.map(({ actors }) => Object.keys(actors))) {
      await create(gm, { name: type, type, ownership });
      expect(await tokensOf(gm, type)).toEqual([PLAYERS]);
    }
    await create(gm, { name: "Traitor", ownership, prototypeToken: { disposition: -1 } });
    expect(await tokensOf(gm, "Traitor")).toEqual([{ ...PLAYERS, disposition: -1 }]);

    await gm.evaluate(
      (source) => game.system.api.importDocuments({ kind: "characters", source }),
      JSON.stringify(EXPORTS.flat),
    );
    await place(gm, "Ysolde Marr");
    await give(gm, "Ysolde Marr", "Observer");
    expect(await tokensOf(gm, "Ysolde Marr")).toEqual([ENEMY, ENEMY]);
    await give(gm, "Ysolde Marr");
    await poll(() => tokensOf(gm, "Ysolde Marr")).toEqual([PLAYERS, PLAYERS]);

    await create(gm, { name: "Turncoat" });
    await place(gm, "Turncoat");
    await gm.evaluate(
      async () => void (await game.scenes.active.tokens.getName("Turncoat").actor.update({ "system.wounds.value": 3 })),
    );
    await give(gm, "Turncoat");
    await warning(gm, "A token of Turncoat has changes of its own, so it stays unlinked.");
    expect(await tokensOf(gm, "Turncoat")).toEqual([PLAYERS, { ...PLAYERS, actorLink: false }]);

    await create(gm, { name: "Spy" });
    for (const label of ["Neutral", "Hostile"]) {
      const sheet = await openSheet(gm, "Spy");
      await sheet.locator("[data-action=toggleControls]").click();
      await gm.getByText("Prototype Token", { exact: true }).click();
      await gm.getByLabel("Disposition").selectOption({ label });
      await gm.getByRole("button", { name: "Update Token" }).click();
      await poll(async () => (await tokensOf(gm, "Spy"))[0].disposition).toBe(label === "Neutral" ? 0 : -1);
      await closeWindows(gm);
    }
    await give(gm, "Spy");
    await poll(() => tokensOf(gm, "Spy")).toEqual([{ ...PLAYERS, disposition: -1 }]);
  },
  inSandbox,
);

scenario(
  "stored actors stay as they are when they are opened, edited or shared with a second player",
  async ({ join, server }) => {
    const tokens = () =>
      server.dump().collections.Actor.map(({ prototypeToken, flags }) => ({ prototypeToken, flags }));
    const before = structuredClone(tokens());
    const gm = await join("Gamemaster");
    await enter(await openSheet(gm, "Ysolde Marrow"), "system.insanity", 5);
    await poll(() => gm.evaluate(() => game.actors.getName("Ysolde Marrow").system.insanity)).toBe(5);
    await closeWindows(gm);
    await give(gm, "Magus Ixthel");
    await settle(gm);
    expect(tokens()).toEqual(before);
    expect(await gm.evaluate(() => game.actors.getName("Ysolde Marrow").system.wounds)).toEqual({ value: 99, max: 12 });
  },
  {
    sandboxOnly: true,
    world: ({ collections }) =>
      void (collections.Actor.find(({ name }) => name === "Ysolde Marrow").system.wounds.value = 99),
  },
);

scenario(
  "an enemy that is placed three times has three sets of Wounds",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    for (const [type] of RULESETS.map(({ actors }) => Object.keys(actors))) {
      await create(gm, { name: type, type, system: { wounds: { max: 9 } } });
      await place(gm, type, 3);
      const wounds = await gm.evaluate(async (name) => {
        const actors = game.scenes.active.tokens.filter((token) => token.name === name).map(({ actor }) => actor);
        await actors[0].update({ "system.wounds.value": 2 });
        return actors.map(({ system }) => system.wounds.value);
      }, type);
      expect(wounds).toEqual([2, 9, 9]);
    }
  },
  empty,
);

scenario(
  "a GM copies the perils table, adds a row, and uses it",
  async ({ join }) => {
    const gm = await join("Gamemaster", LAPTOP);
    await create(gm, { name: "Novice" });
    await gm.evaluate(
      async (uuid) => void (await (await fromUuid(uuid)).sheet.render({ force: true })),
      RULESETS[0].tables.perils,
    );
    await gm.locator(".roll-table-sheet [data-action=toggleControls]").click();
    await gm.getByText("Edit rows and consequences").click();
    const editor = gm.locator(".table-editor");
    await editor.getByRole("button", { name: "Edit a copy" }).click();
    await editor.getByRole("button", { name: "Add a row below The Gibbering" }).click();
    await gm.locator(".table-editor input[value='New row']:focus").waitFor();
    await gm.keyboard.type("Black Bile");
    await gm.keyboard.press("Tab");
    const rows = () =>
      gm.evaluate(() =>
        game.tables.contents[0].results.contents
          .toSorted((a, b) => a.range[0] - b.range[0])
          .slice(0, 3)
          .map(({ name, range }) => `${range.join("-")} ${name}`),
      );
    const type = async (label, value) => {
      await editor.getByLabel(label, { exact: true }).fill(value);
      await gm.keyboard.press("Tab");
    };
    await poll(rows).toEqual(["1-4 The Gibbering", "5-5 Black Bile", "6-9 Warp Burn"]);
    await type("From", "7");
    await editor.getByText("A range cannot run backwards.").first().waitFor();
    await type("From", "3");
    await poll(rows).toEqual(["1-2 The Gibbering", "3-5 Black Bile", "6-9 Warp Burn"]);
    await addStep(editor, ".consequences", "counter");
    await editor.getByLabel("Counter", { exact: true }).selectOption("insanity");
    await type("Amount", "4");
    await look(gm, "table-editor");
    await editor.getByRole("button", { name: "Use this table" }).click();
    await poll(() => textOf(editor.getByRole("status"))).toBe("In use for Perils");
    await screenshot(gm, "table-editor-in-use");

    await scriptDice(gm, { d100: [3] });
    await gm.evaluate(
      async () => void (await game.system.api.draw("perils", { actor: game.actors.getName("Novice") })),
    );
    await poll(() => textOf(lastCard(gm))).toContain("Black Bile");
    await poll(() => gm.evaluate(() => game.actors.getName("Novice").system)).toMatchObject({
      insanity: 4,
      corruption: 1,
    });

    await editor.getByRole("button", { name: "Remove Black Bile" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await poll(async () => (await rows()).slice(0, 2)).toEqual(["1-5 The Gibbering", "6-9 Warp Burn"]);
    await editor.getByRole("button", { name: "Use the shipped table" }).click();
    await poll(() => gm.evaluate(() => game.settings.get("psykana", "dark-heresy-table-perils"))).toBeNull();
    await type("Roll", "1d");
    await editor.getByRole("button", { name: "Use this table" }).click();
    await warning(gm, "has a bad formula");
    expect(await gm.evaluate(() => game.settings.get("psykana", "dark-heresy-table-perils"))).toBeNull();
  },
  empty,
);
