import { enumerate, memoise, tidy } from "../../core/odds.ts";
import { report, say, within, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { TestResult } from "../../core/verbs/harm.ts";
import type { Character } from "../shapes.ts";
import { bonusBehind, opposeTests, readBonus, type Contest } from "../trials/opposed.ts";
import { rollUnder, takeTest } from "../trials/roll.ts";
import { targetOf, type Trial } from "../trials/target.ts";

/** The caster's test against one that the subject takes. */
export interface Struggle {
  trial: Trial;
  /** What the subject tests. */
  against: string;
}

/** With `backfires`, the subject tests even after a failure, since it matters by how much the caster loses. */
export function* struggle({ trial, against }: Struggle, scope: Scope, { backfires = false } = {}): Rule<Contest> {
  const { caster, subject } = scope;
  const ours = yield* takeTest(trial, { ...scope, subject: caster }, { main: true });
  function* resist(): Rule<Contest> {
    const theirs = yield* scope.rules.test({ stat: against, modifier: 0, tags: [], asked: true }, scope);
    const bonuses = [yield* readBonus(caster, trial), yield* readBonus(subject, { stat: against })] as const;
    return opposeTests({ ...ours, bonus: bonuses[0] }, { ...theirs, bonus: bonuses[1] });
  }
  const contest: Contest =
    ours.passed || backfires ? yield* within(resist(), { heading: { actor: subject } }) : { verdict: "lost", lead: 0 };
  const won = contest.verdict === "won";
  yield* say(t(won ? "dh.deed.won" : "dh.deed.notWon"), won ? "good" : "bad");
  yield* report({ success: won, ...contest });
  return contest;
}

/** The ways that a test can come out. There are about ten, which keeps the odds of two tests quick. */
function resultsOf(target: number): (TestResult & { chance: number })[] {
  const results = new Map<string, TestResult & { chance: number }>();
  enumerate(
    () => rollUnder(target),
    ({ passed, degrees }, chance) => {
      const key = `${passed} ${degrees}`;
      results.set(key, { passed, degrees, chance: chance + (results.get(key)?.chance ?? 0) });
    },
  );
  return [...results.values()];
}

interface Side {
  target: number;
  bonus: number;
}

const contestsOf = memoise((first: Side, second: Side) => {
  const answers = resultsOf(second.target);
  return resultsOf(first.target).flatMap((ours) =>
    answers.map((theirs) => ({
      contest: opposeTests({ ...ours, ...first }, { ...theirs, ...second }),
      chance: ours.chance * theirs.chance,
    })),
  );
});

const sideOf = (actor: Character, trial: Trial): Side => ({
  target: targetOf(actor, trial).value,
  bonus: bonusBehind(actor, trial),
});

/** The chance that a struggle comes out in this way. */
export function chanceThat(
  holds: (contest: Contest) => boolean,
  { trial, against }: Struggle,
  actor: Character,
  foe: Character,
): number {
  const contests = contestsOf(sideOf(actor, trial), sideOf(foe, { stat: against, terms: [], tags: [] }));
  return tidy(contests.reduce((sum, { contest, chance }) => sum + (holds(contest) ? chance : 0), 0));
}
