import { attemptsIn } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { label, t, type Phrase } from "../../core/text.ts";
import { checkAble } from "../conditions.ts";
import { variablesOf } from "../statistics.ts";
import { planOf, type ManifestCall } from "./plan.ts";
import { MOST_SUSTAINED, targetsOf } from "./psyker.ts";
import { baseRange, canStretch } from "./range.ts";

/** One message for each target that is too far away. */
export function outOfRange({ actor, item, stage, targets }: ManifestCall): Phrase[] {
  const range = baseRange(item.system, variablesOf(actor));
  return targetsOf(item.system, actor.uuid, targets).flatMap((target) => {
    const distance = stage.distance(actor.uuid, target);
    if (range === null || distance === null || stage.inRange(actor.uuid, target, range)) return [];
    const name = stage.world.hidden(target) ? label("target") : stage.nameOf(target);
    const key = canStretch(item.system) ? "dh.refusal.outOfRangeStretch" : "dh.refusal.outOfRange";
    return t(key, { name, distance: Math.ceil(distance), range });
  });
}

export function checkManifest(call: ManifestCall): void {
  const { actor } = call;
  const { round, uses, overLimit, stretch } = planOf(call);
  checkAble(actor);
  if (actor.statuses.includes("seared")) refuse("dh.refusal.seared");
  if (round && uses.includes("power") && attemptsIn(actor, "power", round)) refuse("dh.refusal.oncePerRound");
  if (round && uses.includes("focus") && attemptsIn(actor, "attack", round)) refuse("dh.refusal.attacked");
  if (overLimit) refuse("dh.refusal.fifthPower", { limit: MOST_SUSTAINED });
  const [far] = stretch ? [] : outOfRange(call);
  if (far) refuse(far.key, far.args);
}
