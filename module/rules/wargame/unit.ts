import type { Actor } from "../core/actor.ts";
import type { Variables } from "../core/formula.ts";
import type { Rules } from "../core/ruleset.ts";
import type { Verb } from "../core/scope.ts";
import { adjustField } from "../core/verbs/harm.ts";
import { damage, heal, modelsLeft, slay } from "./casualties.ts";
import { characteristic, SAVES } from "./characteristics.ts";
import { hits } from "./hits.ts";
import { CHARACTERISTICS, UNIT_KINDS, type Characteristic, type Unit } from "./profile.ts";
import { unitTest } from "./tests.ts";

export const TESTED: Characteristic[] = ["leadership", "strength", "toughness", "initiative"];

export const unitVerbs: Record<string, Verb> = { hits, slay };

/** Spread these into a ruleset's `terms`, and extend the lists that it adds to. */
export const unitTerms = {
  stats: [...CHARACTERISTICS, ...SAVES],
  tests: [...new Set([...TESTED, ...CHARACTERISTICS])],
  traits: [...UNIT_KINDS, "living"],
  damageTypes: [],
};

export const UNIT_VARIABLES = [...CHARACTERISTICS, "wounds", "models"];

export const unitVariables = (actor: Actor<Unit>): Variables => ({
  ...Object.fromEntries(CHARACTERISTICS.map((stat) => [stat, characteristic(actor, stat)])),
  wounds: actor.system.wounds.value,
  models: modelsLeft(actor.system),
});

export const unitTraits = ({ system: { unitKind } }: Actor<Unit>): string[] =>
  unitKind === "infantry" || unitKind === "beast" ? [unitKind, "living"] : [unitKind];

/** The parts of `Rules` that are the same for every ruleset with a unit profile. */
export const unitRules = {
  test: unitTest,
  damage,
  heal,
  adjust: adjustField,
  initiative: (actor: Actor<Unit>): string => `1d6 + ${characteristic(actor, "initiative")}`,
} satisfies Partial<Rules<Unit>>;
