export const BOTH = { targets: ["foe", "friend"] };
export const NO_DODGE = 100;
export const rounds = async (table, dice) => table.script(dice).resolve(await table.wait(5));
