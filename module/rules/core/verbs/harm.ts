import type { CommonSystem } from "../actor.ts";
import { branch, change, read, say, within, type ChangeText, type Rule } from "../rule.ts";
import { amountOf, enact, verb, withVariables, type Scope, type Verb } from "../scope.ts";
import { field, type Data } from "../shape.ts";
import { label, signed, t } from "../text.ts";

const blow = {
  type: field.term("damageTypes"),
  ignoresArmour: field.flag(),
  ignoresToughness: field.flag(),
};

export interface Blow extends Data<typeof blow> {
  amount: number;
  penetration: number;
}

/** The subject takes the test. */
export interface TestStep {
  stat: string;
  modifier: number;
  /** Further statistics whose modifiers count, such as `fear`. */
  tags: string[];
  /** False when the card's own actor is testing as part of its action, which needs no button. */
  asked: boolean;
  /** What follows depends on how well it is passed. */
  degreesCount?: boolean;
}

export interface TestResult {
  passed: boolean;
  /** Of success or of failure; never negative. */
  degrees: number;
  /** It was passed without a roll, so no opponent can do better. */
  unbeatable?: boolean;
}

export const counter = verb({
  fields: { counter: field.term("counters", { required: true }), amount: field.formula("1") },
  *run(step, scope) {
    yield* scope.rules.adjust(step.counter, yield* amountOf(step.amount, scope, label(step.counter)), scope);
  },
});

const damageFields = { amount: field.formula("1"), ...blow, penetration: field.formula() };

export function* blowOf(step: Data<typeof damageFields>, scope: Scope): Rule<Blow> {
  const { type, ignoresArmour, ignoresToughness } = step;
  const amount = Math.max(0, yield* amountOf(step.amount, scope, label("damage")));
  const penetration = yield* amountOf(step.penetration, scope);
  return { amount, penetration, type, ignoresArmour, ignoresToughness };
}

export const damage = verb({
  fields: damageFields,
  *run(step, scope) {
    yield* scope.rules.damage(yield* blowOf(step, scope), scope);
  },
});

export const heal = verb({
  fields: { amount: field.formula("1") },
  *run(step, scope) {
    // It is a branch of its own, so that a card from before this was read can go on without it.
    const reading = read("alive", scope.subject, ({ uuid }, view) => view.alive(uuid));
    const alive = yield* branch(reading, { key: "alive" });
    if (alive.done && !alive.value) return yield* say(t("card.pastHealing"));
    yield* scope.rules.heal(Math.max(0, yield* amountOf(step.amount, scope, label("heal"))), scope);
  },
});

const stat = field.term("tests", { open: true, required: true });

/** The subject's test if it has one to take. `@degrees` is its degrees in the branch that follows. */
export const test = verb({
  fields: {
    stat,
    modifier: field.formula(),
    by: field.choice("subject", "caster"),
    tags: field.list(field.term("stats", { open: true })),
    pass: field.consequences(),
    fail: field.consequences(),
  },
  *run(step, scope) {
    const modifier = yield* amountOf(step.modifier, scope);
    const asked = step.by === "subject" || scope.running !== null;
    const tester = { ...scope, subject: scope[step.by] };
    const degreesCount = JSON.stringify(step.pass).includes("@degrees");
    const trial = { stat: step.stat, modifier, tags: step.tags, asked, degreesCount };
    const { passed, degrees } = yield* scope.rules.test(trial, tester);
    yield* enact(passed ? step.pass : step.fail, withVariables(scope, { degrees }));
  },
});

const contested = {
  casterStat: stat,
  casterModifier: field.formula(),
  stat,
  modifier: field.formula(),
  tags: field.list(field.term("stats", { open: true })),
  win: field.consequences(),
  lose: field.consequences(),
};

/** Whether the caster wins when both have passed by as many degrees. */
export type TieBreak = (step: Data<typeof contested>, scope: Scope) => Rule<boolean>;

/** The caster wins by passing with more degrees than the subject. `@degrees` is the lead. */
export const opposedWith = (winsTie?: TieBreak): Verb<typeof contested> =>
  verb({
    fields: contested,
    *run(step, scope) {
      const { rules, caster } = scope;
      const attack = { stat: step.casterStat, modifier: yield* amountOf(step.casterModifier, scope), tags: [] };
      const attacking = rules.test(
        { ...attack, asked: scope.running !== null, degreesCount: true },
        { ...scope, subject: caster },
      );
      const ours = yield* within(attacking, { heading: { actor: caster } });
      const defence = {
        stat: step.stat,
        modifier: yield* amountOf(step.modifier, scope),
        tags: step.tags,
        degreesCount: true,
        asked: true,
      };
      const theirs = ours.passed ? yield* rules.test(defence, scope) : ours;
      const beatable = ours.passed && !theirs.unbeatable;
      const lead = theirs.passed ? ours.degrees - theirs.degrees : 1;
      const won = beatable && (lead === 0 && winsTie ? yield* winsTie(step, scope) : lead > 0);
      yield* say(t(won ? "card.opposedWon" : "card.opposedLost"));
      const degrees = won ? ours.degrees - (theirs.passed ? theirs.degrees : 0) : 0;
      yield* enact(won ? step.win : step.lose, withVariables(scope, { degrees }));
    },
  });

export const opposed = opposedWith();

type Counters = Record<string, number | { value: number; max: number }>;

/** Says how far a counter really moved, which at one of its limits is less than was asked. */
export const counterText =
  <S>(name: string, valueOf: (system: S) => number): ChangeText<S> =>
  (before, after) =>
    t("change.counter", { counter: label(name), amount: signed(valueOf(after) - valueOf(before)) });

/** For `Rules.adjust`: moves a plain number, or the value of a `{ value, max }` group, and stops at its limits. */
export function* adjustField(name: string, amount: number, { subject }: Scope): Rule {
  if (!amount) return;
  const text = counterText<CommonSystem>(name, (system) => {
    const held = (system as unknown as Counters)[name] ?? 0;
    return typeof held === "number" ? held : held.value;
  });
  yield* change(subject, text, (draft, view) => {
    const system = draft.system as unknown as Counters;
    const held = system[name] ?? 0;
    if (typeof held === "number") system[name] = Math.max(0, held + amount);
    else held.value = Math.max(0, Math.min(held.value + amount, Math.max(view.maximum(subject, name), held.value)));
  });
}
