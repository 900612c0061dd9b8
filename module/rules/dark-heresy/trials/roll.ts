import { useEffects } from "../../core/lasting.ts";
import { memoise, oddsOf } from "../../core/odds.ts";
import { branch, dice, read, report, show, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { label, signed, t, type Text } from "../../core/text.ts";
import { askToRoll } from "../../core/verbs/flow.ts";
import type { TestResult, TestStep } from "../../core/verbs/harm.ts";
import { buysDegree } from "../fate/degree.ts";
import type { Character } from "../shapes.ts";
import { rerolls } from "./rerolls.ts";
import { targetOf, testName, type Target, type Tested, type Trial } from "./target.ts";

export interface Rolled extends TestResult {
  roll: number;
}

export interface Manner {
  /** The d100, if whoever was asked has rolled it already. */
  roll?: number | undefined;
  /** It is what the card is about. */
  main?: boolean;
  /** What the card calls it, if not by its statistic. */
  title?: Text;
  /** Whether nothing hangs on failing with this roll, so that the offer of a reroll can stay open. */
  harmless?(roll: number): boolean;
  /** What follows a failure is shown at once, and a reroll is on offer until that is applied. */
  provisional?: boolean;
  /** Whether Fate is offered for one more degree on a pass. By default it is for the card's main test. */
  degreesCount?: boolean | undefined;
  /** A reroll of the test's own, which is tried before any other. Gives whether it is taken. */
  retry?(): Rule<boolean>;
}

export const HARMLESS: Manner = { harmless: () => true };

export const D100 = { count: 1, sides: 100 };

export function* rollUnder(target: number, given?: number): Rule<Rolled> {
  const roll = given ?? (yield* dice(D100.count, D100.sides)).total;
  return { roll, passed: roll <= target, degrees: Math.floor(Math.abs(target - roll) / 10) };
}

export const chanceOf = memoise(
  (target: number): number => oddsOf(() => rollUnder(target), { success: ({ passed }) => passed }).success,
);

function* attempt({ name, terms, value }: Target, { roll: given, main = false, title }: Manner): Rule<Rolled> {
  const result = yield* rollUnder(value, given);
  const { roll, passed, degrees } = result;
  const verdict = t(passed ? "dh.test.passed" : "dh.test.failed");
  yield* show({
    kind: "roll",
    label: title ?? t("card.test", { stat: name }),
    faces: [roll],
    total: roll,
    terms: main || terms.length > 1 ? terms : [],
    main,
    target: { label: label("target"), value },
    success: passed,
    notes: degrees ? [verdict, t("dh.test.degrees", { count: degrees })] : [verdict],
  });
  if (main) yield* report({ ...result, target: value, success: passed });
  return result;
}

/** The statistics that grant a reroll of this test at no cost. */
const freeRerolls = ({ stat, tags }: Trial): string[] => [
  ...(stat === "willpower" && tags.includes("mindPowers") ? ["mindReroll"] : []),
  ...tags.map((tag) => `${tag}Reroll`),
];

function* withReroll(trial: Trial, target: Target, scope: Scope, manner: Manner): Rule<Rolled> {
  const { subject } = scope;
  const first = yield* attempt(target, manner);
  yield* branch(useEffects(subject, target.effects, scope), manner.roll ? { consentOf: subject } : {});
  if (first.passed) return first;
  const optional = manner.harmless?.(first.roll) ?? false;
  const offer = { free: freeRerolls(trial), fate: true, optional, provisional: manner.provisional };
  const again = (manner.retry && (yield* manner.retry())) || (yield* rerolls(offer, scope));
  return again ? yield* attempt(target, { ...manner, roll: undefined }) : first;
}

/** The subject takes a test, with its one reroll if it fails, and the offer of one more degree if it passes. */
export function* takeTest(trial: Trial, scope: Scope, manner: Manner = {}): Rule<Rolled> {
  const { main = false, degreesCount = main } = manner;
  const target = yield* read("target", scope.subject, (actor: Character) => targetOf(actor, trial));
  const result = yield* withReroll(trial, target, scope, manner);
  if (!result.passed || !degreesCount || !(yield* buysDegree({ ...result, target: target.value }, scope)))
    return result;
  const degrees = result.degrees + 1;
  if (main) yield* report({ degrees });
  return { ...result, degrees };
}

export function* test(step: TestStep & Tested, scope: Scope): Rule<TestResult> {
  const { modifier, tags, asked, degreesCount, ...what } = step;
  const name = t("card.test", { stat: testName(what.stat) });
  const title = tags.length ? t("dh.test.about", { name, tags: tags.map(label) }) : name;
  const prompt = modifier ? t("dh.test.modified", { name: title, modifier: signed(modifier) }) : title;
  const [roll] = asked ? yield* askToRoll(scope.subject, prompt, D100.count, D100.sides) : [];
  const resisting = scope.psychic && scope.subject !== scope.caster ? ["resistPsychic"] : [];
  const trial = { ...what, terms: [{ label: label("modifier"), value: modifier }], tags: [...tags, ...resisting] };
  const { passed, degrees } = yield* takeTest(trial, scope, { roll, title, degreesCount });
  return { passed, degrees };
}
