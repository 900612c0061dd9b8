import { groupBy } from "../../core/group.ts";
import type { Character, Weapon } from "../shapes.ts";
import { weapon } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";

const statsFor = ({ weaponClass, group }: Pick<Weapon, "weaponClass" | "group">): [string, string] => [
  `${weaponClass}Training`,
  `${group}Training`,
];

const NEEDS_NO_TRAINING = ["ungrouped", "grenade"];

const trainingIn = (name: "weaponClass" | "group"): string[] => {
  const declared = weapon[name];
  const words = declared.kind === "choice" ? declared.choices : [];
  return words.filter((word) => !NEEDS_NO_TRAINING.includes(word)).map((word) => `${word}Training`);
};

const CLASSES = trainingIn("weaponClass");
const GROUPS = trainingIn("group");

export const TRAINING_STATS = [...CLASSES, ...GROUPS];

/**
 * One talent names classes, groups or both, and covers a weapon that fits all that it names. A character with no
 * training at all belongs to a table that does not track it, and so is never untrained.
 */
export function isUntrained(actor: Character, used: Weapon): boolean {
  if (used.natural || NEEDS_NO_TRAINING.includes(used.group)) return false;
  const held = modifiersTo(actor, ...TRAINING_STATS).filter(({ value }) => value > 0);
  const [ownClass, ownGroup] = statsFor(used);
  const covers = (stats: string[]): boolean => {
    const fits = (own: string, kind: string[]): boolean =>
      stats.includes(own) || !stats.some((stat) => kind.includes(stat));
    return fits(ownClass, CLASSES) && fits(ownGroup, GROUPS);
  };
  const talents = [...groupBy(held, ({ label }) => JSON.stringify(label)).values()];
  return held.length > 0 && !talents.some((modifiers) => covers(modifiers.map(({ stat }) => stat)));
}
