import { recordAttempt, type ActorData } from "../../core/actor.ts";
import { combatOf, reached, ROUND_SECONDS, type Encounter } from "../../core/clock.ts";
import { change, pin, type Rule } from "../../core/rule.ts";
import type { Entry } from "../../core/schedule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Character } from "../shapes.ts";
import { abilitiesOf } from "./abilities.ts";
import { respond, responsesOf } from "./triggers.ts";

/**
 * The steps that talents and traits take each turn of a combat. The actor keeps a note of the round in which they are
 * next due, so that a jump ahead misses none and a rewind repeats none.
 */

const NOTE = "abilityTurn";

function nextRound({ system }: ActorData, combat: Encounter): number | undefined {
  const [id, round] = system.attempts.find(({ kind }) => kind === NOTE)?.period.split(":") ?? [];
  return id === combat.id ? Number(round) : undefined;
}

export function abilityTurns(actor: Character, { world: { clock } }: WorldView): Entry[] {
  const combat = combatOf(clock, actor.uuid);
  const [first, ...others] = combat ? abilitiesOf(actor).filter(({ system }) => system.eachTurn.length) : [];
  if (!combat || !first) return [];
  const title = others.length ? t("dh.traits.title") : first.name;
  const entry = { kind: "turn", holder: actor.uuid, id: `${NOTE} ${combat.id}`, title } as const;
  const round = nextRound(actor, combat);
  if (round === undefined) return [{ ...entry, due: null }];
  const time = clock.now + (round - combat.round) * ROUND_SECONDS;
  return [{ ...entry, due: { time, anchor: actor.uuid, edge: "start" }, every: ROUND_SECONDS, acts: true }];
}

export const isAbilityTurn = ({ id }: Entry): boolean => id.startsWith(NOTE);

function moveOn(draft: ActorData, { world: { clock } }: WorldView): void {
  const combat = combatOf(clock, draft.uuid);
  if (!combat) return;
  const missed = reached({ time: clock.now, anchor: draft.uuid, edge: "end" }, clock);
  const due = nextRound(draft, combat);
  const round = due === undefined ? combat.round + Number(missed) : due + 1;
  draft.system.attempts = draft.system.attempts.filter(({ kind }) => kind !== NOTE);
  recordAttempt(draft, { id: NOTE, kind: NOTE, period: `${combat.id}:${round}` });
}

export function* playAbilityTurn({ holder, due }: Entry, scope: Scope): Rule {
  yield* change(holder, null, moveOn, { permanent: true });
  if (!due) return;
  for (const response of yield* pin("eachTurn", (view) => responsesOf(holder, "eachTurn", view))) {
    yield* respond(response, holder, scope);
  }
}
