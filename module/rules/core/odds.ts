import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import type { DiceRequest, Pool, Rule } from "./rule.ts";

/** Chances from 0 to 1 by name, such as `success` and `perils`. Each name has a label. */
export type Odds = Record<string, number>;

interface Weighted {
  pool: Pool;
  chance: number;
}

export const summarise = (faces: number[], mark: readonly number[] = []): Pool => ({
  total: faces.reduce((sum, face) => sum + face, 0),
  marked: faces.filter((face) => mark.includes(face)).length,
  faces,
});

const distributions = new Map<string, Weighted[]>();

/** Total and marks are correlated, so they are tracked together, one die at a time. */
function distribution({ count, sides, mark }: Omit<DiceRequest, "kind">): Weighted[] {
  if (count === 0) return [{ pool: summarise([]), chance: 1 }];
  const key = `${count}d${sides}:${mark.join()}`;
  const known = distributions.get(key);
  if (known) return known;

  const width = count * sides + 1;
  if (width > LIMITS.oddsReplays) refuse("odds.tooMany");
  const chances = new Float64Array(width * (mark.length ? count + 1 : 1));
  const fewer = distribution({ count: count - 1, sides, mark });
  for (let face = 1; face <= sides; face++) {
    const step = face + summarise([face], mark).marked * width;
    for (const { pool, chance } of fewer) {
      const index = pool.total + pool.marked * width + step;
      chances[index] = (chances[index] ?? 0) + chance / sides;
    }
  }
  const pools: Weighted[] = [];
  chances.forEach((chance, index) => {
    if (chance) pools.push({ chance, pool: { total: index % width, marked: Math.floor(index / width), faces: [] } });
  });
  distributions.set(key, pools);
  return pools;
}

/** Plays a rule once for every way its dice can fall. The rule may roll and show, and nothing else. */
export function enumerate<T>(rule: () => Rule<T>, visit: (result: T, chance: number) => void): void {
  const answers: Pool[] = [];
  let replays = 0;

  function explore(chance: number): void {
    if (++replays > LIMITS.oddsReplays) refuse("odds.tooMany");
    const run = rule();
    let step = run.next();
    for (let used = 0; !step.done;) {
      const request = step.value;
      if (request.kind === "show") step = run.next();
      else if (request.kind !== "dice") throw new Error(`Odds cannot answer a "${request.kind}" request.`);
      else if (used < answers.length) step = run.next(answers[used++]);
      else {
        for (const next of distribution(request)) {
          answers.push(next.pool);
          explore(chance * next.chance);
          answers.pop();
        }
        return;
      }
    }
    visit(step.value, chance);
  }

  explore(1);
}

/** Summing leaves a certainty at 0.9999999999999998. */
export const tidy = (sum: number): number => Number(sum.toFixed(13));

/** The exact mean of each measure of a rule's result. The mean of a yes or no is its chance. */
export function oddsOf<T, K extends string>(
  rule: () => Rule<T>,
  measures: Record<K, (result: T) => number | boolean>,
): Record<K, number> {
  const sums = (Object.keys(measures) as K[]).map((name) => ({ name, measure: measures[name], sum: 0 }));
  enumerate(rule, (result, chance) => {
    for (const entry of sums) entry.sum += chance * Number(entry.measure(result));
  });
  return Object.fromEntries(sums.map(({ name, sum }) => [name, tidy(sum)])) as Record<K, number>;
}

const REMEMBERED = 1000;

/** Remembers a pure function's latest results by its JSON arguments. */
export function memoise<A extends unknown[], R>(compute: (...args: A) => R): (...args: A) => R {
  const results = new Map<string, R>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (results.size >= REMEMBERED && !results.has(key)) results.clear();
    const result = results.get(key) ?? compute(...args);
    results.set(key, result);
    return result;
  };
}
