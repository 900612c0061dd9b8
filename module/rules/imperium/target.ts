import { identityOf } from "../core/actor.ts";
import { bounds, compile } from "../core/formula.ts";
import { asTerms, type Term } from "../core/modifiers.ts";
import { refuse } from "../core/refusal.ts";
import { CORE_VARIABLES } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import { variablesOf, type Character, type Power } from "./character.ts";
import { castingWillpower, pooledWillpower, ritualTerms } from "./circle.ts";
import { modifiersTo } from "./d100.ts";
import { METHODS, type Method } from "./methods.ts";

const WYRD_WILLPOWER = 100;
const CONCENTRATION = 10;

/** What a variable Difficulty counts as when there is nothing to work it out from. */
export const NOMINAL_DIFFICULTY = 25;

export interface Situation {
  method: Method;
  /** The power's own, before the method changes it. */
  difficulty: number;
  concentrate?: boolean;
  ritual?: { casters: Character[]; spans: number } | undefined;
}

/** The power's own Difficulty against the hardest of these targets. Undefined when someone has to name it. */
export function ownDifficulty(actor: Character, power: Power, targets: string[], view: WorldView): number | undefined {
  const { variableDifficulty, difficulty, difficultyFormula: formula } = power.system;
  if (!variableDifficulty) return difficulty;
  if (!formula.trim()) return undefined;
  const { random, variables } = compile(formula);
  if (random) refuse("imperium.refusal.randomDifficulty", { name: power.name });
  const subjects = variables.some((name) => name.startsWith("their.")) ? targets : [actor.uuid];
  const each = subjects.map((uuid) => {
    const theirs = Object.entries(variablesOf(view.actor(uuid))).map(
      ([name, value]) => [`their.${name}`, value] as const,
    );
    return bounds(formula, { ...CORE_VARIABLES, ...variablesOf(actor), ...Object.fromEntries(theirs) })[0];
  });
  return each.length ? Math.max(0, ...each) : undefined;
}

export function difficultyTerm(own: number, method: Method): Term {
  const value = METHODS[method].difficulty(own);
  const name = value === own ? label("difficulty") : t("imperium.term.difficulty", { own, method: label(method) });
  return { label: name, value: 0 - value };
}

function willpowerTerm(actor: Character, power: Power, { method, ritual }: Situation): Term {
  if (method === "wyrd") return { label: label("wyrd"), value: WYRD_WILLPOWER };
  if (ritual?.spans && ritual.casters.length > 1) return pooledWillpower(ritual.casters, identityOf(power));
  const halved = power.system.learning === "partlyLearnt";
  return { label: halved ? t("imperium.term.halved") : label("willpower"), value: castingWillpower(actor, power) };
}

/** All that makes up the target of a casting roll, before anyone nullifies. */
export function castingTerms(actor: Character, power: Power, situation: Situation): Term[] {
  const { method, difficulty, concentrate, ritual } = situation;
  return asTerms([
    willpowerTerm(actor, power, situation),
    difficultyTerm(difficulty, method),
    { label: t("imperium.term.concentration"), value: concentrate ? CONCENTRATION : 0 },
    ...(ritual ? ritualTerms(ritual.casters, ritual.spans, method) : []),
    ...modifiersTo(actor, "allTests", "psychicTests"),
  ]);
}
