import { itemsOf } from "../../core/actor.ts";
import { iconPath } from "../../core/ids.ts";
import { defaults } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { weapon, type Character, type Weapon } from "../shapes.ts";
import { bonusOf, inUse, statOf } from "../statistics.ts";

/** Anything to attack with: an item, a weapon that a power has conjured, or bare hands. */
export interface Arm {
  /** The id of its item or its effect; blank for bare hands. */
  id: string;
  name: Text;
  img: string;
  system: Weapon;
  /** What the attack tests, if not Weapon Skill or Ballistic Skill. */
  stat?: string;
  /** The id of the grenade that a launcher fires. */
  payload?: string;
}

const natural = (given: Partial<Weapon>): Weapon => ({ ...defaults(weapon), natural: true, parry: null, ...given });

export const BARE_HANDS: Arm = {
  id: "",
  name: t("dh.weapon.unarmed"),
  img: iconPath("fist"),
  system: natural({ damage: "1d5 - 3 + @sb", type: "impact", primitive: true, unarmed: true }),
};

const NATURAL_WEAPONS: Arm = {
  ...BARE_HANDS,
  name: label("naturalWeapons"),
  img: iconPath("claws"),
  system: natural({ damage: "1d10 + @sb", type: "rending", primitive: true }),
};

/** What a character fights with when it holds nothing. */
export const bareArm = (actor: Character): Arm => (statOf(actor, "naturalWeapons") > 0 ? NATURAL_WEAPONS : BARE_HANDS);

/** As multiples of a weapon's range. */
export const FARTHEST = 4;

export const isMelee = ({ weaponClass }: Weapon): boolean => weaponClass === "meleeWeapon";

/** It has a mechanism, which can jam or go off. */
export const isGun = ({ weaponClass, natural: innate }: Weapon): boolean =>
  !innate && weaponClass !== "meleeWeapon" && weaponClass !== "thrownWeapon";

/** The weapons that are not items. */
export const innateArms = (actor: Character): Arm[] => [
  ...actor.effects.flatMap(({ id, name, img, data }) => {
    if (!data.weapon) return [];
    const { stat, ...given } = data.weapon as Partial<Weapon> & { stat: string };
    return [{ id, name, img, stat, system: natural(given) }];
  }),
  bareArm(actor),
];

const DEFENSIVE_PARRY = 15;

/** What a weapon adds to a Parry; null if it cannot parry. */
export const parryOf = ({ parry, defensive, natural: innate }: Weapon): number | null =>
  parry === null || innate ? null : parry + (defensive ? DEFENSIVE_PARRY : 0);

/** The melee weapon in hand that parries best. */
export const parryingArm = (actor: Character): Arm | undefined =>
  itemsOf<Weapon>(actor, "dhWeapon")
    .filter((item) => inUse(item) && isMelee(item.system) && parryOf(item.system) !== null && item.system.quantity > 0)
    .sort((first, second) => (parryOf(second.system) ?? 0) - (parryOf(first.system) ?? 0))[0];

/** In metres. 0 is a weapon whose range is left to the players. */
export const rangeOf = ({ range, rangePerStrength }: Weapon, actor: Character): number =>
  range + rangePerStrength * bonusOf(actor, "strength");
