import type { Call } from "./action.ts";
import type { Company } from "./effects.ts";
import type { Variables } from "./formula.ts";
import { reasonAgainst } from "./refusal.ts";
import { branch, type Progress, type Request, type Rule } from "./rule.ts";
import type { Ruleset } from "./ruleset.ts";
import { blankScope, CORE_VARIABLES, withVariables, type Scope, type Verb } from "./scope.ts";
import { withDefaults, type Consequence } from "./shape.ts";
import { locate, radiusOf } from "./verbs/subjects.ts";
import type { WorldView } from "./world-view.ts";
import { outlineFields } from "./zones.ts";

/** Plays the steps of a power that choose whom it reaches, and no others. Nothing is rolled, shown or changed. */

/** A power about to be used. */
export interface Use extends Pick<Call, "actor" | "targets" | "point" | "view" | "rules"> {
  ruleset: Ruleset;
  consequences: Consequence[];
  /** What the ruleset adds to the caster's statistics. */
  variables?: Variables;
}

export interface Rehearsal {
  /** Each time that a step chooses an actor, whether or not it has the trait which the step asks for. */
  chosen: { uuid: string; by: Consequence }[];
  /** The chance of each roll to hit that nothing else has to come before. */
  hits: number[];
}

export const stepsIn = (steps: unknown): Consequence[] => (steps ?? []) as Consequence[];

/** The lists of steps that may follow at once from a step. Repeats and endings come later. */
export const outcomesOf = ({ then, otherwise, pass, fail, win, lose, options }: Consequence): Consequence[][] =>
  [then, otherwise, pass, fail, win, lose, ...stepsIn(options).map((option) => option.then)]
    .map(stepsIn)
    .filter((steps) => steps.length);

/** Whether a step only leads to its own steps if something goes one way. */
export const isConditional = (step: Consequence): boolean =>
  step.do === "when" || step.do === "gm" || !stepsIn(step.then).length;

function answer(request: Request, view: WorldView, high: boolean): unknown {
  switch (request.kind) {
    case "dice":
      return { total: request.count * (high ? request.sides : 1), marked: 0, faces: [] };
    case "look":
      return request.look(view, {});
    case "source":
      return request.load(view);
    case "roster":
      return request.candidates;
    case "branch":
      return play(request.rule, view, high);
    default:
      return undefined;
  }
}

/** As on a card, a branch that is refused stops only itself. */
function play(rule: Rule<unknown>, view: WorldView, high: boolean): Progress<unknown> {
  let value: unknown;
  const refused = reasonAgainst(() => {
    let step = rule.next();
    while (!step.done) step = rule.next(answer(step.value, view, high));
    value = step.value;
  });
  return refused ? { done: false } : { done: true, value, tentative: false };
}

/** With `high`, every die shows its most; otherwise its least. */
export function rehearse(use: Use, high = false): Rehearsal {
  const { actor, rules, view, targets, point } = use;
  const found: Rehearsal = { chosen: [], hits: [] };

  /** The verb itself chooses, with a probe in place of its steps. A shield is a defence, and may be a secret. */
  function select(verb: Verb, step: Consequence, scope: Scope, certain: boolean): Rule<unknown> {
    function* run(_: unknown, inner: Scope): Rule {
      if (verb.selects === "actors") found.chosen.push({ uuid: inner.subject, by: step });
      yield* visit(stepsIn(step.then), inner, certain);
    }
    const probing = { ...rules, shielded: undefined, verbs: { ...rules.verbs, probe: { fields: {}, run } } };
    const open = { ...step, only: "", pickOne: false, then: [{ do: "probe" }], otherwise: [] };
    return verb.run(open, { ...scope, rules: probing });
  }

  function* cover(step: Consequence, scope: Scope): Rule {
    const outline = { ...withDefaults(outlineFields, step), radius: yield* radiusOf(step.radius as string, scope) };
    const zone = locate(outline, point && step.around === "point" ? "point" : "subject", scope, view);
    const nearby = zone ? view.caughtIn(zone) : [];
    const covered = nearby.filter((uuid) => view.among(step.covers as Company, scope.caster, uuid));
    found.chosen.push(...covered.map((uuid) => ({ uuid, by: step })));
  }

  function* visit(steps: Consequence[], outer: Scope, certain: boolean): Rule {
    let scope = outer;
    for (const given of steps) {
      const verb = rules.verbs[given.do];
      if (!verb) continue;
      const step = { ...withDefaults(verb.fields, given), do: given.do } as Consequence;
      if (verb.declares) scope = withVariables(scope, yield* verb.run(step, scope) as Rule<Variables>);
      else if (verb.selects) yield* branch(select(verb, step, scope, certain));
      else if (step.do === "effect" && step.radius) yield* branch(cover(step, scope));
      else {
        const chance = certain && verb.toHit ? yield* verb.toHit(step, scope) : undefined;
        if (chance !== undefined) found.hits.push(chance);
        for (const inner of outcomesOf(step)) yield* branch(visit(inner, scope, certain && !isConditional(step)));
      }
    }
  }

  const variables = { ...CORE_VARIABLES, ...rules.variables(actor), ...use.variables };
  play(
    visit(use.consequences, { ...blankScope(use, actor.uuid), targets, point, variables, psychic: true }, true),
    view,
    high,
  );
  return found;
}

/** Stands for a target that has yet to be chosen, and so is neither easier nor harder to hit. */
export const ANYONE = "";

/** Far cheaper than a rehearsal, which most powers then do not need. */
export const mayRollToHit = (steps: Consequence[], rules: Use["rules"]): boolean =>
  steps.some(
    (step) => rules.verbs[step.do]?.toHit !== undefined || outcomesOf(step).some((inner) => mayRollToHit(inner, rules)),
  );

/** The chance that at least one of a power's rolls to hit does hit. Undefined when it makes none. */
export function chanceToHit(use: Use): number | undefined {
  const { hits } = rehearse({ ...use, targets: use.targets.length ? use.targets : [ANYONE] });
  return hits.length ? chanceOfAny(hits) : undefined;
}

export const chanceOfAny = (chances: number[]): number => 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
