import type { Effect } from "../../core/effects.ts";
import { endEffects } from "../../core/lasting.ts";
import { ask, branch, change, read, say, type Rule } from "../../core/rule.ts";
import { enact, type Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { bonusOf, statOf } from "../statistics.ts";
import { treatmentAction } from "./aid.ts";
import { healingStateOf, stateOf } from "./health.ts";

/** This many degrees of failure do harm. */
const BOTCHED = 3;
const HURT = { do: "damage", amount: "1", ignoresArmour: true, ignoresToughness: true };
const AT_DEATHS_DOOR = {
  do: "test",
  stat: "toughness",
  fail: [{ do: "die" }],
};

function* mend({ caster, subject }: Scope): Rule<number> {
  const { light, grave } = yield* read("skill", caster, (medic: Character) => ({
    light: statOf(medic, "lightFirstAid", bonusOf(medic, "intelligence")),
    grave: statOf(medic, "graveFirstAid", 1),
  }));
  return Math.max(0, (yield* read("state", subject, healingStateOf)) === "lightlyWounded" ? light : grave);
}

function* botch(scope: Scope): Rule {
  yield* say(t("dh.aid.botched"), "bad");
  const wounds = yield* read("wounds", scope.subject, ({ system }: Character) => system.wounds.value);
  yield* enact([wounds ? HURT : AT_DEATHS_DOOR], scope);
}

export const firstAid = treatmentAction({
  icon: "first-aid-kit",
  tag: "firstAid",
  pointless(patient) {
    if (stateOf(patient) === "unhurt") return t("dh.aid.unhurt");
    return patient.system.treated ? t("dh.aid.alreadyTreated") : null;
  },
  *outcome({ passed, degrees }, scope) {
    if (passed) yield* scope.rules.heal(yield* mend(scope), scope);
    else if (degrees >= BOTCHED) yield* branch(botch(scope));
    // It comes last, so that the harm of a botch does not count as a new injury.
    yield* change<CharacterData>(scope.subject, t("dh.aid.treated"), ({ system }) => void (system.treated = true));
  },
});

export const staunch = treatmentAction({
  icon: "bandage-roll",
  tag: "staunch",
  pointless: ({ statuses }) => (statuses.includes("bloodLoss") ? null : t("dh.aid.notBleeding")),
  *outcome({ passed }, scope) {
    if (passed) yield* endEffects(scope, ({ statuses }) => statuses.includes("bloodLoss"));
    else yield* say(t("dh.aid.stillBleeding"), "bad");
  },
});

const isInjury = ({ statuses }: Effect): boolean => statuses.includes("injured");

/** The patient's owner chooses, because the medic may not be entitled to see the list. */
function* chooseInjury({ subject }: Scope): Rule<string> {
  const choices = yield* read("injuries", subject, ({ effects }) =>
    effects.filter(isInjury).map(({ id, name }) => ({ id, label: name })),
  );
  const fallback = choices[0]?.id ?? "";
  if (choices.length < 2) return fallback;
  return (yield* ask({ actor: subject, prompt: t("dh.aid.whichInjury"), choices, fallback })).choice;
}

/** Ends one of the effects that a critical hit has left until it is treated. */
export const treatInjury = treatmentAction({
  icon: "arm-sling",
  tag: "treatInjury",
  pointless: ({ effects }) => (effects.some(isInjury) ? null : t("dh.aid.noInjury")),
  *outcome({ passed }, scope) {
    if (!passed) return yield* say(t("dh.aid.stillInjured"), "bad");
    const chosen = yield* chooseInjury(scope);
    yield* endEffects(scope, ({ id }) => id === chosen);
  },
});
