import { darkHeresy } from "../../../module/rules/dark-heresy/ruleset.ts";
import { Tabletop } from "../../support/tabletop.ts";
import { english } from "./support.ts";

/** A table with one player's character, "ana", who has earned this much and spent nothing. */
export async function acolyte(items = [], given = {}, earned = 10_000) {
  const table = await Tabletop.of(darkHeresy);
  table.add("ana", { earlierExperience: { earned }, ...given }, { items, player: true });
  return table;
}

export const panel = (table, title, uuid = "ana") =>
  table
    .sheet(uuid)
    .tabs.flatMap(({ panels }) => panels)
    .find((each) => english(each.title) === title);

/** Earned, spent and left, as the sheet shows them. */
export const experience = (table, uuid = "ana") =>
  panel(table, "Experience", uuid).rows[0].figures.map(({ value }) => value);

export const log = (table, uuid = "ana") =>
  panel(table, "Experience log", uuid).rows.map(({ name, figures }) => `${english(name)} ${figures[0].value}`);

export const names = (table, type) => table.actor("ana").items.flatMap((item) => (item.type === type ? item.name : []));

/** Why an action came to nothing. A card that holds only a problem is never posted, and is a refusal too. */
export const reasonOf = (performing) =>
  performing.then(
    ({ lines }) => (lines.length === 1 && lines[0].kind === "problem" ? english(lines[0].text) : "not refused"),
    (error) => english(error.text),
  );

export const refund = (table, { outcome }) => table.perform("ana", "refund", { purchase: outcome.purchase });

/** Gives the world a GM's own item, which starts from the shipped one with this identifier. */
export function homebrew(table, from, name, system) {
  const id = table.give("ana", { from, name, system });
  const { items } = table.actors.get("ana");
  table.worldItems.set(`Item.${id}`, items.pop());
  return `Item.${id}`;
}
