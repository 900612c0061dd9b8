import { applying, asTerms, effectModifiers, sumOf, type Term } from "../core/modifiers.ts";
import { memoise, oddsOf, summarise } from "../core/odds.ts";
import { refuse } from "../core/refusal.ts";
import { dice, read, show, type Pool, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { label, t, type Text } from "../core/text.ts";
import { askToRoll } from "../core/verbs/flow.ts";
import type { TestResult, TestStep } from "../core/verbs/harm.ts";
import { characteristicTerms, isCharacteristic } from "./characteristics.ts";
import type { Unit } from "./profile.ts";

/** Dice that must come to no more than the sum of the terms. All sixes always fail. */
export interface UnderTest {
  label: Text;
  terms: Term[];
  /** How many dice; two unless given. */
  count?: number;
  main?: boolean;
}

export interface UnderResult extends TestResult {
  total: number;
  target: number;
}

/** Shows and decides a test whose dice have been rolled. */
export function* judge(test: UnderTest, { total, faces }: Pool, notes: Text[] = []): Rule<UnderResult> {
  const { terms, count = 2, main = false } = test;
  const target = sumOf(terms);
  const passed = total <= target && total < 6 * count;
  yield* show({
    ...{ kind: "roll", label: test.label, faces, terms, total, main },
    target: { label: t("wargame.atMost"), value: target },
    success: passed,
    notes: [t(passed ? "wargame.passed" : "wargame.failed"), ...notes],
  });
  return { passed, degrees: Math.max(0, passed ? target - total : total - target), total, target };
}

export function* rollUnder(test: UnderTest): Rule<UnderResult> {
  return yield* judge(test, yield* dice(test.count ?? 2, 6));
}

export const chanceUnder = memoise(
  (target: number): number =>
    oddsOf(() => rollUnder({ label: "", terms: [{ label: "", value: target }] }), { pass: ({ passed }) => passed })
      .pass,
);

export interface PsychicResult extends UnderResult {
  /** A natural 2 or 12. */
  perils: boolean;
}

/** 2D6 at or under the sum of the terms, shown as the card's main roll. */
export function* psychicTest(terms: Term[], name: Text = t("wargame.psychicTest")): Rule<PsychicResult> {
  const pool = yield* dice(2, 6);
  const perils = pool.total === 2 || pool.total === 12;
  const notes = perils ? [t("wargame.perils")] : [];
  return { ...(yield* judge({ label: name, terms, main: true }, pool, notes)), perils };
}

export const psychicOdds = memoise((target: number): { success: number; perils: number } =>
  oddsOf(() => psychicTest([{ label: "", value: target }]), {
    success: ({ passed }) => passed,
    perils: ({ perils }) => perils,
  }),
);

/** Six-sided dice that the actor's player rolls with a button, or with no actor, dice rolled at once. */
export function* diceFor(actor: string | null, count: number, prompt: Text): Rule<Pool> {
  return actor === null ? yield* dice(count, 6) : summarise(yield* askToRoll(actor, prompt, count, 6));
}

/** For `Rules.test`: Leadership on two dice, any other characteristic on one. */
export function* unitTest({ stat, modifier, tags, asked }: TestStep, { subject }: Scope): Rule<UnderResult> {
  if (!isCharacteristic(stat)) refuse("invalid.choice", { value: stat });
  const terms = yield* read<Unit, Term[]>("terms", subject, (actor) => [
    ...characteristicTerms(actor, stat),
    ...asTerms([...applying(effectModifiers(actor), ...tags), { label: label("modifier"), value: modifier }]),
  ]);
  const test = { label: t("card.test", { stat: label(stat) }), terms, count: stat === "leadership" ? 2 : 1 };
  const prompt = t("wargame.takeTest", { test: test.label, count: test.count, target: sumOf(terms) });
  return yield* judge(test, yield* diceFor(asked ? subject : null, test.count, prompt));
}
