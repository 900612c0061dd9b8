import { iconPath } from "../../core/ids.ts";
import { branch, pin, say, type BranchOptions, type Rule } from "../../core/rule.ts";
import { enact, withVariables, type Scope } from "../../core/scope.ts";
import { label, signed, t, type Text } from "../../core/text.ts";
import { grantOf } from "../statistics.ts";
import { DISORDER_MARKS } from "./disorders.ts";
import { MUTATION_EVERY, testForMutation } from "./mutation.ts";

/** What follows from each tenth point of Corruption or Insanity. */

export type Track = "corruption" | "insanity";

const TEST_EVERY = 10;

/** Whatever caused the points, what follows from them is the subject's own. */
export const ownScope = (scope: Scope, identifier: string, img: string): Scope => ({
  ...scope,
  caster: scope.subject,
  psychic: false,
  origin: { identifier, name: label(identifier), img },
});

const malignancyModifier = (mark: number): number => (mark <= 30 ? 0 : mark <= 60 ? -10 : mark <= 90 ? -20 : -30);
const traumaModifier = (mark: number): number => (mark < 40 ? 10 : mark < 60 ? 0 : mark < 80 ? -10 : -20);

function* testForMalignancy(mark: number, scope: Scope): Rule {
  const penalty = malignancyModifier(mark);
  const eased = penalty
    ? yield* pin("eased", (view) => grantOf(view.actor(scope.subject), "malignancyHalved")?.label ?? null)
    : null;
  const modifier = eased ? penalty / 2 : penalty;
  if (eased) yield* say(t("dh.mind.halved", { name: eased, modifier: signed(modifier) }));
  const fail = [{ do: "draw", table: "malignancy" }];
  yield* enact([{ do: "test", stat: "willpower", modifier: `${modifier}`, fail }], scope);
}

function testForTrauma(mark: number, scope: Scope): Rule {
  const fail = [{ do: "draw", table: "trauma", modifier: "10 * @degrees" }];
  return enact([{ do: "test", stat: "willpower", modifier: `${traumaModifier(mark)}`, fail }], scope);
}

function* passMark(counter: Track, mark: number, outer: Scope): Rule {
  const caption = t("dh.points.reached", { counter: label(counter), mark });
  // When a card is undone and applied again, its gains come in another order, and another may pass the mark.
  const key = `${outer.subject} ${counter} ${mark}`;
  const section = (title: Text, rule: Rule, options: BranchOptions = {}): Rule<unknown> =>
    branch(rule, { heading: { title, caption }, key, cardWide: true, ...options });
  const scopeOf = (role: string): Scope => withVariables(ownScope(outer, role, iconPath("brain")), { mark });
  const testOf = (role: string): Text => t("card.test", { stat: label(role) });

  if (counter === "insanity") {
    yield* section(testOf("trauma"), testForTrauma(mark, scopeOf("trauma")));
    if (!Object.values(DISORDER_MARKS).includes(mark)) return;
    const gaining = enact([{ do: "draw", table: "disorder" }], scopeOf("disorder"));
    yield* section(label("disorder"), gaining, { key: `${key} disorder` });
    return;
  }
  yield* section(testOf("malignancy"), testForMalignancy(mark, scopeOf("malignancy")));
  if (mark % MUTATION_EVERY) return;
  // Each must know which characteristics the one before it has used.
  const inTurn = { key: `${key} mutation`, queue: `mutation ${outer.subject}` };
  yield* section(testOf("mutation"), testForMutation(scopeOf("mutation")), inTurn);
}

export function* passMarks(counter: Track, before: number, total: number, scope: Scope): Rule {
  for (let mark = before - (before % TEST_EVERY) + TEST_EVERY; mark <= total; mark += TEST_EVERY) {
    yield* passMark(counter, mark, scope);
  }
}
