import { expect } from "vitest";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import { cardIn, linesOf, notices, onCard, provoke, PSYKER, SOLDIER, systemOf } from "../support/party.ts";

/** Puts the two shipped tables on the page's global object, by role. */
const findTables = (page) =>
  page.evaluate(async () => {
    const tables = await game.packs.get("psykana.dark-heresy-tables").getDocuments();
    globalThis.shipped = Object.fromEntries(tables.map((table) => [table.flags.psykana.role, table]));
  });

const lastCard = (page) => page.evaluate(() => game.messages.contents.at(-1).id);
const drawnRows = (page) => page.evaluate(() => game.messages.contents.at(-1).outcome.draws.map(({ row }) => row));
const select = (page, name) =>
  page.evaluate((token) => void game.scenes.active.tokens.getName(token).object.control(), name);

const ownTable = (gm, role, rows, formula = "1d4") =>
  gm.evaluate(
    async ([used, results, dice]) => {
      const table = await RollTable.create({ name: "Mine", formula: dice, results });
      await game.settings.set("psykana", `dark-heresy-table-${used}`, table.uuid);
      return table.uuid;
    },
    [role, rows, formula],
  );

scenario("a draw from the compendium or a renamed copy gives a live card for the selected token", async ({ join }) => {
  const gm = await join("Gamemaster");
  await findTables(gm);
  await select(gm, PSYKER);
  await scriptDice(gm, { d100: [90, 20] });
  await gm.evaluate(() => shipped.phenomena.draw().then(() => {}));
  expect(await drawnRows(gm)).toEqual(["perils-of-the-warp", "soul-sear"]);
  expect((await systemOf(gm, PSYKER)).corruption).toBe(6);

  await scriptDice(gm, { d100: [7, 100] });
  await gm.evaluate(async () => {
    const copy = await RollTable.create({ ...game.tables.fromCompendium(shipped.perils), name: "Bad luck" });
    await copy.draw(await copy.roll());
  });
  expect(await drawnRows(gm)).toEqual(["warp-burn"]);
  expect((await systemOf(gm, PSYKER)).corruption).toBe(7);
  expect(await gm.evaluate(() => game.messages.size)).toBe(2);
});

scenario("a draw with no token selected asks the GM whom it befalls", async ({ join }) => {
  const gm = await join("Gamemaster");
  await findTables(gm);
  await scriptDice(gm, { d100: [20] });
  await gm.evaluate(() => shipped.perils.draw().then(() => {}));
  const id = await lastCard(gm);
  await expect.poll(() => cardIn(gm, id).textContent()).toContain("Soul Sear");
  const [{ key, question }] = await linesOf(gm, id, "question");
  await onCard(gm, id, "answer", key, { choice: question.choices.find(({ label }) => label === SOLDIER).id });
  expect((await systemOf(gm, SOLDIER)).corruption).toBe(6);
});

scenario("a GM's own table takes the shipped one's place, in the odds too", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await ownTable(gm, "perils", [{ name: "Only words", description: "The lights go out.", range: [1, 4] }]);
  await settle(player, gm);
  const id = await provoke(player, { d10: [9], d100: [80] });
  await expect.poll(() => cardIn(player, id).textContent()).toContain("The lights go out.");
  expect((await systemOf(player, PSYKER)).corruption).toBe(1);

  await findTables(gm);
  const documentUuid = await gm.evaluate(() => shipped.perils.uuid);
  await ownTable(gm, "phenomena", [
    { name: "Calm", range: [1, 1] },
    { name: "Worse", range: [2, 4], type: "document", documentUuid },
  ]);
  const odds = () => player.evaluate(() => game.user.character.items.getName("Healer").odds({ dice: 1 }));
  await expect.poll(async () => (await odds()).perils).toBeCloseTo(0.075, 10);
});

scenario("a gap, a loop or a missing table is named, and nothing is spent", async ({ join }) => {
  const gm = await join("Gamemaster");
  const refusal = async () => {
    expect(await provoke(gm, { d10: [9] })).toBeUndefined();
    return (await notices(gm).allInnerTexts()).join();
  };
  await ownTable(gm, "phenomena", [
    { name: "Low", range: [1, 1] },
    { name: "High", range: [4, 4] },
  ]);
  expect(await refusal()).toContain("The table Mine has no row for 2–3");

  await findTables(gm);
  await gm.evaluate(() => game.settings.set("psykana", "dark-heresy-table-phenomena", null));
  const documentUuid = await gm.evaluate(() => shipped.phenomena.uuid);
  const uuid = await ownTable(gm, "perils", [{ name: "Again", range: [1, 4], type: "document", documentUuid }]);
  expect(await refusal()).toMatch(/lead back to one another: Psychic Phenomena, Mine, Psychic Phenomena/);

  await gm.evaluate(async (table) => void (await (await fromUuid(table)).delete()), uuid);
  expect(await refusal()).toContain("is missing");
  expect(await gm.evaluate(() => [game.messages.size, Object.keys(loadedDice.rolled).length])).toEqual([0, 0]);
});

scenario("other tables are left to Foundry", async ({ join }) => {
  const gm = await join("Gamemaster");
  const type = await gm.evaluate(async () => {
    const table = await RollTable.create({ name: "Loot", formula: "1d2", results: [{ name: "Coin", range: [1, 2] }] });
    await table.draw();
    return game.messages.contents.at(-1).type;
  });
  expect(type).toBe("base");
});
