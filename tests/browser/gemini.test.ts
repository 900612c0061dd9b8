import { expect } from "vitest";
import { ready, scenario, scriptDice, settle } from "../support/browser.ts";
import { button, lastCard, openSheet, poll, powerButton, rowNamed, textOf } from "../support/interface.ts";

const LIBRARIAN = "Librarian Oren Thale";
const ROGUE = "Sefa the Unbound";

const systemOf = (page, name) => page.evaluate((name) => game.actors.getName(name).snapshot.system, name);
const pointsOf = async (page, name) => (await systemOf(page, name)).psiPoints.value;

async function gather(join, ...users) {
  const pages = await Promise.all(users.map((user) => join(user)));
  for (const page of pages) {
    await page.evaluate(async (name) => {
      const { id } = game.actors.getName(name);
      await game.scenes.find(({ tokens }) => tokens.some(({ actorId }) => actorId === id)).view();
    }, LIBRARIAN);
  }
  return pages;
}

async function cast(page, caster, ability, target, d6) {
  await page.evaluate((name) => canvas.tokens.placeables.find((token) => token.name === name).setTarget(true), target);
  await scriptDice(page, { d6, d3: [2] });
  await powerButton(await openSheet(page, caster), ability).click();
  await button(page.locator(".action-dialog"), "Roll").click();
}

async function pledge(page, amount, pool = "Psi-points") {
  const question = lastCard(page).locator(".question.mine");
  await question.getByLabel(pool).fill(String(amount));
  await button(question, "Commit").click();
  await question.waitFor({ state: "detached" });
}

/** Keeps a copy of each document as it is written, so that a reply which is soon deleted is seen too. */
const recordWrites = (page) =>
  page.evaluate(() => {
    globalThis.written = [];
    for (const kind of ["ChatMessage", "Actor", "Item", "User", "Setting"]) {
      for (const verb of ["create", "update"])
        Hooks.on(verb + kind, (document) => void written.push(JSON.stringify(document.toObject())));
    }
  });

/** A card that waits for both sides to augment. */
async function attack(librarian, rogue) {
  await cast(librarian, LIBRARIAN, "Mental Attack 2", ROGUE, [2, 3]);
  await lastCard(rogue).locator(".question.mine").waitFor();
  await settle(librarian, rogue);
}

scenario("a player goes on typing a pledge while the other side's answer redraws the card", async ({ join }) => {
  const [librarian, rogue, gm] = await gather(join, "Player", "Player 2", "Gamemaster");
  await attack(librarian, rogue);
  const amount = lastCard(librarian).getByLabel("Psi-points");
  await amount.fill("1");
  await pledge(rogue, 2);
  await settle(librarian, rogue, gm);
  await librarian.keyboard.type("2");
  expect(await amount.inputValue()).toBe("12");
});

scenario("two players fight a turn, and neither number is shared before both have committed", async ({ join }) => {
  const [librarian, rogue, gm] = await gather(join, "Player", "Player 2", "Gamemaster");
  await gm.evaluate(
    async (names) => {
      const scene = canvas.scene;
      const combat = await Combat.create({ scene: scene.id, active: true });
      const tokens = names.map((name) => scene.tokens.find((token) => token.name === name));
      const combatants = tokens.map(({ id, actorId }, index) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
        initiative: 9 - index,
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    },
    [LIBRARIAN, ROGUE],
  );
  await settle(librarian, rogue, gm);
  await recordWrites(gm);
  await scriptDice(gm, { d6: [3, 3, 1, 2], d3: [2] });
  await attack(librarian, rogue);

  await pledge(librarian, 17);
  await settle(librarian, rogue, gm);
  expect(await pointsOf(rogue, LIBRARIAN)).toBe(24);
  await librarian.reload();
  await ready(librarian);
  await pledge(rogue, 13, "Force Rod");
  await lastCard(rogue).getByText("Augments with 13 Psi-points").first().waitFor();

  const written = await gm.evaluate(() => globalThis.written);
  const seals = new Set();
  const bothCommitted = written.findIndex((text) => {
    for (const [seal] of text.matchAll(/\b[0-9a-f]{64}\b/g)) seals.add(seal);
    return seals.size === 2;
  });
  const secret = /"salt"|"(?!x"|y")\w+":-?(17|13)\b/;
  expect(bothCommitted).toBeGreaterThan(0);
  expect(written.slice(0, bothCommitted + 1).filter((text) => secret.test(text))).toEqual([]);
  expect(written.slice(bothCommitted + 1).some((text) => secret.test(text))).toBe(true);

  await button(lastCard(gm), "Apply").click();
  await poll(async () => (await systemOf(rogue, ROGUE)).wounds.value).toBe(2);
  expect(await lastCard(librarian).locator(".throw:not(.main) .total").allInnerTexts()).toEqual(["2", "10", "7"]);
  expect([await pointsOf(gm, LIBRARIAN), await pointsOf(gm, ROGUE)]).toEqual([7, 25]);

  await powerButton(await openSheet(librarian, LIBRARIAN), "Hammerhand").click({ modifiers: ["Shift"] });
  await librarian.getByText("A psyker uses one ability a turn").first().waitFor();
  expect(await pointsOf(gm, LIBRARIAN)).toBe(7);

  await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
  await scriptDice(gm, { d6: [2, 5] });
  await cast(rogue, ROGUE, "Jinx", LIBRARIAN, [3, 4]);
  await button(lastCard(librarian), "Use the hood").click();
  await lastCard(rogue).getByText("The hood negates the ability").waitFor();
  expect(await textOf(lastCard(rogue).locator(".main .target"))).toMatch(/7$/);
  expect(await pointsOf(gm, ROGUE)).toBe(21);

  await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
  await settle(librarian, gm);
  await button(await openSheet(librarian, LIBRARIAN), "Rest").click();
  await poll(() => pointsOf(gm, LIBRARIAN)).toBe(8);
});

scenario("the GM's roll-all keeps the pledge of a player who is online", async ({ join }) => {
  const [librarian, rogue, gm] = await gather(join, "Player", "Player 2", "Gamemaster");
  await attack(librarian, rogue);
  await pledge(librarian, 11);
  await lastCard(gm).locator("[data-action=resolveAll]").click();
  await poll(() => gm.evaluate(() => game.messages.contents.findLast(({ isCard }) => isCard).system.state)).toBe(
    "done",
  );
  expect(await pointsOf(gm, LIBRARIAN)).toBe(13);
  expect((await systemOf(gm, ROGUE)).wounds.value).toBeLessThan(3);
});

scenario("the GM's roll-all does not hang on a player who left without revealing", async ({ join }) => {
  const [librarian, rogue, gm] = await gather(join, "Player", "Player 2", "Gamemaster");
  await attack(librarian, rogue);
  await pledge(librarian, 11);
  await librarian.close();
  await pledge(rogue, 2);
  await lastCard(gm).locator("[data-action=resolveAll]").click();
  await lastCard(rogue).getByText("was not revealed").waitFor();
  await poll(() => pointsOf(gm, ROGUE)).toBe(23);
  expect(await pointsOf(gm, LIBRARIAN)).toBe(24);
});

scenario("one click generates a psyker, whose duplicate can be swapped, and undo removes it", async ({ join }) => {
  const gm = await join("Gamemaster");
  await gm.evaluate(() => Actor.create({ name: "Novice", type: "geminiUnit" }).then(() => {}));
  const names = () =>
    gm.evaluate(() =>
      game.actors
        .getName("Novice")
        .items.map(({ name }) => name)
        .sort(),
    );
  const sheet = await openSheet(gm, "Novice");
  await sheet.locator("nav [data-tab=generator]").click();
  await scriptDice(gm, { d6: [4, 5, 6, 2], d12: [7, 7], d11: [1], d100: [50] });
  await rowNamed(sheet, "Weak Psyker").locator(".lead").click();
  await poll(names).toEqual(["Hammerhand", "Psychic Awareness", "Psychic Sense", "Telepathy 1"]);
  await poll(() => pointsOf(gm, "Novice")).toBe(15);

  await sheet.locator("nav [data-tab=abilities]").click();
  await sheet.getByRole("button", { name: "Choose another for free" }).click();
  const dialog = gm.locator(".action-dialog");
  await dialog.getByLabel("Take instead").selectOption({ label: "Cure Injury" });
  await dialog.locator("button[type=submit]").click();
  await poll(names).toEqual(["Cure Injury", "Hammerhand", "Psychic Awareness", "Psychic Sense"]);

  await button(lastCard(gm), "Undo").click();
  await poll(names).toContain("Telepathy 1");
  await button(gm.locator(".chat-log .psykana.card").first(), "Undo").click();
  await poll(names).toEqual([]);
});
