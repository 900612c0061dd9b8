import { blackReach } from "../../../module/rules/black-reach/ruleset.ts";
import { Tabletop } from "../../support/tabletop.ts";
import { system } from "../wargame/support.ts";

/** Ada is the caster, of level 2. Team is a friend 2″ away, and Mob an enemy at 5″. All have Defence 5. */
export async function battle(items, more = {}) {
  const table = await Tabletop.of(blackReach);
  table.add("Ada", { psykerLevel: 2, ...more }, { items, player: true });
  table.add("Team", { psykerLevel: 0 }, { at: [0, 2], player: true });
  table.add("Mob", { psykerLevel: 0 }, { at: [5, 0], side: -1 });
  await table.sweep();
  return table;
}

export const markers = (table, name = "Ada") => system(table, name).suppressed.value;

export const stats = (table, name) => table.rules.variables(table.actor(name));

export const cast = async (table, item, d6 = [6], targets = ["Mob"]) =>
  table.resolve(await table.script({ d6 }).manifest("Ada", item, { targets }));

/** A new turn, with the caster rested. */
export async function rest(table) {
  system(table, "Ada").suppressed.value = 0;
  await table.perform("Ada", "supplyPhase");
  await table.sweep();
}
