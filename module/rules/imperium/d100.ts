import type { Action } from "../core/action.ts";
import { coreActions } from "../core/actions/index.ts";
import type { RollLine } from "../core/card/lines.ts";
import { applying, asTerms, effectModifiers, sumOf, type Term } from "../core/modifiers.ts";
import { oddsOf } from "../core/odds.ts";
import { refuse } from "../core/refusal.ts";
import { dice, read, show, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { label, t, type Text } from "../core/text.ts";
import { askToRoll } from "../core/verbs/flow.ts";
import type { TestResult, TestStep } from "../core/verbs/harm.ts";
import { current, isCharacteristic, type Character } from "./character.ts";

export interface Result {
  roll: number;
  target: number;
  success: boolean;
  /** Of success or of failure. */
  margin: number;
  /** 11, 22 and so on to 99, and 00. */
  matched: boolean;
  /** 01–05 or 96–00. */
  automatic: boolean;
}

export function judge(roll: number, target: number): Result {
  const automatic = roll <= 5 || roll >= 96;
  const success = automatic ? roll <= 5 : roll <= target;
  const margin = success ? Math.max(0, target - roll) : Math.max(1, roll - target);
  return { roll, target, success, margin, automatic, matched: roll % 11 === 0 || roll === 100 };
}

export function* rollUnder(target: number): Rule<Result> {
  return judge((yield* dice(1, 100)).total, target);
}

export const chanceOf = (terms: Term[]): number =>
  oddsOf(() => rollUnder(sumOf(terms)), { success: ({ success }) => success }).success;

export function rollLine(name: Text, terms: Term[], result: Result): RollLine {
  const { roll, target, success, margin, automatic } = result;
  const verdict = t(success ? "imperium.card.passed" : "imperium.card.failed", { margin });
  return {
    kind: "roll",
    label: name,
    // One die, or one term, would only repeat the number beside it.
    faces: [],
    terms: asTerms(terms).length > 1 ? asTerms(terms) : [],
    total: roll,
    target: { label: t("imperium.card.target"), value: target },
    success,
    notes: automatic ? [verdict, t("imperium.card.automatic")] : [verdict],
  };
}

/** A plain test, shown on the card, against the sum of the terms. */
export function* takeTest(name: Text, terms: Term[], main = false): Rule<Result> {
  const result = yield* rollUnder(sumOf(terms));
  yield* show({ ...rollLine(name, terms, result), main });
  return result;
}

export const modifiersTo = (actor: Character, ...stats: string[]): Term[] =>
  asTerms(applying(effectModifiers(actor), ...stats).filter(({ mode }) => mode === "add"));

/** A characteristic as it stands, with the modifiers to every test and to these tags. */
export function testTerms(actor: Character, stat: string, tags: string[] = []): Term[] {
  if (!isCharacteristic(stat)) refuse("imperium.refusal.noSuchTest", { stat: label(stat) });
  return [{ label: label(stat), value: current(actor, stat) }, ...modifiersTo(actor, "allTests", ...tags)];
}

/** The usual test from the sheet, with a dialog that takes a modifier. */
export const testAction: Action = {
  ...(coreActions.test as Action),
  prompt({ actor, options }) {
    const { stat, modifier } = options as Pick<TestStep, "stat" | "modifier">;
    const terms = asTerms([...testTerms(actor as Character, stat), { label: label("modifier"), value: modifier }]);
    const row = { value: stat, label: label(stat), odds: { success: chanceOf(terms) }, selected: true };
    const figures = [{ label: t("imperium.card.target"), value: sumOf(terms) }];
    return { fields: ["modifier"], chart: { rows: [row] }, terms, figures, warnings: [] };
  },
};

export function* test({ stat, modifier, tags, asked }: TestStep, { subject }: Scope): Rule<TestResult> {
  const name = t("card.test", { stat: label(stat) });
  const faces = asked ? yield* askToRoll(subject, name, 1, 100) : (yield* dice(1, 100)).faces;
  const own = yield* read("terms", subject, (actor: Character) => testTerms(actor, stat, tags));
  const terms = [...own, { label: label("modifier"), value: modifier }];
  const result = judge(faces[0] ?? 100, sumOf(terms));
  yield* show(rollLine(name, terms, result));
  return { passed: result.success, degrees: Math.floor(result.margin / 10) };
}
