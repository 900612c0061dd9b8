import { pin, say, within } from "../core/rule.ts";
import type { Verb } from "../core/scope.ts";
import { t } from "../core/text.ts";

/** An ability's hits are shots, so a psyker who aims them at a bewildering enemy must first pass a Leadership test. */
export const fired = (hits: Verb): Verb => ({
  ...hits,
  *run(step, scope) {
    const { caster, subject, targets, psychic, rules } = scope;
    const bewildered = yield* pin(
      "bewildered",
      (view) => view.among("enemies", caster, subject) && view.actor(subject).statuses.includes("bewildering"),
    );
    if (bewildered && psychic && targets.includes(subject)) {
      const test = { stat: "leadership", modifier: 0, tags: [], asked: false };
      const { passed } = yield* within(rules.test(test, { ...scope, subject: caster }), { heading: { actor: caster } });
      if (!passed) return yield* say(t("gemini.bewildered"), "bad");
    }
    yield* hits.run(step, scope);
  },
});
