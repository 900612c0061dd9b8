import type { ActorData } from "./actor.ts";
import { reached } from "./clock.ts";
import type { Effect } from "./effects.ts";
import { modifiersIn } from "./modifiers.ts";
import { label, type Text } from "./text.ts";
import type { WorldView } from "./world-view.ts";

/** Two effects with one signature are the same thing twice. */
function signature(effect: Effect): string {
  const { origin, name, caster, source, statuses, modifiers, area, light, sharedWith, repeat, offer } = effect;
  return JSON.stringify([
    origin,
    name,
    caster,
    source,
    statuses,
    modifiers,
    area,
    light,
    sharedWith,
    repeat?.consequences,
    offer,
  ]);
}

export const areTwins = (first: Effect, second: Effect): boolean => signature(first) === signature(second);

const isDistinct = ({ root, summoned }: Effect): boolean => root || summoned !== null;

/** An effect takes the place of a twin that would end no later, so that an actor's list stays short. */
export function addEffect(draft: ActorData, effect: Effect): void {
  const endOf = ({ ends }: Effect): number => ends?.time ?? Infinity;
  const outdone = (other: Effect): boolean => areTwins(other, effect) && endOf(other) <= endOf(effect);
  draft.system.effects = [...draft.system.effects.filter((other) => isDistinct(effect) || !outdone(other)), effect];
}

/** What a new effect must stack with. A secret is left out, because to speak of it would give it away. */
const rivalsOn = (uuid: string, view: WorldView): Effect[] =>
  view.held(uuid).filter(({ area, audience, ends }) => !area && !audience && !(ends && reached(ends, view.clock)));

/**
 * The statistics that a new effect will not move, because it does not stack with what its holder has. Of an effect
 * with no modifiers it gives the conditions, or else the name, if nothing about it is new.
 */
export function unstacked({ uuid }: ActorData, effect: Effect, view: WorldView): Text[] {
  const rivals = effect.area || isDistinct(effect) ? [] : rivalsOn(uuid, view).filter(({ id }) => id !== effect.id);
  if (!rivals.length) return [];
  const repeated = rivals.some((rival) => areTwins(rival, effect));
  if (effect.modifiers.length) {
    const own = modifiersIn([...rivals, effect]).filter((modifier) => modifier.effect === effect.id);
    return own.filter(({ suppressed }) => repeated || suppressed).map(({ stat }) => label(stat));
  }
  if (!effect.statuses.length) return repeated ? [effect.name] : [];
  const held = rivals.flatMap(({ statuses }) => statuses);
  return effect.statuses.every((status) => held.includes(status)) ? effect.statuses.map(label) : [];
}
