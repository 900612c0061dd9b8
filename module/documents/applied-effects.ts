import { changesOf } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import type { OutsideChange } from "../rules/core/outside.ts";
import type { StoredActor } from "../rules/core/world.ts";
import type { PsykanaActor } from "./actor.ts";

/** What the ActiveEffects of modules, regions and items do to an actor. The system's own only picture its conditions. */
export function readAppliedEffects(actor: PsykanaActor): Pick<StoredActor, "outsideStatuses" | "outsideChanges"> {
  const effects = actor.appliedEffects.filter((effect) => !effect.getFlag(SYSTEM_ID, "status"));
  const changes = effects.flatMap((effect) => changesOf(effect).map(({ key }) => ({ key, name: effect.name })));
  const outsideChanges = [...Map.groupBy(changes, ({ key }) => key)].flatMap(([key, sources]): OutsideChange | [] => {
    // What is left of a meter is spent and restored by cards, which must see the number that they write.
    const path = /^system\.(?!.*\.value$)(.+)/.exec(key)?.[1];
    const [stored, prepared] = [actor._source, actor].map((data) => foundry.utils.getProperty(data, key));
    if (!path || typeof stored === "object" || typeof stored !== typeof prepared || stored === prepared) return [];
    const [group, stat] = path.split(".");
    const source = [...new Set(sources.map(({ name }) => name))].join(", ");
    return { path, source, stored, prepared, ...(group === actor.ruleset?.statistics && { stat }) };
  });
  const outsideStatuses = effects.flatMap((effect) => [...effect.statuses]);
  return { outsideStatuses, ...(outsideChanges.length && { outsideChanges }) };
}
