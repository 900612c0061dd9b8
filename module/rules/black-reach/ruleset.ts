import { commonActor, commonItem } from "../core/actor.ts";
import { packUuid } from "../core/ids.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { field, meter, type Data } from "../core/shape.ts";
import { commonStatuses } from "../core/statuses.ts";
import { armyFields, targetSide } from "../wargame/profile.ts";

const unit = {
  ...commonActor,
  ...armyFields,
  /** 0 for a unit that is no psyker. */
  psykerLevel: field.number(1, 0, 10),
  costReduction: field.number(0, 0, 10),
  /** The maximum only scales the token's bar: a unit can hold more. */
  suppressed: field.group({ value: field.number(), max: field.number(10) }),
  wounds: meter(2),
  tile: field.group({
    movement: field.number(3, 0, 20),
    combatValue: field.number(2, 0, 20),
    defence: field.number(5, 0, 20),
  }),
  /** Links to Primaris powers that could not be loaded, so that each is reported once. */
  brokenLinks: field.internal(field.list(field.text())),
};

const power = {
  ...commonItem,
  discipline: field.text(),
  markerCost: field.number(1, 1, 10),
  range: field.distance(field.optionalNumber()),
  targetSide,
  /** Blank for no limit. */
  maximumUses: field.optionalNumber(1, 20),
  leavesMarker: field.flag(),
  primaris: field.flag(),
  primarisPower: field.link("Item"),
  /** It came free with its discipline, and goes with it. */
  granted: field.internal(field.flag()),
  consequences: field.consequences(),
};

const settings = { markerPenalty: field.number(2, 0, 10), supplyRecovery: field.number(1, 0, 10) };

export type Unit = Data<typeof unit>;
export type Power = Data<typeof power>;
export type Settings = Data<typeof settings>;

export const POWER = "blackReachPower";
export const SUPPRESSED_STATUS = { icon: "brain-freeze" };

export const blackReach: Ruleset = {
  id: "black-reach",
  unit: "inches",
  actors: { blackReachUnit: unit },
  items: { [POWER]: power },
  power: POWER,
  settings,
  tables: { perils: packUuid("black-reach-tables", "RollTable", "perils") },
  statuses: { ...commonStatuses, suppressed: SUPPRESSED_STATUS, powerMarker: { icon: "token" } },
  bars: ["wounds", "suppressed"],
  statistics: "tile",
  load: async () => (await import("./rules.ts")).rules,
};
