import { draw, enactDraws } from "../draws.ts";
import { evaluate } from "../formula.ts";
import { ask, read, say, show, table, type Rule } from "../rule.ts";
import { amountOf, enact, verb, type Scope } from "../scope.ts";
import { field } from "../shape.ts";
import { refuse } from "../refusal.ts";
import { label, t, type Text } from "../text.ts";
import { hasTrait, repetitions } from "./subjects.ts";

/** Works out a number once and names it for the steps that follow. With a caption, the card shows it. */
export const roll = verb({
  fields: { name: field.variable(), amount: field.formula("1d10"), caption: field.text() },
  declares: true,
  *run({ name, amount, caption }, scope) {
    const { total, faces } = yield* evaluate(amount, scope.variables);
    if (caption) yield* show({ kind: "amount", label: caption, faces, total });
    return name ? { [name]: total } : {};
  },
});

function* isBetween(amount: string, least: string, most: string, scope: Scope): Rule<boolean> {
  const total = yield* amountOf(amount, scope, t("label.roll"));
  return total >= (yield* amountOf(least, scope)) && (!most || total <= (yield* amountOf(most, scope)));
}

/** Holds when the subject has the trait, if one is named, and the amount, if there is one, is within its limits. */
export const when = verb({
  fields: {
    trait: field.term("traits"),
    amount: field.formula(),
    atLeast: field.formula("1"),
    atMost: field.formula(),
    then: field.consequences(),
    otherwise: field.consequences(),
  },
  *run(step, scope) {
    const holds =
      (!step.trait ||
        (yield* read("trait", scope.subject, ({ uuid }, view) => hasTrait(uuid, step.trait, scope, view)))) &&
      (!step.amount || (yield* isBetween(step.amount, step.atLeast, step.atMost, scope)));
    yield* enact(holds ? step.then : step.otherwise, scope);
  },
});

export const times = verb({
  fields: { count: field.formula("2"), then: field.consequences() },
  selects: "times",
  *run(step, scope) {
    for (let left = yield* repetitions(step.count, scope); left > 0; left--) yield* enact(step.then, scope);
  },
});

/** Asks an actor's owners, or with null the GM, for a yes or a no. */
export function* confirm(actor: string | null, prompt: Text, fallback: boolean, optional = false): Rule<boolean> {
  const choices = (optional ? ["yes"] : ["yes", "no"]).map((id) => ({ id, label: t(`label.${id}`) }));
  const { choice } = yield* ask({ actor, prompt, choices, fallback: fallback ? "yes" : "no", optional });
  return choice === "yes";
}

/** Says what happens, to everyone who can see the card. With an amount, shows that too. */
export const tell = verb({
  fields: { text: field.text(), amount: field.formula() },
  *run({ text, amount }, scope) {
    if (!amount) return yield* say(text);
    yield* show({ kind: "amount", label: text, faces: [], total: yield* amountOf(amount, scope) });
  },
});

/** Tells the GM what to decide. With steps under it, the GM says whether they happen. */
export const gm = verb({
  fields: { text: field.text(), then: field.consequences(), otherwise: field.consequences() },
  *run({ text, then, otherwise }, scope) {
    if (!then.length && !otherwise.length) yield* say(t("card.gmDecides", { text }));
    else yield* enact((yield* confirm(null, text, true)) ? then : otherwise, scope);
  },
});

/** The first option stands if the GM resolves the card. A single option needs no question. */
export const choose = verb({
  fields: {
    by: field.choice("caster", "subject"),
    text: field.text(),
    options: field.list(field.group({ name: field.text(), then: field.consequences() })),
  },
  *run({ by, text, options }, scope) {
    const choices = options.map(({ name }, index) => ({ id: String(index), label: name }));
    const question = { actor: scope[by], prompt: text || t("card.choose"), choices, fallback: "0" };
    const chosen = options[options.length > 1 ? Number((yield* ask(question)).choice) : 0];
    if (!chosen) return;
    yield* say(t("card.chosen", { name: chosen.name }));
    yield* enact(chosen.then, scope);
  },
});

export const drawFrom = verb({
  fields: { table: field.term("tables"), otherTable: field.link("RollTable"), modifier: field.formula() },
  *run(step, scope) {
    const found = yield* table(step.otherTable || step.table || refuse("table.unnamed", { name: scope.origin.name }));
    yield* enactDraws(yield* draw(found, found.formula, yield* amountOf(step.modifier, scope)), scope);
  },
});

/** Gives an actor's owners a button that rolls these dice, and gives the faces. */
export function* askToRoll(actor: string, prompt: Text, count: number, sides: number): Rule<number[]> {
  const choices = [{ id: "roll", label: label("roll") }];
  return (yield* ask({ actor, prompt, choices, fallback: "roll", dice: { count, sides } })).faces;
}
