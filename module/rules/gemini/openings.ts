import { recordAttempt, type Attempt } from "../core/actor.ts";
import { change, newId, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { GeminiUnit, UnitData } from "./shapes.ts";

/** Each wound from a force weapon is one opening for an ability that needs the weapon, until the turn is over. */
const openingOn = (target: string, period: string): Omit<Attempt, "id"> => ({
  kind: `opening ${target}`,
  period,
});

export function openingsOn(target: string, { system }: UnitData, turn: string): Attempt[] {
  const { kind, period } = openingOn(target, turn);
  return system.attempts.filter((attempt) => attempt.kind === kind && attempt.period === period);
}

export function* gainOpenings(count: number, period: string, { caster, subject }: Scope): Rule {
  const id = yield* newId();
  yield* change<GeminiUnit>(caster, null, (draft) => {
    for (let index = 0; index < count; index++) {
      recordAttempt(draft, { id: `${id}${index}`, ...openingOn(subject, period) });
    }
  });
}

export function spendOpenings(draft: UnitData, targets: string[], period: string): void {
  const spent = targets.map((target) => openingsOn(target, draft, period)[0]);
  draft.system.attempts = draft.system.attempts.filter((attempt) => !spent.includes(attempt));
}
