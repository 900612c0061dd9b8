import { evaluate } from "../../core/formula.ts";
import { enumerate, memoise, tidy, type Odds } from "../../core/odds.ts";
import { CORE_VARIABLES } from "../../core/scope.ts";
import type { WorldView } from "../../core/world-view.ts";
import { isHelpless } from "../conditions.ts";
import { dealtBy, soakOf } from "../harm/soak.ts";
import type { Character, Location, Weapon } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { rollUnder, type Rolled } from "../trials/roll.ts";
import type { AttackCall } from "./attack-options.ts";
import { damageChances } from "./damage.ts";
import { locationOf, locationsOf } from "./locations.ts";
import { jamChance } from "./mishaps.ts";
import { strikesOf, type AttackPlan } from "./plan.ts";
import { bladeRerollOf } from "./roll-to-hit.ts";
import { hitsFrom, scores, sharesOf, volleyOf, type Score } from "./scoring.ts";
import { situationOf } from "./situation.ts";
import { armsOf, type Strike } from "./strike.ts";
import { damageOf, isHarmless, mightOf, woundOf, type Volley } from "./volley.ts";
import type { Arm } from "./weapons.ts";

/** The chances of an attack before any reaction, put together from the rules that roll it. */

const rollsAgainst = memoise((target: number): { rolled: Rolled; chance: number }[] => {
  const rolls: { rolled: Rolled; chance: number }[] = [];
  enumerate(
    () => rollUnder(target),
    (rolled, chance) => rolls.push({ rolled, chance }),
  );
  return rolls;
});

/** Each different thing that a roll can come to, misses left out. */
function scoresOf(strike: Strike, weapon: Weapon): { score: Score; chance: number }[] {
  if (strike.clumsy) return [{ score: { count: 1, degrees: 0, location: "body" }, chance: 1 - jamChance(weapon, 1) }];
  const found = new Map<string, { score: Score; chance: number }>();
  const unrolled = strike.sure !== null && strike.shots === 1;
  for (const { rolled, chance } of rollsAgainst(strike.target)) {
    const count = unrolled ? 1 : hitsFrom(strike, weapon, rolled);
    if (!count) continue;
    const degrees = !unrolled && rolled.passed && weapon.accurate ? rolled.degrees : 0;
    const location = strike.called ?? locationOf(rolled.roll);
    const key = `${count} ${degrees} ${location}`;
    found.set(key, { score: { count, degrees, location }, chance: chance + (found.get(key)?.chance ?? 0) });
  }
  return [...found.values()];
}

/** The chance of each amount of damage. All that is past the target's Wounds shares the last place. */
type Spread = number[];

const UNHARMED: Spread = [1];
const totalOf = (spread: Spread): number => spread.reduce((sum, chance) => sum + chance, 0);

function addInto(sum: Spread, part: Spread, weight = 1): Spread {
  for (let amount = 0; amount < part.length; amount++) sum[amount] = (sum[amount] ?? 0) + (part[amount] ?? 0) * weight;
  return sum;
}

function together(first: Spread, second: Spread, most: number): Spread {
  const sum: Spread = Array<number>(Math.max(0, Math.min(most + 1, first.length + second.length - 1))).fill(0);
  for (let one = 0; one < first.length; one++) {
    for (let other = 0; other < second.length; other++) {
      const amount = Math.min(most, one + other);
      sum[amount] = (sum[amount] ?? 0) + (first[one] ?? 0) * (second[other] ?? 0);
    }
  }
  return sum;
}

/** Works out what hits do to one target, and remembers it for the dialog's other ways of attacking. */
class Harm {
  readonly most: number;
  readonly #attacker: Character;
  readonly #target: Character;
  readonly #view: WorldView;
  readonly #taken = new Map<string, number[]>();

  constructor(attacker: Character, target: Character, view: WorldView) {
    [this.#attacker, this.#target, this.#view] = [attacker, target, view];
    this.most = Math.max(0, target.system.wounds.value) + 1;
  }

  /** Gives the damage of any number of hits like this volley's, by where the first lands. */
  of(volley: Volley): (first: Location, count: number) => Spread {
    if (isHarmless(volley.hit)) return () => UNHARMED;
    const hitAt = this.#oneHit(volley);
    const single = new Map<Location, Spread>();
    const walks = new Map<Location, Spread[]>();
    return (first, count) => {
      const walk = walks.get(first) ?? [UNHARMED];
      walks.set(first, walk);
      for (const location of locationsOf(first, count).slice(walk.length - 1)) {
        const hit = single.get(location) ?? hitAt(location);
        single.set(location, hit);
        walk.push(together(walk.at(-1) ?? UNHARMED, hit, this.most));
      }
      return walk[count] ?? UNHARMED;
    };
  }

  #oneHit(volley: Volley): (location: Location) => Spread {
    const variables = { ...CORE_VARIABLES, ...variablesOf(this.#attacker) };
    for (const [name, value] of Object.entries(variablesOf(this.#target))) variables[`their.${name}`] = value;
    const might = mightOf(this.#attacker, volley, this.#view);
    const amounts = damageChances(damageOf(volley, might, variables, isHelpless(this.#target)));
    const piercing: [number, number][] = [];
    enumerate(
      () => evaluate(volley.hit.penetration.trim() || "0", variables),
      ({ total }, chance) => piercing.push([total, chance]),
    );
    return (location) => {
      const spread: Spread = Array<number>(this.most + 1).fill(0);
      for (const [penetration, share] of piercing) {
        const wound = dealtBy(this.#attacker, woundOf(volley, { amount: 0, penetration, location }));
        const key = JSON.stringify(wound);
        const known = this.#taken.get(key) ?? [];
        this.#taken.set(key, known);
        let taken = 0;
        for (const { amount, chance } of amounts) {
          // The amounts rise, so once one is past the target's Wounds the rest are too.
          if (taken < this.most)
            taken = Math.min(this.most, (known[amount] ??= soakOf(this.#target, { ...wound, amount })));
          spread[taken] = (spread[taken] ?? 0) + chance * share;
        }
      }
      return spread.slice(0, spread.findLastIndex(Boolean) + 1);
    };
  }
}

const harms = (): Map<Character, Harm> => new Map();

/** Undefined when there is no target whose Wounds and armour the user may know. */
function harmTo({ actor, view }: AttackCall, victim: string | null): Harm | undefined {
  const { target } = situationOf(actor.uuid, victim, view);
  if (!target || !view.observed(target.uuid)) return undefined;
  const known = view.derived(harms);
  const harm = known.get(target) ?? new Harm(actor, target, view);
  known.set(target, harm);
  return harm;
}

const areaOf = ({ flame, blast }: Weapon): Pick<Volley, "area"> =>
  flame ? { area: "flame" } : blast ? { area: "blastCentre" } : {};

/** What a roll does to the first target when it hits anyone. It adds up to the chance of that. */
function spreadOnHit(strike: Strike, arms: [Arm, ...Arm[]], harm: Harm | undefined): Spread {
  const sum: Spread = [0];
  const known = new Map<string, ReturnType<Harm["of"]>>();
  for (const { score, chance } of scoresOf(strike, arms[0].system)) {
    let spread = UNHARMED;
    for (const [index, arm] of harm ? arms.entries() : []) {
      const { volley } = sharesOf(strike, volleyOf(strike, arm, score))[0] ?? {};
      if (!harm || !volley) continue;
      const key = `${index} ${score.degrees}`;
      const damage = known.get(key) ?? harm.of({ ...volley, ...areaOf(arm.system) });
      known.set(key, damage);
      spread = together(spread, damage(volley.location, volley.count), harm.most);
    }
    addInto(sum, spread, chance);
  }
  return sum;
}

function mishapsOf(plan: AttackPlan, given: Arm): Odds {
  const odds: Odds = {};
  for (const strike of strikesOf(plan)) {
    for (const { system } of strike.sure && strike.shots === 1 ? [] : armsOf(strike, given)) {
      const chance = jamChance(system, strike.shots);
      const name = system.overheats ? "overheats" : "jams";
      const before = odds[name] ?? 0;
      // Two guns on one roll fail together, and two rolls fail apart.
      if (chance) odds[name] = tidy(strike.twin ? Math.max(before, chance) : 1 - (1 - before) * (1 - chance));
    }
  }
  return odds;
}

/** The chance of a hit for the attack's first roll, which is all that a sheet's row shows. */
export function attackOdds(strike: Strike): { success: number } {
  if (strike.sure || strike.clumsy) return { success: 1 };
  const hitting = rollsAgainst(strike.target).filter(({ rolled }) => scores(strike, rolled));
  return { success: tidy(totalOf(hitting.map(({ chance }) => chance))) };
}

/** `success` is any hit. The chances to wound and to cause a critical are those of the first target. */
export function oddsOfAttack(plan: AttackPlan, given: Arm, call: AttackCall): Odds {
  const harm = harmTo(call, plan.victim);
  const most = harm?.most ?? 0;
  // The damage so far, apart for where a blade's one reroll is still to be had and where it is not.
  let [unused, used]: [Spread, Spread] = [UNHARMED, [0]];
  let allMiss = 1;
  let mayRetry = true;
  for (const strike of strikesOf(plan)) {
    const arms = armsOf(strike, given);
    const onHit = spreadOnHit(strike, arms, strike.victim === plan.victim ? harm : undefined);
    const miss = 1 - totalOf(onHit);
    const either = addInto([miss], onHit);
    const retries = bladeRerollOf(call.actor, arms[0].system, call.view) !== undefined;
    used = together(retries ? addInto(used, unused, miss) : used, either, most);
    unused = together(unused, retries ? onHit : either, most);
    allMiss *= retries && mayRetry ? miss * miss : miss;
    mayRetry &&= !retries;
  }
  const spread = addInto(used, unused);
  return {
    success: tidy(1 - allMiss),
    ...(harm && { toWound: tidy(totalOf(spread.slice(1))), toCritical: tidy(spread[most] ?? 0) }),
    ...mishapsOf(plan, given),
  };
}
