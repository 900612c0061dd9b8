import { beginEffect } from "../../core/lasting.ts";
import { ANYONE } from "../../core/rehearsal.ts";
import { read, type Rule } from "../../core/rule.ts";
import { verb, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { durationFields, durationOf } from "../../core/verbs/lasting.ts";
import { noteFire } from "../manoeuvres/pinning.ts";
import { hit, type Character } from "../shapes.ts";
import { chanceOf, HARMLESS, takeTest } from "../trials/roll.ts";
import { targetOf, type Trial } from "../trials/target.ts";
import { receive } from "./hits.ts";
import { locationOf } from "./locations.ts";
import { exposureOf } from "./situation.ts";

const tested = (initial: string): ReturnType<typeof field.term> => ({
  ...field.term("tests", { open: true, required: true }),
  initial,
});

function* shotAt({ subject }: Scope, stat: string): Rule<Trial> {
  const terms =
    subject === ANYONE ? [] : yield* read("exposure", subject, (target: Character) => exposureOf(target, false));
  return { stat, terms, tags: ["rangedAttacks"] };
}

const targetFor = (trial: Trial, { caster }: Scope): Rule<number> =>
  read("toHit", caster, (actor: Character) => targetOf(actor, trial).value);

/** The caster rolls to hit the subject from afar, and the hit follows the rules of any other attack. */
export const shoot = verb({
  fields: { casterStat: tested("willpower"), ...hit },
  *toHit(step, scope) {
    const trial = yield* shotAt(scope, step.casterStat);
    return chanceOf(yield* targetFor(trial, scope));
  },
  *run(step, scope) {
    const trial = yield* shotAt(scope, step.casterStat);
    const manner = { ...HARMLESS, title: t("dh.hit.roll", { stat: label(step.casterStat) }) };
    const { passed, roll } = yield* takeTest(trial, { ...scope, subject: scope.caster }, manner);
    yield* noteFire([scope.subject], scope);
    if (!passed) return;
    const certain = Number(scope.subject === scope.caster);
    const target = yield* targetFor(trial, scope);
    yield* receive({ hit: step, count: 1, location: locationOf(roll), melee: false, certain, target }, scope);
  },
});

/** Gives the subject a melee weapon for a time, which their sheet lists with the others. */
export const conjure = verb({
  fields: { name: field.text(), stat: tested("weaponSkill"), ...hit, ...durationFields },
  *run(step, scope) {
    const weapon = Object.fromEntries(Object.entries(step).filter(([key]) => key === "stat" || key in hit));
    const name = step.name || scope.origin.name;
    const duration = yield* durationOf(step, scope);
    const text = t("change.effect", { what: [t("dh.weapon.conjured", { name })], duration: duration.text });
    yield* beginEffect(scope, text, ({ clock }) => ({
      name,
      ...duration.timing(clock),
      data: { weapon },
    }));
  },
});
