/* Plays a Dark Heresy campaign into the middle of a fight, with every shipped item and adversary in the world. */
import { loadDice } from "../support/dice.ts";
import { beginCombat, CULTIST, GUNMAN, PSYKER, SOLDIER } from "../support/party.ts";

export const RECRUIT = "Recruit";

async function importEverything() {
  const shipped = async (name) => game.packs.get(`psykana.dark-heresy-${name}`).getDocuments();
  const items = (await Promise.all(["equipment", "skills", "careers"].map(shipped))).flat();
  await Item.createDocuments(items.map((item) => game.items.fromCompendium(item)));
  const adversaries = (await shipped("characters")).filter(({ name }) => !game.actors.getName(name));
  await Actor.createDocuments(adversaries.map((actor) => game.actors.fromCompendium(actor)));
  const critical = (await shipped("tables")).find(({ flags }) => flags.psykana.role === "criticalRendingBody");
  const table = await RollTable.create(game.tables.fromCompendium(critical));
  await game.settings.set("psykana", "dark-heresy-table-criticalRendingBody", table.uuid);
}

/** Does an action for the actor of this name, with one of its items and at these actors, both by name. */
const act = (page, name, action, { item, at = [], resolve = true, ...options } = {}) =>
  page.evaluate(
    async ([name, action, item, at, resolve, options]) => {
      const actorOf = (wanted) => game.scenes.active.tokens.getName(wanted)?.actor ?? game.actors.getName(wanted);
      const actor = actorOf(name);
      const given = { ...options, ...(item && { item: actor.items.getName(item).id }), targets: at.map(actorOf) };
      const card = await actor.perform(action, given);
      if (!card)
        throw new Error(`${name} was refused ${action}: ${document.querySelector("#notifications").innerText}`);
      if (resolve && card.state === "waiting") await card.apply({ resolveAll: true });
    },
    [name, action, item, at, resolve, options],
  );

/** Every die of a size shows the same face from now on. */
const fixDice = (page, faces) =>
  page.evaluate(loadDice, Object.fromEntries(Object.entries(faces).map(([die, face]) => [die, Array(200).fill(face)])));

async function raiseTheRecruit(gm) {
  await gm.evaluate(async (name) => {
    await Actor.create({ name, type: "dhCharacter", ownership: { [game.users.getName("Player 2").id]: 3 } });
  }, RECRUIT);
  await fixDice(gm, { d10: 6, d5: 3, d100: 95 });
  await act(gm, RECRUIT, "createCharacter", { homeWorld: "Void Born", career: "Psyker", powers: ["Healer", "Torch"] });
  await act(gm, RECRUIT, "award", { amount: 300, reason: "The vault" });
  await act(gm, RECRUIT, "buyAdvance", { characteristic: "willpower" });
  await act(gm, RECRUIT, "buyTalent", { choice: "Die Hard", cost: 100 });
  await act(gm, RECRUIT, "raisePsyRating", { powers: ["Knack", "Lucky"], cost: 200 });
  await act(gm, RECRUIT, "harm", { amount: "4", ignoresArmour: true, ignoresToughness: true });
  await gm.evaluate(() => game.system.api.party("rest", { count: 1, timeUnit: "days" }).then(() => {}));
  await fixDice(gm, { d10: 6, d5: 3, d100: 60 });
  await act(gm, RECRUIT, "gain", { counter: "insanity", amount: "40" });
  await act(gm, RECRUIT, "gain", { counter: "corruption", amount: "31" });
}

export async function playCampaign(player, gm) {
  await gm.evaluate(importEverything);
  await raiseTheRecruit(gm);
  await gm.evaluate(beginCombat);

  await fixDice(gm, { d10: 6, d5: 3, d100: 55 });
  await act(gm, SOLDIER, "takeCover");
  await act(gm, GUNMAN, "overwatch", { item: "Autogun", at: [SOLDIER] });
  await act(gm, CULTIST, "harm", { amount: "14", type: "rending", ignoresArmour: true, ignoresToughness: true });
  await act(gm, PSYKER, "aim");

  // A hit that waits for its victim's Dodge.
  await fixDice(gm, { d100: 5 });
  await act(gm, GUNMAN, "attack", { item: "Autogun", at: [PSYKER], resolve: false, override: true });
  await gm.evaluate(() => game.system.api.catchUp());
  await player.evaluate(() => game.system.api.catchUp());
}
