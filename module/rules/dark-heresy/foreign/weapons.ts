import {
  entriesAt,
  firstText,
  numberAt,
  textAt,
  valueAt,
  type Exported,
  type ForeignItem,
} from "../../core/foreign.ts";
import { slugify } from "../../core/ids.ts";
import type { Weapon } from "../shapes.ts";
import { formulaFrom } from "./formula.ts";
import { FRENCH_WORDS } from "./french.ts";

const CLASSES = new Map<string, Weapon["weaponClass"]>([
  ["melee", "meleeWeapon"],
  ["pistol", "pistol"],
  ["basic", "basicWeapon"],
  ["launched", "basicWeapon"],
  ["heavy", "heavyWeapon"],
  ["vehicle", "heavyWeapon"],
  ["thrown", "thrownWeapon"],
  ["placed", "thrownWeapon"],
]);

const INITIALS = new Map(Object.entries({ e: "energy", i: "impact", r: "rending", x: "explosive" }));

const PLAIN: Partial<Weapon> = { tearing: false, primitive: false, flame: false, reliability: "ordinary", parry: 0 };
const QUALITIES = new Map<string, Partial<Weapon>>([
  ["tearing", { tearing: true }],
  ["primitive", { primitive: true }],
  ["flame", { flame: true }],
  ["reliable", { reliability: "reliable" }],
  ["unreliable", { reliability: "unreliable" }],
  ["balanced", { parry: 10 }],
  ["unbalanced", { parry: -10 }],
  ["defensive", { parry: 15 }],
  ["unwieldy", { parry: null }],
]);

/** The compendium's weapon whose hits set their target alight. */
const FLAMER = "hand-flamer";

/** "Mal équilibrée" gives "unbalanced", "Primitive (7)" "primitive", and "Melee/Thrown" "melee". */
function wordOf(text: string): string {
  const word = slugify(text.split(/[(/]/, 1)[0] ?? "");
  return FRENCH_WORDS.get(word) ?? word;
}

/** `dark-heresy-2nd` moves `special` into items of the weapon's own, and from then on edits only those. */
function qualitiesOf({ system, flags }: Exported): string[] {
  const named = (name: string, level: unknown): string => (typeof level === "number" ? `${name} (${level})` : name);
  const nested = entriesAt(flags, "dark-heresy-2nd.nested").filter(
    ([, item]) => textAt(item, "type") === "attackSpecial",
  );
  if (nested.length) {
    return nested
      .filter(([, item]) => valueAt(item, "system.enabled") !== false)
      .map(([, item]) => named(textAt(item, "name"), numberAt(item, "system.level") || undefined));
  }
  const keyed = entriesAt(system, "special").flatMap(([name, level]) => (level === false ? [] : named(name, level)));
  const listed = firstText(system, "special", "attributes").split(",");
  return [...keyed, ...listed].map((quality) => quality.trim()).filter(slugify);
}

/** A weapon that cannot fire a burst has -1, 0 or a dash. */
const count = (text: string): string => (/^(?:-\d*)?$/.test(text) ? "0" : text);

/** Each of these systems adds Strength to a blow by itself, unless the formula already does. */
function damageOf(written: string, melee: boolean): string {
  if (/^-?$/.test(written)) return "";
  return formulaFrom(melee && !/\bSB\b/i.test(written) ? `${written} + SB` : written);
}

/** A weapon keeps its own figures, because the compendium's are made up. One without any is known only by its name. */
export function weaponFrom(item: Exported, description: string, equipped: boolean): ForeignItem {
  const { name, type, system } = item;
  if ((valueAt(system, "damage") ?? valueAt(system, "damageFormula")) === undefined)
    return { name, type: "dhWeapon", own: { equipped } };

  const range = count(textAt(system, "range"));
  const likely = type === "weapon" && range === "0" ? "meleeWeapon" : "basicWeapon";
  const weaponClass = CLASSES.get(wordOf(firstText(system, "class", "group"))) ?? likely;
  const melee = weaponClass === "meleeWeapon";
  const written = textAt(system, "damageType");
  const damageType = INITIALS.get(written.toLowerCase()) ?? wordOf(written);
  const [, semiAuto = "", fullAuto = ""] = textAt(system, "fireModes").split("/");
  const qualities = qualitiesOf(item);
  const traits = qualities.reduce((found, quality) => ({ ...found, ...QUALITIES.get(wordOf(quality)) }), PLAIN);
  const bonus = firstText(system, "attack", "attackBonus", "bonus");

  return {
    name,
    type: "dhWeapon",
    alias: traits.flame ? FLAMER : undefined,
    keepsFigures: true,
    own: {
      ...{ identifier: slugify(name), house: false, equipped, weaponClass, ...traits },
      ...{ damage: "0", penetration: "", spareAmmunition: null, solidShot: !melee && damageType !== "energy" },
    },
    cells: {
      description,
      damage: damageOf(firstText(system, "damage", "damageFormula"), melee),
      type: damageType,
      penetration: formulaFrom(textAt(system, "penetration")),
      range,
      semiAuto: count(textAt(system, "rateOfFire.burst") || semiAuto.trim()),
      fullAuto: count(textAt(system, "rateOfFire.full") || fullAuto.trim()),
      "clip.value": count(firstText(system, "clip.value", "ammo.current")),
      "clip.max": count(firstText(system, "clip.max", "ammo.max")),
    },
    unautomated: {
      qualities: qualities.filter((quality) => !QUALITIES.has(wordOf(quality))).join(", "),
      modifier: Number(bonus) ? bonus : "",
    },
  };
}
