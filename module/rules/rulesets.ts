import type { Ruleset } from "./core/ruleset.ts";

/** The first is a new world's default. */
export const RULESETS: readonly Ruleset[] = [];

export const rulesetOfType = (type: string): Ruleset | undefined =>
  RULESETS.find(({ actors, items }) => Object.hasOwn(actors, type) || Object.hasOwn(items, type));
