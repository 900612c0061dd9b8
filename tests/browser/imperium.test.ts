import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { button, openSheet } from "../support/interface.ts";
import { target } from "../support/party.ts";

const PSYKER = "Corvin Hale, Sanctioned Psyker";
const SHAMAN = "Oru Tallgrass, Shaman";
const SORCERER = "Magister Vhol, Sorcerer";
const WYRD = "Tick, Underhive Wyrd";

const lastCard = (page) => page.locator("#chat .psykana.card").last();
const sectionOf = (page, name) => lastCard(page).locator("section.about", { hasText: name });
const dialogOf = (page) => page.locator(".application:has(select[name=mode])");
const outcome = (page) => page.evaluate(() => game.messages.contents.findLast(({ isCard }) => isCard).outcome);
const systemOf = (page, name) => page.evaluate((who) => game.actors.getName(who).snapshot.system, name);

async function gather(join) {
  const gm = await join("Gamemaster");
  await gm.evaluate(async (name) => {
    await game.scenes.find(({ tokens }) => tokens.some(({ actor }) => actor.name === name)).activate();
  }, PSYKER);
  const [player, second] = await Promise.all([join("Player"), join("Player 2")]);
  return { gm, player, second, settled: () => settle(gm, player, second) };
}

scenario("a cast is contested from two other clients", async ({ join }) => {
  const { gm, player, second, settled } = await gather(join);
  const sheet = await openSheet(player, PSYKER);
  await target(player, "Cult Thug");
  await sheet.locator("[data-action=manifest]", { hasText: "Cinder Bolt" }).click();
  await dialogOf(player).getByLabel("Concentrate first").check();
  await expect.poll(() => dialogOf(player).locator("[data-odds=success]").innerText()).toBe("74%");
  await screenshot(player, "imperium-dialog");
  await dialogOf(player).locator("[type=submit]").click();
  await settled();
  expect(await outcome(player)).toEqual({});
  expect(
    await lastCard(player)
      .getByRole("button", { name: /Nullify/ })
      .count(),
  ).toBe(0);
  await screenshot(player, "imperium-waiting");
  await screenshot(gm, "imperium-offer");

  await scriptDice(gm, { d100: [48, 88, 90, 54, 30], d10: [3, 4, 8, 2], d12: [1] });
  await button(sectionOf(second, SHAMAN), "Nullify (68%)").click();
  await settled();
  await button(sectionOf(gm, SORCERER), "Nullify by sorcery (72%)").click();
  await settled();
  expect(await outcome(player)).toMatchObject({ nullified: 20, target: 54, success: true, attacks: [{ hit: true }] });
  expect((await systemOf(player, SORCERER)).lostWillpower).toBe(7);
  await screenshot(lastCard(gm), "imperium-contested");

  const wounds = () =>
    gm.evaluate(
      () => game.scenes.active.tokens.find(({ actor }) => actor.name === "Cult Thug").actor.system.wounds.value,
    );
  await lastCard(gm).locator("[data-action=apply]").click();
  await expect.poll(wounds).toBe(5);
  await lastCard(gm).locator("[data-action=undo]").click();
  await expect.poll(wounds).toBe(10);
  await settled();
  expect((await systemOf(player, SORCERER)).lostWillpower).toBe(0);
});

scenario("a player cannot go on past a psyker who is there, and never learns of a hidden one", async ({ join }) => {
  const { gm, player, second, settled } = await gather(join);
  await gm.evaluate(async (name) => {
    await game.scenes.active.tokens.find(({ actor }) => actor.name === name).update({ hidden: true });
  }, SORCERER);
  await scriptDice(gm, { d100: [30, 75], d10: [1] });
  const sheet = await openSheet(player, PSYKER);
  await sheet.locator("[data-action=manifest]", { hasText: "Kindle" }).click();
  await dialogOf(player).locator("[type=submit]").click();
  expect(await sectionOf(player, SHAMAN).getByRole("button").count()).toBe(0);
  await button(sectionOf(second, SHAMAN), "Decline").click();
  await settled();
  expect(await outcome(player)).toMatchObject({ nullified: 0, success: true });
  expect(await lastCard(player).innerHTML()).not.toContain("Vhol");
  expect(await lastCard(gm).innerHTML()).toContain("Vhol");

  const ongoing = (await openSheet(second, SHAMAN)).locator(".row", { hasText: "Kindle" });
  await button(ongoing, "Nullify").waitFor();
  await screenshot(second, "imperium-ongoing");
  await gm.evaluate(async (name) => void (await game.actors.getName(name).toggleStatusEffect("stunned")), PSYKER);
  await expect.poll(() => lastCard(player).innerText()).toContain("Kindle ends");
  await expect.poll(() => ongoing.count()).toBe(0);
  await screenshot(player, "imperium-stunned");
});

scenario("two players cast a ritual together", async ({ join }) => {
  const { gm, player, second, settled } = await gather(join);
  const sheet = await openSheet(player, PSYKER);
  await button(sheet.locator(".row", { hasText: "Steel the Heart" }), "Begin a ritual").click();
  await dialogOf(player).getByLabel("Method").selectOption("shaman");
  await dialogOf(player).getByText("10 minutes").waitFor();
  await screenshot(player, "imperium-ritual-dialog");
  await dialogOf(player).locator("[type=submit]").click();
  await button(lastCard(second), "Join the ritual").click();
  await settled();
  await gm.evaluate(async () => void (await game.time.advance(45 * 60)));
  await expect.poll(() => sheet.innerText()).toContain("+69 so far");
  await expect.poll(() => lastCard(second).innerText()).toContain("The time spent on the ritual now adds +40.");
  await screenshot(player, "imperium-ritual");

  await scriptDice(gm, { d100: [68] });
  await target(player, SHAMAN);
  await button(sheet, "Finish and cast").click();
  await dialogOf(player).locator("[type=submit]").click();
  await button(sectionOf(gm, SORCERER), "Decline").click();
  await settled();
  // The higher Willpower, less five times the Difficulty, with four spans, a second caster, candles and incense.
  expect(await outcome(second)).toMatchObject({ target: 74 - 75 + 40 + 20 + 4 + 5, success: true });
  await lastCard(gm).locator("[data-action=apply]").click();
  await settled();
  expect((await systemOf(second, SHAMAN)).effects).toMatchObject([{ modifiers: [{ stat: "nerve", value: 20 }] }]);
  await screenshot(lastCard(second), "imperium-ritual-cast");
});

scenario("with no GM online, a contested cast still reaches its roll", async ({ join }) => {
  const { gm, player, second } = await gather(join);
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await scriptDice(player, { d100: [77, 90, 30], d10: [5, 5, 5] });
  const sheet = await openSheet(player, PSYKER);
  await sheet.locator("[data-action=manifest]", { hasText: "Kindle" }).click();
  await dialogOf(player).locator("[type=submit]").click();
  await button(sectionOf(second, SHAMAN), "Nullify (68%)").click();
  await settle(player, second);
  expect(await outcome(second)).toMatchObject({ nullifiers: [{ warp: "peril" }], target: 74, success: true });
  expect((await systemOf(second, SHAMAN)).lostWillpower).toBe(5);

  const returned = await join("Gamemaster");
  await settle(returned, player, second);
  expect((await systemOf(second, SHAMAN)).lostWillpower).toBe(5);
  expect(await outcome(second)).toMatchObject({ roll: 30, success: true });
});

scenario("a Wyrd power breaks loose, and is then learnt", async ({ join }) => {
  const { gm, player, settled } = await gather(join);
  const [own, gms] = [await openSheet(player, WYRD), await openSheet(gm, WYRD)];
  await button(gms, "Force a Nerve test").click();
  expect(await button(own, "Force a Nerve test").count()).toBe(0);
  await dialogOf(gm).locator("[type=submit]").click();
  await scriptDice(player, { d100: [90, 20] });
  await scriptDice(gm, { d100: [50, 99] });
  await button(lastCard(player), "Roll").click();
  await lastCard(gm).getByText("breaks loose").waitFor();
  await lastCard(gm).locator("[data-action=resolveAll]").click();
  await settled();
  expect(await outcome(player)).toMatchObject({ method: "wyrd", target: 95, attacks: [{ hit: false }] });
  await screenshot(gm, "imperium-wyrd");

  await button(own, "Learn").click();
  await dialogOf(player).getByText("With experience").waitFor();
  await screenshot(player, "imperium-learning");
  await dialogOf(player).locator("[type=submit]").click();
  await settled();
  expect((await systemOf(gm, WYRD)).experience).toBe(50);
  await expect.poll(() => button(gms, "Force a Nerve test").count()).toBe(0);
});

scenario("a power from another ruleset is refused when it is dropped on the sheet", async ({ join }) => {
  const player = await join("Player");
  const sheet = await openSheet(player, PSYKER);
  const count = () => player.evaluate((name) => game.actors.getName(name).items.size, PSYKER);
  const before = await count();
  await sheet
    .locator(".rows")
    .first()
    .evaluate(async (element) => {
      const [{ uuid }] = await game.packs.get("psykana.black-reach-powers").getDocuments();
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
  await expect
    .poll(() => player.locator(".notification").allInnerTexts())
    .toContainEqual(expect.stringContaining("Black Reach"));
  expect(await count()).toBe(before);
});

scenario("only the GM sets a ritual item's bonus", async ({ join }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  const edit = (page, system) =>
    page.evaluate(
      async ([name, system]) => {
        const item = game.actors.getName(name).items.getName("Blessed Candles");
        await item.update({ system });
        const { element } = await item.sheet.render({ force: true });
        const { readOnly } = element.querySelector("[name='system.ritualBonus']");
        return [item.system.ritualBonus, item.system.quantity, readOnly];
      },
      [PSYKER, system],
    );
  expect(await edit(player, { ritualBonus: 50, quantity: 9 })).toEqual([2, 2, true]);
  expect(await edit(player, { ritualBonus: 2, quantity: 3 })).toEqual([2, 3, true]);
  await settle(gm, player);
  expect(await edit(gm, { ritualBonus: 4 })).toEqual([4, 3, false]);

  const copy = (page, ritualBonus) =>
    page.evaluate(
      async ([name, ritualBonus]) => {
        const actor = game.actors.getName(name);
        const { type } = actor.items.getName("Blessed Candles");
        return (await actor.createEmbeddedDocuments("Item", [{ name: "Relic", type, system: { ritualBonus } }])).length;
      },
      [PSYKER, ritualBonus],
    );
  expect([await copy(player, 50), await copy(player, 0), await copy(gm, 50)]).toEqual([0, 1, 1]);
});
