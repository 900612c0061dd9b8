import { action } from "../action.ts";
import { reached } from "../clock.ts";
import type { Effect } from "../effects.ts";
import { endEffect, repeatEffect, repeatsDue } from "../lasting.ts";
import { branch, read, type Rule } from "../rule.ts";
import type { Rules } from "../ruleset.ts";
import type { Scope } from "../scope.ts";
import type { Stage } from "../stage.ts";

const over = (holder: string, effect: Effect, stage: Stage): boolean =>
  !stage.inForce(holder, effect) || (effect.ends !== null && reached(effect.ends, stage.clock));

const repeating = (holder: string, effect: Effect, stage: Stage): boolean =>
  repeatsDue(effect, stage.clock) > 0 && stage.inForce(holder, effect);

const keeperDue = (uuid: string, { timekeeper }: Rules, stage: Stage): boolean =>
  timekeeper?.due(stage.actor(uuid), stage) ?? false;

/** Whether time has anything to do to this actor now. */
export function isDue(uuid: string, rules: Rules, stage: Stage): boolean {
  const effects = stage.stored(uuid)?.system.effects;
  if (!effects) return false;
  const due = effects.some((effect) => over(uuid, effect, stage) || repeating(uuid, effect, stage));
  return due || keeperDue(uuid, rules, stage);
}

function* keepTime(scope: Scope): Rule {
  const { subject, rules } = scope;
  const due = yield* read(subject, (_, stage) => keeperDue(subject, rules, stage));
  if (due && rules.timekeeper) yield* rules.timekeeper.run(scope);
}

function* runEffects(scope: Scope): Rule {
  const actor = scope.subject;
  const select = (test: typeof over): Rule<Pick<Effect, "id" | "name">[]> =>
    read(actor, ({ system }, stage) =>
      system.effects.filter((effect) => test(actor, effect, stage)).map(({ id, name }) => ({ id, name })),
    );
  for (const { id } of yield* select(repeating)) yield* branch(repeatEffect({ actor, id }, scope));
  for (const { id, name } of yield* select(over)) yield* branch(endEffect({ actor, id }, name, scope, { kept: true }));
}

/** One card for all that has come due for its targets, however much time has passed. */
export const time = action()({
  options: {},
  icon: "sands-of-time",
  plan: ({ targets, stage }) =>
    targets.map((actor) => ({
      actor,
      secret: stage.stored(actor)?.system.effects.some((effect) => effect.private) ?? false,
    })),
  *run(actors, scope) {
    // Upkeep comes first for everyone, because it decides how long the effects that hang on a power have run.
    for (const stage of [keepTime, runEffects]) {
      for (const { actor, secret } of actors) {
        const own = { ...scope, caster: actor, subject: actor, targets: [] };
        yield* branch(stage(own), { heading: { actor, secret }, volunteer: actor });
      }
    }
  },
});
