import { ask, read, show } from "../../core/rule.ts";
import { amountOf, enact, verb, withVariables } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import type { Character } from "../shapes.ts";
import { rankOf, skillNamed } from "../trials/target.ts";

/** The caster names a number for the steps under it. None, or 0, stands for the most. */
export const askAmount = verb({
  fields: { name: field.variable(), text: field.text(), max: field.formula("10"), then: field.consequences() },
  *run({ name, text, then, ...step }, scope) {
    const max = Math.max(0, yield* amountOf(step.max, scope));
    const { amounts } = yield* ask({
      actor: scope.caster,
      prompt: t("dh.ask.upTo", { max }),
      choices: [{ id: "confirm", label: t("dh.ask.confirm") }],
      fallback: "confirm",
      amounts: [{ id: "amount", label: text, max }],
    });
    const total = amounts.amount || max;
    yield* show({ kind: "amount", label: text, faces: [], total });
    yield* enact(then, withVariables(scope, { [name]: total }));
  },
});

/** Names the subject's training in a skill for the steps that follow: 0 for none, and up to 3. */
export const skillRank = verb({
  fields: { name: field.variable(), stat: field.term("tests", { open: true, required: true }) },
  declares: true,
  *run({ name, stat }, { subject }) {
    return { [name]: yield* read("rank", subject, (actor: Character) => rankOf(skillNamed(actor, stat))) };
  },
});
