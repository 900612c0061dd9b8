import { action } from "../../core/action.ts";
import { itemsOf } from "../../core/actor.ts";
import { forEachMember, partyOf } from "../../core/party.ts";
import { refuse } from "../../core/refusal.ts";
import { reportEach, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { askToRoll } from "../../core/verbs/flow.ts";
import type { TestResult } from "../../core/verbs/harm.ts";
import type { Figure } from "../../core/views.ts";
import { membersOf } from "../party.ts";
import type { Character } from "../shapes.ts";
import { demand } from "./demanded.ts";
import { D100, HARMLESS, takeTest } from "./roll.ts";
import { circumstancesFor, situation, trialOf } from "./situation.ts";
import { knownTest, TESTS } from "./skills.ts";
import { isKnownTo, targetOf, testName, type Trial } from "./target.ts";

/** The ruleset's own tests, and then the specialities and the made-up skills that anyone has. */
function testsFor(members: Character[]): { value: string; label: Text }[] {
  const learnt = members.flatMap((member) => itemsOf(member, "dhSkill").map(({ name }) => knownTest(name) ?? name));
  return [...new Set([...TESTS, ...learnt.sort()])].map((value) => ({ value, label: testName(value) }));
}

function* rollFor(trial: Trial, scope: Scope): Rule<TestResult> {
  const prompt = t("card.test", { stat: testName(trial.stat) });
  const [roll] = yield* askToRoll(scope.subject, prompt, D100.count, D100.sides);
  return yield* takeTest(trial, scope, { ...HARMLESS, roll });
}

/** The GM asks several characters for one test, and each owner rolls. */
export const partyTest = action()({
  options: { stat: { ...field.term("tests", { open: true, required: true }), initial: "awareness" }, ...situation },
  gm: true,
  icon: "team-idea",
  title: ({ options }) => t("card.test", { stat: testName(options.stat) }),
  plan(call) {
    const { stat } = call.options;
    if (!membersOf(call).some((member) => isKnownTo(member, stat))) refuse("dh.refusal.noPartySkill", { skill: stat });
    return { members: partyOf(call), trial: trialOf({ stat }, call.options) };
  },
  prompt(call) {
    const members = membersOf(call);
    const trial = trialOf({ stat: call.options.stat }, call.options);
    const figureOf = (member: Character): Figure => {
      const { value, unusable } = targetOf(member, trial);
      return { label: call.view.nameOf(member.uuid), value: unusable ? label("untrained") : value };
    };
    return {
      fields: ["stat", "grade", "modifier", "circumstance"],
      choices: { stat: testsFor(members), circumstance: circumstancesFor(members) },
      terms: [],
      figures: members.map(figureOf),
      warnings: [],
      confirm: t("dh.skills.ask"),
    };
  },
  run: ({ members, trial }, scope) =>
    forEachMember(members, scope, function* (own) {
      const { passed, degrees } = yield* demand(trial.stat, own, (what) => rollFor({ ...trial, ...what }, own));
      yield* reportEach("tests", { actor: own.subject, passed, degrees });
    }),
});
