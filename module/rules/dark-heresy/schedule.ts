import type { Entry, RulesetSchedule } from "../core/schedule.ts";
import { isSurprise, surpriseEntries, timeSurprise } from "./combat/surprise.ts";
import { isSighting, playSighting, sightingEntries } from "./manoeuvres/sightings.ts";
import { upkeepRolls } from "./powers/upkeep.ts";
import { isRestHour, restHours } from "./recovery/resting.ts";
import type { CharacterData } from "./shapes.ts";
import { abilityTurns, isAbilityTurn, playAbilityTurn } from "./traits/turns.ts";

type Part = RulesetSchedule<CharacterData> & { owns(entry: Entry): boolean };

const PARTS: Part[] = [
  { ...upkeepRolls, owns: ({ kind }) => kind === "upkeep" },
  { entries: abilityTurns, run: playAbilityTurn, owns: isAbilityTurn },
  { entries: surpriseEntries, run: timeSurprise, owns: isSurprise },
  { entries: sightingEntries, run: playSighting, owns: isSighting },
  { ...restHours, owns: isRestHour },
];

const ownerOf = (entry: Entry): Part | undefined => PARTS.find((part) => part.owns(entry));

/** All that time brings to a character. Each entry is played by the part that listed it. */
export const schedule: RulesetSchedule<CharacterData> = {
  entries: (actor, view) => PARTS.flatMap((part) => part.entries(actor, view)),
  *run(entry, scope) {
    yield* ownerOf(entry)?.run(entry, scope) ?? [];
  },
  uneventful: {
    count: (entry, ...given) => ownerOf(entry)?.uneventful?.count(entry, ...given) ?? 0,
    *pass(entry, count, scope) {
      yield* ownerOf(entry)?.uneventful?.pass(entry, count, scope) ?? [];
    },
  },
};
