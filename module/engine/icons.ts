import { alwaysShowIcon } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { localize } from "../localize.ts";
import { iconPath } from "../rules/core/ids.ts";
import { label } from "../rules/core/text.ts";
import { statusEffectId } from "../statuses.ts";
import { writeAll, type Operation } from "./batch.ts";
import type { EngineActor } from "./documents.ts";

function iconChanges(actor: EngineActor): Operation[] {
  const statuses = new Set(actor.snapshot.system.effects.flatMap((effect) => (effect.area ? [] : effect.statuses)));
  const stale = actor.effects.filter((effect) => {
    const status = effect.getFlag(SYSTEM_ID, "status");
    return status !== undefined && !statuses.has(status);
  });
  const missing = Object.entries(actor.ruleset?.statuses ?? {})
    .filter(([status]) => statuses.has(status) && !actor.effects.has(statusEffectId(status)))
    .map(([status, { icon }]) => ({
      _id: statusEffectId(status),
      name: localize(label(status)),
      img: iconPath(icon),
      statuses: [status],
      flags: { [SYSTEM_ID]: { status }, core: { overlay: status === "dead" } },
      ...alwaysShowIcon(),
    }));
  const icons = { documentName: "ActiveEffect", parent: actor } as const;
  const changes: Operation[] = [];
  if (stale.length) changes.push({ ...icons, action: "delete", ids: stale.map(({ id }) => id ?? "") });
  if (missing.length) changes.push({ ...icons, action: "create", data: missing, keepId: true });
  return changes;
}

/** Gives each actor one ActiveEffect for each status that its effects bring, and no others of ours. */
export async function mirrorIcons(actors: EngineActor[]): Promise<void> {
  const changes = actors.flatMap(iconChanges);
  // Apart, because a write cannot see what an earlier one in its batch has done to the same token.
  const batches = ["delete", "create"].map((action) => changes.filter((change) => change.action === action));
  try {
    // Even an empty batch would let the card's own update overtake the next.
    for (const batch of batches) if (batch.length) await writeAll(batch);
  } catch (error) {
    // Another client may have made the same icons a moment sooner, and then nothing is amiss.
    if (actors.flatMap(iconChanges).length) throw error;
  }
}
