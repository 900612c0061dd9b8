import { commonActor, commonItem } from "../core/actor.ts";
import { packUuid } from "../core/ids.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { field, type Data } from "../core/shape.ts";
import { commonStatuses } from "../core/statuses.ts";
import { targetSide, unitProfile, unitStatuses } from "../wargame/profile.ts";

const unit = {
  ...commonActor,
  ...unitProfile,
  /** 0 for a unit that is no psyker. */
  psykerLevel: field.number(1, 0, 4),
  /** The maximum follows the level. `period` is the turn that they were last restored for. */
  psychicPoints: field.group({ value: field.number(2), max: field.number(2), period: field.internal(field.text()) }),
};

const power = {
  ...commonItem,
  grade: field.choice("majorPower", "minorPower"),
  pointCost: field.number(1, 0, 20),
  range: field.distance(field.optionalNumber()),
  targetSide,
  needsTest: field.flag(true),
  staysFor: field.choice("instant", "restOfTurn", "remainsInPlay"),
  consequences: field.consequences(),
};

export type Psyker = Data<typeof unit>;
export type Power = Data<typeof power>;

export const POWER = "advancedPsychicPower";

export const advancedPsychic: Ruleset = {
  id: "advanced-psychic",
  unit: "inches",
  actors: { advancedPsychicUnit: unit },
  items: { [POWER]: power },
  power: POWER,
  settings: {},
  tables: { perils: packUuid("advanced-psychic-tables", "RollTable", "perils") },
  statuses: { ...commonStatuses, ...unitStatuses, revealed: { icon: "eye-target" }, halted: { icon: "imprisoned" } },
  bars: ["wounds", "psychicPoints"],
  statistics: "profile",
  load: async () => (await import("./rules.ts")).rules,
};
