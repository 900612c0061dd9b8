import { entriesAt, firstText, numberAt, textAt, valueAt } from "../../core/foreign.ts";
import type { Exported, ForeignItem } from "../../core/foreign.ts";
import { slugify } from "../../core/ids.ts";
import { inEnglish } from "./french.ts";
import { stem } from "./names.ts";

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

function rateOf(system: unknown): string {
  const rates = ["single", "burst", "full"].map((mode) => count(textAt(system, `rateOfFire.${mode}`)));
  const [single, ...bursts] = rates;
  return textAt(system, "fireModes") || [single === "0" ? "-" : "S", ...bursts].join("/");
}

/** A weapon keeps its own figures, which its players may have changed. One without any is known only by its name. */
export function weaponFrom(item: Exported, cells: Record<string, string>, own: Record<string, unknown>): ForeignItem {
  const { name, type, system } = item;
  if ((valueAt(system, "damage") ?? valueAt(system, "damageFormula")) === undefined) {
    return { name, type: "dhWeapon", own };
  }
  const range = count(textAt(system, "range"));
  const likely = type === "weapon" && range === "0" ? "meleeWeapon" : "basicWeapon";
  const bonus = firstText(system, "attack", "attackBonus", "bonus");
  const qualities = qualitiesOf(item).map((quality) => quality.replace(stem(quality), inEnglish));
  const weaponClass = inEnglish(firstText(system, "class", "group")) || likely;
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
    unautomated: { modifier: Number(bonus) ? bonus : "" },
  };
}
