import { expect } from "vitest";
import { Refusal } from "../../../module/rules/core/refusal.ts";
import { imperium } from "../../../module/rules/imperium/ruleset.ts";
import { Tabletop } from "../../support/tabletop.ts";

export const HOUR = 3600;
export const WEEK = 7 * 24 * HOUR;

export const ability = (kind, discipline = "telepathy", system = {}) => ({
  type: "imperiumAbility",
  system: { ability: kind, discipline, ...system },
});

/** A learnt power of Difficulty 10, whose id is `spell`. */
export const spell = (system = {}) => ({
  name: "Spell",
  system: { identifier: "spell", discipline: "telepathy", learning: "learnt", ...system },
});

export const learnt = (from) => ({ from, system: { learning: "learnt" } });

/** `psyker(name, …)` adds a character with Willpower 60 and the spell, who does not nullify unless told to. */
export async function setUp() {
  const table = await Tabletop.of(imperium);
  function psyker(name, given = {}) {
    const { willpower = 60, abilities = ["psyker"], power = {}, items = [], stats, system, ...token } = given;
    const own = abilities.map((kind) => (typeof kind === "string" ? ability(kind) : kind));
    const data = { characteristics: { willpower, ...stats }, nullifies: "neverNullifies", ...system };
    return table.add(name, data, { items: [...own, ...(power ? [spell(power)] : []), ...items], ...token });
  }
  const cast = (actor, faces, options = {}) => table.script(faces).manifest(actor, "spell", options);
  const afflict = (actor, status, active = true) => table.perform(actor, "condition", { status, active });
  const system = (actor) => table.actor(actor).system;
  const statuses = (actor) => table.actor(actor).statuses;
  const said = (card) => table.lines(card, "text").map(({ text }) => text.key);

  /** Expects a refusal for this reason, with nothing rolled or spent. */
  async function refuses(reason, attempt) {
    const before = [table.snapshot(), table.rolls.length];
    const error = await attempt().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    expect(error.text.key.split(".").at(-1)).toBe(reason);
    expect([table.snapshot(), table.rolls.length]).toEqual(before);
  }
  return { table, psyker, cast, afflict, system, statuses, said, refuses };
}
