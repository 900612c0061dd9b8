import { test } from "vitest";
import { amounts, cast, acolytes, targetFor } from "./support.ts";

/** Registers a test for one shipped power. `use` manifests it at the foe, and resolves its card. */
export function power(identifier, body, setting?) {
  test(identifier, async () => {
    const table = await acolytes(setting);
    const begin = (request = {}) => cast(table, identifier, { targets: ["foe"], ...request });
    const use = async (request?) => table.resolve(await begin(request));
    const needs = (stat, uuid = "psyker", circumstance = "") => targetFor(table, uuid, stat, circumstance);
    const shown = async (request?) => amounts(table, await use(request));
    /** What a roll to hit would need, by default a shot from 2 m. */
    const toHit = async (attacker, victim, weapon = "laspistol") => {
      const item = table.give(attacker, weapon);
      return (await table.prompt(attacker, "attack", { item, targets: [victim] })).figures[0].value;
    };
    /** The psyker hits the foe with what they have conjured, and the foe fails to dodge. */
    const strike = async (dice, roll = 4) => {
      const effect = table.actor("psyker").effects.find(({ data }) => data.weapon).id;
      table.script({ ...dice, d100: [roll, 100, ...(dice.d100 ?? [])] });
      return table.resolve(await table.perform("psyker", "innateAttack", { effect, targets: ["foe"] }));
    };
    await body({ table, begin, use, needs, shown, toHit, strike });
  });
}
