import { attemptsIn, type Actor } from "../core/actor.ts";
import type { Effect } from "../core/effects.ts";
import { endEffect } from "../core/lasting.ts";
import { refuse } from "../core/refusal.ts";
import { branch, change, read, type ChangeOptions, type Rule } from "../core/rule.ts";
import type { Rules } from "../core/ruleset.ts";
import { onlyFor, type Scope } from "../core/scope.ts";
import { t } from "../core/text.ts";
import { awaitsElimination, settleElimination } from "../wargame/casualties.ts";
import { catchUp, type Sequence } from "../wargame/sequence.ts";
import { hasBegun, periodOf, recordTurn, turnOf, type Present, type Turn } from "../wargame/turns.ts";
import { levelOf, type AttemptKind } from "./levels.ts";
import type { Psyker } from "./ruleset.ts";

export const phaseAttempt = ({
  period,
  phase,
}: Pick<Present, "period" | "phase">): { kind: string; period: string } => ({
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

const levelChanged = (system: Psyker): boolean => system.psychicPoints.max !== levelOf(system).points;

const lapsed = ({ effects }: Psyker, turn: Turn): Effect[] =>
  effects.filter(({ data }) => data.staysFor === "restOfTurn" && data.period !== periodOf(turn));

/** Brings the subject into a turn: full points, and an end to the last turn's powers. */
export function* enterTurn(turn: Turn, scope: Scope, options: ChangeOptions): Rule {
  const { subject } = scope;
  const { due, restored, over } = yield* read("turn", subject, ({ system }: Actor<Psyker>) => ({
    due: levelChanged(system) || (system.psykerLevel > 0 && !hasBegun(system, turn)),
    restored: !hasBegun(system, turn) && system.psychicPoints.value < levelOf(system).points,
    over: lapsed(system, turn).map(({ id, name }) => ({ id, name })),
  }));
  if (due) {
    const entering = change<Psyker>(
      subject,
      restored ? t("aps.restored") : null,
      (draft) => {
        const { system } = draft;
        const period = hasBegun(system, turn) ? system.psychicPoints.period : periodOf(turn);
        system.psychicPoints = { value: pointsIn(system, turn), max: levelOf(system).points, period };
        recordTurn(draft, turn);
      },
      options,
    );
    // That there were points to restore would tell of a secret casting.
    yield* restored ? onlyFor(subject, entering) : entering;
  }
  for (const { id, name } of over) yield* branch(endEffect({ actor: subject, id }, name, scope, options));
}

export const sequence: Sequence<Psyker> = {
  phases: ["movement", "shooting", "assault"],
  turnAction: "newTurn",
  takesTurns: ({ system }) => system.psykerLevel > 0,
  enterTurn,
};

export const trigger: NonNullable<Rules<Psyker>["trigger"]> = {
  due(actor, view) {
    const { system } = actor;
    const turn = turnOf(actor.uuid, view);
    // A new turn ends these by itself, but a power can also land after its turn is over.
    const late = (hasBegun(system, turn) || !system.psykerLevel) && lapsed(system, turn).length > 0;
    return late || levelChanged(system) || awaitsElimination(actor);
  },
  *run(scope) {
    yield* catchUp(sequence, scope);
    yield* settleElimination(scope);
  },
};
