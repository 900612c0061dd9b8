import { expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { ready, scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { cast, expectAccessible, inCell, lastCard, statusesOf } from "../support/cell.ts";
import { closeWindows } from "../support/interface.ts";

const reads = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join(" "));
const cards = (page) => page.evaluate(() => game.messages.filter(({ type }) => type === "card").length);

scenario(
  "a power or a weapon dragged to the hotbar works under any name, and honours the skip key",
  async ({ join }) => {
    const player = await join("Player");
    const awkward = `Spark"); alert('x'); //`;
    await player.evaluate(async (name) => {
      const actor = game.user.character;
      await actor.items.getName("Spark").update({ name });
      await actor.createEmbeddedDocuments("Item", [{ name: "Cudgel", type: "dhWeapon" }]);
      await actor.sheet.render({ force: true, position: { top: 0 } });
    }, awkward);
    const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
    const drag = async (name, number) => {
      await closeWindows(player);
      await player.evaluate(() => game.user.character.sheet.render({ force: true }).then(() => {}));
      if (name === "Cudgel") await player.locator(".psykana [data-action=tab][data-tab=combat]").click();
      const transfer = await player.evaluateHandle(() => new DataTransfer());
      await player.locator(".psykana .row", { hasText: name }).dispatchEvent("dragstart", { dataTransfer: transfer });
      await slot(number).dispatchEvent("drop", { dataTransfer: transfer });
      await expect.poll(() => player.evaluate((number) => game.user.hotbar[number], number)).toBeTruthy();
      await closeWindows(player);
    };
    await drag("Spark", 1);
    await drag("Spark", 2);
    await drag("Cudgel", 3);
    const macros = await player.evaluate(() => game.macros.map(({ name, command }) => ({ name, command })));
    expect(macros.map(({ name }) => name)).toEqual([awkward, "Cudgel"]);
    expect(macros[0].command).toMatch(/^await game\.system\.api\.use\("Actor\.\w+\.Item\.\w+", { event }\);$/);

    await player.evaluate(
      (name) =>
        game.user.character.items
          .getName(name)
          .update({ name: "Funke" })
          .then(() => {}),
      awkward,
    );
    await scriptDice(player, { d10: [4, 5] });
    await slot(1).click({ modifiers: ["Shift"] });
    await expect.poll(async () => (await lastCard(player))?.outcome.faces).toEqual([4]);
    await player.keyboard.press("2");
    await player.locator(".action-dialog [type=submit]").click();
    await expect.poll(() => cards(player)).toBe(2);

    await slot(3).click();
    await reads(player.locator(".action-dialog")).toContain("Cudgel");
    await closeWindows(player);
    await player.evaluate(() =>
      game.user.character.items
        .getName("Funke")
        .delete()
        .then(() => {}),
    );
    await slot(1).click();
    await reads(player.locator(".notification")).toContain("not on the actor");
  },
  inCell,
);

scenario(
  "links in a journal and in chat call for a test or a draw, by mouse or keyboard",
  async ({ join, generation }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    await gm.evaluate(async () => {
      const content = `<p>The door demands a [[/test Willpower −10]], and a [[/test weapon skill]] to force.
        If both fail, [[/draw Perils]]{&lt;b&gt;the veil tears}. A slip: [[/draw nonsense]].</p>`;
      const pages = [{ name: "The door", type: "text", text: { content } }];
      await JournalEntry.create({ name: "Vault", ownership: { default: 2 }, pages });
      await ChatMessage.create({ content: "Everyone: [[/test toughness +20]] or [[/draw phenomena]]" });
    });
    await player.waitForFunction(() => game.journal.getName("Vault")?.sheet.render({ force: true }));
    const link = (name, page = player) => page.getByRole("button", { name, exact: true });

    await scriptDice(player, { d100: [30, 50] });
    await link("Willpower test (−10)").press("Enter");
    await player.locator(".action-dialog [type=submit]").click();
    await expect.poll(async () => (await lastCard(player))?.outcome).toMatchObject({ target: 30, success: true });
    await link("Weapon Skill test").click({ modifiers: ["Shift"] });
    await expect.poll(async () => (await lastCard(player)).options.stat).toBe("weaponSkill");
    await link("Draw: nonsense").click();
    await reads(player.locator(".notification")).toMatch(/no table called “nonsense”.*phenomena, perils/);
    await expectAccessible(player, ".psykana-link", (theme) => screenshot(player, `links-${theme}-${generation}`));

    await scriptDice(player, { d100: [1] });
    await link("<b>the veil tears").press("Space");
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Ysolde").system.corruption)).toBe(1);

    await link("Toughness test (+20)", gm).click();
    await reads(gm.locator(".notification")).toContain("Select a token");
    await gm.evaluate(() =>
      canvas.tokens.placeables.slice(1).forEach((token) => token.control({ releaseOthers: false })),
    );
    const before = await cards(gm);
    await link("Toughness test (+20)", gm).click();
    await expect.poll(() => cards(gm)).toBe(before + 2);
    await link("Draw: Psychic Phenomena", gm).or(link("Draw: Phenomena", gm)).click();
    await reads(gm.locator("#chat .psykana.card").last()).toContain("Whom does this befall?");
  },
  inCell,
);

scenario(
  "the token HUD sets and clears a ruleset's own conditions, without a card",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    await player.locator(".token", { hasText: "Ysolde" }).click({ button: "right" });
    const control = player.locator("#token-hud [data-status-id=blinded]");
    await control.press("Enter");
    await expect.poll(() => statusesOf(gm, "Ysolde")).toEqual(["blinded"]);
    const held = () => gm.evaluate(() => game.actors.getName("Ysolde").system.effects.map(({ statuses }) => statuses));
    expect(await held()).toEqual([["blinded"]]);
    await expect.poll(() => control.getAttribute("aria-pressed")).toBe("true");
    expect(await player.locator("#token-hud [data-status-id=inRitual]").count()).toBe(0);
    await settle(gm, player);

    await control.click();
    await expect.poll(() => statusesOf(gm, "Ysolde")).toEqual([]);
    await settle(gm, player);
    expect([await held(), await cards(gm)]).toEqual([[], 0]);
  },
  { ...inCell, sandboxOnly: true },
);

/** Dice that stay in the air until `land()`, and a record of each throw that no message carries. */
function mockDiceSoNice() {
  const { promise, resolve } = Promise.withResolvers();
  const seen = { awaited: [], thrown: [], land: resolve };
  globalThis.dsn = seen;
  game.dice3d = {
    waitFor3DAnimationByMessageID: (id) => (seen.awaited.push(id), promise),
    showForRoll: async (roll) => seen.thrown.push(roll.formula) > 0,
  };
}

for (const users of [["Player", "Gamemaster"], ["Player"]]) {
  scenario(
    `effects wait for Dice So Nice, ${users.length > 1 ? "with" : "without"} a GM`,
    async ({ join }) => {
      const pages = await Promise.all(users.map((user) => join(user)));
      const [player, runner] = [pages[0], pages.at(-1)];
      for (const page of pages) await page.evaluate(mockDiceSoNice);
      await scriptDice(player, { d10: [8] });
      const casting = cast(player, "Ward");
      await runner.waitForFunction(() => globalThis.dsn.awaited.length);
      await runner.waitForTimeout(300);
      expect(await runner.evaluate(() => game.messages.contents[0].rolls.map(({ total }) => total))).toEqual([8]);
      expect(await runner.evaluate(() => game.actors.getName("Ysolde").system.effects)).toEqual([]);
      for (const page of pages) await page.evaluate(() => globalThis.dsn.land(true));
      await casting;
      await expect.poll(() => statusesOf(player, "Ysolde")).toEqual(["sustaining"]);
    },
    { ...inCell, sandboxOnly: true },
  );
}

scenario(
  "private and blind rolls give nothing away, in dice, cards or hooks",
  async ({ join }) => {
    const pages = await Promise.all([join("Gamemaster"), join("Player"), join("Player 2")]);
    const [gm, player, other] = pages;
    for (const page of pages) {
      await page.evaluate(mockDiceSoNice);
      await page.evaluate(() => {
        globalThis.dsn.land(true);
        globalThis.told = [];
        for (const hook of ["manifest", "peril"]) Hooks.on(`psykana.${hook}`, (card) => globalThis.told.push(card.id));
      });
    }
    for (const [mode, outsiders] of [
      ["gm", [other]],
      ["blind", [player, other]],
    ]) {
      await scriptDice(player, { d10: [9], d100: [80, 1] });
      const id = await cast(player, "Gaze", { at: ["Cultist"], mode });
      await gm.evaluate(async (id) => {
        const card = game.messages.get(id);
        for (const { key, choices } of card.questions) await card.answer(key, { choice: choices[0] });
      }, id);
      await settle(...pages);
      const view = (page) =>
        page.evaluate((id) => {
          const { rolls, outcome, questions } = game.messages.get(id);
          const drawn = document.querySelector(`[data-message-id="${id}"] .psykana.card`) !== null;
          const known = Object.keys(outcome).length + questions.length > 0;
          return {
            rolls: rolls.length,
            known,
            drawn,
            told: globalThis.told.includes(id),
            thrown: globalThis.dsn.thrown,
          };
        }, id);
      await expect.poll(() => view(gm)).toEqual({ rolls: 1, known: true, drawn: true, told: true, thrown: [] });
      for (const page of outsiders) {
        // The psyker sees the test that her own peril asked of her.
        expect(await view(page)).toEqual({ rolls: 1, known: false, drawn: page === player, told: false, thrown: [] });
      }
    }
  },
  { ...inCell, sandboxOnly: true },
);

scenario(
  "renaming every power, table and row changes nothing but the names",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(async () => {
      const powers = await game.packs.get("psykana.dark-heresy-powers").getDocuments();
      const items = powers.filter(({ system }) => system.identifier === "fire-bolt").map((item) => item.toObject());
      await game.actors.getName("Ysolde").createEmbeddedDocuments("Item", items);
    });
    const play = async () => {
      await scriptDice(gm, {
        d10: [9, 8, 8, ...Array(30).fill(3)],
        d5: Array(9).fill(2),
        d100: [80, 1, ...Array(30).fill(90)],
      });
      return gm.evaluate(async () => {
        const actors = ["Ysolde", "Cultist"].map((name) => game.actors.getName(name));
        const power = actors[0].items.find(({ system }) => system.identifier === "fire-bolt");
        const odds = await power.odds({ targets: [actors[1]] });
        const card = await power.manifest({ targets: [actors[1]] });
        await card.apply({ resolveAll: true });
        const draws = card.outcome.draws.map(({ name: _name, ...draw }) => draw);
        const states = actors.map(({ system, statuses }) => [
          system.wounds.value,
          system.corruption,
          system.insanity,
          [...statuses],
        ]);
        const result = JSON.stringify({ odds, outcome: { ...card.outcome, draws }, states });
        const names = [power.name, ...card.outcome.draws.map(({ name }) => name)];
        await card.undo();
        return { result: JSON.parse(result), names };
      });
    };
    const before = await play();
    expect(before.result.outcome.draws.map(({ role }) => role)).toEqual(["phenomena", "perils"]);
    expect(before.result.states[0][1]).toBe(1);

    await gm.evaluate(async () => {
      const translated = (name) => `Ж ${[...name].reverse().join("")}`;
      for (const table of await game.packs.get("psykana.dark-heresy-tables").getDocuments()) {
        const data = table.toObject();
        const results = data.results.map((row) => ({ ...row, name: translated(row.name), description: "…" }));
        const { uuid } = await RollTable.create({ ...data, name: translated(data.name), results });
        const { role } = data.flags.psykana;
        if (role) await game.settings.set("psykana", `dark-heresy-table-${role}`, uuid);
      }
      for (const item of game.actors.getName("Ysolde").items) await item.update({ name: translated(item.name) });
    });
    const after = await play();
    expect(after.result).toEqual(before.result);
    expect(after.names.map((name) => name[0])).toEqual(["Ж", "Ж", "Ж"]);
  },
  inCell,
);

scenario(
  "a new world greets its GM once, and one click gives a player a psyker who can manifest",
  async ({ join, generation }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    const card = gm.locator("#chat .welcome");
    await card.waitFor();
    await gm.waitForFunction(() => game.settings.get("psykana", "welcomed"));
    await ready(await gm.reload().then(() => gm));
    await card.waitFor();
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);
    expect(await player.locator("#chat .chat-message").count()).toBe(0);
    await expectAccessible(gm, ".welcome", (theme) => screenshot(card, `welcome-${theme}-${generation}`));

    await card.getByLabel("Played by").selectOption({ label: "Player" });
    await card.getByRole("button", { name: "Create a ready psyker" }).dblclick();
    await gm.locator(".psykana [data-action=manifest]").first().waitFor();
    expect(await gm.evaluate(() => game.actors.map(({ type }) => type))).toEqual(["dhCharacter"]);
    await player.waitForFunction(() => game.user.character?.sheet.render({ force: true }));
    await player
      .locator(".psykana [data-action=manifest]")
      .first()
      .click({ modifiers: ["Shift"] });
    await expect.poll(async () => (await lastCard(gm))?.action).toBe("manifest");

    for (const { id, power } of RULESETS.slice(1)) {
      await closeWindows(gm);
      await card.getByLabel("Ruleset").selectOption(id);
      await card.getByRole("button", { name: "Create a ready psyker" }).press("Enter");
      await gm.locator(".psykana [data-action=manifest]").first().waitFor();
      const made = await gm.evaluate(() => game.actors.contents.at(-1).items.map(({ type }) => type));
      expect([made.includes(power), await gm.evaluate(() => game.settings.get("psykana", "ruleset"))]).toEqual([
        true,
        id,
      ]);
    }
    for (const [name, opens] of [
      ["Macros", ".psykana-guide"],
      ["Psyker overview", "#psykana-overview"],
      ["Import your own", "#psykana-exchange"],
    ]) {
      await closeWindows(gm);
      await card.getByRole("button", { name }).click();
      await gm.locator(opens).first().waitFor();
    }
  },
  {
    world: ({ collections }) => ({
      collections: { User: collections.User.map((user) => ({ ...user, character: null })) },
    }),
  },
);

scenario(
  "a player reads the guide in the compendium, where every link and picture works",
  async ({ join, generation }) => {
    const player = await join("Player");
    await player.evaluate(() => game.system.api.guide("macros"));
    const guide = player.locator(".journal-entry");
    await reads(guide).toContain("[[/test Weapon Skill -10]]");
    expect(await guide.locator("code .psykana-link, .broken").count()).toBe(0);
    expect(await guide.innerText()).not.toContain("@UUID[Compendium.psykana.guide");
    const loaded = (images) => images.every(({ naturalWidth }) => naturalWidth > 0);
    await expect.poll(() => guide.locator(".psykana-guide img").evaluateAll(loaded)).toBe(true);
    const top = async (locator) => (await locator.boundingBox()).y;
    const heading = guide.getByRole("heading", { name: "Macros", exact: true }).last();
    await expect.poll(async () => Math.abs((await top(heading)) - (await top(guide)))).toBeLessThan(200);
    const linked = guide.locator(".journal-entry-page", {
      has: player.locator("h2:first-child", { hasText: "Imperium" }),
    });
    await guide.getByRole("link", { name: "Imperium's" }).last().click();
    await expect.poll(async () => Math.abs((await top(linked)) - (await top(guide)))).toBeLessThan(200);
    await expectAccessible(player, ".psykana-guide", (theme) => screenshot(guide, `guide-${theme}-${generation}`));
  },
);
