import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import {
  closeWindows,
  dialogOf,
  LAPTOP,
  lastCard,
  openSheet,
  poll,
  powerButton,
  rowNamed,
  seriousViolations,
  setTheme,
  textOf,
} from "../support/interface.ts";
import { PSYKER, SOLDIER } from "../support/party.ts";

const QUIET = { d10: [8, 7, 6, 5, 4, 3, 2, 2, 2, 2] };

const allText = async (locator) => (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
const caught = (page) => allText(dialogOf(page).locator(".caught li"));
const doubts = (page) => allText(dialogOf(page).locator(".doubt"));
const cards = (page) =>
  page.evaluate(() =>
    game.messages
      .filter(({ isCard }) => isCard)
      .map(({ outcome, card }) => ({ dice: outcome.faces.length, targets: card.targets.length })),
  );

const target = (page, ...names) =>
  page.evaluate((names) => {
    for (const token of game.scenes.active.tokens)
      token.object.setTarget(names.includes(token.actor.name), { releaseOthers: false });
  }, names);

async function inBothThemes(page, name) {
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    expect(await seriousViolations(page)).toEqual([]);
    await screenshot(page, `${name}-${theme}`);
  }
}

scenario("the dialog, a shift-click and the hotbar take the safest dice, and a macro takes all", async ({ join }) => {
  const player = await join("Player", LAPTOP);
  const sheet = await openSheet(player);
  await target(player, "Cultist");
  // Threshold 11 with a Willpower Bonus of 4: two dice make it by 85%, and three by 98%.
  const row = rowNamed(sheet, "Fire Bolt");
  expect([await textOf(row.locator(".chance b")), await textOf(row.locator(".risk b"))]).toEqual(["98%", "27%"]);

  await powerButton(sheet, "Fire Bolt").click();
  const dialog = dialogOf(player);
  const selected = () => textOf(dialog.locator("tr.selected th"));
  await poll(selected).toBe("3d10");
  expect(await allText(dialog.locator("[data-odds=lands] b"))).toEqual(["19%", "53%", "76%", "87%"]);
  expect(await allText(dialog.locator("[data-mean] b"))).toEqual(["0.0", "0.6", "1.5", "2.6"]);
  await inBothThemes(player, "before-roll-dialog");
  await dialog.locator('[name="options.modifier"]').fill("3");
  await poll(selected).toBe("2d10");
  await dialog.getByRole("radio", { name: "1d10" }).check();
  await dialog.locator('[name="options.modifier"]').fill("0");
  await poll(() => textOf(dialog.locator("tr.selected [data-odds=success]"))).toBe("40%");
  await scriptDice(player, QUIET);
  await player.keyboard.press("Enter");
  await poll(() => cards(player)).toHaveLength(1);

  await scriptDice(player, QUIET);
  await powerButton(sheet, "Fire Bolt").click({ modifiers: ["Shift"] });
  await poll(() => cards(player)).toHaveLength(2);
  await settle(player);
  for (const hotbar of [true, false]) {
    await scriptDice(player, QUIET);
    await player.evaluate(async (hotbar) => {
      const power = game.user.character.items.getName("Fire Bolt");
      const event = new MouseEvent("click", { shiftKey: true });
      await (hotbar ? game.system.api.use(power.uuid, { event }) : power.manifest());
    }, hotbar);
  }
  expect((await cards(player)).map(({ dice }) => dice)).toEqual([1, 3, 3, 4]);
});

scenario("a shift-click stops for doubtful targets, and the dialog follows them", async ({ join }) => {
  const player = await join("Player", LAPTOP);
  const sheet = await openSheet(player);
  await powerButton(sheet, "Spasm").click({ modifiers: ["Shift"] });
  await poll(() => doubts(player)).toEqual([
    "Nobody is targeted. Target a token now, or the GM will have to add one on the card.",
  ]);
  await target(player, "Cultist", SOLDIER);
  await poll(() => doubts(player)).toEqual([expect.stringMatching(/^Spasm takes one target, and up to \d+ only with/)]);
  await inBothThemes(player, "before-roll-too-many");
  await target(player, SOLDIER);
  await poll(() => caught(player)).toEqual([`${SOLDIER} Ally`]);
  await target(player, "Cultist");
  await poll(() => caught(player)).toEqual(["Cultist"]);
  expect([await doubts(player), await cards(player)]).toEqual([[], []]);
  await scriptDice(player, { d10: [2, 2, 2, 2] });
  await dialogOf(player).locator("[type=submit]").click();
  await lastCard(player).getByText("Cultist").first().waitFor();
  await settle(player);

  await powerButton(sheet, "Healer").click({ modifiers: ["Shift"] });
  await poll(() => doubts(player)).toEqual(["Healer would help Cultist, who is not on your side."]);
  await dialogOf(player).press("Escape");
  await poll(() => dialogOf(player).count()).toBe(0);

  // A macro's own targets stay as given, and one with none goes ahead.
  const spasm = (options) =>
    player.evaluate((options) => void game.user.character.items.getName("Spasm").manifest(options), options);
  await spasm({ targets: [], dialog: true });
  await poll(() => doubts(player)).toHaveLength(1);
  expect(await caught(player)).toEqual([]);
  await closeWindows(player);
  await scriptDice(player, QUIET);
  await spasm({ targets: [] });
  await poll(async () => (await cards(player)).map(({ targets }) => targets)).toEqual([1, 0]);
});

scenario("an area lists who is caught, and only a GM is told of a hidden token", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player", LAPTOP), join("Gamemaster", LAPTOP)]);
  for (const page of [player, gm]) await powerButton(await openSheet(page, PSYKER), "Flash Bang").click();
  await poll(() => caught(player)).toEqual(expect.arrayContaining([`${SOLDIER} Ally`, "Cultist"]));
  const everyone = await caught(player);
  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Cultist").update({ hidden: true })));
  await poll(() => caught(player)).toEqual(everyone.filter((name) => name !== "Cultist"));
  expect(await dialogOf(player).innerHTML()).not.toContain("Cultist");
  expect(await caught(gm)).toEqual(everyone);
  await inBothThemes(gm, "before-roll-area-gm");
});

scenario("the row, the dialog and the learning list say what a power does, without its secrets", async ({ join }) => {
  const player = await join("Player", LAPTOP);
  const sheet = await openSheet(player);
  await player.evaluate(async () => {
    const description =
      '<p>Hides <b>you</b> &lt;i&gt;.</p><section class="secret" id="secret-1"><p>It wakes.</p></section><p>Roll [[/test willpower]]{to keep it}.</p>';
    await game.user.character.items.getName("Chameleon").update({ system: { description } });
  });
  await poll(() => powerButton(sheet, "Chameleon").getAttribute("data-tooltip-text")).toContain("Hides");
  await powerButton(sheet, "Chameleon").hover();
  await poll(() => textOf(player.locator("#tooltip"))).toBe("Hides you <i>. Roll to keep it.");
  await inBothThemes(player, "before-roll-sheet");
  await powerButton(sheet, "Chameleon").click();
  await poll(() => textOf(dialogOf(player).locator(".summary"))).toMatch(/^Hides you <i>\. Roll ?to keep it\.$/);
  await dialogOf(player).press("Escape");

  await sheet.locator("[data-action=addItem][data-type=dhPower]").first().click();
  const offer = rowNamed(player.locator(".picker"), "Torch");
  await poll(() => textOf(offer.locator(".gist"))).toMatch(/^Part of the psyker’s body gives off cold light/);
  expect(await textOf(offer.locator(".risk b"))).toBe("10%");
  await inBothThemes(player, "before-roll-picker");
});
