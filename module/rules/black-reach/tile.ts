import type { Actor } from "../core/actor.ts";
import { applying, asTerms, effectModifiers, modified, sumOf, type Term } from "../core/modifiers.ts";
import { dice, read, show, type Pool, type Rule } from "../core/rule.ts";
import { amountOf, verb, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t, type Text } from "../core/text.ts";
import type { TestResult, TestStep } from "../core/verbs/harm.ts";
import { wound } from "../wargame/casualties.ts";
import { diceFor } from "../wargame/tests.ts";
import type { Unit } from "./ruleset.ts";
import { penaltyTerm, settingsOf } from "./suppression.ts";

export const TILE_VALUES = ["movement", "combatValue", "defence"] as const;
const NERVE_NEEDS = 4;

export const tileValue = (actor: Actor<Unit>, stat: (typeof TILE_VALUES)[number]): number =>
  Math.max(0, modified(actor.system.tile[stat], applying(effectModifiers(actor), stat)));

/** Shows a die plus its terms against the number that it must reach, and gives the total. */
function* rollAgainst(name: Text, die: Pool, terms: Term[], target: Term): Rule<number> {
  const total = die.total + sumOf(terms);
  const success = total >= target.value;
  const notes = [t(success ? "wargame.passed" : "wargame.failed")];
  yield* show({ kind: "roll", label: name, faces: die.faces, terms, total, target, success, notes });
  return total;
}

/** For `Rules.test`. The source has no test but the psychic one, so this is a house rule. */
export function* nerveTest({ stat, modifier, tags, asked }: TestStep, { subject }: Scope): Rule<TestResult> {
  const terms = yield* read("nerve", subject, (actor: Actor<Unit>, view) =>
    asTerms([
      ...applying(effectModifiers(actor), stat, ...tags),
      penaltyTerm(actor.system.suppressed.value, settingsOf(view).markerPenalty),
      { label: label("modifier"), value: modifier },
    ]),
  );
  const name = t("card.test", { stat: label(stat) });
  const prompt = t("wargame.needs", { name, needs: NERVE_NEEDS - sumOf(terms) });
  const die = yield* diceFor(asked ? subject : null, 1, prompt);
  const total = yield* rollAgainst(name, die, terms, { label: label("atLeast"), value: NERVE_NEEDS });
  return { passed: total >= NERVE_NEEDS, degrees: Math.abs(total - NERVE_NEEDS) };
}

/** A die plus a bonus wounds the subject if it reaches its Defence, and eliminates it at double. */
export const psychicAttack = verb({
  fields: { modifier: field.formula("2") },
  *run(step, scope) {
    const terms = asTerms([{ label: scope.origin.name, value: yield* amountOf(step.modifier, scope) }]);
    const value = yield* read("defence", scope.subject, (actor: Actor<Unit>) =>
      Math.max(1, tileValue(actor, "defence")),
    );
    const total = yield* rollAgainst(label("psychicAttack"), yield* dice(1, 6), terms, {
      label: label("defence"),
      value,
    });
    if (total >= value) yield* wound(1, scope, total >= 2 * value);
  },
});
