import { action } from "../core/action.ts";
import { iconPath } from "../core/ids.ts";
import { asTerms, sumOf } from "../core/modifiers.ts";
import { commit, read, say, type Rule } from "../core/rule.ts";
import { enact, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, signed, t } from "../core/text.ts";
import { adjustField, counterText } from "../core/verbs/harm.ts";
import { afflict } from "../core/verbs/lasting.ts";
import { ownScope, passMarks, type Track } from "./mind/marks.ts";
import type { Character, CharacterData } from "./shapes.ts";
import { bonusOf, modifiersTo, statOf } from "./statistics.ts";
import { shrugsOff } from "./traits/immunity.ts";
import { afterHarming } from "./traits/triggers.ts";

const LOST_AT = 100;

/** Adds to a counter, and gives what it was before. */
const raise = (counter: "corruption" | "insanity" | "fatigue", amount: number, { subject }: Scope): Rule<number> =>
  commit<CharacterData, number>(
    subject,
    counterText(counter, (system) => system[counter]),
    ({ system }) => (system[counter] += amount) - amount,
  );

function* gainPoints(counter: Track, given: number, scope: Scope): Rule {
  if (yield* shrugsOff([counter], scope)) return;
  const eased = yield* read("eased", scope.subject, (actor: Character) =>
    asTerms(modifiersTo(actor, `${counter}Gain`)),
  );
  for (const { label: name, value } of eased) yield* say(t("modifier.add", { stat: name, value: signed(value) }));
  const amount = given + sumOf(eased);
  if (amount <= 0) return;

  const before = yield* raise(counter, amount, scope);
  const total = before + amount;
  if (counter === "insanity") yield* afterHarming(scope);
  if (before >= LOST_AT) return;
  if (total >= LOST_AT) {
    yield* say(t("dh.points.lost", { counter: label(counter) }), "bad");
    return yield* afflict("lostSoul", scope);
  }
  yield* passMarks(counter, before, total, scope);
}

/** More levels than Toughness Bonus bring a collapse, and the levels fall back to the limit. */
function* tire(amount: number, scope: Scope): Rule {
  const { limit, immune } = yield* read("fatigue", scope.subject, (actor: Character) => ({
    limit: bonusOf(actor, "toughness"),
    immune: statOf(actor, "fatigueImmunity") > 0,
  }));
  if (immune) return yield* say(t("dh.points.tireless"));
  const excess = (yield* raise("fatigue", amount, scope)) + amount - limit;
  if (excess <= 0) return;
  yield* say(t("dh.points.collapses", { limit }), "bad");
  yield* adjustField("fatigue", -excess, scope);
  const collapse = {
    do: "effect",
    statuses: ["unconscious"],
    lasts: "minutes",
    duration: `${Math.max(1, 10 - limit)}`,
  };
  yield* enact([collapse], ownScope(scope, "fatigue", iconPath("tired-eye")));
}

export function adjust(counter: string, amount: number, scope: Scope): Rule {
  if (amount > 0 && counter === "fatigue") return tire(amount, scope);
  if (amount > 0 && (counter === "corruption" || counter === "insanity")) return gainPoints(counter, amount, scope);
  return adjustField(counter, amount, scope);
}

/** Points given by hand bring their tests and their collapse, which typing a new total does not. */
export const gainAction = action<CharacterData>()({
  options: { counter: field.choice("corruption", "insanity", "fatigue"), amount: field.formula("1") },
  title: ({ options }) => t("dh.points.gain", { counter: label(options.counter) }),
  plan: ({ options }) => options,
  prompt: () => ({ fields: ["amount"], terms: [], figures: [], warnings: [], confirm: label("gain") }),
  run: (plan, scope) => enact([{ do: "counter", ...plan }], scope),
});
