import { expect } from "vitest";
import { demoWorld, rolledDice, scenario, scriptDice, settle } from "../support/browser.ts";
import { seedScratchWorld } from "../support/scratch-world.ts";

scenario("the demo world opens with a character for the player, on the map", async ({ join, generation }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await settle(player, gm);
  const seen = await player.evaluate(() => ({
    generation: game.release.generation,
    owned: game.user.character.isOwner,
    placed: game.scenes.active.tokens.some(({ actor }) => actor === game.user.character),
    actors: game.actors.size,
  }));
  expect(seen).toEqual({ generation, owned: true, placed: true, actors: demoWorld().collections.Actor.length });
});

scenario("dice are scripted by size", async ({ join }) => {
  const player = await join("Player");
  await scriptDice(player, { d10: [9, 4], d100: [77] });
  expect(await player.evaluate(async () => (await new Roll("1d100 + 2d10").evaluate()).total)).toBe(90);
  expect(await rolledDice(player)).toEqual({ d10: [9, 4], d100: [77] });
});

scenario(
  "only a scratch world is erased and seeded",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const names = () => gm.evaluate(() => game.actors.map(({ name }) => name).sort());
    await expect(gm.evaluate(seedScratchWorld, {})).rejects.toThrow("was left alone");
    const before = await names();
    expect(before).not.toEqual([]);

    await gm.evaluate(async () => {
      game.world = { id: "psykana-scratch" };
      await game.actors.contents[0].update({ name: "Left over" });
    });
    await gm.evaluate(seedScratchWorld, demoWorld());
    expect(await names()).toEqual(before);
    expect(await (await join("Player")).evaluate(() => game.user.character.isOwner)).toBe(true);
  },
  { sandboxOnly: true },
);
