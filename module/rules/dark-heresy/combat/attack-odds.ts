import { enumerate, memoise, tidy, type Odds } from "../../core/odds.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Character, Weapon } from "../shapes.ts";
import { rollUnder, type Rolled } from "../trials/roll.ts";
import type { AttackCall } from "./attack-options.ts";
import {
  addInto,
  emptySpread,
  Harm,
  mixed,
  together,
  totalOf,
  UNHARMED,
  type Spread,
  type Walks,
} from "./harm-odds.ts";
import { locationOf } from "./locations.ts";
import { jamChance } from "./mishaps.ts";
import { strikesOf, type AttackPlan } from "./plan.ts";
import { bladeRerollOf } from "./roll-to-hit.ts";
import { hitsFrom, scores, sharesOf, volleyOf, type Score } from "./scoring.ts";
import { situationOf } from "./situation.ts";
import { armsOf, type Strike } from "./strike.ts";
import type { Volley } from "./volley.ts";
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
  const found: { score: Score; chance: number }[] = [];
  const unrolled = strike.sure !== null && strike.shots === 1;
  for (const { rolled, chance } of rollsAgainst(strike.target)) {
    const count = unrolled ? 1 : hitsFrom(strike, weapon, rolled);
    if (!count) continue;
    const degrees = !unrolled && rolled.passed && weapon.accurate ? rolled.degrees : 0;
    const location = strike.called ?? locationOf(rolled.roll);
    const alike = found.find(
      ({ score }) => score.count === count && score.degrees === degrees && score.location === location,
    );
    if (alike) alike.chance += chance;
    else found.push({ score: { count, degrees, location }, chance });
  }
  return found;
}

const harms = (): Map<Character, Harm> => new Map();

/** Undefined when there is no target whose Wounds and armour the user may know. */
function harmTo(actor: Character, victim: string | null, view: WorldView): Harm | undefined {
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
  const sum = emptySpread(harm?.most ?? 0);
  const known = new Map<string, Walks>();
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
  return { success: tidy(hitting.reduce((sum, { chance }) => sum + chance, 0)) };
}

/** `success` is any hit. The chances to wound and to cause a critical are those of the first target. */
export function oddsOfAttack(plan: AttackPlan, given: Arm, call: AttackCall): Odds {
  const { actor, view } = call;
  const harm = harmTo(actor, plan.victim, view);
  const most = harm?.most ?? 0;
  // The damage so far, apart for where a blade's one reroll is still to be had and where it is not.
  let [unused, used]: [Spread, Spread] = [UNHARMED, emptySpread(0)];
  let allMiss = 1;
  let mayRetry = true;
  for (const strike of strikesOf(plan)) {
    const arms = armsOf(strike, given);
    const onHit = spreadOnHit(strike, arms, strike.victim === plan.victim ? harm : undefined);
    const miss = 1 - totalOf(onHit);
    const either = mixed(onHit, UNHARMED, miss);
    const retries = bladeRerollOf(actor, arms[0].system, view) !== undefined;
    used = together(retries ? mixed(used, unused, miss) : used, either, most);
    unused = together(unused, retries ? onHit : either, most);
    allMiss *= retries && mayRetry ? miss * miss : miss;
    mayRetry &&= !retries;
  }
  const spread = mixed(used, unused);
  return {
    success: tidy(1 - allMiss),
    ...(harm && { toWound: tidy(totalOf(spread.slice(1))), toCritical: tidy(spread[most] ?? 0) }),
    ...mishapsOf(plan, given),
  };
}
