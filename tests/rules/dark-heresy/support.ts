import { darkHeresy } from "../../../module/rules/dark-heresy/ruleset.ts";
import { inEnglish, mergeLanguage } from "../../../scripts/lang.ts";
import { Tabletop } from "../../support/tabletop.ts";

export const WOUNDS = 100;

const language = mergeLanguage();
export const english = (text) => inEnglish(text, language);

/**
 * Everyone has 30 in each characteristic and 100 Wounds. The psyker has Willpower 40 and Psy Rating 3, with a friend
 * 2 m away, a foe 2 m away on the other side, and a stranger who is 2 km off.
 */
export async function acolytes({ psyker = {}, friend = {}, foe = {}, items = [] } = {}) {
  const table = await Tabletop.of(darkHeresy);
  const wounds = { value: WOUNDS, max: WOUNDS };
  const characteristics = { willpower: 40, ...psyker.characteristics };
  table.add("psyker", { wounds, psyRating: 3, ...psyker, characteristics }, { items, player: true });
  table.add("friend", { wounds, ...friend }, { at: [-2, 0], player: true });
  table.add("foe", { wounds, ...foe }, { at: [2, 0], side: -1 });
  table.add("stranger", { wounds }, { at: [2000, 0], side: 0 });
  return table;
}

export const system = (table, uuid) => table.actor(uuid).system;
export const statuses = (table, uuid) => table.actor(uuid).statuses;
export const harm = (table, uuid) => WOUNDS - system(table, uuid).wounds.value + system(table, uuid).critical;
export const itemOf = (table, uuid, id) => table.actor(uuid).items.find((item) => item.id === id).system;
export const move = (table, uuid, x) => Object.assign(table.tokens.get(uuid).place, { x });
export const sustained = (table) => table.actor("psyker").effects.filter(({ root }) => root);
export const tableOf = (table, role) => table.tables.get(table.roles[role]);

export const texts = (table, card) => table.lines(card, "text").map(({ text }) => english(text));
export const amounts = (table, card) => table.lines(card, "amount").map(({ total }) => total);
export const termsOf = ({ terms }) => Object.fromEntries(terms.map(({ label, value }) => [english(label), value]));

/** The number that each test on a card had to roll under. */
export const targets = (table, card) =>
  table.lines(card, "roll").flatMap(({ target }) => (target?.label.key === "label.target" ? [target.value] : []));

export const refusalOf = (promise) =>
  promise.then(
    () => "not refused",
    (error) => english(error.text),
  );

/** A made-up power with no effects. */
export const plain = (table, given = {}, name = "Plain") =>
  table.give("psyker", { name, system: { threshold: 10, ...given } });

/** Manifests a power exactly at its threshold plus `over`, on one die that shows 5. The rest of the dice follow it. */
export async function cast(table, id, { over = 0, d10 = [], d5 = [], d100 = [], ...request } = {}) {
  const item = table.actor("psyker").items.some((owned) => owned.id === id) ? id : table.give("psyker", id);
  const { terms, figures } = await table.prompt("psyker", "manifest", { item, dice: 1 });
  const modifier = figures[0].value + over - 5 - terms.reduce((sum, { value }) => sum + value, 0);
  return table.script({ d10: [5, ...d10], d5, d100 }).manifest("psyker", item, { dice: 1, modifier, ...request });
}

/** Gives an actor the consequences, as a power of their own would, but at no risk. */
export const enact = async (table, consequences, request = {}) =>
  table.resolve(await cast(table, plain(table, { aimedAt: "foe", consequences }), request));

export const afflict = (table, uuid, status) => table.perform(uuid, "condition", { status });

/** What a test of this statistic would need now. */
export const targetFor = async (table, uuid, stat, circumstance = "") =>
  (await table.prompt(uuid, "test", { stat, circumstance })).figures[0].value;

/** Presses the button that the psyker's sheet has for an offer. */
export function takeUp(table, name, request = {}) {
  const rows = table.sheet("psyker").tabs.flatMap(({ panels }) => panels.flatMap((panel) => panel.rows ?? []));
  const button = rows.flatMap((row) => row.buttons ?? []).find(({ label }) => label === name);
  if (!button) throw new Error(`The sheet does not offer ${name}.`);
  return table.perform("psyker", button.action, { ...button.options, ...request });
}

/** The text on a card that this actor's player reads. */
export const textsFor = (table, uuid, card) => texts(table, table.seenBy(uuid, card));

/** A talent that gives one statistic. */
export const talent = (stat, value = 1) => ({ type: "dhTalent", name: stat, system: { modifiers: [{ stat, value }] } });

/** The choices that a card offers one actor, or anyone. */
export const choicesFor = (table, card, uuid?) =>
  table
    .lines(card, "question")
    .filter(({ question }) => uuid === undefined || question.actor === uuid)
    .flatMap(({ question }) => question.choices.map(({ id }) => id));
