import { darkHeresy } from "../../../../module/rules/dark-heresy/ruleset.ts";
import { Tabletop } from "../../../support/tabletop.ts";
import { english, tableOf } from "../support.ts";

export const CHARACTERISTICS = Object.keys(darkHeresy.actors.dhCharacter.characteristics.initial);

/** Ada has 40 in each characteristic. The horror stands 2 m from her, and has Fear 1. */
export async function ada(system = {}, items = []) {
  const table = await Tabletop.of(darkHeresy);
  const characteristics = {
    ...Object.fromEntries(CHARACTERISTICS.map((name) => [name, 40])),
    ...system.characteristics,
  };
  table.add("ada", { ...system, characteristics }, { items, player: true });
  table.add("horror", { fearRating: 1 }, { at: [2, 0], side: -1 });
  return table;
}

export const drawn = async (table, role, total, dice = {}) =>
  table.resolve(await table.script(dice).perform("ada", "draw", { table: role, totals: [total] }));

export const gain = async (table, counter, amount, dice = {}) =>
  table.resolve(await table.script(dice).perform("ada", "gain", { counter, amount: `${amount}` }));

export const drawsOf = (card) => (card.outcome.draws ?? []).map(({ role, row, total }) => [role, row, total]);

export const traitsOf = (table) => table.actor("ada").items.filter(({ type }) => type === "dhTrait");
export const namesOf = (table) => traitsOf(table).map(({ name }) => name);

export const panelsOf = (table) => table.sheet("ada").tabs.flatMap(({ panels }) => panels);

/** Presses a button on Ada's sheet, and rolls whatever it asks for. */
export async function press(table, name, dice = {}) {
  const buttons = panelsOf(table).flatMap(({ rows = [] }) => rows.flatMap((row) => row.buttons ?? []));
  const { action, item, options } = buttons.find(({ label }) => english(label) === name);
  return table.resolve(await table.script(dice).perform("ada", action, { ...(item && { item }), ...options }));
}

/** Puts a GM's own table in a role. Each row is `[from, to, name, steps]`. */
export function replaceTable(table, role, formula, rows) {
  const results = rows.map(([from, to, name, consequences = []]) => ({
    ...{ type: "text", name, description: `<p>About ${name}.</p>`, img: "", range: [from, to] },
    flags: { psykana: { consequences } },
  }));
  table.tables.set(`RollTable.${role}`, { name: "Our table", formula, flags: { psykana: { role } }, results });
  table.roles[role] = `RollTable.${role}`;
}

export const rangesOf = (table, role) =>
  Object.fromEntries(tableOf(table, role).results.map(({ flags, range }) => [flags.psykana.identifier, range]));
