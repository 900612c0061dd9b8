/** A Dark Heresy table that is played by clicks alone. Only the tokens are handled through the API. */
import { scriptDice, settle } from "./browser.ts";
import { closeWindows, dialogOf, lastCard, poll, rowNamed } from "./interface.ts";

const SQUARE = 100;

export const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" }).first();

/** Enough of one face for everyone on a card, in whatever order they roll. */
export const always = (face) => Array(40).fill(face);

const showSidebar = (page, tab) => page.evaluate((tab) => ui.sidebar.changeTab(tab, "primary"), tab);

export class Skirmish {
  gm;
  pages;

  constructor(gm, ...players) {
    Object.assign(this, { gm, pages: [gm, ...players] });
  }

  settle = () => settle(...this.pages);

  async sheet(page, name, tab?) {
    await closeWindows(page);
    const id = await page.evaluate(async (name) => {
      const actor = canvas.scene.tokens.getName(name).actor;
      return (await actor.sheet.render({ force: true })).id;
    }, name);
    const sheet = page.locator(`[id="${id}"]`);
    if (tab) await sheet.locator(`nav [data-tab=${tab}]`).click();
    return sheet;
  }

  async equip(sheet, type, ...names) {
    await sheet.locator(`[data-action=addItem][data-type=${type}]:visible`).first().click();
    const picker = sheet.page().locator(".psykana.picker");
    for (const name of names) {
      await picker.getByRole("searchbox").fill(name);
      await button(picker, `Add ${name}`).click();
      await rowNamed(sheet, name).first().waitFor({ state: "attached" });
    }
    await picker.locator("[data-action=close]").click();
  }

  target = (page, ...names) =>
    page.evaluate((names) => {
      for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
      for (const name of names) canvas.scene.tokens.getName(name).object.setTarget(true, { releaseOthers: false });
    }, names);

  select = (...names) =>
    this.gm.evaluate((names) => {
      for (const token of [...canvas.tokens.controlled]) token.release();
      for (const name of names) canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
    }, names);

  async move(name, column, row) {
    const to = { x: column * SQUARE, y: row * SQUARE };
    await this.gm.evaluate(async ([name, to]) => void (await canvas.scene.tokens.getName(name).update(to)), [name, to]);
    await this.settle();
  }

  /** Puts a blast or a cone on the middle of a square. */
  async place(page, column, row) {
    await page
      .locator("#notifications")
      .getByText(/: click/)
      .waitFor();
    const box = await page.locator("#scene").boundingBox();
    const square = (SQUARE * box.width) / (await page.evaluate(() => canvas.scene.width));
    await page.mouse.click(box.x + (column + 0.5) * square, box.y + (row + 0.5) * square);
  }

  /** Clicks something that posts a card, and waits until everyone has it. */
  async post(control, dice = {}, options = {}) {
    const count = () => this.gm.evaluate(() => game.messages.filter(({ isCard }) => isCard).length);
    const before = await count();
    await scriptDice(control.page(), dice);
    await control.click(options);
    await poll(count).toBeGreaterThan(before);
    await this.settle();
  }

  confirm = (page, dice = {}) => this.post(dialogOf(page).locator("[type=submit]"), dice);

  /** Clicks a button of the last card. */
  async press(page, name, dice = {}, card = lastCard(page)) {
    await scriptDice(page, dice);
    await button(card, name).click();
    await this.settle();
  }

  async rollInitiative(page, name, face) {
    await scriptDice(page, { d10: [face] });
    await showSidebar(page, "combat");
    const roll = button(page.locator("#combat"), `Roll initiative for ${name}`);
    await roll.click();
    await roll.waitFor({ state: "detached" });
    await showSidebar(page, "chat");
  }

  async tracker(action, times = 1, dice = {}) {
    await scriptDice(this.gm, dice);
    await showSidebar(this.gm, "combat");
    for (let click = 0; click < times; click++) {
      const state = () => this.gm.evaluate(() => JSON.stringify(game.combat?.toObject() ?? null));
      const before = await state();
      await this.gm.locator(`#combat [data-action=${action}]`).click();
      await poll(state).not.toBe(before);
    }
    await showSidebar(this.gm, "chat");
    await this.settle();
  }

  /** For each, its Wounds, its Critical damage and then its conditions. */
  health = (...names) =>
    this.gm.evaluate(
      (names) =>
        names.map((name) => {
          const { system, statuses } = canvas.scene.tokens.getName(name).actor;
          return [system.wounds.value, system.critical, ...[...statuses].sort()];
        }),
      names,
    );

  read = (name, path) =>
    this.gm.evaluate(
      ([name, path]) => foundry.utils.getProperty(canvas.scene.tokens.getName(name).actor.system, path),
      [name, path],
    );
}
