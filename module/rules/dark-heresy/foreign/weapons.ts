import { entriesAt, firstText, numberAt, textAt, valueAt } from "../../core/foreign.ts";
import type { Exported, ForeignItem } from "../../core/foreign.ts";
import { slugify } from "../../core/ids.ts";
import { inEnglish } from "./french.ts";
import { stem } from "./names.ts";

const THROWN_RANGE = "3 * @sb";

/** The items that `dark-heresy-2nd` keeps inside a weapon. */
const nestedIn = ({ flags }: Exported): unknown[] => entriesAt(flags, "dark-heresy-2nd.nested").map(([, item]) => item);

const isQuality = (item: unknown): boolean => textAt(item, "type") === "attackSpecial";

/** `dark-heresy-2nd` moves `special` into items of the weapon's own, and from then on edits only those. */
function qualitiesOf(weapon: Exported): string[] {
  const { system } = weapon;
  const named = (name: string, level: unknown): string => (typeof level === "number" ? `${name} (${level})` : name);
  const nested = nestedIn(weapon).filter(isQuality);
  if (nested.length) {
    return nested
      .filter((item) => valueAt(item, "system.enabled") !== false)
      .map((item) => named(textAt(item, "name"), numberAt(item, "system.level") || undefined));
  }
  const keyed = entriesAt(system, "special").flatMap(([name, level]) => (level === false ? [] : named(name, level)));
  const listed = firstText(system, "special", "attributes").split(",");
  return [...keyed, ...listed].map((quality) => quality.trim()).filter(slugify);
}

/** A weapon that cannot fire a burst has -1, 0 or a dash. */
const count = (text: string): string => (/^(?:-\d*)?$/.test(text) ? "0" : text);

function rateOf(system: unknown): string {
  const rates = ["single", "burst", "full"].map((mode) => count(textAt(system, `rateOfFire.${mode}`)));
  const [single, ...bursts] = rates;
  return textAt(system, "fireModes") || [single === "0" ? "-" : "S", ...bursts].join("/");
}

/** The packs give no class to bombs and missiles, and no range to anything that is thrown. */
function classAndRangeOf({ type, system }: Exported): { weaponClass: string; range: string } {
  const range = count(textAt(system, "range"));
  const unranged = /grenade|explosive/i.test(textAt(system, "type")) ? "thrownWeapon" : "meleeWeapon";
  const likely = type === "weapon" && range === "0" ? unranged : "basicWeapon";
  const weaponClass = inEnglish(firstText(system, "class", "group")) || likely;
  return { weaponClass, range: range === "0" && /^thrown/i.test(weaponClass) ? THROWN_RANGE : range };
}

/** A weapon keeps its own figures, which its players may have changed. One without any is known only by its name. */
export function weaponFrom(item: Exported, cells: Record<string, string>, own: Record<string, unknown>): ForeignItem {
  const { name, system } = item;
  if ((valueAt(system, "damage") ?? valueAt(system, "damageFormula")) === undefined) {
    return { name, type: "dhWeapon", own };
  }
  const { weaponClass, range } = classAndRangeOf(item);
  const fitted = nestedIn(item).flatMap((each) => (isQuality(each) ? [] : textAt(each, "name")));
  const bonus = firstText(system, "attack", "attackBonus", "bonus");
  const qualities = qualitiesOf(item).map((quality) => quality.replace(stem(quality), inEnglish));
  const clip = (...paths: string[]): string => (/thrown/i.test(weaponClass) ? "0" : count(firstText(system, ...paths)));
  return {
    name,
    type: "dhWeapon",
    keepsFigures: true,
    own: { ...own, house: false, damage: "0", penetration: "", spareAmmunition: null },
    cells: {
      ...{ ...cells, weaponClass, range, rateOfFire: rateOf(system), qualities: qualities.join(", ") || "none" },
      group: textAt(system, "type"),
      damage: firstText(system, "damage", "damageFormula"),
      type: textAt(system, "damageType").replace(/^.{2,}/, inEnglish),
      penetration: textAt(system, "penetration"),
      reloadTime: textAt(system, "reload").replace(/AC$/, " Full"),
      "clip.value": clip("clip.value", "ammo.current"),
      "clip.max": clip("clip.max", "ammo.max"),
    },
    unautomated: { modifier: Number(bonus) ? bonus : "", fittings: fitted.join(", ") },
  };
}
