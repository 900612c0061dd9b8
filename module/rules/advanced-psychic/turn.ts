import { action, type Action } from "../core/action.ts";
import { attemptsIn, type Actor } from "../core/actor.ts";
import type { Effect } from "../core/effects.ts";
import { endEffect } from "../core/lasting.ts";
import { refuse } from "../core/refusal.ts";
import { branch, change, newId, read, report, type ChangeOptions, type Rule } from "../core/rule.ts";
import type { Rules } from "../core/ruleset.ts";
import type { Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { t, type Phrase } from "../core/text.ts";
import { checkPsyker } from "../wargame/casting.ts";
import { awaitsElimination, settleElimination } from "../wargame/casualties.ts";
import { catchUp, newTurnAction } from "../wargame/new-turn.ts";
import { fellows, hasBegun, periodOf, recordTurn, turnOf, type Turn } from "../wargame/turns.ts";
import { levelOf, type AttemptKind } from "./levels.ts";
import type { Psyker } from "./ruleset.ts";

const PHASE_NAMES = ["movement", "shooting", "assault"];
export const PHASES = 2 * PHASE_NAMES.length;

export const phaseText = (phase: number): Phrase =>
  t(phase < PHASE_NAMES.length ? "aps.firstSide" : "aps.secondSide", {
    phase: t(`aps.phase.${PHASE_NAMES[phase % PHASE_NAMES.length] ?? ""}`),
  });

export interface Present {
  turn: Turn;
  period: string;
  /** From 0. */
  phase: number;
}

/** The phase is the furthest that anyone has begun this turn, so either player can move it on for both. */
export function presentOf(uuid: string, view: WorldView): Present {
  const turn = turnOf(uuid, view);
  const period = periodOf(turn);
  const marks = fellows<Psyker>(uuid, view).flatMap(({ system }) =>
    system.phases.filter((mark) => mark.period === period),
  );
  return { turn, period, phase: Math.max(0, ...marks.map(({ phase }) => phase)) };
}

export const phaseAttempt = ({ period, phase }: Present): { kind: string; period: string } => ({
  kind: `phase ${phase}`,
  period,
});

export const attemptsLeft = (actor: Actor<Psyker>, kind: AttemptKind, period: string): number =>
  Math.max(0, levelOf(actor.system).attempts[kind] - attemptsIn(actor, kind, period));

export function checkAttempts(actor: Actor<Psyker>, kind: AttemptKind, period: string): void {
  if (attemptsLeft(actor, kind, period)) return;
  const { system } = actor;
  refuse(`aps.refusal.${kind}`, { level: system.psykerLevel, count: levelOf(system).attempts[kind] });
}

/** The points that there are to spend, even if the change of turn or level has yet to be written. */
export function pointsIn(system: Psyker, turn: Turn): number {
  const { value, max } = system.psychicPoints;
  const { points } = levelOf(system);
  return hasBegun(system, turn) ? Math.max(0, Math.min(points, value + points - max)) : points;
}

const behind = (system: Psyker, turn: Turn): boolean =>
  system.psychicPoints.max !== levelOf(system).points || (system.psykerLevel > 0 && !hasBegun(system, turn));

const lapsed = ({ effects }: Psyker, turn: Turn): Effect[] =>
  effects.filter(({ data }) => data.staysFor === "restOfTurn" && data.period !== periodOf(turn));

/** Brings the subject into a turn: full points, and an end to the last turn's powers. */
export function* enterTurn(turn: Turn, scope: Scope, options: ChangeOptions): Rule {
  const { subject } = scope;
  const { due, restored, over } = yield* read("turn", subject, ({ system }: Actor<Psyker>) => ({
    due: behind(system, turn),
    restored: !hasBegun(system, turn) && system.psychicPoints.value < levelOf(system).points,
    over: lapsed(system, turn).map(({ id, name }) => ({ id, name })),
  }));
  if (due) {
    yield* change<Psyker>(
      subject,
      restored ? t("aps.restored") : null,
      (draft) => {
        draft.system.psychicPoints = { value: pointsIn(draft.system, turn), max: levelOf(draft.system).points };
        if (!hasBegun(draft.system, turn)) recordTurn(draft, turn);
      },
      options,
    );
  }
  for (const { id, name } of over) yield* branch(endEffect({ actor: subject, id }, name, scope, options));
}

export const trigger: NonNullable<Rules<Psyker>["trigger"]> = {
  due(actor, view) {
    const turn = turnOf(actor.uuid, view);
    return behind(actor.system, turn) || lapsed(actor.system, turn).length > 0 || awaitsElimination(actor);
  },
  *run(scope) {
    yield* catchUp(enterTurn, scope);
    yield* settleElimination(scope);
  },
};

export const nextPhase = action<Psyker>()({
  /** `from` is the phase that the sheet showed, so that two players who click together move it on once. */
  options: { from: field.optionalNumber(0, PHASES - 1) },
  icon: "sundial",
  plan({ actor, view, options }) {
    const { period, phase } = presentOf(actor.uuid, view);
    if ((options.from ?? phase) !== phase) refuse("aps.refusal.movedOn", { phase: phaseText(phase) });
    return phase + 1 < PHASES ? { period, phase: phase + 1 } : refuse("aps.refusal.lastPhase");
  },
  *run(mark, { caster }) {
    const id = yield* newId();
    yield* change<Psyker>(caster, phaseText(mark.phase), ({ system }) => {
      system.phases = [...system.phases, { id, ...mark }].slice(-2 * PHASES);
    });
    yield* report({ phase: mark.phase });
  },
});

export const newTurn: Action = {
  ...newTurnAction(enterTurn),
  // A unit that is no psyker keeps no count of turns.
  check: ({ actor }) => checkPsyker(actor as Actor<Psyker>),
};
