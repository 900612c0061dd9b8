import { rm } from "node:fs/promises";
import { buildFixture } from "./fixture.ts";
import { launchChromium } from "../support/session.ts";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DEFAULT_USERS, startSandbox } from "../../sandbox/server/index.ts";

const id = (name) => name.padEnd(16, "0");
const row = (name, range, more = {}) => ({
  _id: id(name),
  _key: `!tables.results!${id("omens")}.${id(name)}`,
  name,
  range,
  ...more,
});
const TABLE = {
  _id: id("omens"),
  _key: `!tables!${id("omens")}`,
  name: "Omens",
  formula: "1d10",
  results: [row("low", [1, 3]), row("high", [8, 10])],
};
const WORLD = {
  collections: {
    Actor: [
      { _id: id("mine"), name: "Mine", type: "hero", ownership: { [DEFAULT_USERS[1]._id]: 3 }, system: { health: 12 } },
      { _id: id("thug"), name: "Thug", type: "hero", items: [{ _id: id("club"), name: "Club", type: "gear" }] },
    ],
    Scene: [
      {
        name: "Hall",
        active: true,
        tokens: [
          { name: "Mine", actorId: id("mine"), actorLink: true },
          { name: "First", actorId: id("thug"), x: 300, y: 100 },
          { name: "Second", actorId: id("thug"), elevation: 10 },
        ],
      },
    ],
  },
};

let root, browser;

beforeAll(async () => {
  root = await buildFixture("data-fixture", "tables", TABLE);
  browser = await launchChromium();
}, 120_000);

afterAll(async () => {
  await browser?.close();
  await rm(root, { recursive: true, force: true });
});

describe.each([13, 14])("the sandbox's data layer as v%i", { timeout: 30_000 }, (generation) => {
  let sandbox, gm, player;
  const crashes = [];

  /** Each client is a function that runs a script in its tab, with the fixture's documents at hand. */
  async function join(label) {
    const page = await browser.newPage();
    page.on("pageerror", (error) => crashes.push(error.stack));
    await page.goto(`${sandbox.url}/join`);
    await page.selectOption("select[name=userid]", { label });
    await page.click("button[name=join]");
    await page.waitForFunction("globalThis.game?.ready");
    const prelude = `const [mine, thug] = game.actors, scene = game.scenes.active, [, first, second] = scene.tokens;
      await game.packs.get("fixture.tables").getDocuments();`; // The round trip lets earlier broadcasts arrive.
    return (script) => page.evaluate(`(async () => { ${prelude} ${script} })()`);
  }

  beforeAll(async () => {
    sandbox = await startSandbox({
      systemDir: `${root}/system`,
      clientDir: `${root}/client`,
      generation,
      world: WORLD,
    });
    gm = await join("Gamemaster");
    player = await join("Player");
  }, 60_000);

  afterAll(async () => {
    await sandbox.close();
    expect(crashes).toEqual([]);
  });

  test("migrates, coerces and clamps, and drops unknown keys and invalid updates", async () => {
    expect(await gm(`return mine.system.hp`)).toBe(12);
    await player(`await mine.update({ system: { hp: "99", stray: 1, tags: ["a"], scars: [{ depth: 2, age: 3 }] } })`);
    await player(`await mine.update({ "system.scars.0.depth": 5 })`);
    expect(await player(`return mine.update({ "system.mood": "merry", "system.hp": 1 })`)).toBeUndefined();
    expect(await gm(`return mine.toObject().system`)).toEqual({
      hp: 20,
      mood: "calm",
      tags: ["a"],
      scars: [{ depth: 5, age: 0 }],
      marks: {},
    });
    expect(await gm(`return [mine.system.tags.has("a"), mine._stats.lastModifiedBy]`)).toEqual([
      true,
      DEFAULT_USERS[1]._id,
    ]);
  });

  test.each([
    `thug.update({ name: "Robbed" })`,
    `thug.items.contents[0].delete()`,
    `first.update({ x: 0 })`,
    `first.actor.toggleStatusEffect("prone")`,
    `Actor.create({ name: "New", type: "hero" })`,
    `ChatMessage.create({ content: "Forged", author: game.users.activeGM.id })`,
    `game.settings.set("fixture", "level", 1)`,
    `game.time.advance(1)`,
    `game.user.update({ role: 4 })`,
  ])("refuses a player's %s", async (script) => {
    await expect(player(`await ${script}`)).rejects.toThrow("lacks permission");
  });

  test("deletes and replaces keys in its own generation's spelling only", async () => {
    const legacy = `await mine.update({ "system.marks.-=a": null, "flags.fixture.==set": { z: 1 } })`;
    const modern = `await mine.update({ "system.marks.a": _del, "flags.fixture.set": _replace({ z: 1 }) })`;
    await player(`await mine.update({ "system.marks": { a: { size: 1 }, b: {} }, "flags.fixture.set.y": 1 })`);
    await expect(player(generation === 14 ? legacy : modern)).rejects.toThrow(/deprecated|not defined/);
    await player(generation === 14 ? modern : legacy);
    expect(await gm(`return [mine.system.marks, mine.getFlag("fixture", "set")]`)).toEqual([
      { b: { size: 0 } },
      { z: 1 },
    ]);
    await expect(gm(`return game.unheardOf`)).rejects.toThrow("does not implement game.unheardOf");
  });

  test("keeps an unlinked token's changes apart from its base actor, also after a reload", async () => {
    await gm(`await first.actor.update({ system: { hp: 3 }, items: [{ _id: "${id("club")}", "system.weight": 7 }] });
      await first.actor.toggleStatusEffect("prone");
      await second.actor.items.contents[0].delete();
      await thug.update({ "system.mood": "grim" })`);
    const read = `return [thug, fromUuidSync(first.actor.uuid), second.actor].map(({ system, statuses }) =>
      [system.hp, system.mood, system.load, ...statuses].join())`;
    for (const client of [gm, player, await join("Player 2")]) {
      expect(await client(read)).toEqual(["10,grim,1", "3,grim,7,prone", "10,grim,0"]);
    }
  });

  test("refuses a second document with a kept id, and fails writes on demand", async () => {
    const create = `await Item.create({ _id: "${id("rope")}", name: "Rope", type: "gear" }, { parent: mine, keepId: true })`;
    sandbox.failWrites({ documentName: "Item", times: 1, after: true });
    await expect(player(create)).rejects.toThrow("told to fail");
    await expect(player(create)).rejects.toThrow("already exists");
    expect(sandbox.dump().collections.Actor[0].items).toHaveLength(1);
    expect(await player(`return mine.system.load`)).toBe(1);
  });

  test("rebuilds a roll by its class, and hides a blind one from its author", async () => {
    const mode = generation === 14 ? `messageMode: "blind"` : `rollMode: "blindroll"`;
    await player(`const draws = [0.01, 0.99]; CONFIG.Dice.randomUniform = () => draws.shift();
      await new CONFIG.Dice.rolls[1]("2d10kh * 2 - floor(@n / 2) + -1", { n: 7 }).toMessage({}, { ${mode} })`);
    const read = `const { rolls: [roll], isContentVisible } = game.messages.contents.at(-1);
      return [roll.constructor.name, roll.total, roll.dice[0].results.map((r) => r.active), isContentVisible]`;
    expect(await gm(read)).toEqual(["FixtureRoll", 16, [true, false], true]);
    expect((await player(read))[3]).toBe(false);
  });

  test("rerolls a compendium table's gaps, and measures with elevation", async () => {
    const drawn = await gm(`const draws = [0.55, 0.85]; CONFIG.Dice.randomUniform = () => draws.shift() ?? 0.5;
      const table = await fromUuid("Compendium.fixture.tables.RollTable.${id("omens")}");
      const { roll, results } = await table.draw();
      return [roll.total, results[0].name]`);
    expect(drawn).toEqual([2, "low"]);
    const distances = `return [first, second].map((token) =>
      scene.grid.measurePath([scene.tokens.contents[0].getCenterPoint(), token.getCenterPoint()]).distance)`;
    expect(await gm(distances)).toEqual([6, 10]);
  });

  test("lets a player end only their own turn, runs turn events on the GM and moves the clock", async () => {
    await gm(`const combat = await Combat.create({ scene: scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", scene.tokens.contents.slice(0, 2).map(({ id }) => ({ tokenId: id })));
      await combat.rollAll();
      await combat.startCombat()`);
    await player(`await game.combat.nextTurn()`);
    await expect(player(`await game.combat.nextTurn()`)).rejects.toThrow("lacks permission");
    await gm(`await game.combat.nextTurn()`);
    expect(await gm(`return turnsStarted`)).toEqual(["1 Mine", "1 First", "2 Mine"]);
    expect(await player(`return [turnsStarted, game.time.worldTime]`)).toEqual([[], 5]);
  });

  test("carries cleaned settings between clients", async () => {
    await gm(`await game.settings.set("fixture", "level", 9)`);
    expect(await player(`return game.settings.get("fixture", "level")`)).toBe(5);
    expect(sandbox.dump().settings).toEqual({ "fixture.level": 5 });
  });

  test("serves its own pages and folders only", async () => {
    const status = async (route, headers) => (await fetch(sandbox.url + route, { headers })).status;
    expect(await status("/systems/fixture/system.json")).toBe(200);
    expect(await status("/systems/fixture/..%2Fsource/omens.json")).toBe(404);
    expect(await status("/join", { Origin: "http://localhost:1" })).toBe(403);
  });
});
