import type { Finder, ForeignItem } from "../../core/foreign.ts";
import { slugify } from "../../core/ids.ts";
import type { Trait } from "../shapes-traits.ts";
import { TRAINING } from "../shapes.ts";

/** Skills, talents and traits as they are named in a stat block or in another system. */

export const BEST_TRAINING = 20;

export const trainingAt = (bonus: number): string | undefined =>
  TRAINING[1 + Math.floor(Math.min(bonus, BEST_TRAINING) / 10)];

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

/** A talent or a trait. What follows a known name, as in "Daemonic (TB 8)" or "Fear 2 (Frightening)", is a remark. */
export function abilityNamed(name: string, type: string, find: Finder): ForeignItem {
  const known = find(type, name);
  if (known) return { name: known.name, type };
  const base = find(type, stem(name).replace(/ ?[x×] ?\d+$/i, ""));
  const multiplier = Number(/(?:[ (]x|×) ?(\d+)\)?$/i.exec(name)?.[1]);
  if (!base || type !== "dhTrait" || !(multiplier > 2)) return { name, type, alias: base?.name };
  // The shipped trait doubles, and each further step counts its modifiers once more.
  const modifiers = (base.system as Trait).modifiers.map((each) => ({ ...each, value: each.value * (multiplier - 1) }));
  return { name, type, alias: base.name, own: { modifiers } };
}
