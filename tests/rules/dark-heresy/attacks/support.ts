import { actionOf, callOf } from "../../../../module/rules/core/action.ts";
import { WorldView } from "../../../../module/rules/core/world-view.ts";
import { acolytes, english, itemOf, move } from "../support.ts";

/**
 * The psyker has 30 in everything that counts here, and attacks the foe with the first of these items. The foe stands
 * 2 m off, or with `far` 50 m, which is normal range for every gun that these tests use. With `fighting`, a
 * combat has begun with the psyker's turn.
 */
export async function armed(items, { far = false, fighting = false, ...setting } = {}) {
  const table = await acolytes(setting);
  const [item] = items.map((each) => table.give("psyker", each));
  if (far) move(table, "foe", far === true ? 50 : far);
  if (fighting) await table.startCombat("psyker", "foe");
  const request = (options) => ({ item, targets: ["foe"], ...options });
  const prompt = (options = {}) => table.prompt("psyker", "attack", request(options));
  const attack = (dice, options = {}) => table.script(dice).perform("psyker", "attack", request(options));
  return {
    ...{ table, item, prompt, attack },
    /** The roll of 4 hits the body, the Dodge fails, and the GM applies it. */
    strike: async ({ d100 = [], ...dice }, options = {}) =>
      table.resolve(await attack({ ...dice, d100: [4, 100, ...d100] }, options)),
    weapon: () => itemOf(table, "psyker", item),
    needs: async (options = {}) => (await prompt(options)).figures[0].value,
    odds: (options = {}) => table.odds("psyker", item, { targets: ["foe"], ...options }, "attack"),
    /** The dialog of a player who may read only the psyker's sheet. */
    playersPrompt(options = {}) {
      const { targets, item: _, ...rest } = request(options);
      const view = new WorldView(table.world, { knows: () => false, observes: (uuid) => uuid === "psyker" });
      const intent = { action: "attack", actor: "psyker", item, targets, options: rest };
      return actionOf(table.rules, "attack").prompt(callOf(intent, table.rules, view), {});
    },
  };
}

export const switchedOn = ({ switches }) => switches.filter(({ on }) => on).map(({ option }) => option);
export const warningsOf = ({ warnings }) => warnings.map(english);
export const addFoe = (table, name, at, token = {}) =>
  table.add(name, { wounds: { value: 100, max: 100 } }, { at, side: -1, ...token });
