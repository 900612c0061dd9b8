import { expect } from "vitest";
import { Refusal } from "../../../module/rules/core/refusal.ts";
import { inEnglish, mergeLanguage } from "../../../scripts/lang.ts";

const english = mergeLanguage();

export const words = (text) => inEnglish(text, english);

export const system = (table, name) => table.actors.get(name).system;

export const said = (table, card) => table.lines(card, "text").map(({ text }) => words(text));

/** The key of a refusal, which must come before any die or change. */
export async function refusal(table, attempt) {
  const before = [table.snapshot(), table.rolls.length, table.cards.length];
  const error = await (async () => attempt())().then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(Refusal);
  expect([table.snapshot(), table.rolls.length, table.cards.length]).toEqual(before);
  return error.text.key;
}

/** Takes every open question's first choice, so that reactions are made too, and applies the card. */
export async function playOut(table, card) {
  for (let open; ([open] = table.lines(await table.apply(card), "question")).length;) {
    await table.answer(card, open.question.actor, open.question.choices[0].id);
  }
  return card;
}

export const panels = (table, name) => table.sheet(name).tabs.flatMap((tab) => tab.panels);

export const panel = (table, name, title) => panels(table, name).find((each) => words(each.title) === title);

export const press = (table, name, { action, item, options }) => table.perform(name, action, { item, ...options });
