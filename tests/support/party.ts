/** The demo world's Dark Heresy cast, and short ways to play it through the macro API. */
import { loadDice } from "./dice.ts";

export const PSYKER = "Ysolde Marrow";
export const SOLDIER = "Sergeant Brannoch Teague";
export const CULTIST = "Cultist";
export const GUNMAN = "Hired Gun";

/** Ethereal Storm: 1d10 Energy damage to everyone within 1d100 m. The psyker takes 10 − 3 Toughness Bonus. */
export const storm = (radius = 50) => ({ d10: [9, ...Array(12).fill(10)], d100: [80, 70, radius] });

/** Rolls one die for a power that it cannot reach, so that only the tables act. Gives the card's id. */
export async function provoke(page, dice, options = {}) {
  await page.evaluate(loadDice, dice);
  return page.evaluate(
    async ([name, given]) =>
      (
        await game.actors
          .getName(name)
          .items.getName("Bio-Lightning")
          .manifest({ dice: 1, ...given })
      )?.id,
    [PSYKER, options],
  );
}

/** The stored data of the actor behind the token with this name. */
export const systemOf = (page, name) =>
  page.evaluate((wanted) => {
    const actor = game.scenes.active.tokens.getName(wanted)?.actor ?? game.actors.getName(wanted);
    return { ...actor.snapshot.system, receipts: actor.snapshot.receipts };
  }, name);

export const woundsOf = (page, ...names) =>
  Promise.all(names.map(async (name) => (await systemOf(page, name)).wounds.value));

/** Calls one of a card's methods. */
export const onCard = (page, id, method, ...args) =>
  page.evaluate(([card, name, given]) => game.messages.get(card)[name](...given), [id, method, args]);

export const stateOf = (page, id) => page.evaluate((card) => game.messages.get(card).system.state, id);

export const linesOf = (page, id, kind) =>
  page.evaluate(
    ([card, wanted]) => {
      const flat = (lines) => lines.flatMap((line) => [line, ...flat(line.lines ?? [])]);
      return flat(game.messages.get(card).card.lines).filter((line) => line.kind === wanted);
    },
    [id, kind],
  );

export const cardIn = (page, id) => page.locator(`.chat-message[data-message-id="${id}"]`).first();

export const notices = (page) => page.locator("#notifications .notification");

/** Closes a user's tab and waits until the others have seen them go. */
export async function leave(page, ...watching) {
  const id = await page.evaluate(() => game.user.id);
  await page.close();
  for (const other of watching) await other.waitForFunction((user) => !game.users.get(user).active, id);
}

/** Copies one of the Dark Heresy tables into the world, and gives its UUID. */
export const importTable = (gm) =>
  gm.evaluate(async () => {
    const [table] = await game.packs.get("psykana.dark-heresy-tables").getDocuments();
    return (await RollTable.create(game.tables.fromCompendium(table))).uuid;
  });

/** Puts these actors' tokens into a combat, in this order. It has not yet begun. */
export const enlist = (gm, ...order) =>
  gm.evaluate(async (names) => {
    const scene = game.scenes.active;
    const combatants = names.map((name, place) => {
      const { id, actorId } = scene.tokens.find(({ actor }) => actor.name === name);
      return { tokenId: id, actorId, sceneId: scene.id, initiative: 10 - place };
    });
    await Combat.create({ scene: scene.id, active: true, combatants });
  }, order);

/** Runs in a page. Begins a combat of the active scene's tokens, in the order in which they were placed. */
export async function beginCombat() {
  const { id: sceneId, tokens } = game.scenes.active;
  const combat = await Combat.create({ scene: sceneId, active: true });
  const combatants = tokens.map(({ id, actorId }, place) => ({
    tokenId: id,
    sceneId,
    actorId,
    initiative: 20 - place,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
}

/** Targets the token of the actor with this name. */
export const target = (page, name) =>
  page.evaluate((who) => game.scenes.active.tokens.find(({ actor }) => actor.name === who).object.setTarget(), name);
