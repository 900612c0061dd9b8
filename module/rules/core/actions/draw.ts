import { action } from "../action.ts";
import { draw, drawAt, enactDraws, type Draw } from "../draws.ts";
import { ask, branch, look, read, table, type Rule } from "../rule.ts";
import { withVariables } from "../scope.ts";
import { field } from "../shape.ts";
import { t } from "../text.ts";

function* chooseActor(): Rule<string> {
  const choices = yield* look("candidates", (view) =>
    [...new Set([...view.world.party(), ...view.world.present()])].map((id) => ({
      id,
      label: view.nameOf(id),
    })),
  );
  const question = { actor: null, prompt: t("card.chooseActor"), choices, fallback: "", optional: true };
  return (yield* ask(question)).choice;
}

/** A draw from a table by itself. `totals` are those that Foundry has already rolled, if any. */
export const drawAction = action()({
  options: { table: field.text(), name: field.text(), totals: field.list(field.number(0, -1_000_000)) },
  icon: "vortex",
  title: ({ options }) => options.name || t("label.draw"),
  plan: ({ options }) => options,
  *run({ table: reference, totals }, scope) {
    const found = yield* table(reference);
    const draws: Draw[] = totals.length ? [] : yield* draw(found);
    for (const total of totals) draws.push(...(yield* drawAt(found, total)));
    if (scope.caster) return yield* enactDraws(draws, scope);

    const chosen = yield* branch(chooseActor());
    if (!chosen.done) return yield* enactDraws(draws, scope);
    const subject = chosen.value;
    const variables = yield* read("variables", subject, (actor) => scope.rules.variables(actor));
    const enacting = enactDraws(draws, withVariables({ ...scope, subject }, variables));
    yield* branch(enacting, { heading: { actor: subject }, key: subject, consentOf: subject });
  },
});
