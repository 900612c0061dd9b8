import { expect } from "vitest";
import { LIMITS } from "../../module/rules/core/limits.ts";
import { scenario, settle } from "../support/browser.ts";
import { leave, onCard, PSYKER, stateOf, systemOf, woundsOf } from "../support/party.ts";

/** Runs in a page. From the next time that the hook fires, nothing more reaches the server. */
function loseConnectionAt(hook) {
  Hooks.once(hook, () => (WebSocket.prototype.send = () => {}));
}

const wound = (name) =>
  game.actors
    .getName(name)
    .perform("harm", { amount: "1", ignoresArmour: true, ignoresToughness: true })
    .then(({ id }) => id);

/** The player plays more cards than an actor keeps receipts for, and then the GM comes back. */
async function playOnWithout(gm, player, join) {
  await leave(gm, player);
  await player.evaluate(
    async ([name, count]) => {
      for (let nth = 0; nth < count; nth++) await game.actors.getName(name).toggleStatusEffect("prone");
    },
    [PSYKER, LIMITS.receipts + 2],
  );
  expect((await systemOf(player, PSYKER)).receipts).toHaveLength(LIMITS.receipts);
  const returned = await join("Gamemaster");
  await settle(returned, player);
  return returned;
}

scenario(
  "a card that the GM left half written is not applied twice, however long the players go on",
  async ({ join }) => {
    const [player, gm] = [await join("Player"), await join("Gamemaster")];
    const [unhurt] = await woundsOf(gm, PSYKER);
    await gm.evaluate(loseConnectionAt, "updateActor");
    gm.evaluate(wound, PSYKER).catch(() => {});
    await expect.poll(() => woundsOf(player, PSYKER)).toEqual([unhurt - 1]);
    const id = await player.evaluate(() => game.messages.contents.at(-1).id);
    expect(await stateOf(player, id)).toBe("writing");

    const returned = await playOnWithout(gm, player, join);
    expect([await stateOf(returned, id), await woundsOf(returned, PSYKER)]).toEqual(["done", [unhurt - 1]]);
  },
  { sandboxOnly: true },
);

scenario(
  "an undo that the GM left half done is finished, however long the players go on",
  async ({ join }) => {
    const [player, gm] = [await join("Player"), await join("Gamemaster")];
    const unhurt = await woundsOf(gm, PSYKER);
    const id = await gm.evaluate(wound, PSYKER);
    await settle(gm, player);
    await gm.evaluate(loseConnectionAt, "updateChatMessage");
    onCard(gm, id, "undo").catch(() => {});
    await expect.poll(() => stateOf(player, id)).toBe("undoing");

    const returned = await playOnWithout(gm, player, join);
    expect([await stateOf(returned, id), await woundsOf(returned, PSYKER)]).toEqual(["undone", unhurt]);
  },
  { sandboxOnly: true },
);
