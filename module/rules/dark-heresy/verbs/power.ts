import { stepsIn } from "../../core/aim.ts";
import { endEffects } from "../../core/lasting.ts";
import { report, say } from "../../core/rule.ts";
import { about, enact, verb } from "../../core/scope.ts";
import { field, type Consequence } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import { confirm } from "../../core/verbs/flow.ts";
import { area as coreArea } from "../../core/verbs/subjects.ts";

/**
 * Turns the power on its caster. A beneficial one is cancelled, and these steps happen in its place. Rows that are
 * drawn for a Power Roll have the variables `manifested` and `beneficial`; after any other draw, the GM is asked.
 */
export const mirror = verb({
  fields: { ifBeneficial: field.consequences() },
  *run({ ifBeneficial }, scope) {
    const { manifested, beneficial } = scope.variables;
    if (manifested === 0) return yield* say(t("dh.mirror.nothing"));
    yield* report({ turned: true });
    if (manifested ? beneficial : yield* confirm(null, t("dh.mirror.ask"), true)) {
      yield* say(t("dh.mirror.cancelled"), "bad");
      yield* enact(ifBeneficial, scope);
    } else yield* manifested ? say(t("dh.mirror.turned"), "bad") : say(t("dh.mirror.byHand"), "gm");
  },
});

/** Whether it hangs on another of these steps, such as a test, that the power is turned. */
export const mayTurnLater = (steps: Consequence[]): boolean =>
  [...stepsIn(steps)].some((step) => step.do === "mirror" && !steps.includes(step));

/** A power that was turned strikes its caster instead of those around them. */
export const area = verb({
  ...coreArea,
  run: (step, scope) =>
    scope.psychic && scope.variables.turned && step.around !== "target"
      ? enact([{ do: "when", trait: step.only, then: step.then }], { ...scope, subject: scope.caster })
      : coreArea.run(step, scope),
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
