/* What Foundry's public documentation leaves open. `docs/foundry.md` lists these, and each also runs on Foundry itself. */
import { expect } from "vitest";
import { ready, scenario, scriptDice, settle } from "../support/browser.ts";
import { cast, cell, statusesOf } from "../support/cell.ts";
import { drop, enter, openSheet, powerButton, setTheme } from "../support/interface.ts";
import { cardIn, GUNMAN, linesOf, onCard, provoke, PSYKER, stateOf } from "../support/party.ts";

const inCell = { world: cell };
const PERILS = "dark-heresy-table-perils";

const cardCount = (page) => page.evaluate(() => game.messages.filter(({ type }) => type === "card").length);

const importTable = (gm) =>
  gm.evaluate(async () => {
    const [table] = await game.packs.get("psykana.dark-heresy-tables").getDocuments();
    return (await RollTable.create(game.tables.fromCompendium(table))).uuid;
  });

/** The psyker's sheet, open at these notes. */
async function openNotes(gm, notes) {
  await gm.evaluate(
    async ([name, notes]) => void (await game.actors.getName(name).update({ "system.notes": notes })),
    [PSYKER, notes],
  );
  const sheet = await openSheet(gm, PSYKER);
  await sheet.locator("nav [data-tab=notes]").click();
  return sheet;
}

const notesOf = (gm) => gm.evaluate((name) => game.actors.getName(name).system.notes, PSYKER);

async function openEditor(sheet) {
  await sheet.locator("prose-mirror button.toggle").click();
  return sheet.locator("prose-mirror [contenteditable=true]");
}

/** Gives the application's element in its new browser window. */
async function detach(gm, application) {
  const id = await application.getAttribute("id");
  const [popup] = await Promise.all([
    gm.waitForEvent("popup"),
    gm.evaluate(async (id) => void (await foundry.applications.instances.get(id).detachWindow()), id),
  ]);
  return popup.locator(`[id="${id}"]`);
}

const hasFocus = (control) => control.evaluate((element) => element.matches(":focus"));

scenario("start-up and a first card use nothing deprecated, and classes keep their names", async ({ join }) => {
  const gm = await join("Gamemaster");
  const deprecations = [];
  gm.on("console", (message) => /Deprecated since/.test(message.text()) && deprecations.push(message.text()));
  await gm.reload();
  await openSheet(await ready(gm), PSYKER);
  const id = await provoke(gm, { d10: [1] });
  const names = await gm.evaluate(
    ([id, name]) => {
      const actor = game.actors.getName(name);
      const named = [actor.sheet, actor.items.contents[0].sheet, game.messages.get(id).rolls[0]];
      return named.map(({ constructor }) => constructor.name);
    },
    [id, PSYKER],
  );
  expect(names).toEqual(["PsykanaActorSheet", "PsykanaItemSheet", "PsykanaRoll"]);
  expect(deprecations).toEqual([]);
});

scenario("every pack loads whole", async ({ join }) => {
  const gm = await join("Gamemaster");
  const packs = await gm.evaluate(() =>
    Promise.all(
      game.packs.map(async (pack) => {
        const documents = await pack.getDocuments();
        const children = documents.flatMap(({ collections }) => Object.values(collections));
        const invalid = children.flatMap(({ invalidDocumentIds }) => [...invalidDocumentIds]);
        return { name: pack.collection, loaded: documents.length, listed: pack.index.size, invalid };
      }),
    ),
  );
  expect(packs.length).toBeGreaterThan(5);
  expect(packs.filter(({ loaded, listed, invalid }) => !loaded || loaded !== listed || invalid.length)).toEqual([]);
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
      const ledger = _source.delta?.system?.ledger ?? [];
      return { base: rounds(baseActor), token: rounds(actor), rules: rounds(actor.snapshot), cards: ledger.length };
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
  "a player who ends the round moves the clock, and the turn arrives no later than the time",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    const start = await gm.evaluate(async () => {
      const { id: sceneId, tokens } = game.scenes.active;
      const { id: tokenId, actorId } = tokens.getName("Ysolde");
      const combat = await Combat.create({ scene: sceneId, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ sceneId, tokenId, actorId, initiative: 5 }]);
      await combat.startCombat();
      Hooks.once("updateWorldTime", () => setTimeout(() => (globalThis.roundAtTick = combat.round), 50));
      return game.time.worldTime;
    });
    await settle(gm, player);
    await player.evaluate(async () => void (await game.combats.contents[0].nextTurn()));
    await expect.poll(() => gm.evaluate(() => globalThis.roundAtTick)).toBe(2);
    expect(await gm.evaluate(() => game.time.worldTime - CONFIG.time.roundTime)).toBe(start);
  },
  inCell,
);

scenario(
  "a combatant rolls initiative with or without an actor, and can be marked defeated",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const rolled = await gm.evaluate(async () => {
      const combat = await Combat.create({ active: true });
      const actor = game.actors.getName("Cultist");
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }, { name: "Collapsing roof" }]);
      await combat.rollAll();
      await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: true });
      return combat.combatants.map(({ initiative, isDefeated }) => [initiative > 0, isDefeated]).sort();
    });
    expect(rolled).toEqual([
      [true, false],
      [true, true],
    ]);
  },
  inCell,
);

scenario("a table gives one live card from its sheet and from the sidebar", async ({ join }) => {
  const gm = await join("Gamemaster");
  const uuid = await importTable(gm);
  const sheet = await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
  await gm.locator(`[id="${sheet}"] [data-action=drawResult]`).click();
  await expect.poll(() => cardCount(gm)).toBe(1);
  // What the sidebar's menu passes.
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).draw({ roll: true, displayChat: true })), uuid);
  expect([await cardCount(gm), await gm.evaluate(() => game.messages.size)]).toEqual([2, 2]);
});

scenario("a setting holds a table's UUID, or nothing", async ({ join }) => {
  const gm = await join("Gamemaster");
  const uuid = await importTable(gm);
  const store = async ([key, value]) => {
    await game.settings.set("psykana", key, value);
    return game.settings.get("psykana", key);
  };
  expect(await gm.evaluate(store, [PERILS, uuid])).toBe(uuid);
  expect(await gm.evaluate(store, [PERILS, null])).toBeNull();
});

scenario("Foundry's own markup has the places that the system adds to", async ({ join }) => {
  const gm = await join("Gamemaster");
  for (const tab of ["actors", "combat"])
    await expect.poll(() => gm.locator(`#${tab} .psykana-open-overview`).count()).toBe(1);
  await expect.poll(() => gm.locator("#items .psykana-exchange-button").count()).toBe(1);
  await gm.evaluate(() => void Actor.createDialog());
  await expect.poll(() => gm.locator("select[name=type] optgroup").count()).toBe(5);
});

scenario("a card opens in a window of its own", async ({ join }) => {
  const gm = await join("Gamemaster");
  const popout = await gm.evaluate(
    async (id) =>
      (await new CONFIG.ChatMessage.popoutClass({ message: game.messages.get(id) }).render({ force: true })).id,
    await provoke(gm, { d10: [1] }),
  );
  await expect.poll(() => gm.locator(`[id="${popout}"] .psykana.card`).count()).toBe(1);
});

scenario("a sheet fits its window, changes tab and is patched in place", async ({ join }) => {
  const gm = await join("Gamemaster");
  const sheet = await openSheet(gm, PSYKER);
  const content = sheet.locator(".window-content");
  const tab = sheet.locator("[data-action=tab]").last();
  await tab.click();
  await tab.evaluate((button) => (button.kept = true));
  await gm.evaluate(async (name) => void (await game.actors.getName(name).sheet.render()), PSYKER);
  expect(await tab.evaluate(({ kept, classList }) => [kept, classList.contains("active")])).toEqual([true, true]);
  expect(await sheet.locator(".tab:visible").count()).toBe(1);
  expect(await content.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBeLessThanOrEqual(0);
});

scenario(
  "a summoned creature stands on its summoner's level",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const level = await gm.evaluate(async (name) => {
      const scene = game.scenes.active;
      const _id = "upperLevel000000";
      // The sandbox keeps a token's level, but has no Level documents.
      if (scene.levels) await scene.createEmbeddedDocuments("Level", [{ _id, name: "Upper" }], { keepId: true });
      await scene.tokens.getName(name).update({ level: _id });
      return _id;
    }, PSYKER);
    const id = await provoke(gm, { d10: [9, 2, 2, 2, 2], d100: [80, 65] });
    for (let pass = 0; pass < 2; pass++) await onCard(gm, id, "apply", { resolveAll: true });
    const summoned = () => game.scenes.active.tokens.find((token) => token.getFlag("psykana", "summonedBy")).level;
    expect(await gm.evaluate(summoned)).toBe(level);
  },
  { generations: [14] },
);

scenario("a long chain of tables stays within the depth that Foundry stores", async ({ join }) => {
  const gm = await join("Gamemaster");
  const id = await gm.evaluate(async (name) => {
    let consequences = [{ do: "tell", text: "The bottom" }];
    let table;
    for (let link = 0; link < 16; link++) {
      const results = [{ name: `Row ${link}`, range: [1, 2], flags: { psykana: { consequences } } }];
      const flags = { psykana: { ruleset: "dark-heresy" } };
      table = await RollTable.create({ name: `Table ${link}`, formula: "1d2", results, flags });
      consequences = [{ do: "draw", otherTable: table.uuid }];
    }
    return (await game.system.api.draw(table.uuid, { actor: game.actors.getName(name) })).id;
  }, PSYKER);
  expect(await stateOf(gm, id)).toBe("done");
  expect((await linesOf(gm, id, "text")).map(({ text }) => text)).toContain("The bottom");
});

scenario("notes being written survive a redraw, and are saved when the sheet closes", async ({ join }) => {
  const gm = await join("Gamemaster");
  const sheet = await openNotes(gm, "");
  await (await openEditor(sheet)).fill("Hears bells.");
  await gm.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    await actor.update({ "system.notes": "<p>Written by someone else.</p>" });
    await actor.sheet.render();
    await actor.sheet.close();
  }, PSYKER);
  await expect.poll(() => notesOf(gm)).toContain("Hears bells.");
});

scenario("a secret in the notes is revealed by its button", async ({ join }) => {
  const gm = await join("Gamemaster");
  const sheet = await openNotes(gm, '<section class="secret" id="secret-oath"><p>Unsanctioned.</p></section>');
  await sheet.locator("secret-block button").click();
  await expect.poll(() => notesOf(gm)).toContain("revealed");
  await expect.poll(() => sheet.locator(".secret.revealed").count()).toBe(1);
});

scenario("an actor's own item, dropped into its notes, becomes a link that works", async ({ join }) => {
  const gm = await join("Gamemaster");
  const sheet = await openNotes(gm, "");
  const uuid = await gm.evaluate((name) => game.actors.getName(name).items.contents[0].uuid, PSYKER);
  const editor = await openEditor(sheet);
  await drop(editor, { type: "Item", uuid });
  await expect.poll(() => editor.innerText()).toContain("@UUID");
  await sheet.locator("prose-mirror [data-action=save]").click();
  await expect.poll(() => sheet.locator(`a.content-link[data-uuid="${uuid}"]`).count()).toBe(1);
});

scenario("Tab, Space and the arrows work the system's controls, and not the canvas", async ({ join }) => {
  const gm = await join("Gamemaster");
  const id = await provoke(gm, { d10: [9, 2, 2, 2, 2], d100: [80, 65] });
  await settle(gm);
  await gm.evaluate(() => ui.sidebar.expand());
  const fold = cardIn(gm, id).locator("[data-fold]").first();
  const before = await fold.getAttribute("aria-expanded");
  await fold.press("Space");
  await expect.poll(() => fold.getAttribute("aria-expanded")).not.toBe(before);

  await gm.evaluate(() => game.system.api.overview());
  const clock = gm.locator("#psykana-overview .clock button");
  await clock.first().press("Tab");
  await expect.poll(() => hasFocus(clock.nth(1))).toBe(true);

  const item = await gm.evaluate(async (name) => {
    const { sheet } = game.actors.getName(name).items.getName("Fire Bolt");
    return (await sheet.render({ force: true, position: { height: 300 } })).id;
  }, PSYKER);
  const scroller = gm.locator(`[id="${item}"] .scroller`);
  await scroller.press("ArrowDown");
  await expect.poll(() => scroller.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
});

scenario("the overview is of the scene in view", async ({ join }) => {
  const gm = await join("Gamemaster");
  await expect.poll(() => gm.evaluate(() => game.scenes.viewed?.id === game.scenes.active.id)).toBe(true);
  const name = await gm.evaluate(() => game.system.api.overview().then(() => game.scenes.viewed.name));
  expect(await gm.locator("#psykana-overview .title").textContent()).toBe(name);
});

scenario("the dialog opens with the focus on its choice, drawn without Foundry's glyph", async ({ join }) => {
  const gm = await join("Gamemaster");
  await powerButton(await openSheet(gm, PSYKER), "Fire Bolt").click();
  const chosen = gm.locator(".action-dialog [type=radio]:checked");
  await expect.poll(() => hasFocus(chosen)).toBe(true);
  const look = (input) => [getComputedStyle(input).appearance, getComputedStyle(input, "::before").content];
  expect(await chosen.evaluate(look)).toEqual(["auto", "none"]);
});

scenario("a row's headings can be read on a dark card, though the chat log is light", async ({ join }) => {
  const gm = await join("Gamemaster");
  await setTheme(gm, "dark");
  const id = await gm.evaluate(async (name) => {
    const results = [{ name: "Frost", range: [1, 2], description: "<h4>Rime</h4><p>It spreads.</p>" }];
    const flags = { psykana: { ruleset: "dark-heresy" } };
    const table = await RollTable.create({ name: "Omens", formula: "1d2", results, flags });
    ui.sidebar.expand();
    return (await game.system.api.draw(table.uuid, { actor: game.actors.getName(name) })).id;
  }, PSYKER);
  await settle(gm);
  const card = cardIn(gm, id).locator(".card");
  const colour = (element) => getComputedStyle(element).color;
  await expect.poll(() => card.locator("h4").evaluate(colour)).toBe(await card.evaluate(colour));
});

scenario(
  "a window's header menu keeps Foundry's look",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(() =>
      Hooks.on("getHeaderControlsDocumentSheetV2", (_sheet, controls) => {
        controls.push({ label: "A module's entry", icon: "fa-solid fa-plug", action: "added" });
      }),
    );
    const lookOfEntry = async (window) => {
      await window.locator("[data-action=toggleControls]").click();
      return window.locator(".controls-dropdown button", { hasText: "A module's entry" }).evaluate((button) => {
        const { borderTopWidth, borderRadius, minHeight } = getComputedStyle(button);
        return { borderTopWidth, borderRadius, minHeight };
      });
    };
    const table = await gm.evaluate(
      async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id,
      await importTable(gm),
    );
    const foundrys = await lookOfEntry(gm.locator(`[id="${table}"]`));
    expect(await lookOfEntry(await openSheet(gm, PSYKER))).toEqual(foundrys);
  },
  { generations: [13] },
);

scenario(
  "a detached sheet saves its name, and keeps what is being typed",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const id = await gm.evaluate((name) => game.actors.getName(name).id, PSYKER);
    const sheet = await detach(gm, await openSheet(gm, PSYKER));
    await sheet.locator("[data-action=toggleMode]").click();
    await enter(sheet, "name", "The Detached");
    await expect.poll(() => gm.evaluate((id) => game.actors.get(id).name, id)).toBe("The Detached");

    const insanity = sheet.locator('[name="system.insanity"]');
    await insanity.fill("17");
    await gm.evaluate(async (id) => void (await game.actors.get(id).sheet.render()), id);
    expect(await insanity.inputValue()).toBe("17");
  },
  { generations: [14] },
);

scenario(
  "a link in a detached sheet answers Enter, and no other key",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const sheet = await detach(gm, await openNotes(gm, "<p>[[/draw perils]]</p>"));
    await gm.evaluate(() => {
      globalThis.draws = 0;
      game.system.api.draw = () => void globalThis.draws++;
    });
    const draws = () => gm.evaluate(() => globalThis.draws);
    const link = sheet.locator(".psykana-link");
    // The link's listeners arrive with a chunk that loads later.
    await expect.poll(() => link.press("Enter").then(draws)).toBeGreaterThan(0);
    const before = await draws();
    for (const key of ["Shift", "Enter"]) await link.press(key);
    expect(await draws()).toBe(before + 1);
  },
  { generations: [14] },
);

scenario(
  "a detached import window reads a chosen file",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(() => game.system.api.exchange("tables"));
    const window = await detach(gm, gm.locator("#psykana-exchange"));
    const buffer = Buffer.from("Roll,Effect\n1,Frost\n2,Bells");
    await window.locator("[type=file]").setInputFiles({ name: "Omens.csv", mimeType: "text/csv", buffer });
    await expect.poll(() => window.locator("#psykana-exchange-entries .name").allInnerTexts()).toEqual(["Omens"]);
  },
  { generations: [14] },
);
