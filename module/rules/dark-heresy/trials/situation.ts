import { field, type Data } from "../../core/shape.ts";
import { fold } from "../../core/spelling.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Prompt } from "../../core/views.ts";
import { choiceOf, type Character } from "../shapes.ts";
import { modifiersOf } from "../statistics.ts";
import { CIRCUMSTANCES, terms } from "../terms.ts";
import { chanceOf } from "./roll.ts";
import { isKnownTo, targetOf, type Tested, type Trial } from "./target.ts";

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

/** The options of any test that a user asks for. */
export const situation = {
  grade: choiceOf(DIFFICULTIES, "challengingTest"),
  modifier: field.number(0, -1000, 1000),
  circumstance: field.text(),
};
export type Situation = Data<typeof situation>;

export const trialOf = (what: Tested, { grade, modifier, circumstance }: Situation): Trial => ({
  ...what,
  terms: [
    { label: label(grade), value: DIFFICULTIES[grade] },
    { label: label("modifier"), value: modifier },
  ],
  tags: circumstance ? [circumstance] : [],
});

/** A modifier to something that the ruleset does not know, as Peer's is to a group, counts when the user picks it. */
function ownCircumstances(actor: Character): string[] {
  const known = new Set(terms.stats.map(fold));
  const stats = modifiersOf(actor).map(({ stat }) => stat);
  return stats.filter((stat) => !known.has(fold(stat)) && !isKnownTo(actor, stat));
}

export function circumstancesFor(actors: Character[]): { value: string; label: Text }[] {
  const names = new Set([...actors.flatMap(ownCircumstances), ...CIRCUMSTANCES]);
  return [
    { value: "", label: t("dh.test.noCircumstance") },
    ...[...names].map((name) => ({ value: name, label: label(name) })),
  ];
}

/** A dialog that sets the chances at each difficulty side by side. */
export function difficultyPrompt(actor: Character, chosen: Situation, at: (grade: Difficulty) => Trial): Prompt {
  const rows = GRADES.map((grade) => ({
    value: grade,
    label: label(grade),
    odds: { success: chanceOf(targetOf(actor, at(grade)).value) },
    selected: grade === chosen.grade,
  }));
  const target = targetOf(actor, at(chosen.grade));
  return {
    fields: ["modifier", "circumstance"],
    choices: { circumstance: circumstancesFor([actor]) },
    chart: { option: "grade", rows },
    terms: target.terms,
    figures: [{ label: label("target"), value: target.value }],
    warnings: [],
  };
}
