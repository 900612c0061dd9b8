import { iconPath, stableId } from "./rules/core/ids.ts";
import { RULESETS } from "./rules/rulesets.ts";

export const statusEffectId = (status: string): string => stableId("status", status);

/** Each ruleset's conditions, offered in the token HUD of its own actors. */
export function registerStatuses(): void {
  const statuses = new Map(RULESETS.flatMap((ruleset) => Object.entries(ruleset.statuses)));
  for (const [id, { special }] of statuses) if (special) CONFIG.specialStatusEffects[special] = id;
  CONFIG.statusEffects = [...statuses].map(([id, { icon }]) => {
    const actorTypes = RULESETS.filter((ruleset) => id in ruleset.statuses).flatMap(({ actors }) =>
      Object.keys(actors),
    );
    return { id, _id: statusEffectId(id), name: `PSYKANA.label.${id}`, img: iconPath(icon), hud: { actorTypes } };
  });
}
