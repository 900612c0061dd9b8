import { action, type Call } from "../../core/action.ts";
import { refuse } from "../../core/refusal.ts";
import { report, say, type Rule } from "../../core/rule.ts";
import { enact, withVariables, type Scope } from "../../core/scope.ts";
import { field, type Data } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import type { TestResult } from "../../core/verbs/harm.ts";
import type { Prompt } from "../../core/views.ts";
import type { CharacterData, Skill } from "../shapes.ts";
import { contest, readBonus } from "./opposed.ts";
import { chanceOf, HARMLESS, takeTest } from "./roll.ts";
import { difficultyPrompt, situation, trialOf } from "./situation.ts";
import { knownTest } from "./skills.ts";
import { checkUsable, isKnownTo, targetOf, testName, type Tested, type Trial } from "./target.ts";

const HELP = 10;
/** Nobody can help with a reaction, or against Fear or poison. */
const UNAIDED = ["dodge", "parry", "fear", "poison"];

const options = {
  ...situation,
  helpers: field.number(0, 0, 2),
  opposedBy: field.term("tests", { open: true }),
};
type Asked = Pick<Call<CharacterData, unknown, Data<typeof options>>, "actor" | "options" | "targets">;

/** A card of an earlier release has only the trial and its target. */
interface Plan {
  trial: Trial;
  target: number;
  assisted?: boolean;
  opposedBy?: string;
}

const unaidedPart = ({ stat }: Tested, circumstance: string): string | undefined =>
  UNAIDED.find((name) => name === knownTest(stat) || name === circumstance);

function assistedTrial(what: Tested, given: Asked["options"]): Trial {
  const trial = trialOf(what, given);
  const help = given.helpers ? [{ label: label("assistance"), value: HELP * given.helpers }] : [];
  return { ...trial, terms: [...trial.terms, ...help] };
}

function planFor({ actor, options: given, targets }: Asked, what: Tested): Plan {
  const { helpers, opposedBy, circumstance } = given;
  checkUsable(actor, what);
  const unaided = helpers ? unaidedPart(what, circumstance) : undefined;
  if (unaided) refuse("dh.refusal.unaided", { name: label(unaided) });
  if (opposedBy && !isKnownTo(actor, opposedBy)) refuse("dh.refusal.noSkill", { skill: opposedBy });
  if (opposedBy && (!targets.length || targets.includes(actor.uuid))) refuse("dh.refusal.noOpponent");
  const trial = assistedTrial(what, given);
  const target = targetOf(actor, trial).value;
  return { trial, target, ...(helpers > 0 && { assisted: true }), ...(opposedBy && { opposedBy }) };
}

function promptFor({ actor, options: given }: Asked, what: Tested): Prompt {
  const prompt = difficultyPrompt(actor, given, (grade) => assistedTrial(what, { ...given, grade }));
  return {
    ...prompt,
    fields: [...prompt.fields, ...(unaidedPart(what, "") ? [] : ["helpers"]), "opposedBy"],
    warnings: given.opposedBy ? [t("dh.skills.ownRollOnly")] : [],
  };
}

/** An opposed test passes only if it wins. Its roll is settled before anyone tests against it. */
function* attempt({ trial, assisted, opposedBy }: Plan, scope: Scope): Rule<TestResult> {
  const rolled = yield* takeTest(trial, scope, { ...(!opposedBy && HARMLESS), main: true });
  const helped = assisted === true && rolled.passed;
  const result = { passed: rolled.passed, degrees: rolled.degrees + Number(helped) };
  if (helped) {
    yield* say(t("dh.skills.assisted", { count: result.degrees }), "good");
    yield* report({ degrees: result.degrees });
  }
  if (!opposedBy) return result;
  const bonus = yield* readBonus(scope.caster, trial);
  const won = yield* contest({ ...trial, ...result, bonus }, opposedBy, scope);
  yield* report({ won });
  return { ...result, passed: won };
}

export const testAction = action<CharacterData>()({
  options: { stat: field.term("tests", { open: true, required: true }), ...options },
  title: (call) => t("card.test", { stat: testName(call.options.stat) }),
  plan: (call) => planFor(call, { stat: call.options.stat }),
  odds: ({ target }) => ({ success: chanceOf(target) }),
  prompt: (call) => promptFor(call, { stat: call.options.stat }),
  *run(plan, scope) {
    yield* attempt(plan, scope);
  },
});

export const skillAction = action<CharacterData, Skill>()({
  options,
  item: "dhSkill",
  plan: (call) => planFor(call, { stat: call.item.name, skill: call.item.id }),
  odds: ({ target }) => ({ success: chanceOf(target) }),
  prompt: (call) => promptFor(call, { stat: call.item.name, skill: call.item.id }),
  *run(plan, scope, source) {
    const { passed, degrees } = yield* attempt(plan, scope);
    if (passed) yield* enact(source().system.pass, withVariables(scope, { degrees }));
  },
});
