import type { Effect } from "../../core/effects.ts";
import { beginEffect } from "../../core/lasting.ts";
import { modified, type Modifier } from "../../core/modifiers.ts";
import { newId, type Rule } from "../../core/rule.ts";
import { about, verb } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, t } from "../../core/text.ts";
import { durationFields, durationOf } from "../../core/verbs/lasting.ts";
import { CHARACTERISTICS, type Character, type Characteristic } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";

/** The body that a mind is in, which an earlier swap may have lent it. */
const bodyOf = (actor: Character, stats: Characteristic[]): Modifier[] =>
  stats.map((stat) => {
    const earlier = modifiersTo(actor, stat).filter(({ mode }) => mode === "set");
    return { stat, value: modified(actor.system.characteristics[stat], earlier), mode: "set" };
  });

/** The caster and the subject trade these characteristics, until the time is up or either dies. */
export const swap = verb({
  fields: { characteristics: field.list(field.choice(...CHARACTERISTICS)), ...durationFields },
  *run(step, scope) {
    const { caster, subject } = scope;
    const duration = yield* durationOf(step, scope);
    const id = yield* newId();
    const what = [label("mindSwapped"), ...step.characteristics.map(label)];

    const enter = (holder: string, other: string, body: (view: WorldView) => Partial<Effect>): Rule<unknown> =>
      beginEffect({ ...scope, subject: holder }, t("change.effect", { what, duration: duration.text }), (view) => ({
        id,
        statuses: ["mindSwapped"],
        brokenBy: ["dead"],
        sharedWith: [other],
        ...duration.timing(view.clock),
        ...body(view),
      }));

    // The subject's half waits for the GM, so it is then that both bodies are read, and the caster's half follows it.
    yield* enter(subject, caster, (view) => ({
      modifiers: bodyOf(view.actor(caster), step.characteristics),
      data: { vacated: bodyOf(view.actor(subject), step.characteristics) },
    }));
    const vacated = (view: WorldView): Partial<Effect> => {
      const half = view.stored(subject)?.system.effects.find((effect) => effect.id === id);
      return { modifiers: (half?.data.vacated ?? []) as Modifier[] };
    };
    yield* about(caster, enter(caster, subject, vacated));
  },
});
