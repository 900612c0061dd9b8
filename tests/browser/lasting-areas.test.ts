/* An area that lasts is found from the scene in which it lies. */
import { expect } from "vitest";
import { scenario, settle } from "../support/browser.ts";
import { befall, cell } from "../support/cell.ts";

const gloom = (more) => [
  { do: "effect", lasts: "minutes", duration: "5", radius: "50", statuses: ["inDarkness"], ...more },
];

/** The cell, and a crypt in which Ysolde stands beside two unlinked cultists. */
function withCrypt(world) {
  cell(world);
  const [scene] = world.collections.Scene;
  const [ysolde, , cultist] = scene.tokens;
  const unlinked = ["Keeper", "Digger"].map((name) => ({
    ...cultist,
    _id: name.padEnd(16, "0"),
    name,
    actorLink: false,
  }));
  world.collections.Scene.push({
    ...scene,
    _id: "Crypt".padEnd(16, "0"),
    name: "Crypt",
    active: false,
    tokens: [ysolde, ...unlinked],
  });
}

/** The tokens, in both scenes, for which the rules are given an area to measure. */
const withAreaNearby = (gm) =>
  gm.evaluate(async () => {
    const names = new Set();
    for (const { name, actor } of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
      const { world } = await actor.game();
      const holders = world.areaHolders(actor.uuid);
      if (holders.length) names.add(name);
    }
    return [...names].sort();
  });

for (const [title, holder, more, reached] of [
  ["an unlinked token's aura is known only in its scene", "Keeper", {}, ["Digger", "Keeper"]],
  [
    "a stationary area is known only where it was left",
    "Ysolde",
    { stationary: true },
    ["Brannoc", "Cultist", "Ysolde"],
  ],
  ["a linked actor's aura is known in every scene", "Ysolde", {}, ["Brannoc", "Cultist", "Digger", "Keeper", "Ysolde"]],
]) {
  scenario(
    `${title}, until it is undone`,
    async ({ join }) => {
      const gm = await join("Gamemaster");
      const card = await befall(gm, holder, gloom(more));
      expect(await withAreaNearby(gm)).toEqual(reached);
      await gm.evaluate((id) => game.messages.get(id).undo(), card);
      expect(await withAreaNearby(gm)).toEqual([]);
    },
    { world: withCrypt },
  );
}

scenario(
  "drawing the map reads no actor of another scene",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await befall(gm, "Keeper", gloom());
    await befall(gm, "Brannoc", gloom({ radius: "2" }));
    await gm.locator('#scene .shape [data-y="250"]').waitFor();
    await settle(gm);
    await gm.evaluate(async () => {
      const { actor } = game.scenes.getName("Crypt").tokens.getName("Keeper");
      const { snapshot } = actor;
      globalThis.reads = 0;
      Object.defineProperty(actor, "snapshot", { get: () => (globalThis.reads++, snapshot) });
      await canvas.scene.tokens.getName("Brannoc").update({ y: 400 });
    });
    await gm.locator('#scene .shape [data-y="450"]').waitFor();
    expect(await gm.evaluate(() => globalThis.reads)).toBe(0);
  },
  { world: withCrypt, sandboxOnly: true },
);
