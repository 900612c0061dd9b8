import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { button, lastCard, openSheet, poll, rowNamed, seriousViolations, textOf } from "../support/interface.ts";
import { systemOf } from "../support/party.ts";

const dialog = (page) => page.locator(".action-dialog");

/** A medic and a patient with 8 of 10 Wounds lost, both the player's, in place of the demo's party. */
const recruit = (gm) =>
  gm.evaluate(async () => {
    await Actor.deleteDocuments(game.actors.filter((actor) => actor.hasPlayerOwner).map(({ id }) => id));
    const ownership = { [game.users.getName("Player").id]: 3 };
    const skills = await game.packs.get("psykana.dark-heresy-skills").getDocuments();
    const items = skills.filter(({ name }) => name === "Medicae").map((item) => item.toObject());
    const system = { wounds: { value: 2, max: 10 }, fatigue: 2 };
    await Actor.create({ name: "Medic", type: "dhCharacter", ownership, items });
    await Actor.create({ name: "Patient", type: "dhCharacter", ownership, system });
  });

scenario("a new character tests a basic skill, and the GM asks the party for another", async ({ join }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  await recruit(gm);
  await settle(gm, player);
  const sheet = await openSheet(player, "Medic");
  await button(sheet, "Skills").click();
  await screenshot(sheet, "skills-tab");
  expect(await seriousViolations(player)).toEqual([]);
  await rowNamed(sheet, "Silent Move").getByRole("button").click();
  await screenshot(dialog(player), "skills-dialog");
  await scriptDice(player, { d100: [15] });
  await button(dialog(player), "Roll").click();
  await poll(() => textOf(lastCard(player))).toMatch(/Silent Move test.*15.*Passed/);

  await player.evaluate(async () => {
    await game.user.update({ character: game.actors.getName("Medic").id });
    await ChatMessage.create({ content: "[[/test Climb -10]]" });
  });
  await player.locator(".chat-log .psykana-link").click({ modifiers: ["Shift"] });
  await poll(() => textOf(lastCard(player))).toMatch(/Climb test.*Target 5 /);

  await gm.evaluate(() => game.system.api.overview());
  await button(gm, "Ask for a test").click();
  await screenshot(dialog(gm), "skills-party-dialog");
  await button(dialog(gm), "Ask").click();
  await poll(() => button(lastCard(player), "Roll").count()).toBe(2);
  await scriptDice(player, { d100: [15] });
  await button(lastCard(player), "Roll").first().click();
  await poll(() => textOf(lastCard(gm))).toMatch(/Awareness test.*15/);
  await button(sheet, "Combat").click();
  await poll(() => textOf(rowNamed(sheet, "Movement"))).toBe("Movement Half 3 m Full 6 m Charge 9 m Run 18 m");
  await screenshot(player, "skills-party-card");
});

scenario("the party rests a week by one click, and one undo takes back the rest and its time", async ({ join }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
  await recruit(gm);
  const start = await gm.evaluate(() => game.time.worldTime);
  const state = async () => {
    const { wounds, fatigue, effects, rested } = await systemOf(gm, "Patient");
    const days = ((await gm.evaluate(() => game.time.worldTime)) - start) / 86_400;
    return { wounds: wounds.value, fatigue, days, held: [...effects, ...rested] };
  };
  await gm.evaluate(() => game.system.api.overview());
  for (const card of [-1, -2]) {
    await button(gm, "Rest").click();
    await dialog(gm).locator('[name="options.timeUnit"]').selectOption("weeks");
    await poll(() => textOf(dialog(gm))).toContain("3 or more in 7 days");
    await screenshot(dialog(gm), "rest-dialog");
    await dialog(gm).locator('[name="options.carer"]').selectOption({ label: "Nobody" });
    await button(dialog(gm), "Rest").click();
    await poll(state).toEqual({ wounds: 5, fatigue: 0, days: 7, held: [] });
    await settle(gm, player);
    await poll(() => textOf(lastCard(player))).toMatch(/168 hours Patient Fatigue −2 Applied Wounds \+3/i);
    await screenshot(gm, "rest-cards");
    await button(gm.locator(".chat-log .psykana.card").nth(card), "Undo").click();
    await poll(state).toEqual({ wounds: 2, fatigue: 2, days: 0, held: [] });
    await settle(gm, player);
  }

  const sheet = await openSheet(player, "Patient");
  await player.evaluate(async () => {
    const talents = await game.packs.get("psykana.dark-heresy-skills").getDocuments();
    const talent = talents.find(({ name }) => name === "Sound Constitution");
    await game.actors.getName("Patient").createEmbeddedDocuments("Item", [talent.toObject()]);
  });
  await poll(async () => (await systemOf(gm, "Patient")).wounds).toEqual({ value: 3, max: 11 });
  await button(sheet, "Effects").click();
  await screenshot(player, "rest-health");
});
