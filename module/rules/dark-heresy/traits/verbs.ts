import { change, read } from "../../core/rule.ts";
import { verb } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import { blowOf, damage } from "../../core/verbs/harm.ts";
import type { Wound } from "../harm/wound.ts";

/** The core's step, with the kinds of harm that traits and immunities ask about. */
export const damageStep = verb({
  fields: { ...damage.fields, natures: field.list(field.term("natures", { open: true, required: true })) },
  *run(step, scope) {
    const wound: Wound = { ...(yield* blowOf(step, scope)), natures: step.natures };
    yield* scope.rules.damage(wound, scope);
  },
});

/** Takes away the subject's effects from these powers, talents or traits, without what they do as they end. */
export const callOff = verb({
  fields: { origins: field.list(field.text()) },
  *run({ origins }, { subject, origin }) {
    const wanted = origins.length ? origins : [origin.identifier];
    const found = yield* read("calledOff", subject, ({ system }) =>
      system.effects.filter((effect) => wanted.includes(effect.origin)).map(({ id, name }) => ({ id, name })),
    );
    for (const { id, name } of found) {
      yield* change(subject, t("change.ends", { name }), ({ system }) => {
        system.effects = system.effects.filter((effect) => effect.id !== id);
      });
    }
  },
});
