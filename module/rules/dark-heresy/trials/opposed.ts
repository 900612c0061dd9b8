import { slugify } from "../../core/ids.ts";
import { branch, join, read, reportEach, say, type Progress, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import { opposedWith, type TestResult } from "../../core/verbs/harm.ts";
import type { Character } from "../shapes.ts";
import { bonusOf, statOf } from "../statistics.ts";
import { testFor } from "./demanded.ts";
import { basisOf, type Tested } from "./target.ts";

/** One side of an opposed test, once it has rolled. The bonus is that of the characteristic which it tested. */
export interface Contestant extends TestResult {
  bonus: number;
}

export interface Contest {
  /** What the first side makes of it. */
  verdict: "won" | "lost" | "stalemate";
  /** The winner's degrees, less those of a loser who passed. */
  lead: number;
}

/** A pass beats a failure, then more degrees win, then the higher bonus. Two failures settle nothing. */
export function opposeTests(first: Contestant, second: Contestant): Contest {
  const standing = ({ passed, degrees }: Contestant): number => (passed ? degrees : -1);
  if (second.unbeatable) return { verdict: "lost", lead: 0 };
  const margin = standing(first) - standing(second) || (first.passed ? first.bonus - second.bonus : 0);
  const lead = Math.abs(Math.max(0, standing(first)) - Math.max(0, standing(second)));
  return { verdict: margin > 0 ? "won" : margin < 0 ? "lost" : "stalemate", lead };
}

export function bonusBehind(actor: Character, what: Tested): number {
  const basis = basisOf(actor, what);
  return basis ? bonusOf(actor, basis.characteristic) : 0;
}

export function* readBonus(actor: string, what: Tested): Rule<number> {
  const found = yield* testFor(actor, what.stat);
  return yield* read("bonus", actor, (tester: Character) => bonusBehind(tester, { ...what, ...found }));
}

const TONES = { won: "good", lost: "bad", stalemate: undefined } as const;

function* resist(ours: Contestant & Tested, stat: string, scope: Scope): Rule<Contest> {
  const { subject } = scope;
  const against = `against-${slugify(ours.stat)}`;
  // The test is named after its tags, so one that changes nothing is left off.
  const tags = yield* read("resistance", subject, (actor: Character) => (statOf(actor, against) ? [against] : []));
  const theirs = yield* scope.rules.test({ stat, modifier: 0, tags, asked: true }, scope);
  const { verdict, lead } = opposeTests(ours, { ...theirs, bonus: yield* readBonus(subject, { stat }) });
  yield* say(t(`dh.skills.contest.${verdict}`), TONES[verdict]);
  yield* reportEach("contests", { actor: subject, verdict, lead });
  return { verdict, lead };
}

/** Each target tests against a roll that has been made. Gives whether the roll beat any of them. */
export function* contest(ours: Contestant & Tested, stat: string, scope: Scope): Rule<boolean> {
  const contests: Progress<Contest>[] = [];
  for (const subject of scope.targets) {
    contests.push(
      yield* branch(resist(ours, stat, { ...scope, subject }), { heading: { actor: subject }, key: subject }),
    );
  }
  return (yield* join(contests)).some(({ verdict }) => verdict === "won");
}

/** The step of that name, with the same rule for a tie. */
export const opposed = opposedWith(function* ({ casterStat, stat }, { caster, subject }) {
  return (yield* readBonus(caster, { stat: casterStat })) > (yield* readBonus(subject, { stat }));
});
