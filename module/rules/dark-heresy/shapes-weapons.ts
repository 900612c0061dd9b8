import { commonItem } from "../core/actor.ts";
import { field, meter, type Data } from "../core/shape.ts";

/** Weapons, armour and gear have these. The weight is in kilograms and the cost in Thrones, each for one. */
export const carried = {
  equipped: field.flag(true),
  destroyed: field.flag(),
  weight: field.decimal(),
  cost: field.number(),
};

/** What a hit does, whether it comes from a weapon or from a power. */
export const hit = {
  /** A plain 0 is a hit that does no damage, such as a net's. */
  damage: field.formula("1d10"),
  type: field.term("damageTypes"),
  penetration: field.formula(),
  tearing: field.flag(),
  primitive: field.flag(),
  solidShot: field.flag(),
  flexible: field.flag(),
  shocking: field.flag(),
  snare: field.flag(),
  toxic: field.flag(),
  unstable: field.flag(),
  /** What some traits are no proof against. */
  natures: field.list(field.term("natures", { required: true })),
  onHit: field.consequences(),
};

export const weapon = {
  ...commonItem,
  weaponClass: field.choice("meleeWeapon", "pistol", "basicWeapon", "heavyWeapon", "thrownWeapon"),
  group: field.choice(
    "ungrouped",
    "las",
    "solidProjectile",
    "bolt",
    "melta",
    "plasma",
    "flame",
    "launcher",
    "grenade",
    "primitive",
    "chain",
    "shock",
    "power",
    "exotic",
  ),
  ...hit,
  range: field.distance(field.number()),
  /** Metres of range for each point of Strength Bonus, on top of `range`. */
  rangePerStrength: field.number(0, 0, 100),
  singleShot: field.flag(true),
  semiAuto: field.number(0, 0, 100),
  fullAuto: field.number(0, 0, 100),
  clip: meter(),
  spareAmmunition: field.optionalNumber(),
  /** In Full Actions. */
  reloadTime: field.decimal(1),
  /** The Full Actions that have gone into a reload which takes several. */
  reloadProgress: field.internal(field.decimal()),
  /** A throw uses one up. */
  quantity: field.number(1),
  reliability: field.choice("ordinary", "reliable", "unreliable"),
  /** Balanced is 10, Unbalanced is −10, and Unwieldy is blank. */
  parry: { ...field.optionalNumber(-100, 100), initial: 0 as number | null },
  /** The radius. */
  blast: field.distance(field.number(0, 0, 1000)),
  accurate: field.flag(),
  inaccurate: field.flag(),
  defensive: field.flag(),
  flame: field.flag(),
  overheats: field.flag(),
  powerField: field.flag(),
  recharge: field.flag(),
  scatter: field.flag(),
  smoke: field.flag(),
  twoHanded: field.flag(),
  /** A melee weapon that can also be thrown as far as its range. */
  throwable: field.flag(),
  /** It fires its owner's grenades, and has no damage of its own. */
  firesGrenades: field.flag(),
  /** A sword or a knife. */
  blade: field.flag(),
  knife: field.flag(),
  /** It counts as bare hands. */
  unarmed: field.flag(),
  natural: field.flag(),
  ...carried,
  jammed: field.flag(),
};

export type Hit = Data<typeof hit>;
export type Weapon = Data<typeof weapon>;
