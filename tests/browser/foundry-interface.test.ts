/* What Foundry's public documentation leaves open about its interface. `docs/foundry.md` lists these. */
import { expect } from "vitest";
import { scenario, settle } from "../support/browser.ts";
import { closeWindows, drop, enter, openSheet, powerButton, setTheme } from "../support/interface.ts";
import { cardIn, importTable, provoke, PSYKER } from "../support/party.ts";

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
    await closeWindows(gm);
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
