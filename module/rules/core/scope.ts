import type { EffectRef } from "./effects.ts";
import { compile, evaluate, type Variables } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { branch, read, show, type BranchOptions, type Rule } from "./rule.ts";
import type { Game, Rules, Ruleset } from "./ruleset.ts";
import { withDefaults, type Consequence, type Data, type Shape } from "./shape.ts";
import type { Text } from "./text.ts";
import type { Point } from "./zones.ts";

/** Who and what a consequence is about. */
export interface Scope {
  ruleset: Ruleset;
  rules: Rules;
  caster: string;
  /** Whom it happens to. */
  subject: string;
  /** Whom the caster aimed at. */
  targets: string[];
  /** Where the caster placed it, in place of targets. */
  point?: Point | undefined;
  /** The caster's statistics as the card began, and whatever earlier steps have rolled. */
  variables: Variables;
  /** The power, row or effect that it belongs to. */
  origin: { identifier: string; name: Text; img: string };
  /** The sustained power that effects with `lasts: sustained` hang on. */
  source: EffectRef | null;
  /** The effect whose repeat this is. */
  running: EffectRef | null;
  /** It is an offer that has been taken up, some time after the power landed. */
  offered?: boolean;
  /** It comes from a power, so its modifiers do not stack. */
  psychic: boolean;
  depth: number;
}

/** For every ruleset's formulas: the last test's degrees, the rounds that an effect has run, and which target this is. */
export const CORE_VARIABLES: Variables = { degrees: 0, rounds: 0, nth: 1 };

export const blankScope = ({ ruleset, rules }: Pick<Game, "ruleset" | "rules">, actor: string): Scope => ({
  ...{ ruleset, rules, caster: actor, subject: actor, targets: [], variables: CORE_VARIABLES },
  ...{ origin: { identifier: "", name: "", img: "" }, source: null, running: null, psychic: false, depth: 0 },
});

export interface Verb<S extends Shape = Shape> {
  fields: S;
  /** Runs in line, and what it returns is added to the variables of the steps after it. It must not ask or wait. */
  declares?: boolean;
  /** It only chooses to whom, or how often, its `then` steps happen, so it can be rehearsed before the roll. */
  selects?: "actors" | "times";
  /** Whether it needs the caster's targets. */
  aimed?(step: Data<S>): boolean;
  /** The chance that its rolls to hit give at least one hit, if it makes any. The subject may be `ANYONE`. */
  toHit?(step: Data<S>, scope: Scope): Rule<number | undefined>;
  run(step: Data<S>, scope: Scope): Rule<Variables> | Rule;
}

export const verb = <S extends Shape>(definition: Verb<S>): Verb<S> => definition;

/** Each step is a branch of its own, so a test that waits for its player holds up nothing beside it. */
export function* enact(consequences: readonly Consequence[], outer: Scope): Rule {
  if (outer.depth > LIMITS.nesting + LIMITS.tableChain) refuse("refusal.tooDeep", { name: outer.origin.name });
  let scope = { ...outer, depth: outer.depth + 1 };
  for (const consequence of consequences) {
    const found = scope.rules.verbs[consequence.do] ?? refuse("invalid.choice", { value: consequence.do });
    const rule = found.run(withDefaults(found.fields, consequence), scope);
    if (found.declares) scope = withVariables(scope, yield* rule as Rule<Variables>);
    else yield* branch<unknown>(rule, { name: consequence.do });
  }
}

export const withVariables = (scope: Scope, variables: Variables): Scope => ({
  ...scope,
  variables: { ...scope.variables, ...variables },
});

/** Runs a rule under an actor's name, which players do not see if the actor is hidden. */
export function* about(actor: string, rule: Rule<unknown>, options: BranchOptions = {}): Rule {
  yield* branch(rule, { heading: { actor }, key: actor, ...options });
}

/** Runs a rule for one actor alone, as when it senses something. The other players learn nothing of it. */
export const onlyFor = (actor: string, rule: Rule<unknown>, key = actor): Rule =>
  about(actor, rule, { heading: { actor, secret: true }, key });

/** The variables that a formula needs, in which `@their.x` is the subject's statistic. */
export function* variablesIn(formula: string, scope: Scope): Rule<Variables> {
  const variables = { ...scope.variables };
  if (compile(formula).variables.some((name) => name.startsWith("their."))) {
    const theirs = yield* read("variables", scope.subject, (actor) => scope.rules.variables(actor));
    for (const [name, value] of Object.entries(theirs)) variables[`their.${name}`] = value;
  }
  return variables;
}

export function* workOut(formula: string, scope: Scope): Rule<{ total: number; faces: number[] }> {
  if (formula.trim() === "") return { total: 0, faces: [] };
  return yield* evaluate(formula, yield* variablesIn(formula, scope));
}

/** As `workOut`, showing any dice under the label. */
export function* amountOf(formula: string, scope: Scope, label?: Text): Rule<number> {
  const { total, faces } = yield* workOut(formula, scope);
  if (label && faces.length) yield* show({ kind: "amount", label, faces, total });
  return total;
}
