import { action, type Action } from "../core/action.ts";
import type { Actor } from "../core/actor.ts";
import { ROUND_SECONDS } from "../core/clock.ts";
import { refuse } from "../core/refusal.ts";
import { change, newId, pin, read, report, type ChangeOptions, type Rule } from "../core/rule.ts";
import type { Rules } from "../core/ruleset.ts";
import { about, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t, type Phrase } from "../core/text.ts";
import type { WorldView } from "../core/world-view.ts";
import { arrange } from "./battlefield.ts";
import { SIDES, type Soldier } from "./profile.ts";
import { battleOf, hasBegun, inCombat, lastBegun, markPhase, periodOf, presentOf, turnOf } from "./turns.ts";
import type { Present, Turn } from "./turns.ts";

/** A wargame's sequence of play. */
export interface Sequence<S extends Soldier> {
  /** The phases of each side's turn, by their keys under `wargame.phase`. With none, the sides act together. */
  phases: string[];
  /** The name of the action that begins the next turn. */
  turnAction: string;
  /** Whether a new turn brings this unit anything. No other unit is written to. */
  takesTurns(actor: Actor<S>): boolean;
  /** Brings the scope's subject into a turn, with `recordTurn`, and does nothing if it is there already. */
  enterTurn(turn: Turn, scope: Scope, options: ChangeOptions): Rule;
}

type Phased = Pick<Sequence<Soldier>, "phases">;

export const sideText = (side: number): Phrase => label(SIDES[side] ?? "");

export const turnText = (turn: Turn): Phrase => t("wargame.turn", { number: turn.number + Number(!inCombat(turn)) });

export const phaseText = ({ phases }: Phased, { sides, phase }: Pick<Present, "sides" | "phase">): Phrase =>
  t(`wargame.phase.${phases[phase % phases.length] ?? ""}`, {
    side: sideText(sides[Math.floor(phase / phases.length)] ?? 0),
  });

export const phasesIn = ({ phases }: Phased, { sides }: Present): number => phases.length * sides.length;

/** Undoing the card that this is on does not take the turn back. */
export function* catchUp<S extends Soldier>(sequence: Sequence<S>, scope: Scope): Rule {
  const turn = yield* read("present", scope.subject, ({ uuid }, view) => turnOf(uuid, view));
  yield* sequence.enterTurn(turn, scope, { permanent: true });
}

/** `from` is what the sheet showed, so that two players who click together move play on once. */
const options = { from: field.optionalNumber() };

const nextPhase = (sequence: Phased): Action =>
  action<Soldier>()({
    options,
    icon: "sundial",
    plan({ actor, view, options: { from } }) {
      const present = presentOf(actor.uuid, view);
      if ((from ?? present.phase) !== present.phase) refuse("wargame.movedOn", { phase: phaseText(sequence, present) });
      const phase = present.phase + 1;
      if (phase >= phasesIn(sequence, present)) refuse("wargame.lastPhase");
      return { period: present.period, phase, text: phaseText(sequence, { ...present, phase }) };
    },
    *run({ text, ...mark }, { caster }) {
      const id = yield* newId();
      yield* change<Soldier>(caster, text, (draft) => markPhase(draft, { id, ...mark }));
      yield* report({ phase: mark.phase });
    },
  });

/**
 * The card brings along every unit that someone online can write to, so that its undo takes all of that back. With no
 * GM, an opponent's client lands its own part once the turn has really moved on.
 */
const newTurn = <S extends Soldier>(sequence: Sequence<S>): Action =>
  action<S>()({
    options,
    icon: "sundial",
    plan({ actor, view, options: { from } }) {
      const { order, present } = battleOf(actor.uuid, view);
      const { turn } = present;
      if (inCombat(turn)) refuse("wargame.turnIsRound");
      if ((from ?? turn.number) !== turn.number) refuse("wargame.turnMovedOn");
      return {
        next: { id: turn.id, number: turn.number + 1, begunBy: actor.uuid },
        others: order.filter((uuid) => uuid !== actor.uuid && sequence.takesTurns(view.actor(uuid))),
      };
    },
    *run({ next, others }, scope) {
      const mark = { id: yield* newId(), period: periodOf(next), phase: 0 };
      yield* change<S>(scope.caster, turnText(next), (draft) => markPhase(draft, mark));
      yield* sequence.enterTurn(next, scope, {});
      for (const subject of others) {
        const entering = sequence.enterTurn(next, { ...scope, subject }, {});
        const byOwner = yield* pin(`attended ${subject}`, ({ world }) => !world.refereed && world.attended(subject));
        const standing = (view: WorldView): boolean => periodOf(turnOf(subject, view)) === mark.period;
        yield* about(subject, entering, { consentOf: subject, standing, optional: !byOwner });
      }
    },
  });

export const turnActions = <S extends Soldier>(sequence: Sequence<S>): Record<string, Action> => ({
  [sequence.turnAction]: newTurn(sequence),
  ...(sequence.phases.length && { nextPhase: nextPhase(sequence) }),
});

/** The parts of `Rules` that keep sides and turns. */
export const turnRules = <S extends Soldier>(
  sequence: Sequence<S>,
): Required<Pick<Rules<S>, "arrange" | "schedule">> => ({
  arrange: (world, actors) => arrange(world, actors, sequence.phases.length),
  schedule: {
    entries(actor, view) {
      const { turn } = presentOf(actor.uuid, view);
      if (hasBegun(actor.system, turn) || !sequence.takesTurns(actor)) return [];
      // Rounds that the tracker has jumped over begin one by one, each at its own time.
      const last = inCombat(turn) ? lastBegun(actor.system, turn) : 0;
      const missed = last && turn.number - last - 1;
      const period = periodOf({ ...turn, number: turn.number - missed });
      const due = { time: view.world.clock.now - missed * ROUND_SECONDS, anchor: null, edge: "start" } as const;
      return [{ kind: "turn", holder: actor.uuid, id: period, title: label(sequence.turnAction), due }];
    },
    run: (_, scope) => catchUp(sequence, scope),
  },
});
