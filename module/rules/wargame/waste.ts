import type { Call } from "../core/action.ts";
import { Refusal } from "../core/refusal.ts";
import type { Consequence } from "../core/shape.ts";
import { t, type Phrase } from "../core/text.ts";
import { hasTrait } from "../core/verbs/subjects.ts";
import { mended, type Body } from "./casualties.ts";

/** A casting, as far as it can be judged before any die is rolled. */
export interface Attempt extends Pick<Call, "actor" | "targets" | "point" | "view" | "rules"> {
  name: string;
  /** Why one of the ruleset's own steps would come to nothing. */
  objection?: (step: Consequence) => Phrase | undefined;
}

const stepsIn = (steps: unknown): Consequence[] => (steps ?? []) as Consequence[];

const aims = (step: Consequence): boolean =>
  step.do === "targets" ||
  step.do === "shareOut" ||
  (step.do === "area" && ["target", "point"].includes(String(step.around)));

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

function misaimed(step: Consequence, attempt: Attempt): Phrase | undefined {
  const { name, actor, view } = attempt;
  if (attempt.point) return undefined;
  const targets = attempt.targets.length || !step.orCaster ? attempt.targets : [actor.uuid];
  // With no token, the game is on a real table, and so is the target.
  if (!targets.length) return view.world.place(actor.uuid) && t("wargame.waste.nobody", { name });
  if (step.around === "target") return undefined;
  const count = Number(step.limit) || Infinity;
  if (targets.length > count) return t("wargame.waste.tooMany", { name, count });
  if (targets.some((uuid) => !view.alive(uuid))) return t("wargame.waste.dead", { name });
  return targets.map((uuid) => futility(stepsIn(step.then), uuid, attempt)).find(Boolean);
}

function wasteIn(step: Consequence, attempt: Attempt): Phrase | undefined {
  if (aims(step)) return misaimed(step, attempt);
  if (step.do === "when") return undefined;
  const inner = stepsIn(step.then).filter(aims);
  return attempt.objection?.(step) ?? inner.map((each) => misaimed(each, attempt)).find(Boolean);
}

/** Refuses a power that would be paid for and wasted. It reads the power's own steps, so a GM's are judged as ours are. */
export function checkWaste(consequences: Consequence[], attempt: Attempt): void {
  const reason = consequences.map((step) => wasteIn(step, attempt)).find(Boolean);
  if (reason) throw new Refusal(reason);
}
