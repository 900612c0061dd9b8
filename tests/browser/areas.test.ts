import { expect } from "vitest";
import { scenario, settle } from "../support/browser.ts";
import {
  cardIn,
  CULTIST,
  GUNMAN,
  linesOf,
  onCard,
  provoke,
  PSYKER,
  SOLDIER,
  stateOf,
  storm,
  systemOf,
  woundsOf,
} from "../support/party.ts";

/** Makes a scene the active one, with the psyker at its origin and unlinked cultists placed from there in pixels. */
const layOut = (gm, grid, tokens) =>
  gm.evaluate(
    async ([{ diagonals = 0, ...layout }, others, psyker, cultist]) => {
      await game.settings.set("core", "gridDiagonals", diagonals);
      const at = ({ x = 0, y = 0, ...token }) => ({ ...token, x: 2000 + x, y: 2000 + y });
      const scene = await Scene.create({
        name: "Measured",
        width: 6000,
        height: 6000,
        grid: { size: 100, ...layout },
        tokens: [
          at({ name: psyker, actorId: game.actors.getName(psyker).id, actorLink: true }),
          ...others.map((token) => at({ actorId: game.actors.getName(cultist).id, actorLink: false, ...token })),
        ],
      });
      await scene.activate();
      await scene.view();
    },
    [grid, tokens, PSYKER, CULTIST],
  );

const caught = async (page, id) => (await linesOf(page, id, "roster"))[0].entries.map(({ name }) => name);

const metres = { distance: 1, units: "m" };
const layouts = [
  ["squares", { type: 1, ...metres }, [{ x: 1000 }, { x: 1000, y: 1000 }], [{ x: 1100 }]],
  ["exact diagonals", { type: 1, diagonals: 1, ...metres }, [{ x: 700, y: 700 }], [{ x: 600, y: 800 }]],
  ["no grid", { type: 0, ...metres }, [{ x: 600, y: 800 }], [{ x: 610, y: 800 }]],
  ["hexes", { type: 2, ...metres }, [{ x: 1000 }], [{ x: 1100 }]],
  ["feet", { type: 1, distance: 5, units: "ft" }, [{ x: 600 }], [{ x: 700 }]],
  ["kilometres", { type: 1, distance: 0.005, units: "km" }, [{ x: 200 }], [{ x: 300 }]],
  ["elevation", { type: 0, ...metres }, [{ x: 600, elevation: 8 }], [{ x: 600, elevation: 9 }]],
  [
    "large tokens",
    { type: 1, ...metres },
    [
      { x: -1300, width: 4, height: 4 },
      { x: 1000, width: 4, height: 4 },
    ],
    [{ x: 1100, width: 4, height: 4 }],
  ],
];

scenario("a radius of 10 m catches the right tokens in every kind of scene", async ({ join }) => {
  const gm = await join("Gamemaster");
  for (const [name, grid, inside, outside] of layouts) {
    await layOut(gm, grid, [
      ...inside.map((token) => ({ ...token, name: "In" })),
      ...outside.map((token) => ({ ...token, name: "Out" })),
    ]);
    const id = await provoke(gm, storm(10));
    expect(await caught(gm, id), name).toEqual([
      PSYKER,
      ...inside.map((_, nth) => (inside.length > 1 ? `In #${nth + 1}` : "In")),
    ]);
    await onCard(gm, id, "undo");
  }
});

scenario("each unlinked token is changed by itself, and the GM can untick one", async ({ join }) => {
  const gm = await join("Gamemaster");
  await layOut(gm, { type: 1, ...metres }, [
    { name: "First", x: 100 },
    { name: "Second", x: 200 },
  ]);
  const id = await provoke(gm, storm());
  await cardIn(gm, id).locator(".roster > .fold").click();
  await cardIn(gm, id).getByLabel("Second").uncheck();
  await expect.poll(async () => (await linesOf(gm, id, "roster"))[0].entries.at(-1).ticked).toBe(false);
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, "First", "Second", CULTIST)).toEqual([2, 9, 9]);
  await onCard(gm, id, "undo");
  expect(await woundsOf(gm, "First", PSYKER)).toEqual([9, 12]);
});

scenario("with no token the psyker is affected, and the party waits for the GM", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await gm.evaluate(async (name) => {
    await game.settings.set("psykana", "automatic", true);
    await game.scenes.active.tokens.getName(name).delete();
  }, PSYKER);
  await settle(player, gm);
  const id = await provoke(player, storm());
  expect(await caught(gm, id)).toEqual([PSYKER, SOLDIER]);
  expect(await woundsOf(gm, PSYKER, SOLDIER)).toEqual([5, 14]);
});

scenario("a player's card is the same with a hidden token in the radius as without", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const seen = async () => {
    await settle(player, gm);
    const id = await provoke(player, storm());
    await settle(player, gm);
    const text = await cardIn(player, id).locator(".message-content").textContent();
    const rolls = await player.evaluate((card) => game.messages.get(card).rolls.length, id);
    const names = await caught(gm, id);
    await onCard(gm, id, "undo");
    return { shown: [text, rolls], names };
  };
  await gm.evaluate(
    (name) =>
      game.scenes.active.tokens
        .getName(name)
        .update({ hidden: true })
        .then(() => {}),
    GUNMAN,
  );
  const hidden = await seen();
  await gm.evaluate(
    (name) =>
      game.scenes.active.tokens
        .getName(name)
        .delete()
        .then(() => {}),
    GUNMAN,
  );
  const absent = await seen();
  expect(hidden.names).toContain(GUNMAN);
  expect(hidden.shown).toEqual(absent.shown);
});

scenario("a token that is out of time is hidden, and comes back", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const hidden = () => gm.evaluate((name) => game.scenes.active.tokens.getName(name).hidden, PSYKER);
  await provoke(player, { d10: [9, 2], d100: [80, 35] });
  await settle(player, gm);
  expect(await hidden()).toBe(true);
  await gm.evaluate(() => game.time.advance(60));
  await settle(player, gm);
  expect(await hidden()).toBe(false);
});

scenario("a summoned daemon is placed once and dismissed on time, by undo or when slain", async ({ join }) => {
  const gm = await join("Gamemaster");
  const tokens = async () => (await settle(gm), gm.evaluate(() => game.scenes.active.tokens.size));
  const before = await tokens();
  const summon = async () => {
    const id = await provoke(gm, { d10: [9, 2, 2, 2, 2], d100: [80, 65] });
    await onCard(gm, id, "apply", { resolveAll: true });
    await onCard(gm, id, "apply", { resolveAll: true });
    expect(await tokens()).toBe(before + 1);
    return id;
  };
  await onCard(gm, await summon(), "undo");
  expect(await tokens()).toBe(before);
  await summon();
  await gm.evaluate(() => game.time.advance(10));
  expect(await tokens()).toBe(before);
  await summon();
  await gm.evaluate(() => game.scenes.active.tokens.contents.at(-1).actor.toggleStatusEffect("dead"));
  expect(await tokens()).toBe(before);
  expect((await systemOf(gm, PSYKER)).effects).toEqual([]);
});

scenario("a daemon that is summoned again is a new one, so cards that hurt the first still undo", async ({ join }) => {
  const gm = await join("Gamemaster");
  const summoning = await provoke(gm, { d10: [9, 2, 2, 2, 2], d100: [80, 65] });
  await onCard(gm, summoning, "apply", { resolveAll: true });
  const daemonsWounds = () => gm.evaluate(() => game.scenes.active.tokens.contents.at(-1).actor.system.wounds.value);
  const unhurt = await daemonsWounds();
  const blow = await gm.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.contents.at(-1);
    return (await actor.perform("harm", { amount: "1", ignoresArmour: true, ignoresToughness: true })).id;
  });
  expect(await daemonsWounds()).toBe(unhurt - 1);

  await onCard(gm, summoning, "undo");
  await onCard(gm, summoning, "apply");
  await onCard(gm, blow, "undo");
  expect([await stateOf(gm, blow), await daemonsWounds()]).toEqual(["undone", unhurt]);
});

scenario(
  "a summoning whose write fails places one daemon when it is tried again",
  async ({ join, server }) => {
    const gm = await join("Gamemaster");
    const tokens = () => gm.evaluate(() => game.scenes.active.tokens.size);
    const before = await tokens();
    const summoning = await provoke(gm, { d10: [9, 2, 2, 2, 2], d100: [80, 65] });
    await onCard(gm, summoning, "apply", { resolveAll: true });
    await onCard(gm, summoning, "undo");
    // The sweep would dismiss the first token before the retry could meet it.
    await gm.evaluate(() => void Hooks.on("preDeleteToken", () => false));
    server.failWrites({ documentName: "Actor", action: "update", times: 1 });
    await onCard(gm, summoning, "apply");
    expect([await stateOf(gm, summoning), await tokens()]).toEqual(["waiting", before + 1]);
    await onCard(gm, summoning, "apply");
    expect([await stateOf(gm, summoning), await tokens()]).toEqual(["done", before + 1]);
  },
  { sandboxOnly: true },
);
