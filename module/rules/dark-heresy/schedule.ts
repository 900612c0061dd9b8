import type { RulesetSchedule } from "../core/schedule.ts";
import { schedule as upkeep } from "./powers/upkeep.ts";
import type { CharacterData } from "./shapes.ts";
import { abilityTurns, isAbilityTurn, playAbilityTurn } from "./traits/turns.ts";

export const schedule: RulesetSchedule<CharacterData> = {
  ...upkeep,
  entries: (actor, view) => [...upkeep.entries(actor, view), ...abilityTurns(actor, view)],
  run: (entry, scope) => (isAbilityTurn(entry) ? playAbilityTurn(entry, scope) : upkeep.run(entry, scope)),
};
