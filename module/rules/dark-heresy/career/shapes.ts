import { commonItem } from "../../core/actor.ts";
import { field, type Data } from "../../core/shape.ts";
import { perCharacteristic } from "../shapes.ts";

const startingKit = {
  startingItems: field.list(field.link("Item")),
  houseKit: field.flag(),
};

export const homeWorld = {
  ...commonItem,
  characteristicRoll: field.formula("2d10 + 20"),
  adjustments: perCharacteristic(field.number(0, -100, 100)),
  woundsRoll: field.formula("1d5 + 8"),
  fateRoll: field.list(field.group({ rollUpTo: field.number(10, 1, 10), fate: field.number(2) })),
  ...startingKit,
};

/** A blank price bars the advance. */
const price = field.optionalNumber();

const psyGrant = field.group({
  cost: field.number(200),
  minorPowers: field.formula(),
  disciplinePowers: field.formula(),
  newDiscipline: field.choice("noNewDiscipline", "asWell", "instead"),
});

const HALF = "ceil(@wb / 2)";
const minor = { ...psyGrant.initial, minorPowers: HALF };
const major = { ...minor, disciplinePowers: HALF, newDiscipline: "instead" as const };

export const career = {
  ...commonItem,
  advanceCosts: perCharacteristic(field.group({ advance1: price, advance2: price, advance3: price, advance4: price })),
  startingExperience: field.number(400),
  thronesRoll: field.formula(),
  psyRating: field.number(0, 0, 1),
  ...startingKit,
  firstPowers: field.list(field.link("Item")),
  /** The experience that must have been spent for each rank. */
  ranks: { ...field.list(field.number()), initial: [0, 500, 1000, 2000, 3000, 6000, 8000, 10_000] },
  /** What each Psy Rating grants, from 1 up. */
  psyRatings: {
    ...field.list(psyGrant),
    initial: [
      minor,
      minor,
      { ...minor, newDiscipline: "asWell" as const },
      major,
      { ...major, minorPowers: "" },
      major,
    ],
  },
};

export type HomeWorld = Data<typeof homeWorld>;
export type Career = Data<typeof career>;
