import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";

export const poll = expect.poll;

export const LAPTOP = { viewport: { width: 1366, height: 768 } };

export const button = (within, name) => within.getByRole("button", { name, exact: true });

export const dialogOf = (page) => page.locator(".action-dialog");

export const heightOf = (card) => card.evaluate(({ offsetHeight }) => offsetHeight);

/** Opens the sheet of the actor with this name, or of the user's own character. */
export async function openSheet(page, name?: string) {
  const id = await page.evaluate(async (name) => {
    const { sheet } = name ? game.actors.getName(name) : game.user.character;
    await sheet.render({ force: true });
    return sheet.id;
  }, name);
  return page.locator(`[id="${id}"]`);
}

export const rowNamed = (window, name) =>
  window.locator(".row").filter({ has: window.page().getByText(name, { exact: true }) });

export const powerButton = (sheet, name) => rowNamed(sheet, name).locator("[data-action=manifest]");

export const lastCard = (page) => page.locator(".chat-log .psykana.card").last();

export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

/** Types into a field and leaves it. */
export async function enter(window, name, value) {
  await window.locator(`[name="${name}"]`).fill(String(value));
  await window.locator(`[name="${name}"]`).blur();
}

export async function addStep(window, list, verb) {
  const head = window.locator(`[data-field$="${list}"] > .list-head`);
  await head.locator("select").selectOption(verb);
  await head.locator("[data-action=addEntry]").click();
}

/** Drops a document on an element, as a drag from a compendium does. */
export async function drop(target, data) {
  const dataTransfer = await target.page().evaluateHandle((data) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(data));
    return transfer;
  }, data);
  await target.dispatchEvent("drop", { dataTransfer });
}

export const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });

export const setTheme = (page, theme) =>
  page.evaluate((theme) => {
    for (const each of ["light", "dark"]) document.body.classList.toggle(`theme-${each}`, each === theme);
  }, theme);

export async function seriousViolations(page, onlyRule?: string) {
  const axe = new AxeBuilder({ page }).include(".psykana").setLegacyMode();
  const { violations } = await (onlyRule ? axe.withRules(onlyRule) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
