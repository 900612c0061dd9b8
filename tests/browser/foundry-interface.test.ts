/* Assumptions about the interface that the installation check cannot try: they need real input or a second window. */
import { expect } from "vitest";
import { scenario, settle } from "../support/browser.ts";
import { enter, openSheet, powerButton } from "../support/interface.ts";
import { cardIn, provoke, PSYKER } from "../support/party.ts";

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

/** The system's selectors that match something which is neither its own nor the holder of one of its buttons. */
function strayingSelectors() {
  const selectorsIn = (rules, parent?) =>
    [...rules].flatMap((rule) => {
      const own = rule.selectorText?.replaceAll("&", `:is(${parent})`);
      return [own ?? [], selectorsIn(rule.cssRules ?? [], own ?? parent)].flat();
    });
  const sheets = [...document.styleSheets]
    .flatMap((sheet) => [sheet, ...[...sheet.cssRules].flatMap((rule) => rule.styleSheet ?? [])])
    .filter(({ href }) => href?.includes("/systems/psykana/"));
  const own = ":not(body)[class*=psykana]";
  const isForeign = (element) => !element.matches(`${own}, ${own} *, :has(> button[class*=psykana])`);
  const selectors = sheets.flatMap(({ cssRules }) => selectorsIn(cssRules));
  return [sheets.length, selectors.filter((selector) => [...document.querySelectorAll(selector)].some(isForeign))];
}

scenario("the system's styles leave Foundry's own windows alone", async ({ join }) => {
  const gm = await join("Gamemaster");
  await openSheet(gm, PSYKER);
  await gm.evaluate(async () => {
    const [table] = await game.packs.get("psykana.dark-heresy-tables").getDocuments();
    await table.sheet.render({ force: true });
    void Actor.createDialog();
  });
  await gm.locator("dialog select[name=type]").waitFor();
  expect(await gm.evaluate(strayingSelectors)).toEqual([2, []]);
});
