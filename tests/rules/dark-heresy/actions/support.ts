import { acolytes, english } from "../support.ts";

/** It always does 10 damage, which is 7 past a Toughness Bonus of 3. */
export const blade = (system = {}, name = "Blade") => ({ type: "dhWeapon", name, system: { damage: "10", ...system } });

export const gun = (system = {}) =>
  blade({ weaponClass: "basicWeapon", range: 40, fullAuto: 6, clip: { value: 30, max: 30 }, ...system }, "Gun");

/** The psyker acts first, then the foe, then the friend. The friend stands well back, so that nobody gangs up. */
export async function fight(given = {}) {
  const table = await acolytes(given);
  table.tokens.get("friend").place.x = -20;
  await table.startCombat("psyker", "foe", "friend");
  return table;
}

export async function turns(table, count) {
  let card;
  for (let turn = 0; turn < count; turn++) card = await table.nextTurn();
  return card;
}

/** The psyker does something to the foe, and the GM resolves it. */
export const against = async (table, action, dice, request = {}) =>
  table.resolve(await table.script(dice).perform("psyker", action, { targets: ["foe"], ...request }));

export const warningsFor = async (table, action, request = {}) =>
  (await table.prompt("psyker", action, request)).warnings.map(english);

export const actionsPanel = (table, uuid = "psyker") =>
  table
    .sheet(uuid)
    .tabs.flatMap(({ panels }) => panels)
    .find(({ title }) => english(title) === "Actions");

export const left = (table, uuid = "psyker") => english(actionsPanel(table, uuid).note);

/** What one of these needs to roll to hit the other. */
export async function toHit(table, attacker, victim, weapon) {
  const item = table.give(attacker, weapon);
  const { figures } = await table.prompt(attacker, "attack", { item, targets: [victim] });
  table.actors.get(attacker).items.pop();
  return figures[0].value;
}
