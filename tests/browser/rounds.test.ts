import { expect } from "vitest";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import { CULTIST, enlist, PSYKER, SOLDIER, systemOf } from "../support/party.ts";

/** The psyker acts second of three and sustains a power, whose upkeep falls on her turn in round 11. */
async function lastTurnOfRoundTen(gm) {
  await scriptDice(gm, { d10: Array(8).fill(8) });
  await enlist(gm, SOLDIER, PSYKER, CULTIST);
  await gm.evaluate(async (name) => {
    await game.combat.update({ round: 1, turn: 1 });
    await game.actors.getName(name).items.getName("Chameleon").manifest();
    await game.combat.update({ round: 10, turn: 2 }, { worldTime: { delta: 9 * CONFIG.time.roundTime } });
  }, PSYKER);
  await settle(gm);
}

const upkeepTime = async (gm) => (await systemOf(gm, PSYKER)).effects.find(({ root }) => root).data.upkeep.time;

scenario("nothing comes due early when a new round's time arrives well before its turn", async ({ join }) => {
  const gm = await join("Gamemaster");
  await lastTurnOfRoundTen(gm);
  const due = await upkeepTime(gm);
  await gm.evaluate(async () => {
    await game.time.advance(CONFIG.time.roundTime);
    await Promise.race([game.system.api.catchUp(), new Promise((resolve) => setTimeout(resolve, 200))]);
    await game.combat.update({ round: 11, turn: 0 });
  });
  await settle(gm);
  expect(await upkeepTime(gm)).toBe(due);

  await gm.evaluate(async () => void (await game.combat.nextTurn()));
  await expect.poll(() => upkeepTime(gm)).toBe(due + 50);
});

scenario("a round of time that passes in combat with no new turn still counts", async ({ join }) => {
  const gm = await join("Gamemaster");
  await lastTurnOfRoundTen(gm);
  const due = await upkeepTime(gm);
  await gm.evaluate(() => game.time.advance(CONFIG.time.roundTime));
  await expect.poll(() => upkeepTime(gm)).toBe(due + 50);
});

scenario("a round that the GM passes by hand in combat holds nobody up", async ({ join }) => {
  const [gm, player] = [await join("Gamemaster"), await join("Player")];
  await lastTurnOfRoundTen(gm);
  const due = await upkeepTime(gm);
  for (const page of [gm, player]) {
    await page.evaluate((name) => {
      const power = game.actors.getName(name).items.getName("Chameleon");
      // Odds that wait for no turn need no new task, so they come before the timer on any machine.
      const nextTask = () => new Promise((resolve) => setTimeout(resolve, 0, "held"));
      globalThis.race = new Promise((resolve) => {
        Hooks.once("updateWorldTime", () => resolve(Promise.race([power.odds().then(() => "free"), nextTask()])));
      });
      return power.odds();
    }, PSYKER);
  }
  await gm.evaluate(() => game.system.api.passTime({ rounds: 1 }));
  for (const page of [gm, player]) expect(await page.evaluate(() => race)).toBe("free");
  expect(await upkeepTime(gm)).toBe(due + 50);
});
