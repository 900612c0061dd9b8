import { action, type Call } from "../../core/action.ts";
import { refuse } from "../../core/refusal.ts";
import { enact, withVariables } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import type { Trait } from "../shapes-traits.ts";
import type { CharacterData } from "../shapes.ts";
import { chanceOf, takeTest } from "../trials/roll.ts";
import { targetOf, type Trial } from "../trials/target.ts";

type Severity = Trait["severity"];

/** The Insanity at which a disorder of each severity comes. */
export const DISORDER_MARKS: Record<Severity, number> = { minorDisorder: 40, severeDisorder: 60, acuteDisorder: 80 };

const TO_RESIST: Record<Severity, number> = { minorDisorder: 10, severeDisorder: 0, acuteDisorder: -10 };

export const severityAt = (insanity: number): Severity =>
  (Object.keys(DISORDER_MARKS) as Severity[]).findLast((name) => insanity >= DISORDER_MARKS[name]) ?? "minorDisorder";

function trialOf({ item, options }: Call<CharacterData, Trait, { modifier: number }>): Trial {
  const { category, severity } = item.system;
  if (category !== "disorder") refuse("dh.refusal.notADisorder", { name: item.name });
  const terms = [
    { label: label(severity), value: TO_RESIST[severity] },
    { label: label("modifier"), value: options.modifier },
  ];
  return { stat: "willpower", terms, tags: ["disorder"] };
}

export const resistDisorder = action<CharacterData, Trait>()({
  options: { modifier: field.number(0, -1000, 1000) },
  item: "dhTrait",
  title: ({ item }) => t("dh.mind.resisting", { name: item.name }),
  plan: (call) => ({ trial: trialOf(call), target: targetOf(call.actor, trialOf(call)).value }),
  odds: ({ target }) => ({ success: chanceOf(target) }),
  prompt(call) {
    const { terms, value } = targetOf(call.actor, trialOf(call));
    return { fields: ["modifier"], terms, figures: [{ label: label("target"), value }], warnings: [] };
  },
  *run({ trial }, scope, source) {
    const { passed, degrees } = yield* takeTest(trial, scope, { main: true, degreesCount: false });
    if (!passed) yield* enact(source().system.whenUnresisted, withVariables(scope, { degrees }));
  },
});
