import type { Effect } from "../core/effects.ts";
import { endEffects, sustain } from "../core/lasting.ts";
import type { Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import { t } from "../core/text.ts";
import { durationOf } from "../core/verbs/lasting.ts";
import type { Character, PowerSystem } from "./character.ts";

/** A persistent power, as its caster holds it. */
export type Ongoing = Effect & { data: { difficulty: number } };

const isOngoing = (effect: Effect): effect is Ongoing => "difficulty" in effect.data;

export const ongoingPowers = (uuid: string, view: WorldView): Ongoing[] => view.held(uuid).filter(isOngoing);

/** Marks a cause that has no id, such as a condition that a module set directly, or a token that was moved. */
export const FROM_OUTSIDE = "outside ";

/** Names each thing that gives an actor one of these conditions, so that a new cause can be told from an old one. */
export function causesOf({ uuid, effects }: Character, statuses: string[], view: WorldView): string[] {
  const outside = view.stored(uuid)?.outsideStatuses.filter((status) => statuses.includes(status)) ?? [];
  const inside = effects.filter((effect) => effect.statuses.some((status) => statuses.includes(status)));
  return [...inside.map(({ id }) => id), ...outside.map((status) => `${FROM_OUTSIDE}${status} ${uuid}`)];
}

/** Begins the power if it persists, in place of an earlier casting on the same targets. */
export function* persist({ persists, duration }: PowerSystem, difficulty: number, scope: Scope): Rule<Scope> {
  if (persists === "instantaneous") return scope;
  const { caster, origin, targets } = scope;
  const own = { ...scope, subject: caster };
  const aim = (uuids: string[]): string => uuids.toSorted().join();
  yield* endEffects(
    own,
    (held) => isOngoing(held) && held.origin === origin.identifier && aim(held.targets) === aim(targets),
  );
  const lasting = yield* durationOf({ lasts: persists, duration }, own);
  return yield* sustain(scope, t("imperium.change.persists", { duration: lasting.text }), (view) => ({
    ...lasting.timing(view.clock),
    statuses: ["sustaining"],
    brokenBy: ["dead", "unconscious"],
    // A cast power works as normal, so the stun that its own casting brought does not test it.
    data: { difficulty, weathered: causesOf(view.actor(caster), ["stunned"], view) },
  }));
}
