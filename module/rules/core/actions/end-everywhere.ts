import { action } from "../action.ts";
import { isBareCondition, type Effect } from "../effects.ts";
import { groupBy } from "../group.ts";
import { endEffects } from "../lasting.ts";
import { refuse } from "../refusal.ts";
import { about } from "../scope.ts";
import { field } from "../shape.ts";
import type { WorldView } from "../world-view.ts";

/** Effects of one kind came from one caster's power or row. A bare condition is of one kind wherever it came from. */
const kindOf = (effect: Effect): string =>
  isBareCondition(effect) ? effect.origin : `${effect.origin} ${effect.caster}`;

function holdersByKind(view: WorldView): Map<string, { uuid: string }[]> {
  const held = view.world
    .present()
    .flatMap((uuid) =>
      (view.stored(uuid)?.system.effects ?? []).filter(({ root }) => !root).map((effect) => ({ uuid, effect })),
    );
  return groupBy(held, ({ effect }) => kindOf(effect));
}

/** The actors in the scene that hold an effect of this kind. */
export const fellowHolders = (effect: Effect, view: WorldView): string[] => [
  ...new Set((view.derived(holdersByKind).get(kindOf(effect)) ?? []).map(({ uuid }) => uuid)),
];

/** Ends one of the actor's effects, and its like on everyone in the scene. */
export const endEverywhere = action()({
  options: { effect: field.text() },
  gm: true,
  icon: "magic-swirl",
  plan({ actor, options, view }) {
    const effect = actor.system.effects.find(({ id }) => id === options.effect) ?? refuse("refusal.effectGone");
    return { kind: kindOf(effect), holders: [...new Set([actor.uuid, ...fellowHolders(effect, view)])] };
  },
  *run({ kind, holders }, scope) {
    for (const subject of holders) {
      const ending = endEffects({ ...scope, subject }, (effect) => !effect.root && kindOf(effect) === kind);
      yield* about(subject, ending, { consentOf: subject });
    }
  },
});
