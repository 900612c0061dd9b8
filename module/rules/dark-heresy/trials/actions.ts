import { action } from "../../core/action.ts";
import { refuse } from "../../core/refusal.ts";
import { read } from "../../core/rule.ts";
import { enact, withVariables } from "../../core/scope.ts";
import { field, type Data } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import type { Prompt } from "../../core/views.ts";
import { choiceOf, type Character, type CharacterData, type Skill } from "../shapes.ts";
import { fearRatingOf } from "../statistics.ts";
import { CIRCUMSTANCES } from "../terms.ts";
import { chanceOf, HARMLESS, takeTest } from "./roll.ts";
import { targetOf, type Target, type Tested, type Trial } from "./target.ts";

const DIFFICULTIES = {
  easyTest: 30,
  routineTest: 20,
  ordinaryTest: 10,
  challengingTest: 0,
  difficultTest: -10,
  hardTest: -20,
  veryHardTest: -30,
};
type Difficulty = keyof typeof DIFFICULTIES;
const GRADES = Object.keys(DIFFICULTIES) as Difficulty[];

const situation = {
  grade: choiceOf(DIFFICULTIES, "challengingTest"),
  modifier: field.number(0, -1000, 1000),
  circumstance: field.text(),
};
type Situation = Data<typeof situation>;

const trialOf = (what: Tested, { grade, modifier, circumstance }: Situation): Trial => ({
  ...what,
  terms: [
    { label: label(grade), value: DIFFICULTIES[grade] },
    { label: label("modifier"), value: modifier },
  ],
  tags: circumstance ? [circumstance] : [],
});

function planFor(actor: Character, what: Tested, options: Situation): { trial: Trial; target: number } {
  const trial = trialOf(what, options);
  return { trial, target: targetOf(actor, trial).value };
}

function promptFor(actor: Character, what: Tested, options: Situation): Prompt {
  const at = (grade: Difficulty): Target => targetOf(actor, trialOf(what, { ...options, grade }));
  const rows = GRADES.map((grade) => ({
    value: grade,
    label: label(grade),
    odds: { success: chanceOf(at(grade).value) },
    selected: grade === options.grade,
  }));
  const { terms, value } = at(options.grade);
  const circumstances = CIRCUMSTANCES.map((name) => ({ value: name, label: label(name) }));
  return {
    fields: ["modifier", "circumstance"],
    choices: { circumstance: [{ value: "", label: t("dh.test.noCircumstance") }, ...circumstances] },
    chart: { option: "grade", rows },
    terms,
    figures: [{ label: label("target"), value }],
    warnings: [],
  };
}

export const testAction = action<CharacterData>()({
  options: { stat: field.term("tests", { open: true, required: true }), ...situation },
  title: ({ options }) => t("card.test", { stat: label(options.stat) }),
  plan: ({ actor, options }) => planFor(actor, { stat: options.stat }, options),
  odds: ({ target }) => ({ success: chanceOf(target) }),
  prompt: ({ actor, options }) => promptFor(actor, { stat: options.stat }, options),
  *run({ trial }, scope) {
    yield* takeTest(trial, scope, { ...HARMLESS, main: true });
  },
});

export const skillAction = action<CharacterData, Skill>()({
  options: situation,
  item: "dhSkill",
  plan: ({ actor, item, options }) => planFor(actor, { stat: item.name, skill: item.id }, options),
  odds: ({ target }) => ({ success: chanceOf(target) }),
  prompt: ({ actor, item, options }) => promptFor(actor, { stat: item.name, skill: item.id }, options),
  *run({ trial }, scope, source) {
    const { passed, degrees } = yield* takeTest(trial, scope, { ...HARMLESS, main: true });
    if (passed) yield* enact(source().system.pass, withVariables(scope, { degrees }));
  },
});

/** A frightening creature makes its targets test, or with no targets all its enemies. */
export const frightenAction = action<CharacterData>()({
  options: {},
  icon: "terror",
  plan: ({ actor }) => fearRatingOf(actor) || refuse("dh.refusal.notFrightening", { name: actor.name }),
  *run(_, scope) {
    const then = [{ do: "frighten", fearRating: String(yield* read("fearRating", scope.caster, fearRatingOf)) }];
    yield* enact([scope.targets.length ? { do: "targets", then } : { do: "area", who: "enemies", then }], scope);
  },
});
