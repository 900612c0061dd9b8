import { action, type Action } from "../core/action.ts";
import { combatOf } from "../core/clock.ts";
import { refuse } from "../core/refusal.ts";
import { read, type ChangeOptions, type Rule } from "../core/rule.ts";
import { about, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label } from "../core/text.ts";
import type { Button } from "../core/views.ts";
import { fellows, inCombat, turnOf, type Turn, type TurnKeeper } from "./turns.ts";

/** Brings the scope's subject into a turn, and does nothing if it is there already. */
type EnterTurn = (turn: Turn, scope: Scope, options: ChangeOptions) => Rule;

/** For a trigger. Undoing that card does not take the turn back. */
export function* catchUp(enterTurn: EnterTurn, scope: Scope): Rule {
  yield* enterTurn(yield* read("present", scope.subject, ({ uuid }, view) => turnOf(uuid, view)), scope, {
    permanent: true,
  });
}

/** Begins the next turn outside combat. One card does it for the whole scene, so that one undo takes it back. */
export const newTurnAction = (enterTurn: EnterTurn): Action =>
  action<TurnKeeper>()({
    /** `from` is the turn that the sheet showed, so that two players who click together move it on once. */
    options: { from: field.optionalNumber() },
    icon: "sundial",
    plan({ actor, view, options }) {
      const turn = turnOf(actor.uuid, view);
      if (inCombat(turn)) refuse("wargame.turnIsRound");
      if ((options.from ?? turn.number) !== turn.number) refuse("wargame.turnMovedOn");
      const [, ...others] = fellows(actor.uuid, view).map(({ uuid }) => uuid);
      return {
        next: { ...turn, number: turn.number + 1 },
        others: others.filter((uuid) => !combatOf(view.clock, uuid)),
      };
    },
    *run({ next, others }, scope) {
      yield* enterTurn(next, scope, {});
      for (const subject of others) {
        yield* about(subject, enterTurn(next, { ...scope, subject }, {}), { consentOf: subject, optional: true });
      }
    },
  });

/** There is none in combat, where the tracker moves the turn on. */
export const newTurnButtons = (name: string, turn: Turn): Button[] =>
  inCombat(turn) ? [] : [{ action: name, label: label(name), icon: "rotate", options: { from: turn.number } }];
