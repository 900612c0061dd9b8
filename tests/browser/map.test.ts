import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { openSheet, poll, powerButton, setTheme } from "../support/interface.ts";
import { cardIn, CULTIST, GUNMAN, linesOf, notices, onCard, provoke, PSYKER, storm } from "../support/party.ts";

/* The psyker's centre is at 750, 650. The Cultist's is at 1050, 650, and the Hired Gun's at 1050, 850. */

const [PLACING, TOO_FAR, WAITING, LASTING] = ["#4fc3b0", "#e0574f", "#bd98ff", "#e0a040"];
const LAPTOP = { width: 1366, height: 768 };

const shapes = (page) =>
  poll(() =>
    page
      .locator("#scene .shape svg")
      .evaluateAll((all) =>
        all.map(({ dataset: { type, x, y, size, rotation, colour } }) =>
          [type, x, y, size, rotation, colour].join(" "),
        ),
      ),
  );

const highlighted = (page) => poll(() => page.locator("#scene .token.hovered .nameplate").allInnerTexts());

const caught = async (page, id) => (await linesOf(page, id, "roster"))[0].entries.map(({ name }) => name);

const lastId = (page) => page.evaluate(() => game.messages.contents.findLast(({ isCard }) => isCard)?.id);

/** Gives the psyker shipped powers that one die manifests, with any further changes. */
const teach = (gm, powers) =>
  gm.evaluate(
    async ([psyker, wanted]) => {
      const shipped = await game.packs.get("psykana.dark-heresy-powers").getDocuments();
      const actor = game.actors.getName(psyker);
      for (const [name, changes] of Object.entries(wanted)) {
        await actor.items.getName(name)?.delete();
        const data = shipped.find((item) => item.name === name).toObject();
        await actor.createEmbeddedDocuments("Item", [
          { ...data, system: { ...data.system, threshold: 5, ...changes } },
        ]);
      }
    },
    [PSYKER, powers],
  );

async function manifest(page, name, options = {}) {
  await scriptDice(page, { d10: [2] });
  return page.evaluate(
    async ([psyker, power, given]) =>
      (
        await game.actors
          .getName(psyker)
          .items.getName(power)
          .manifest({ dice: 1, ...given })
      )?.id,
    [PSYKER, name, options],
  );
}

const drop = (page) =>
  page.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    await actor.perform("end", { effect: actor.system.effects.find(({ root }) => root).id });
  }, PSYKER);

const changeToken = (gm, name, changes) =>
  gm.evaluate(async ([token, data]) => void (await canvas.scene.tokens.getName(token).update(data)), [name, changes]);

async function pointAt(page, x, y) {
  const box = await page.locator("#scene").boundingBox();
  const zoom = box.width / (await page.evaluate(() => canvas.scene.width));
  await page.mouse.move(box.x + x * zoom, box.y + y * zoom);
}

async function clickAt(page, x, y, button = "left") {
  await pointAt(page, x, y);
  await page.mouse.down({ button });
  await page.mouse.up({ button });
}

async function look(page, name) {
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    await screenshot(page, `map-${name}-${theme}`);
  }
}

async function table(join, powers = {}) {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  for (const page of [gm, player]) await page.setViewportSize(LAPTOP);
  await teach(gm, powers);
  await settle(gm, player);
  return { gm, player };
}

const area = (fields) => [{ do: "area", then: [{ do: "damage", amount: "9" }], ...fields }];

scenario("a player places Fire Storm, sees who is caught, and is kept within range", async ({ join }) => {
  const { gm, player } = await table(join, {
    "Fire Storm": { range: "5", consequences: area({ around: "target", radius: "2" }) },
  });
  await changeToken(gm, GUNMAN, { hidden: true });
  const sheet = await openSheet(player);
  await powerButton(sheet, "Fire Storm").dblclick();
  await poll(() => notices(player).allInnerTexts()).toEqual([
    "Fire Storm: click where it is centred. Right-click or Esc cancels.",
  ]);
  expect(await sheet.getAttribute("class")).toContain("minimized");

  await clickAt(player, 1370, 420);
  await shapes(player).toEqual([`circle 1350 450 200 0 ${TOO_FAR}`]);
  await poll(() => notices(player).allInnerTexts()).toContain(
    "That point is out of range: 6 m away, and the range is 5 m.",
  );
  await pointAt(player, 970, 720);
  await shapes(player).toEqual([`circle 950 750 200 0 ${PLACING}`]);
  await highlighted(player).toEqual([PSYKER, "Sergeant Brannoch Teague", CULTIST]);
  await shapes(gm).toEqual([]);
  await look(player, "placing");

  await clickAt(player, 1050, 650);
  await scriptDice(player, { d10: [2, 2, 2, 2] });
  await poll(() => player.locator(".action-dialog .caught .name").allInnerTexts()).toEqual([
    CULTIST,
    "Unsanctioned Wyrd",
  ]);
  await look(player, "dialog");
  await player.locator(".action-dialog [type=submit]").click();
  await shapes(player).toEqual([`circle 1050 650 200 0 ${WAITING}`]);
  await shapes(gm).toEqual([`circle 1050 650 200 0 ${WAITING}`]);
  await highlighted(player).toEqual([]);
  expect(await sheet.getAttribute("class")).not.toContain("minimized");
  const id = await lastId(gm);
  expect(await caught(gm, id)).toEqual([CULTIST, "Unsanctioned Wyrd", GUNMAN]);
  await onCard(gm, id, "apply");
  await shapes(player).toEqual([]);
});

scenario("a wall takes two spots, by keyboard too, and placing can be cancelled", async ({ join }) => {
  const { gm, player } = await table(join, { "Wall of Fire": {} });
  const sheet = await openSheet(player);
  const begin = async () => {
    await powerButton(sheet, "Wall of Fire").click({ modifiers: ["Shift"] });
    await shapes(player).toEqual([`circle 750 650 50 0 ${PLACING}`]);
  };
  for (const cancel of [() => player.keyboard.press("Escape"), () => clickAt(player, 900, 900, "right")]) {
    await begin();
    await cancel();
    await shapes(player).toEqual([]);
    expect([await lastId(player), await notices(player).count(), await sheet.isVisible()]).toEqual([
      undefined,
      0,
      true,
    ]);
  }

  await begin();
  await scriptDice(player, { d10: [2, 2, 2, 2] });
  await clickAt(player, 1050, 550);
  await poll(() => notices(player).innerText()).toContain("click where it ends");
  for (let step = 0; step < 4; step++) await player.keyboard.press("ArrowDown");
  await shapes(player).toEqual([`line 1050 550 400 90 ${PLACING}`]);
  await highlighted(player).toEqual([CULTIST, GUNMAN]);
  await player.keyboard.press("Enter");
  await poll(() => lastId(gm)).toBeDefined();
  await settle(gm, player);
  const id = await lastId(gm);
  expect(await caught(gm, id)).toEqual([CULTIST, GUNMAN]);
  await scriptDice(gm, { d100: [1, 1] });
  await onCard(gm, id, "apply", { resolveAll: true });
  for (const page of [gm, player]) await shapes(page).toEqual([`line 1050 550 400 90 ${LASTING}`]);
  await look(gm, "wall");
  await drop(player);
  for (const page of [gm, player]) await shapes(page).toEqual([]);
});

scenario("a macro points a cone at a token, in a scene measured in feet", async ({ join }) => {
  const { gm, player } = await table(join, { "Fire Storm": { consequences: area({ shape: "cone", radius: "6" }) } });
  await gm.evaluate(async () => void (await canvas.scene.update({ grid: { distance: 5, units: "ft" } })));
  await settle(gm, player);
  await scriptDice(player, { d10: [2] });
  const id = await player.evaluate(async (name) => {
    const point = canvas.scene.tokens.getName(name).object;
    return (await game.user.character.items.getName("Fire Storm").manifest({ dice: 1, point })).id;
  }, CULTIST);
  expect(await caught(player, id)).toEqual([CULTIST]);
  await shapes(gm).toEqual([expect.stringMatching(/^cone 750 650 393\.70\d* 0 #bd98ff$/)]);
  for (const point of ["here", { x: "1", y: 2 }, {}]) {
    expect(await manifest(player, "Fire Storm", { point })).toBeUndefined();
  }
  expect(await notices(player).count()).toBe(3);
});

scenario("a peril's radius is drawn while its card waits, for those who may read it", async ({ join }) => {
  const { gm, player } = await table(join);
  const other = await join("Player 2");
  const drawn = [`circle 750 650 400 0 ${WAITING}`];
  const open = await provoke(player, storm(4));
  for (const page of [gm, player, other]) await shapes(page).toEqual(drawn);
  await look(gm, "peril");
  await onCard(gm, open, "undo");
  for (const page of [gm, player, other]) await shapes(page).toEqual([]);

  const secret = await provoke(player, storm(4), { mode: "gm" });
  for (const page of [gm, player]) await shapes(page).toEqual(drawn);
  await settle(gm, player, other);
  await shapes(other).toEqual([]);
  await gm.evaluate(async (id) => void (await game.messages.get(id).update({ whisper: [] })), secret);
  await shapes(other).toEqual(drawn);
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), secret);
  await shapes(other).toEqual([]);
});

scenario("a lasting area follows its token and its secret, and outlasts a change of scene", async ({ join }) => {
  const { gm, player } = await table(join, { "Weaken Veil": { range: "3" } });
  const other = await join("Player 2");
  const id = await manifest(player, "Weaken Veil", { mode: "gm" });
  for (const page of [gm, player]) await shapes(page).toEqual([`circle 750 650 300 0 ${LASTING}`]);
  await changeToken(player, PSYKER, { x: 500 });
  const moved = [`circle 550 650 300 0 ${LASTING}`];
  await shapes(gm).toEqual(moved);
  await settle(gm, player, other);
  await shapes(other).toEqual([]);

  await gm.evaluate(async () => void (await game.scenes.find(({ active }) => !active).view()));
  await shapes(gm).toEqual([]);
  await gm.evaluate(async () => void (await game.scenes.active.view()));
  await shapes(gm).toEqual(moved);
  // Foundry also tears the canvas down to draw the same scene again.
  await gm.evaluate(async () => {
    const { scene } = canvas;
    await canvas.draw(null);
    await canvas.draw(scene);
  });
  await shapes(gm).toEqual(moved);
  await onCard(gm, id, "undo");
  for (const page of [gm, player]) await shapes(page).toEqual([]);
});

scenario("Blood Rain stays where it fell until its time is up", async ({ join }) => {
  const { gm, player } = await table(join);
  const row = await gm.evaluate(async () => {
    const tables = await game.packs.get("psykana.dark-heresy-tables").getDocuments();
    return tables.flatMap(({ results }) => results.contents).find(({ name }) => name === "Blood Rain").range[0];
  });
  await onCard(gm, await provoke(gm, { d10: [9, ...Array(8).fill(1)], d100: [80, row], d5: [1] }), "apply", {
    resolveAll: true,
  });
  await changeToken(player, PSYKER, { x: 100 });
  await settle(gm, player);
  await shapes(player).toEqual([`circle 750 650 500 0 ${LASTING}`]);
  await gm.evaluate(() => game.system.api.passTime({ minutes: 1 }));
  await shapes(player).toEqual([]);
});

scenario("Torch lights its caster's token with no GM online, and stores nothing on it", async ({ join }) => {
  const { gm, player } = await table(join, { Torch: {} });
  await changeToken(gm, PSYKER, { light: { dim: 1 } });
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  const other = await join("Player 2");
  const light = (page) =>
    poll(() =>
      page.evaluate((name) => {
        const { light: prepared, _source } = canvas.scene.tokens.getName(name);
        return [prepared.bright, prepared.dim, _source.light.dim];
      }, PSYKER),
    );
  const glow = other.locator("#scene .light:not([hidden])");
  await manifest(player, "Torch");
  await light(other).toEqual([3, 6, 1]);
  await changeToken(player, PSYKER, { x: 600 });
  await light(player).toEqual([3, 6, 1]);
  expect(await glow.getAttribute("style")).toBe("--dim: 600px; --bright: 300px;");
  await look(player, "torch");
  await drop(player);
  await light(other).toEqual([0, 1, 1]);
  expect(await glow.getAttribute("style")).toBe("--dim: 100px; --bright: 0px;");
});

scenario("namesakes are numbered with the hidden last, and a name highlights its token", async ({ join }) => {
  const { gm, player } = await table(join);
  const ids = await gm.evaluate(async (name) => {
    const actorId = game.actors.getName(name).id;
    const tokens = [
      { name: "Rat", x: 600, hidden: true },
      { name: "Rat", x: 700 },
      { name: "Rat", x: 800 },
      { name: "Bat", x: 800, y: 600 },
      { name: "Bat", x: 600, y: 600, hidden: true },
    ].map((token) => ({ actorId, actorLink: false, y: 500, ...token }));
    return (await canvas.scene.createEmbeddedDocuments("Token", tokens)).map(({ id }) => id);
  }, CULTIST);
  const id = await provoke(gm, storm(1));
  expect(await caught(gm, id)).toEqual([PSYKER, "Rat #3", "Rat #1", "Rat #2", "Bat #2", "Bat"]);
  await settle(gm, player);

  const hovered = (page) =>
    poll(() => page.locator("#scene .token.hovered").evaluateAll((all) => all.map(({ dataset }) => dataset.tokenId)));
  await cardIn(player, id).getByText("Rat #2", { exact: true }).hover();
  await hovered(player).toEqual([ids[2]]);
  await look(player, "hover");
  await cardIn(player, id).getByText("Rat #1", { exact: true }).hover();
  await hovered(player).toEqual([ids[1]]);
  await player.mouse.move(5, 300);
  await hovered(player).toEqual([]);
});
