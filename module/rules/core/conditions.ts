import { nextTurn, ROUND_SECONDS, type Clock } from "./clock.ts";
import type { Effect } from "./effects.ts";
import { branch, type Rule } from "./rule.ts";
import type { Rules } from "./ruleset.ts";
import type { Scope } from "./scope.ts";
import type { Consequence } from "./shape.ts";

/** What a ruleset attaches to conditions, whichever step or click gives them. */
export interface Conditions {
  /** Whether the subject keeps off a status that it is about to gain. */
  resists(status: string, scope: Scope): Rule<boolean>;
  /** By status: the steps that it brings at the start of each turn, unless its effect has steps of its own. */
  eachRound: Partial<Record<string, Consequence[]>>;
  /** The statuses whose steps come as the turn ends instead. */
  atTurnEnd: string[];
  /** By status: how far its holder can go from where it was switched on before it ends. */
  tethers: Partial<Record<string, number>>;
  /** What is offered to the subject once it has died. */
  reprieve(scope: Scope): Rule;
}

export function* unresisted(statuses: string[], scope: Scope): Rule<string[]> {
  const { conditions } = scope.rules;
  const gained: string[] = [];
  for (const status of statuses) if (!conditions || !(yield* conditions.resists(status, scope))) gained.push(status);
  return gained;
}

/** The repeat of an effect that gives these statuses and has no steps of its own. */
export function eachRound(statuses: string[], { conditions }: Rules, holder: string, clock: Clock): Effect["repeat"] {
  const consequences = statuses.flatMap((status) => conditions?.eachRound[status] ?? []);
  if (!consequences.length) return null;
  const early = statuses.some((status) => conditions?.eachRound[status] && !conditions.atTurnEnd.includes(status));
  return { next: nextTurn(clock, holder, early ? "start" : "end"), every: ROUND_SECONDS, left: null, consequences };
}

export function* offerReprieve(scope: Scope): Rule {
  const { conditions } = scope.rules;
  if (conditions) yield* branch(conditions.reprieve(scope), { key: `reprieve ${scope.subject}` });
}
