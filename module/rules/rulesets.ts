import { advancedPsychic } from "./advanced-psychic/ruleset.ts";
import { blackReach } from "./black-reach/ruleset.ts";
import type { Ruleset } from "./core/ruleset.ts";
import { darkHeresy } from "./dark-heresy/ruleset.ts";
import { gemini } from "./gemini/ruleset.ts";
import { imperium } from "./imperium/ruleset.ts";

/** The first is a new world's default. */
export const RULESETS: readonly Ruleset[] = [darkHeresy, imperium, advancedPsychic, gemini, blackReach];

const byType = new Map(
  RULESETS.flatMap((ruleset) => Object.keys({ ...ruleset.actors, ...ruleset.items }).map((type) => [type, ruleset])),
);

export const rulesetOfType = (type: string): Ruleset | undefined => byType.get(type);
