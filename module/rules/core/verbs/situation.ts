import { sumOf, type Term } from "../modifiers.ts";
import { ask, say, type Rule } from "../rule.ts";
import { amountOf, enact, verb, withVariables, type Scope } from "../scope.ts";
import { field } from "../shape.ts";
import { label, signed, t, type Text } from "../text.ts";

const circumstances = field.list(field.group({ name: field.text(), value: field.formula("10") }));

function* termsOf(listed: typeof circumstances.initial, scope: Scope): Rule<Term[]> {
  const terms: Term[] = [];
  for (const { name, value } of listed) terms.push({ label: name, value: yield* amountOf(value, scope) });
  return terms;
}

const termText = ({ label: stat, value }: Term): Text =>
  value ? t("modifier.add", { stat, value: signed(value) }) : stat;

/** The caster ticks any of one list and picks one of another, by default its first. Their sum is named for its steps. */
export const askModifiers = verb({
  fields: {
    name: field.variable("situation"),
    text: field.text(),
    anyOf: circumstances,
    oneOf: circumstances,
    then: field.consequences(),
  },
  *run(step, scope) {
    const [anyOf, oneOf] = [yield* termsOf(step.anyOf, scope), yield* termsOf(step.oneOf, scope)];
    const choices = oneOf.map((term, index) => ({ id: String(index), label: termText(term) }));
    const { choice, amounts } = yield* ask({
      actor: scope.caster,
      prompt: step.text || t("card.whichApply"),
      choices: choices.length ? choices : [{ id: "0", label: label("confirm") }],
      fallback: "0",
      amounts: anyOf.map((term, index) => ({ id: `tick${index}`, label: termText(term), max: 1, checkbox: true })),
    });
    const counted = [
      ...anyOf.filter((_, index) => amounts[`tick${index}`]),
      ...oneOf.filter(({ value }, index) => value && String(index) === choice),
    ];
    if (counted.length) yield* say(t("card.counted", { terms: counted.map(termText) }));
    yield* enact(step.then, withVariables(scope, { [step.name]: sumOf(counted) }));
  },
});
