import type { Actor, CommonSystem } from "../core/actor.ts";
import { change, commit, read, say, type ChangeText, type Rule } from "../core/rule.ts";
import { amountOf, verb, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t } from "../core/text.ts";
import { afflict } from "../core/verbs/lasting.ts";

/** Anything that can be wounded. Without `models` it is a single figure. */
export interface Body extends CommonSystem {
  wounds: { value: number; max: number };
  models?: number;
}

export const woundsEach = ({ wounds, models = 1 }: Body): number => Math.max(1, Math.ceil(wounds.max / models));

export const modelsLeft = (body: Body): number =>
  Math.min(body.models ?? 1, Math.ceil(body.wounds.value / woundsEach(body)));

/** Wounds go to one model until it falls. With `outright`, each wound removes a model. Gives whether the unit is gone. */
export function* wound(count: number, scope: Scope, outright = false): Rule<boolean> {
  if (count < 1) return false;
  const text: ChangeText<Body> = (before, after) =>
    outright && modelsLeft(after) < modelsLeft(before)
      ? t("wargame.slain", { count: modelsLeft(before) - modelsLeft(after) })
      : t("wargame.wounded", { count: before.wounds.value - after.wounds.value });
  const { lost, left } = yield* commit<Body, { lost: number; left: number }>(scope.subject, text, ({ system }) => {
    const before = modelsLeft(system);
    system.wounds.value = Math.max(0, outright ? (before - count) * woundsEach(system) : system.wounds.value - count);
    return { lost: before - modelsLeft(system), left: modelsLeft(system) };
  });
  if (left && lost) yield* say(t("wargame.casualties", { count: lost, left }), "bad");
  if (!left && (yield* standing(scope.subject))) yield* afflict("dead", scope);
  return !left;
}

export const standing = (uuid: string): Rule<boolean> => read("alive", uuid, (_, view) => view.alive(uuid));

/** Its last wound has been taken off by hand. */
export const awaitsElimination = ({ system: { wounds }, statuses }: Actor<Body>): boolean =>
  wounds.max > 0 && wounds.value === 0 && !statuses.includes("dead");

/** For a ruleset's trigger. */
export function* settleElimination(scope: Scope): Rule {
  if (yield* read("eliminated", scope.subject, awaitsElimination)) yield* afflict("dead", scope);
}

/** For `Rules.damage`: wounds that nothing prevents. */
export function* damage({ amount }: { amount: number }, scope: Scope): Rule {
  yield* wound(amount, scope);
}

/** The Wounds that healing can bring a unit up to. */
export const mended = (body: Body): number =>
  Math.min(body.wounds.max, Math.max(1, modelsLeft(body)) * woundsEach(body));

/** For `Rules.heal`. It mends the model that is wounded, and brings no casualty back. */
export function* heal(amount: number, { subject }: Scope): Rule {
  const text: ChangeText<Body> = (before, after) =>
    t("wargame.healed", { count: after.wounds.value - before.wounds.value });
  yield* change<Body>(subject, text, ({ system }, view) => {
    const most = mended(view.actor<Body>(subject).system);
    system.wounds.value = Math.max(system.wounds.value, Math.min(most, system.wounds.value + amount));
  });
}

/** Removes models whatever their Wounds. */
export const slay = verb({
  fields: { count: field.formula("1") },
  *run(step, scope) {
    yield* wound(yield* amountOf(step.count, scope, label("models")), scope, true);
  },
});
