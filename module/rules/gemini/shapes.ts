import { commonActor, commonItem, type ActorData } from "../core/actor.ts";
import { field, meter, type Data, type Field } from "../core/shape.ts";
import { targetSide, unitProfile } from "../wargame/profile.ts";

export const ABILITY = "geminiAbility";
export const WARGEAR = "geminiWargear";
export const PSYKER_TYPE = "geminiPsykerType";

const percent = (initial: number): Field<number> => field.number(initial, 0, 100);

/** How a psyker uses abilities. The generator copies these from a psyker type. */
export const practice = {
  spendsPoints: field.flag(true),
  randomAbility: field.flag(),
  greyKnight: field.flag(),
  psiTests: field.choice("testsRolled", "testsPassed", "testsWaived"),
};

export const unitShape = {
  ...commonActor,
  ...unitProfile,
  ...practice,
  psiPoints: meter(),
  protectedPsyker: field.flag(),
  psykerType: field.text(),
  abilitiesPerTurn: field.number(1, 1, 10),
  unitName: field.text(),
  sizeCategory: field.number(1, 1, 10),
  morale: field.choice("ordinaryMorale", "dogged", "fearless"),
  extraPoints: field.number(),
  /** The ability that a psyker with `randomAbility` has drawn, and the turn that it is for. */
  drawn: field.internal(field.group({ item: field.text(), turn: field.text() })),
};

const price = {
  psiCost: { ...field.optionalNumber(0, 1000), initial: 1 } as Field<number | null>,
  psiTest: field.flag(true),
};

/** The rows of a chart that a psyker may roll on. */
const entitlement = { table: field.term("tables"), firstRows: field.optionalNumber(1, 1000) };

export const abilityShape = {
  ...commonItem,
  ...price,
  houseCost: field.flag(),
  scalable: field.flag(),
  usage: field.choice("onceATurn", "repeatable", "freeUse", "wholeTurn"),
  alongside: field.flag(),
  resistsAttacks: field.flag(),
  needsForceWeapon: field.flag(),
  rangeInches: field.distance(field.optionalNumber()),
  aimedAt: field.choice("aimOne", "aimNone", "aimOptional", "aimUnit", "aimMany"),
  targetSide,
  nearestEnemy: field.flag(),
  targetsOnly: field.term("traits"),
  targetsNever: field.list(field.term("traits", { required: true })),
  consequences: field.consequences(),
  backfire: field.consequences(),
  backfireReplacesPerils: field.flag(),
  /** Where the generator got it. With `freeChoice` it stands in for a duplicate, and the player may swap it. */
  rolled: field.internal(
    field.group({ generated: field.flag(), ...entitlement, document: field.text(), freeChoice: field.flag() }),
  ),
};

const blow = { strength: field.formula(), ap: field.optionalNumber(1, 6) };

export const wargearShape = {
  ...commonItem,
  carried: field.flag(true),
  psychicHood: field.flag(),
  reactsUnasked: field.flag(),
  nullRadius: field.optionalNumber(),
  chargeRoll: field.formula(),
  storedPoints: meter(),
  blow: field.group(blow),
  greyKnightBlow: field.group(blow),
  forceWeapon: field.flag(),
  dispelsAuras: field.flag(),
  controlRange: field.distance(field.optionalNumber()),
  mayTeach: field.group({ ability: field.link("Item"), percentChance: percent(0), extraPoints: field.number() }),
  /** Its charge and the ability that it may teach have been rolled for. */
  prepared: field.internal(field.flag()),
};

export const psykerTypeShape = {
  ...commonItem,
  ...practice,
  psiPointsRoll: field.formula(),
  protectedChance: percent(0),
  chartRolls: field.list(field.group({ ...entitlement, count: field.formula("1") })),
  grantedAbilities: field.list(field.link("Item")),
  codexSlots: field.list(field.group({ name: field.text(), count: field.number(1, 1, 20), ...price })),
};

export const settingsShape = { actionsPerTurn: field.number(2, 1, 10) };

export type GeminiUnit = Data<typeof unitShape>;
export type Ability = Data<typeof abilityShape>;
export type Wargear = Data<typeof wargearShape>;
export type PsykerType = Data<typeof psykerTypeShape>;
export type Entitlement = Data<typeof entitlement>;
export type UnitData = ActorData<GeminiUnit>;
