import { attemptsIn } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { t, type Phrase } from "../../core/text.ts";
import { checkAble } from "../conditions.ts";
import { variablesOf } from "../statistics.ts";
import { planOf, type ManifestCall } from "./plan.ts";
import { MOST_SUSTAINED, targetsOf } from "./psyker.ts";
import { baseRange, canStretch, offChain } from "./range.ts";

/** One message for each target that is too far away. */
export function outOfRange({ actor, item, view, targets }: ManifestCall): Phrase[] {
  const range = baseRange(item.system, variablesOf(actor));
  if (range === null) return [];
  const key = canStretch(item.system) ? "dh.refusal.outOfRangeStretch" : "dh.refusal.outOfRange";
  const aimed = targetsOf(item.system, actor.uuid, targets);
  return view
    .outOfRange(actor.uuid, item.system.chained ? offChain(actor.uuid, aimed, range, view) : aimed, range)
    .map(({ uuid, distance }) => t(key, { name: view.publicName(uuid), distance: Math.ceil(distance), range }));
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
