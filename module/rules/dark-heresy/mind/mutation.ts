import { ask, branch, change, read, say, type Rule } from "../../core/rule.ts";
import { enact, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { CHARACTERISTICS, type Character, type CharacterData, type Characteristic } from "../shapes.ts";
import { characteristicOf } from "../statistics.ts";
import { D100, takeTest } from "../trials/roll.ts";

export const MUTATION_EVERY = 30;

/** The characteristics that are left, from the highest down. */
function untested(actor: Character): Characteristic[] {
  const names = CHARACTERISTICS.filter((name) => !actor.system.mutationTests.some(({ id }) => id === name));
  return names.sort((first, second) => characteristicOf(actor, second) - characteristicOf(actor, first));
}

/** One answer picks a characteristic and rolls against it. Gives whether the test passed. */
function* testOne(prompt: string, scope: Scope): Rule<boolean> {
  const { subject } = scope;
  const names = yield* read("untested", subject, untested);
  const [best] = names;
  if (!best) {
    yield* say(t("dh.mind.noneLeft"), "bad");
    return false;
  }
  const choices = names.map((id) => ({ id, label: label(id) }));
  const { choice, faces } = yield* ask({ actor: subject, prompt: t(prompt), choices, fallback: best, dice: D100 });
  const { passed } = yield* takeTest({ stat: choice, terms: [], tags: ["mutation"] }, scope, { roll: faces[0] });
  const noting = change<CharacterData>(subject, t("dh.mind.usedUp", { stat: label(choice) }), ({ system }) => {
    system.mutationTests = [...system.mutationTests.filter(({ id }) => id !== choice), { id: choice }];
  });
  yield* branch(noting, { name: "noting", consentOf: subject });
  return passed;
}

/** Both tests must pass, and each uses up its characteristic either way. */
export function* testForMutation(scope: Scope): Rule {
  const results = [yield* testOne("dh.mind.firstTest", scope), yield* testOne("dh.mind.secondTest", scope)];
  if (results.every(Boolean)) yield* say(t("dh.mind.unchanged"), "good");
  else yield* enact([{ do: "draw", table: "mutation" }], scope);
}
