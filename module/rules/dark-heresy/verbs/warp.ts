import { beginEffect, endEffects } from "../../core/lasting.ts";
import { modified } from "../../core/modifiers.ts";
import { newId, read, say, type Rule } from "../../core/rule.ts";
import { about, enact, verb, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { confirm } from "../../core/verbs/flow.ts";
import { durationFields, durationOf } from "../../core/verbs/lasting.ts";
import { area as coreArea } from "../../core/verbs/subjects.ts";
import { CHARACTERISTICS, type Character } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";

/** The scope of rows that were drawn for a Power Roll, before the power lands. */
export interface CastingScope extends Scope {
  casting?: { success: boolean; beneficial: boolean; turned: boolean };
}

/** Turns the power on its caster. A beneficial one is cancelled, and these steps happen in its place. */
export const mirror = verb({
  fields: { ifBeneficial: field.consequences() },
  *run({ ifBeneficial }, scope: CastingScope) {
    const { casting } = scope;
    if (casting && !casting.success) return yield* say(t("dh.mirror.nothing"));
    if (casting) casting.turned = true;
    const beneficial = casting?.beneficial ?? (yield* confirm(null, t("dh.mirror.ask"), true));
    if (!beneficial) return yield* casting ? say(t("dh.mirror.turned"), "bad") : say(t("dh.mirror.byHand"), "gm");
    yield* say(t("dh.mirror.cancelled"), "bad");
    yield* enact(ifBeneficial, scope);
  },
});

/** A power that was turned strikes its caster instead of those around them. */
export const area = verb({
  fields: coreArea.fields,
  run: (step, scope) =>
    scope.psychic && scope.variables.turned && step.around !== "target"
      ? enact(step.then, { ...scope, subject: scope.caster })
      : coreArea.run(step, scope),
});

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
          ...{ id, modifiers, statuses: ["mindSwapped"], brokenBy: ["dead"], sharedWith: [other] },
          ...duration.timing(clock),
        }),
      );

    // The subject's half waits for the GM, and the caster's must not begin without it.
    yield* enter(subject, caster, ours);
    yield* about(caster, enter(caster, subject, theirs));
  },
});

/** Ends the sustained power that this step belongs to. */
export const drop = verb({
  fields: {},
  *run(_, scope) {
    const { source } = scope;
    if (!source) return;
    yield* about(
      source.actor,
      endEffects({ ...scope, subject: source.actor }, ({ id }) => id === source.id),
    );
  },
});
