import type { RulesetSchedule } from "../core/schedule.ts";
import { isSurprise, surpriseEntries, timeSurprise } from "./combat/surprise.ts";
import { isSighting, playSighting, sightingEntries } from "./manoeuvres/sightings.ts";
import { schedule as upkeep } from "./powers/upkeep.ts";
import type { CharacterData } from "./shapes.ts";
import { abilityTurns, isAbilityTurn, playAbilityTurn } from "./traits/turns.ts";

export const schedule: RulesetSchedule<CharacterData> = {
  ...upkeep,
  entries: (actor, view) => [
    ...upkeep.entries(actor, view),
    ...abilityTurns(actor, view),
    ...surpriseEntries(actor, view),
    ...sightingEntries(actor, view),
  ],
  run(entry, scope) {
    if (isSurprise(entry)) return timeSurprise(entry);
    if (isSighting(entry)) return playSighting(entry, scope);
    return isAbilityTurn(entry) ? playAbilityTurn(entry, scope) : upkeep.run(entry, scope);
  },
};
