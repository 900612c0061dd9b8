import type { Finder, ForeignItem } from "../../core/foreign.ts";
import { slugify } from "../../core/ids.ts";
import type { Trait } from "../shapes-traits.ts";
import { TRAINING } from "../shapes.ts";

/** Skills, talents and traits as they are named in a stat block or in another system. */

type Found = NonNullable<ReturnType<Finder>>;

export const BEST_TRAINING = 20;

const trainingAt = (bonus: number): string | undefined => TRAINING[1 + Math.floor(Math.min(bonus, BEST_TRAINING) / 10)];

const SIZES = ["minuscule", "puny", "scrawny", "average", "hulking", "enormous", "massive"];

/** The second edition numbers the sizes from 1, and goes past this one's largest. */
export const sizeAt = (level: number): string | undefined => SIZES[Math.min(level, SIZES.length) - 1];

/** "Common Lore (War)" gives "Common Lore". */
export const stem = (name: string): string => (name.split("(", 1)[0] ?? "").trim();

/** A speciality that is not known tests like its group, but must not be taken for it. */
export function skillNamed(name: string, bonus: number, characteristic: string, find: Finder): ForeignItem {
  const known = find("dhSkill", name);
  return {
    name: known?.name ?? name,
    type: "dhSkill",
    alias: stem(name),
    own: { training: trainingAt(bonus), ...(!known && { identifier: slugify(name) }) },
    cells: { characteristic },
  };
}

/** A shipped trait whose modifiers count so many times. */
function scaled(name: string, base: Found, times: number, own = {}): ForeignItem {
  const modifiers = (base.system as Trait).modifiers.map((each) => ({ ...each, value: each.value * times }));
  return { name, type: "dhTrait", alias: base.name, own: { ...own, modifiers } };
}

/** "Unnatural Strength (x3)" and "Natural Armour (8)" go further than the shipped traits do. */
function greaterTrait(name: string, find: Finder): ForeignItem | undefined {
  const [, start = "", times, figure] = /^(.+?)[ (]*((?<=[ (])x|×)? ?(\d+)\)?$/i.exec(name) ?? [];
  const base = find("dhTrait", times ? start : `${start} 1`);
  if (!base) return undefined;
  // The shipped trait doubles, and each further step counts its modifiers once more.
  if (times) return Number(figure) > 2 ? scaled(name, base, Number(figure) - 1) : undefined;
  return scaled(name, base, Number(figure), { identifier: slugify(name), description: "" });
}

/** A talent or a trait. What follows a known name, as in "Daemonic (TB 8)" or "Fear 2 (Frightening)", is a remark. */
export function abilityNamed(name: string, type: string, find: Finder): ForeignItem {
  const sized = name.replace(/\d+/, (level) => sizeAt(Number(level)) ?? level);
  const known = find(type, name) ?? find(type, name.replace(/s$/, "")) ?? find(type, sized);
  if (known) return { name: known.name, type };
  const greater = type === "dhTrait" ? greaterTrait(name, find) : undefined;
  return greater ?? { name, type, alias: find(type, stem(name).replace(/ ?[x×] ?\d+$/i, ""))?.name };
}
