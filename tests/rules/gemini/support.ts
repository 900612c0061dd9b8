import { expect } from "vitest";
import { packUuid } from "../../../module/rules/core/ids.ts";
import { gemini } from "../../../module/rules/gemini/ruleset.ts";
import { isOwnTurn } from "../../../module/rules/wargame/turns.ts";
import { inEnglish } from "../../../scripts/lang.ts";
import { Tabletop } from "../../support/tabletop.ts";

export const SIXES = Array(40).fill(6);
export const HOUR = 3600;

/** For a psyker who must use two abilities before any time passes. */
export const TWO_A_TURN = { abilitiesPerTurn: 2 };

export const full = (max) => ({ value: max, max });
export const typeUuid = (id) => packUuid("gemini-psyker-types", "Item", id);

/** "Seer" has Leadership 9, 30 Psi-points and 3 Wounds. "Foe" stands 10″ away, with Leadership 7 and 10 Wounds. */
export async function battle(items = [], seer = {}, foe = {}, foeItems = []) {
  const table = await Tabletop.of(gemini);
  table.add(
    "Seer",
    { profile: { leadership: 9 }, psiPoints: full(30), wounds: full(3), ...seer },
    { items, player: true },
  );
  table.add("Foe", { wounds: full(10), ...foe }, { at: [10, 0], side: -1, items: foeItems, player: true });
  return table;
}

/** Uses an ability with a Psi-test of 3, followed by these dice. */
export function use(table, ability, { d6 = [], by = "Seer", at = ["Foe"], dice = {}, ...options } = {}) {
  table.script({ d6: [1, 2, ...d6], ...dice });
  return table.manifest(by, ability, { targets: at, ...options });
}

/** As `use`, and the GM then rolls and applies everything. */
export async function resolve(table, ability, options = {}) {
  const card = await table.resolve(await use(table, ability, options));
  expect(table.lines(card, "problem")).toEqual([]);
  expect(card.state).toBe("done");
  return card;
}

export const points = (table, uuid = "Seer") => table.actor(uuid).system.psiPoints.value;
export const wounds = (table, uuid = "Foe") => table.actor(uuid).system.wounds.value;
export const statuses = (table, uuid = "Foe") => table.actor(uuid).statuses;
export const stat = (table, uuid, name) => table.rules.variables(table.actor(uuid))[name];
export const asked = (table, card) => table.lines(card, "question").map(({ question }) => question.actor);
export const said = (table, card) =>
  table
    .lines(card, "text")
    .map(({ text }) => inEnglish(text))
    .join(" ");
export const shown = (table, card) => table.lines(card, "amount").map(({ total }) => total);
export const mark = (table, uuid, status) => table.perform(uuid, "condition", { status });

export function move(table, uuid, x, y = 0) {
  table.tokens.get(uuid).place = { ...table.tokens.get(uuid).place, x, y };
  return table.sweep();
}

export const refused = (doing, reason) =>
  expect(doing).rejects.toMatchObject({ text: { key: `gemini.refusal.${reason}` } });

export async function nextRound(table) {
  const [{ order }] = table.clock.combats;
  for (let turns = order.length; turns > 0; turns--) await table.nextTurn();
}

/** With no combat, ends this many turns of one side or the other. */
export async function passTurns(table, count) {
  for (let passed = 0; passed < count; passed++) {
    await table.perform("Seer", table.world.clock.combats[0].turn ? "newTurn" : "nextPhase");
    await table.sweep();
  }
}

/** With no combat, plays on until this unit's side next acts. */
export const nextTurnOf = (table, uuid = "Seer") => passTurns(table, isOwnTurn(uuid, table.view) ? 2 : 1);

/** Expects a unit to keep its one status for exactly this many `sideTurns` or `seconds`. */
export async function expectToLast(table, uuid, status, { sideTurns = 0, seconds = 0 }) {
  const pass = (count) => (sideTurns ? passTurns(table, count) : table.wait(count));
  await pass((sideTurns || seconds) - 1);
  expect(statuses(table, uuid)).toEqual([status]);
  await pass(1);
  expect(statuses(table, uuid)).toEqual([]);
}
