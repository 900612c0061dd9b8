import { beginEffect } from "../../core/lasting.ts";
import { modified } from "../../core/modifiers.ts";
import { newId, read, type Rule } from "../../core/rule.ts";
import { about, verb } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { durationFields, durationOf } from "../../core/verbs/lasting.ts";
import { CHARACTERISTICS, type Character } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";

/** The caster and the subject trade these characteristics, until the time is up or either dies. */
export const swap = verb({
  fields: { characteristics: field.list(field.choice(...CHARACTERISTICS)), ...durationFields },
  *run(step, scope) {
    const { caster, subject } = scope;
    const duration = yield* durationOf(step, scope);
    const id = yield* newId();
    const what = [label("mindSwapped"), ...step.characteristics.map(label)];

    function* valuesOf(uuid: string): Rule<{ stat: string; value: number; mode: "set" }[]> {
      return yield* read(uuid, (actor: Character) =>
        step.characteristics.map((stat) => {
          const earlier = modifiersTo(actor, stat).filter(({ mode }) => mode === "set");
          return { stat, value: modified(actor.system.characteristics[stat], earlier), mode: "set" as const };
        }),
      );
    }
    const [ours, theirs] = [yield* valuesOf(caster), yield* valuesOf(subject)];
    const enter = (holder: string, other: string, modifiers: typeof ours): Rule<unknown> =>
      beginEffect(
        { ...scope, subject: holder },
        t("change.effect", { what, duration: duration.text }),
        ({ clock }) => ({
          id,
          modifiers,
          statuses: ["mindSwapped"],
          brokenBy: ["dead"],
          sharedWith: [other],
          ...duration.timing(clock),
        }),
      );

    // The subject's half waits for the GM, and the caster's must not begin without it.
    yield* enter(subject, caster, ours);
    yield* about(caster, enter(caster, subject, theirs));
  },
});
