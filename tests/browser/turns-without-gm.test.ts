/* With no GM, one player's new turn reaches the other's units, and so does its undo. */
import { expect } from "vitest";
import { scenario, settle } from "../support/browser.ts";
import { onCard, stateOf } from "../support/party.ts";

function duel({ collections }) {
  const scene = collections.Scene.find(({ active }) => active);
  const { type, img, system } = collections.Actor.find(
    (actor) => actor.type === "advancedPsychicUnit" && actor.system.psykerLevel === 3,
  );
  collections.Scene = [scene];
  collections.Actor = ["Player", "Player 2"].map((name, index) => {
    const user = collections.User.find((each) => each.name === name);
    user.character = `Psyker000000000${index}`;
    return { _id: user.character, name, type, img, system, ownership: { [user._id]: 3 } };
  });
  scene.tokens = collections.Actor.map(({ _id, name }, index) => {
    return { _id, name, actorId: _id, actorLink: true, x: 100 * index, y: 0 };
  });
}

const pointsOf = (page) => page.evaluate(() => game.user.character.system.psychicPoints.value);

/** The second player has spent all but one of five points. */
async function sitDown(join) {
  const pages = [await join("Player"), await join("Player 2")];
  await settle(...pages);
  await pages[1].evaluate(async () => void (await game.user.character.update({ "system.psychicPoints.value": 1 })));
  await settle(...pages);
  return pages;
}

scenario(
  "a turn that is moved on without a card still gives the opponent's psyker its points",
  async ({ join }) => {
    const [first, second] = await sitDown(join);
    const phases = [{ id: "mark", period: "open:1", phase: 0 }];
    await first.evaluate(async (marks) => {
      const { character } = game.user;
      const { snapshot } = character;
      await character.update({
        system: character.systemChanges({ ...snapshot, system: { ...snapshot.system, phases: marks } }),
      });
    }, phases);
    await expect.poll(() => pointsOf(second), { timeout: 5000 }).toBe(5);
  },
  { world: duel },
);

scenario(
  "an agreed undo of a new turn takes the opponent's fresh points back too",
  async ({ join }) => {
    const [first, second] = await sitDown(join);
    const id = await first.evaluate(async () => (await game.user.character.perform("newTurn")).id);
    await settle(first, second);
    expect([await stateOf(first, id), await pointsOf(second)]).toEqual(["done", 5]);
    for (const page of [first, second]) {
      await onCard(page, id, "undo");
      await settle(first, second);
    }
    expect([await stateOf(first, id), await pointsOf(second)]).toEqual(["undone", 1]);
  },
  { world: duel },
);

scenario(
  "a card whose author could not store the opponent's part is finished when the author catches up",
  async ({ join, server }) => {
    const [first, second] = await sitDown(join);
    // The first update stores the author's own part, and the next would have stored the opponent's.
    server.failWrites({ documentName: "ChatMessage", action: "update", skip: 1 });
    const id = await first.evaluate(async () => (await game.user.character.perform("newTurn")).id);
    await settle(first, second);
    server.failWrites(null);
    expect([await stateOf(first, id), await pointsOf(second)]).toEqual(["waiting", 5]);
    await first.evaluate(() => game.system.api.catchUp());
    expect(await stateOf(first, id)).toBe("done");
  },
  { world: duel, sandboxOnly: true },
);
