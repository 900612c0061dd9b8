import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { button, dialogOf, lastCard, openSheet, poll, powerButton, rowNamed, textOf } from "../support/interface.ts";
import { CULTIST, enlist, PSYKER, SOLDIER, target } from "../support/party.ts";

const sectionOf = (card, name) => card.locator("section.about", { hasText: name }).first();
const openTab = (sheet, tab) => sheet.locator(`nav [data-tab=${tab}]`).click();

async function gather(join) {
  const [gm, player, second] = await Promise.all(["Gamemaster", "Player", "Player 2"].map((user) => join(user)));
  const tokenActor = (name) =>
    gm.evaluate((who) => {
      const { actor } = game.scenes.active.tokens.find((token) => token.actor.name === who);
      return { ...actor.snapshot.system, statuses: [...actor.statuses] };
    }, name);
  return { gm, player, second, tokenActor, settled: () => settle(gm, player, second) };
}

async function quickly(sheet, power, dice) {
  const page = sheet.page();
  await scriptDice(page, dice);
  await powerButton(sheet, power).click({ modifiers: ["Shift"] });
  await poll(() => lastCard(page).locator(".banner .title").allTextContents()).toEqual([power]);
}

scenario("a combat of twelve rounds, with two sustained powers, an area peril and an undo", async ({ join }) => {
  const { gm, player, second, tokenActor, settled } = await gather(join);
  await enlist(gm, PSYKER, SOLDIER, CULTIST);
  const sidebar = (tab) => gm.evaluate((name) => ui.sidebar.changeTab(name, "primary"), tab);
  async function track(action) {
    const position = () => gm.evaluate(() => `${game.combat.round}:${game.combat.turn}`);
    const before = await position();
    await sidebar("combat");
    await gm.locator(`#combat [data-action=${action}]`).click();
    await poll(position).not.toBe(before);
    await settled();
    await sidebar("chat");
  }
  const sheet = await openSheet(player);
  const slots = () => sheet.locator(".slots .name").allTextContents();
  const corruption = () =>
    Promise.all([PSYKER, SOLDIER, CULTIST].map(async (name) => (await tokenActor(name)).corruption));

  await track("startCombat");
  await quickly(sheet, "Chameleon", { d10: [5, 5, 5, 5] });
  await settled();
  await powerButton(sheet, "Precognition").click({ modifiers: ["Shift"] });
  await player.getByText("The limit is one a round").waitFor();
  await track("nextRound");
  await quickly(sheet, "Precognition", { d10: [5, 5, 5, 5] });
  await poll(slots).toEqual(["Chameleon", "Precognition"]);
  await screenshot(player, "dark-heresy-sheet");

  // Round 3: Warp Whispers, out to 24 m.
  await track("nextRound");
  await quickly(sheet, "Dull Pain", { d10: [9, 5, 5, 5, 6, 6, 6, 6], d100: [80, 50] });
  await settled();
  expect(await corruption()).toEqual([1, 0, 0]);
  await screenshot(player, "dark-heresy-peril-player");
  await scriptDice(gm, { d10: [4, 7, 1, 1], d100: [99, 1, 1] });
  await scriptDice(player, { d100: [5] });
  await button(sectionOf(lastCard(player), PSYKER), "Roll").click();
  await scriptDice(second, { d100: [60] });
  await button(sectionOf(lastCard(second), SOLDIER), "Roll").click();
  await button(lastCard(second), "Keep the result").click();
  await settled();
  await screenshot(gm, "dark-heresy-peril-gm");
  await button(lastCard(gm), "Roll all and apply").click();
  await poll(corruption).toEqual([1, 4, 7]);
  await button(lastCard(gm), "Undo").click();
  await poll(corruption).toEqual([0, 0, 0]);
  expect(await slots()).toEqual(["Chameleon", "Precognition"]);

  const cards = () => gm.evaluate(() => game.messages.size);
  const quiet = await cards();
  for (let round = 4; round <= 10; round++) await track("nextRound");
  expect(await cards()).toBe(quiet);

  // With two sustained, the dice must make 11 for Chameleon; alone, Precognition needs 6.
  await scriptDice(gm, { d10: [4, 2, 2, 2, 9, 9, 1, 1] });
  await track("nextRound");
  await poll(slots).toEqual(["Precognition"]);
  await track("previousRound");
  await track("nextRound");
  expect(await cards()).toBe(quiet + 1);
  await track("nextRound");
  expect(await textOf(lastCard(second))).toMatch(/Upkeep: Precognition.*Kept/i);
  expect([await gm.evaluate(() => game.combat.round), await slots(), await corruption()]).toEqual([
    12,
    ["Precognition"],
    [0, 0, 0],
  ]);
  await screenshot(player, "dark-heresy-upkeep");
});

const STRENGTHEN = {
  name: "Steady Hand",
  type: "dhPower",
  system: {
    ...{ threshold: 8, aimedAt: "friend", range: "20", beneficial: true, sustainable: true },
    consequences: [
      {
        do: "targets",
        then: [{ do: "effect", lasts: "sustained", modifiers: [{ stat: "ballisticSkill", value: "20" }] }],
      },
    ],
  },
};

scenario("a psyker burns an enemy, and strengthens a friend who shoots with the bonus", async ({ join }) => {
  const { gm, player, second, tokenActor, settled } = await gather(join);
  await gm.evaluate(
    ([name, power]) =>
      game.actors
        .getName(name)
        .createEmbeddedDocuments("Item", [power])
        .then(() => {}),
    [PSYKER, STRENGTHEN],
  );
  const wounds = async (name) => (await tokenActor(name)).wounds.value;
  const sheet = await openSheet(player);

  await target(player, CULTIST);
  await powerButton(sheet, "Fire Bolt").click();
  await dialogOf(player).getByLabel("2d10").check();
  await screenshot(player, "dark-heresy-dialog");
  await scriptDice(player, { d10: [4, 4], d100: [24] });
  await scriptDice(gm, { d100: [90, 1], d10: [3] });
  await button(dialogOf(player), "Roll").click();
  await button(lastCard(gm), "Dodge").click();
  await settled();
  expect(await wounds(CULTIST)).toBe(9);
  await button(lastCard(gm), "Roll all and apply").click();
  await poll(() => wounds(CULTIST)).toBe(9 - (3 + 5 - 3));
  await screenshot(gm, "dark-heresy-bolt-gm");

  await target(player, SOLDIER);
  await quickly(sheet, STRENGTHEN.name, { d10: [5, 5, 5, 5] });
  await settled();
  await button(lastCard(gm), "Apply").click();
  await settled();

  const sergeant = await openSheet(second);
  await target(second, "Hired Gun");
  await rowNamed(sergeant, "Lasgun").locator("[data-perform=attack]").click();
  await poll(() => textOf(dialogOf(second).locator(".terms"))).toMatch(/Steady Hand \+20/);
  await screenshot(second, "dark-heresy-attack-dialog");
  // Ballistic Skill 43, at point blank and into a melee, would miss on this.
  await scriptDice(second, { d100: [64] });
  await scriptDice(gm, { d100: [90], d10: [8] });
  await button(dialogOf(second), "Roll").click();
  await poll(() => textOf(lastCard(gm))).toMatch(/Lasgun/i);
  await button(lastCard(gm), "Roll all and apply").click();
  await poll(() => wounds("Hired Gun")).toBe(11 - (8 + 3 - 3 - 3));
  await poll(() => textOf(rowNamed(sergeant, "Lasgun"))).toContain("59/60");
  await screenshot(second, "dark-heresy-attack");

  await openTab(sergeant, "effects");
  await rowNamed(sergeant, STRENGTHEN.name).waitFor();
  await screenshot(second, "dark-heresy-effects");
  await button(sheet.locator(".slots"), "Drop").click();
  await poll(() => rowNamed(sergeant, STRENGTHEN.name).count()).toBe(0);
  await settled();
  expect([(await tokenActor(SOLDIER)).effects, (await tokenActor(PSYKER)).statuses]).toEqual([[], []]);
});

scenario("a player traces a hidden psyker, and spends Fate to do it", async ({ join }) => {
  const { gm, player, second, tokenActor, settled } = await gather(join);
  const WYRD = "Unsanctioned Wyrd";
  await scriptDice(gm, { d10: [1, 1, 1, 8] });
  await gm.evaluate(async (name) => {
    const token = game.scenes.active.tokens.find(({ actor }) => actor.name === name);
    await token.update({ hidden: true });
    await token.actor.items.getName("Compel").manifest({ dialog: false });
  }, WYRD);
  await settled();
  expect(await button(second.locator("#chat"), "Psyniscience test").count()).toBe(0);
  await scriptDice(player, { d100: [90] });
  await button(lastCard(player), "Psyniscience test").click();
  await settled();
  await scriptDice(gm, { d100: [8], d10: [8] });
  await button(lastCard(player), "Spend Fate (2 left)").click();
  await lastCard(player).getByText("The source is someone unseen").waitFor();
  await settled();
  await screenshot(player, "dark-heresy-detection");
  expect((await tokenActor(PSYKER)).fate.value).toBe(1);
  expect(await second.locator("#chat").innerText()).not.toContain("The source is");
  expect(await player.locator("#chat").innerText()).not.toContain(WYRD);
});

scenario("overbleed is spent on the card, by a psyker who has just skipped a minute", async ({ join }) => {
  const { gm, player, tokenActor, settled } = await gather(join);
  const hidden = () => gm.evaluate((name) => game.scenes.active.tokens.getName(name).hidden, PSYKER);
  await target(player, CULTIST);
  await quickly(await openSheet(player), "Spasm", { d10: [9, 4], d100: [80, 35] });
  await poll(hidden).toBe(true);

  await lastCard(player).getByLabel("−10 to the test to resist").fill("2");
  await screenshot(player, "dark-heresy-overbleed");
  await button(lastCard(player), "Spend").click();
  await lastCard(gm).getByText("Willpower test at −20").waitFor();
  await scriptDice(gm, { d100: [7] });
  await button(lastCard(gm), "Roll all and apply").click();
  await poll(async () => (await tokenActor(CULTIST)).statuses).toEqual(["prone"]);

  await gm.evaluate(() => game.time.advance(60));
  await settled();
  await poll(hidden).toBe(false);
});

scenario("Corruption gained from the sheet asks for its test", async ({ join }) => {
  const player = await join("Player");
  const sheet = await openSheet(player);
  await screenshot(sheet, "dark-heresy-points");
  await button(sheet, "Gain Corruption").click();
  await dialogOf(player).getByLabel("Amount").fill("10");
  await button(dialogOf(player), "Gain points").click();
  await poll(() => lastCard(player).innerText()).toContain("Malignancy test");
});
