import { originOf, type ActorData, type Item } from "./actor.ts";
import { blankEffect, type Company, type Effect } from "./effects.ts";
import { bounds } from "./formula.ts";
import type { Modifier } from "./modifiers.ts";
import { reasonAgainst } from "./refusal.ts";
import type { Rules } from "./ruleset.ts";

/** An item whose shape has this group acts on those around its holder, with nothing stored on any of them. */
interface Aura {
  radius: string;
  covers: Company;
  modifiers: Modifier[];
}

function auraIn({ system }: Item): Aura | undefined {
  const { aura } = system as { aura?: Aura };
  return aura?.radius ? aura : undefined;
}

export const hasAura = ({ items }: ActorData): boolean => items.some(auraIn);

/** An actor is a snapshot, and everyone near it asks for its auras. */
const known = new WeakMap<ActorData, Effect[]>();

/** As areas that move with their holder. A radius goes by the holder's own figures, which no effect or aura changes. */
export function aurasOf(actor: ActorData, rules: Rules): Effect[] {
  const auras =
    known.get(actor) ??
    actor.items.flatMap((item) => {
      const aura = auraIn(item);
      if (!aura) return [];
      const variables = rules.variables({ ...actor, effects: [], statuses: [] });
      let radius = 0;
      // A mistake in one creature's formula must not stop every roll in the scene.
      if (reasonAgainst(() => ([radius] = bounds(aura.radius, variables)))) return [];
      const { name, img } = item;
      const area = { radius, at: null, covers: aura.covers };
      const identity = { id: `aura${item.id}`, origin: originOf(item), caster: actor.uuid };
      return blankEffect({ ...identity, name, img, area, modifiers: aura.modifiers });
    });
  known.set(actor, auras);
  return auras;
}
