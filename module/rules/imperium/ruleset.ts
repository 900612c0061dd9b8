import { commonActor, commonItem } from "../core/actor.ts";
import { packUuid } from "../core/ids.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { field, meter } from "../core/shape.ts";
import { commonStatuses } from "../core/statuses.ts";

const characteristic = field.number(50, 0, 300);

export const characteristics = {
  weaponSkill: characteristic,
  ballisticSkill: characteristic,
  strength: characteristic,
  toughness: characteristic,
  agility: characteristic,
  willpower: characteristic,
  nerve: characteristic,
};

export const character = {
  ...commonActor,
  characteristics: field.group(characteristics),
  lostWillpower: field.number(),
  wounds: meter(12),
  armour: field.number(),
  insanity: field.number(),
  experience: field.number(),
  nullifies: field.choice("askAboutAnyone", "askAboutEnemies", "alwaysAgainstEnemies", "neverNullifies"),
};

const discipline = field.term("disciplines", { open: true });

export const power = {
  ...commonItem,
  discipline,
  difficulty: field.number(10, 0, 1000),
  variableDifficulty: field.flag(),
  difficultyFormula: field.formula(),
  castingActions: field.number(1, 0, 100),
  subtle: field.flag(),
  delivery: field.choice("onCaster", "atRange", "byTouch", "asBolt"),
  limit: field.number(1, 1, 100),
  persists: field.choice("instantaneous", "rounds", "minutes", "hours", "days", "untilEnded"),
  duration: field.formula("1"),
  learning: field.choice("unlearnt", "partlyLearnt", "learnt"),
  startingPower: field.flag(),
  wyrd: field.flag(),
  /** In world seconds. */
  retestAt: field.internal(field.optionalNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
  consequences: field.consequences(),
};

export const ability = {
  ...commonItem,
  ability: field.choice("psyker", "shaman", "sorcerer", "wyrd", "psykerTraining"),
  discipline,
  fromCreation: field.flag(true),
};

export const ritualItem = {
  ...commonItem,
  ritualBonus: { ...field.number(0, 0, 100), gm: true },
  quantity: field.number(1, 0, 100),
  laidOut: field.flag(true),
};

const modifier = (initial: number): typeof characteristic => field.number(initial, -100, 100);

export const settings = {
  boltShort: modifier(10),
  boltMedium: modifier(0),
  boltLong: modifier(-20),
  touchReach: field.number(2),
  immediateVicinity: field.number(10),
  nullifyReach: field.number(0),
};

export const imperium: Ruleset = {
  id: "imperium",
  unit: "metres",
  actors: { imperiumCharacter: character },
  items: {
    imperiumPower: power,
    imperiumAbility: ability,
    imperiumRitualItem: ritualItem,
    imperiumAttribute: commonItem,
  },
  power: "imperiumPower",
  settings,
  tables: {
    warpEntities: packUuid("imperium-tables", "RollTable", "perils-of-the-warp"),
    chaosAttributes: packUuid("imperium-tables", "RollTable", "chaos-attributes"),
  },
  statuses: {
    ...commonStatuses,
    inRitual: { icon: "candles" },
    possessed: { icon: "daemon-skull" },
    chaosSpawn: { icon: "tentacles-skull" },
  },
  bars: ["wounds"],
  statistics: "characteristics",
  load: async () => (await import("./rules.ts")).rules,
};
