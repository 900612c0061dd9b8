/* Plays every ruleset's powers into the middle of things. */
import { loadDice } from "../support/dice.ts";
import { beginCombat, provoke, storm } from "../support/party.ts";

async function fillTheSidebar() {
  const shipped = async (type) =>
    (
      await Promise.all(game.packs.filter((pack) => pack.documentName === type).map((pack) => pack.getDocuments()))
    ).flat();
  const oneOfEach = new Map((await shipped("Item")).map((item) => [item.type, item]));
  await Item.createDocuments([...oneOfEach.values()].map((item) => game.items.fromCompendium(item)));
  const perils = (await shipped("RollTable")).find(
    ({ flags }) => flags.psykana.role === "perils" && flags.psykana.ruleset === "dark-heresy",
  );
  const table = await RollTable.create({ ...game.tables.fromCompendium(perils), name: "Our perils" });
  await game.settings.set("psykana", "dark-heresy-table-perils", table.uuid);
  await JournalEntry.create({
    name: "Notes",
    pages: [{ name: "Vault", type: "text", text: { content: "<p>[[/draw perils]]</p>" } }],
  });
  await Macro.create({
    name: "Pass a round",
    type: "script",
    command: "await game.system.api.passTime({ rounds: 1 });",
  });
}

/** Each psyker outside Dark Heresy tries each power on a neighbour, and the cards are left as they fall. */
async function playTheOtherRulesets() {
  for (const scene of game.scenes.filter(({ active }) => !active)) {
    await scene.view();
    for (const { actor } of scene.tokens.filter((token) => token.actor.hasPlayerOwner)) {
      const targets = [scene.tokens.find((token) => token.disposition !== actor.prototypeToken.disposition)];
      const powers = actor.items.filter(({ type }) => type === actor.ruleset.power).slice(0, 3);
      for (const [index, power] of powers.entries()) {
        const card = await power.manifest({ targets, override: true });
        if (index < powers.length - 1) await card?.apply({ resolveAll: true });
      }
    }
  }
  await game.scenes.active.view();
}

export async function playPowers(player, gm) {
  await gm.evaluate(fillTheSidebar);
  await gm.evaluate(loadDice, { d6: Array(200).fill([2, 3]).flat(), d100: Array(100).fill(12) });
  await gm.evaluate(playTheOtherRulesets);
  for (const name of ["Chameleon", "Inspiring Aura"]) {
    await player.evaluate(loadDice, { d10: [8, 8, 8, 8] });
    const id = await player.evaluate(
      async (power) => (await game.user.character.items.getName(power).manifest()).id,
      name,
    );
    await gm.evaluate((card) => game.messages.get(card).apply(), id);
  }
  await gm.evaluate(async () => {
    const cultist = game.actors.getName("Cultist");
    const token = await cultist.getTokenDocument({
      name: "Straggler",
      x: 1900,
      y: 1300,
      actorLink: false,
      hidden: true,
    });
    const [placed] = await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    await placed.actor.toggleStatusEffect("prone");
  });
  await provoke(player, storm(4));
  await provoke(player, { d10: [9, 1, 1, 2], d100: [55] });
  await provoke(player, { d10: [9], d100: [80, 7], d5: [3] });
  await gm.evaluate(beginCombat);
  await gm.evaluate(() => game.system.api.catchUp());

  // An answer that its GM has yet to see.
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await player.evaluate(loadDice, { d100: [5] });
  await player.evaluate(async () => {
    const own = (card) => card.questions?.find(({ actor }) => actor === game.user.character.uuid);
    const card = game.messages.contents.findLast(own);
    await card.answer(own(card).key, { choice: own(card).choices[0] });
  });
}
