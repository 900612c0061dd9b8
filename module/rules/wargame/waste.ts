import { aimedSteps, isAimed, misaimed, subjectsOf, type Targeting } from "../core/targeting.ts";
import { Refusal } from "../core/refusal.ts";
import { stepsIn } from "../core/rehearsal.ts";
import type { Consequence } from "../core/shape.ts";
import { t, type Phrase } from "../core/text.ts";
import { hasTrait } from "../core/verbs/subjects.ts";
import { mended, type Body } from "./casualties.ts";

/** A casting, as far as it can be judged before any die is rolled. */
export interface Attempt extends Targeting {
  /** Why one of the ruleset's own steps would come to nothing. */
  objection?: (step: Consequence) => Phrase | undefined;
}

/** Why every one of these steps would leave the subject as it is, if that is certain. */
function futility(steps: Consequence[], subject: string, attempt: Attempt): Phrase | undefined {
  const { name, view } = attempt;
  const reasons = steps.map((step) => {
    const [then, otherwise] = [stepsIn(step.then), stepsIn(step.otherwise)];
    if (step.do === "heal") {
      const { system } = view.actor<Body>(subject);
      return system.wounds.value < mended(system) ? undefined : t("wargame.waste.unhurt", { name });
    }
    if (step.do !== "when") return attempt.objection?.(step);
    const lacks = typeof step.trait === "string" && step.trait !== "" && !hasTrait(subject, step.trait, attempt, view);
    const possible = lacks ? otherwise : [...then, ...(step.amount ? otherwise : [])];
    return possible.length ? futility(possible, subject, attempt) : t("wargame.waste.immune", { name });
  });
  return reasons.includes(undefined) ? undefined : reasons[0];
}

function wasteIn(step: Consequence, attempt: Attempt): Phrase | undefined {
  const futile = (aimed: Consequence): Phrase | undefined =>
    subjectsOf(aimed, attempt)
      .map((uuid) => futility(stepsIn(aimed.then), uuid, attempt))
      .find(Boolean);
  const objection = isAimed(step, attempt) || step.do === "when" ? undefined : attempt.objection?.(step);
  const reasons = aimedSteps([step], attempt).map((aimed) => misaimed(aimed, attempt) ?? futile(aimed));
  return objection ?? reasons.find(Boolean);
}

/** A wargame's points are few, so it refuses a power that would be paid for and wasted, where other rulesets only warn. */
export function checkWaste(attempt: Attempt): void {
  const reason = attempt.consequences.map((step) => wasteIn(step, attempt)).find(Boolean);
  if (reason) throw new Refusal(reason);
}
