import { rm } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { buildFixture } from "./fixture.ts";
import { launchChromium } from "../support/session.ts";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { DEFAULT_USERS, startSandbox } from "../../sandbox/server/index.ts";

const id = (name) => name.padEnd(16, "0");
const gear = (name, sort) => ({ _id: id(name), name, type: "gear", sort });
const token = (name, x, more) => ({ _id: id(name), name, x, y: 200, actorId: id("thug"), ...more });
const NOTES = `<p>@Shout[Halt] @UUID[Actor.${id("mine")}]</p><section class="secret">Traitor</section>`;
const WORLD = {
  collections: {
    Actor: [
      {
        _id: id("mine"),
        name: "Mine",
        type: "hero",
        ownership: { [DEFAULT_USERS[1]._id]: 3 },
        items: [gear("Axe", 1), gear("Bow", 2)],
      },
      { _id: id("thug"), name: "Thug", type: "hero", ownership: { default: 2 } },
    ],
    JournalEntry: [
      {
        name: "Orders",
        ownership: { default: 2 },
        pages: [{ name: "Day One", type: "text", text: { content: NOTES } }],
      },
    ],
    RollTable: [
      {
        name: "Omens",
        formula: "1d10",
        results: [{ name: "Frost", description: "<p>It gets cold.</p>", range: [1, 10] }],
      },
    ],
    Scene: [
      {
        name: "Hall",
        active: true,
        width: 1400,
        height: 900,
        tokens: [
          token("Mine", 100, { actorId: id("mine"), actorLink: true }),
          token("Thug", 500),
          token("Lurker", 700, { hidden: true }),
        ],
      },
    ],
  },
};

let root, browser;

beforeAll(async () => {
  root = await buildFixture("ui-fixture", "gear", { ...gear("Rope", 0), _key: `!items!${id("Rope")}` });
  browser = await launchChromium();
}, 120_000);

afterAll(async () => {
  await browser?.close();
  await rm(root, { recursive: true, force: true });
});

const eventually = (read) => expect.poll(read, { timeout: 10_000 });
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const tokenOn = (page, name) => page.locator(`[data-token-id="${id(name)}"]`);
const texts = (page, selector) => eventually(() => page.locator(selector).allTextContents());

describe.each([13, 14])("the sandbox's interface as v%i", { timeout: 90_000 }, (generation) => {
  let sandbox, gm, player;
  const crashes = [];

  async function join(label) {
    const page = await (await browser.newContext({ viewport: { width: 1366, height: 768 } })).newPage();
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => crashes.push(error.stack));
    page.on("console", (message) => message.type() === "error" && crashes.push(message.text()));
    await page.goto(`${sandbox.url}/join`);
    await page.selectOption("[name=userid]", { label });
    await page.click("[name=join]");
    await page.waitForFunction("globalThis.game?.ready").catch(() => expect(crashes).toEqual([]));
    return page;
  }

  beforeAll(async () => {
    sandbox = await startSandbox({
      systemDir: `${root}/system`,
      clientDir: `${root}/client`,
      generation,
      world: WORLD,
    });
    [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  }, 60_000);

  afterEach(async () => {
    const closeAll = "for (const app of foundry.applications.instances.values()) if (app.hasFrame) app.close()";
    for (const page of [gm, player]) await page.evaluate(closeAll);
    expect(crashes.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    for (const page of [gm, player]) await page?.context().close();
    await sandbox?.close();
  });

  test("a sheet saves on change, keeps its focus and tab, and closes on Escape", async () => {
    await tokenOn(player, "Mine").dblclick();
    await player.getByLabel("Name", { exact: true }).fill("Mine <b>");
    await player.keyboard.press("Tab");
    await texts(player, ".window-title").toEqual(["Hero: Mine <b>"]);
    expect(await player.evaluate("document.activeElement.name")).toBe("system.health");
    await player.click(".tabs [data-tab=notes]");
    await press(player, "Edit");
    await player.keyboard.type("Hello");
    await press(player, "Save");
    await eventually(() => gm.evaluate("game.actors.contents[0].system.notes")).toBe("Hello");
    expect(await player.locator(".tab.active").getAttribute("data-tab")).toBe("notes");
    await player.click(".tabs [data-tab=items]");
    await player.keyboard.press("Escape");
    await texts(player, ".application").toEqual([]);
  });

  test("an observer's sheet is disabled", async () => {
    await tokenOn(player, "Thug").dblclick();
    await eventually(() => player.getByLabel("Health").isDisabled()).toBe(true);
  });

  test("items are dragged from a compendium, into order, and onto the hotbar", async () => {
    await tokenOn(player, "Mine").dblclick();
    await press(player, "Compendium Packs");
    await press(player, "Equipment");
    const row = (name) => player.locator(".hero li", { hasText: name });
    await player.locator(".application [data-entry-id]").dragTo(row("Axe"));
    await texts(player, ".hero li").toEqual(["Rope", "Axe", "Bow"]);
    await row("Bow").dragTo(row("Rope"));
    await texts(player, ".hero li").toEqual(["Bow", "Rope", "Axe"]);
    await row("Axe").dragTo(player.locator('[data-slot="2"]'));
    await player.locator(".slot.full").waitFor();
    await player.keyboard.press("2");
    await texts(player, ".notification").toEqual(["Used Axe"]);
  });

  test("a part with two roots, and a helper Foundry lacks, both fail", async () => {
    const rendering = gm.evaluate(`{
const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
new (class extends HandlebarsApplicationMixin(ApplicationV2) {
  static PARTS = { body: { template: "systems/fixture/two-roots.hbs" } };
})().render({ force: true });
}`);
    await expect(rendering).rejects.toThrow("single HTML element");
    const helping = `try { Handlebars.compile("{{add 1 2}}")({}) } catch (error) { error.message }`;
    expect(await gm.evaluate(helping)).toContain("Missing helper");
  });

  test("a dialog cleans its content, types its answer, and gives null when dismissed", async () => {
    const content = '<input name="n" type="number" value="3" oninput="x()"><input name="on" type="checkbox">';
    const ask = () => gm.evaluate(`foundry.applications.api.DialogV2.input({ content: '${content}' })`);
    const answered = ask();
    expect(await gm.locator("[name=n]").getAttribute("oninput")).toBeNull();
    await gm.locator("[name=n]").press("Enter");
    expect(await answered).toEqual({ n: 3, on: false });
    const dismissed = ask();
    await gm.locator("[name=n]").press("Escape");
    expect(await dismissed).toBeNull();
  });

  test("a directory creates and deletes", async () => {
    await press(gm, "Items");
    await press(gm, "Create Item");
    await texts(gm, "dialog option").toEqual(["Gear", "Spell"]);
    await gm.keyboard.type("Lamp\n");
    await gm.locator("#items").getByText("Lamp").click({ button: "right" });
    await press(gm, "Delete");
    await press(gm, "Yes");
    await texts(gm, "#items [data-entry-id]").toEqual([]);
  });

  test("a journal is enriched, and hides its secrets from an observer", async () => {
    await press(player, "Journal");
    await press(player, "Orders");
    await texts(player, ".journal-page-content .heard").toEqual(["Halt"]);
    await texts(player, ".secret").toEqual([]);
    await player.click(".content-link");
    await player.locator(".hero").waitFor();
  });

  test("a table draws to chat, and takes a system's header control", async () => {
    await press(gm, "Rollable Tables");
    await press(gm, "Omens");
    await press(gm, "Draw Result");
    await texts(player, ".message-content").toEqual([expect.stringContaining("Frost")]);
    await press(gm, "Toggle Controls");
    await press(gm, "Rename");
    await texts(gm, ".window-title").toEqual(["Roll Table: Portents"]);
  });

  test("the chat log hides a blind roll until it is revealed, and keeps the latest hundred", async () => {
    await press(player, "Chat Messages");
    await press(gm, "Chat Messages");
    await player.click("[data-mode^=blind]");
    await player.locator("#chat-message").fill("/r 1d1+41");
    await player.keyboard.press("Enter");
    await texts(player, ".message:last-child .dice-total").toEqual(["?"]);
    await gm.locator(".message", { hasText: "42" }).click({ button: "right" });
    await press(gm, "Reveal to Everyone");
    await texts(player, ".message:last-child .dice-total").toEqual(["42"]);
    await gm.evaluate(
      "ChatMessage.createDocuments(Array.from({ length: 110 }, (_, n) => ({ content: `${n}` }))).then(() => 0)",
    );
    await texts(player, ".message-content").toEqual(Array.from({ length: 100 }, (_, n) => `${n + 10}`));
    await press(gm, "Clear Chat Log");
    await press(gm, "Yes");
    await texts(player, ".message").toEqual([]);
  });

  test("tokens are selected, moved, targeted, marked and placed", async () => {
    expect(await tokenOn(player, "Lurker").isVisible()).toBe(false);
    await tokenOn(player, "Mine").dragTo(player.locator("#scene"), { targetPosition: { x: 210, y: 270 } });
    await eventually(() => gm.evaluate("canvas.scene.tokens.contents.map(({ x, y }) => [x, y])[0]")).toEqual([
      300, 400,
    ]);
    await tokenOn(player, "Thug").hover();
    await player.keyboard.press("t");
    expect(await player.evaluate("[...canvas.tokens.controlled, ...game.user.targets].map((t) => t.name)")).toEqual([
      "Mine",
      "Thug",
    ]);
    await tokenOn(gm, "Thug").click({ button: "right" });
    await press(gm, "Prone");
    await eventually(() => player.locator(".token [alt=Prone]").count()).toBe(1);
    await press(gm, "Actors");
    await gm.locator("#actors li", { hasText: "Thug" }).dragTo(gm.locator("#scene"));
    await eventually(() => player.locator(".token:visible").count()).toBe(3);
  });

  test("the tracker runs a combat", async () => {
    await tokenOn(gm, "Mine").click();
    await tokenOn(gm, "Thug").click({ modifiers: ["Shift"] });
    for (const name of ["Combat Encounters", "Add Selected Tokens", "Roll All"]) await press(gm, name);
    await eventually(() => player.locator(".token-initiative").count()).toBe(2);
    for (const name of ["Begin Combat", "Next Round"]) await press(gm, name);
    await texts(player, ".encounter-title").toEqual(["Round 2"]);
  });

  test("a crowded scene is viewed alone, then activated for everyone", async () => {
    const tokens = Array.from({ length: 500 }, (_, n) => ({
      name: `${n}`,
      actorId: id("thug"),
      x: (n % 25) * 100,
      y: Math.floor(n / 25) * 100,
    }));
    await gm.evaluate(
      `Scene.create(${JSON.stringify({ name: "Square", width: 2500, height: 2000, tokens })}).then(() => 0)`,
    );
    await gm.getByLabel("Scene").selectOption("Square");
    await eventually(() => gm.locator(".nameplate").count()).toBe(500);
    expect(await player.evaluate("game.scenes.viewed.name")).toBe("Hall");
    await press(gm, "Activate");
    await eventually(() => player.locator(".nameplate").count()).toBe(500);
    await gm.evaluate("game.scenes.contents[0].activate().then(() => 0)");
    await eventually(() => player.evaluate("canvas.scene.name")).toBe("Hall");
  });

  test("settings are saved", async () => {
    for (const name of ["Settings", "Game Settings"]) await press(gm, name);
    await gm.getByLabel("Grim").check();
    await press(gm, "Save Changes");
    await eventually(() => player.evaluate('game.settings.get("fixture", "grim")')).toBe(true);
  });

  test.runIf(generation === 14).each(["dark", "light"])(
    "the %s theme has no accessibility violations",
    async (theme) => {
      await gm.evaluate("game.tables.contents[0].draw().then(() => 0)");
      await press(gm, "Settings");
      await gm.getByLabel("Theme").selectOption(theme);
      await gm.evaluate("for (const docs of [game.actors, game.tables]) docs.contents[0].sheet.render(true); 0");
      for (const tab of ["Chat Messages", "Combat Encounters", "Actors", "Compendium Packs", "Settings"]) {
        await press(gm, tab);
        const { violations } = await new AxeBuilder({ page: gm }).analyze();
        expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      }
    },
  );
});
