import { levelOf } from "../../../module/rules/advanced-psychic/levels.ts";
import { advancedPsychic } from "../../../module/rules/advanced-psychic/ruleset.ts";
import { Tabletop } from "../../support/tabletop.ts";

export function psyker(psykerLevel, more = {}) {
  const { points } = levelOf({ psykerLevel });
  const psychicPoints = { value: points, max: points };
  return { psykerLevel, psychicPoints, wounds: { value: 2, max: 2 }, profile: { leadership: 9 }, ...more };
}

export const power = (identifier, system = {}) => ({ name: identifier, system: { identifier, ...system } });

/** Ada is the caster. Mob is an enemy squad of ten 5″ away, and Squad a friendly one as near. */
export async function battle(items, level = 4, more = {}) {
  const table = await Tabletop.of(advancedPsychic);
  const troops = psyker(0, { models: 10, wounds: { value: 10, max: 10 }, profile: { leadership: 6 } });
  table.add("Ada", psyker(level, more), { items, player: true });
  table.add("Squad", troops, { at: [0, 5], player: true });
  table.add("Mob", troops, { at: [5, 0], side: -1 });
  return table;
}

export const addRival = (table, level = 3, token = {}, name = "Rival") =>
  table.add(name, psyker(level), { at: [10, 0], side: -1, player: true, ...token });

export const cast = (table, item, d6 = [3, 3], targets = ["Mob"]) =>
  table.script({ d6 }).manifest("Ada", item, { targets });
