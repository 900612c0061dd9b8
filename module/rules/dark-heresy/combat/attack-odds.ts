import { enumerate, memoise, tidy, type Odds } from "../../core/odds.ts";
import { remembered } from "../../core/remembered.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Character, Location, Weapon } from "../shapes.ts";
import { rollUnder, type Rolled } from "../trials/roll.ts";
import { coversArea, flameChance, strayChances } from "./areas.ts";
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
import { locationOf, rollLocation } from "./locations.ts";
import { jamChance, mishapName } from "./mishaps.ts";
import { strikesOf, type AttackPlan } from "./plan.ts";
import { bladeRerollOf } from "./roll-to-hit.ts";
import { hitsFrom, misfires, scores, sharesOf, volleyOf, type Score } from "./scoring.ts";
import { situationOf } from "./situation.ts";
import { armsOf, type Strike } from "./strike.ts";
import type { Area } from "./volley.ts";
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

const chanceThat = ({ target }: Strike, holds: (rolled: Rolled) => boolean): number =>
  rollsAgainst(target).reduce((sum, { rolled, chance }) => (holds(rolled) ? sum + chance : sum), 0);

const ONE_HIT: Score = { count: 1, degrees: 0, location: "body" };

/** Each different thing that a roll can come to, misses left out. */
function scoresOf(strike: Strike, weapon: Weapon): { score: Score; chance: number }[] {
  if (strike.clumsy) return [{ score: ONE_HIT, chance: 1 - jamChance(weapon, 1) }];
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
  return remembered(view.derived(harms), target, () => new Harm(actor, target, view));
}

/** What the first target takes of a score's hits. */
type Dealing = (score: Score) => Spread;

function directHits(strike: Strike, arms: Arm[], harm: Harm): Dealing {
  const known = new Map<string, Walks>();
  return (score) =>
    arms.reduce((spread, arm, index) => {
      const { volley } = sharesOf(strike, volleyOf(strike, arm, score))[0] ?? {};
      if (!volley) return spread;
      const walks = remembered(known, `${index} ${score.degrees}`, () => harm.of(volley));
      return together(spread, walks(volley.location, volley.count), harm.most);
    }, UNHARMED);
}

const locationChances = memoise((): [Location, number][] => {
  const chances = new Map<Location, number>();
  enumerate(rollLocation, (location, chance) => chances.set(location, chance + (chances.get(location) ?? 0)));
  return [...chances];
});

function blastHits(strike: Strike, arm: Arm, area: Area, harm: Harm): Dealing {
  const known = new Map<number, Walks>();
  return (score) => {
    const walks = remembered(known, score.degrees, () => harm.of({ ...volleyOf(strike, arm, score), area }));
    const sum = emptySpread(harm.most);
    for (const [location, chance] of locationChances()) addInto(sum, walks(location, score.count), chance);
    return sum;
  };
}

function dealingOf(strike: Strike, arms: [Arm, ...Arm[]], harm: Harm): Dealing {
  const [arm] = arms;
  const { clumsy } = strike;
  if (clumsy) {
    const caught = flameChance(harm.attacker, harm.target, clumsy);
    const burn = (score: Score): Spread => harm.of({ ...volleyOf(strike, arm, score), area: "flame" })("body", 1);
    return (score) => mixed(Float64Array.of(1 - caught), burn(score), caught);
  }
  if (!coversArea(arm.system)) return directHits(strike, arms, harm);
  return arm.system.blast ? blastHits(strike, arm, "blastCentre", harm) : () => UNHARMED;
}

/** What a roll does to the first target when it hits anyone. It adds up to the chance of that. */
function spreadOnHit(strike: Strike, arms: [Arm, ...Arm[]], harm: Harm | undefined): Spread {
  const sum = emptySpread(harm?.most ?? 0);
  const deal = harm && dealingOf(strike, arms, harm);
  for (const { score, chance } of scoresOf(strike, arms[0].system)) addInto(sum, deal?.(score) ?? UNHARMED, chance);
  return sum;
}

/** The same for a miss, which has this chance. A blast that scatters may catch the target all the same. */
function spreadOnMiss(strike: Strike, arm: Arm, miss: number, harm: Harm | undefined, view: WorldView): Spread {
  const { blast } = arm.system;
  if (!harm || !blast || strike.clumsy || strike.sure) return Float64Array.of(miss);
  const scatters = chanceThat(strike, (rolled) => !rolled.passed && !misfires(strike, rolled.roll));
  const sum = emptySpread(harm.most);
  for (const [area, chance] of Object.entries(strayChances(harm.target.uuid, blast, view)))
    if (chance) addInto(sum, blastHits(strike, arm, area as Area, harm)(ONE_HIT), scatters * chance);
  return addInto(sum, UNHARMED, miss - totalOf(sum));
}

function mishapsOf(plan: AttackPlan, given: Arm): Odds {
  const odds: Odds = {};
  for (const strike of strikesOf(plan)) {
    for (const { system } of strike.sure && strike.shots === 1 ? [] : armsOf(strike, given)) {
      const chance = jamChance(system, strike.shots);
      const name = mishapName(system);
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
  return { success: tidy(chanceThat(strike, (rolled) => scores(strike, rolled))) };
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
    const aimedAt = strike.victim === plan.victim ? harm : undefined;
    const onHit = spreadOnHit(strike, arms, aimedAt);
    const miss = 1 - totalOf(onHit);
    const either = mixed(onHit, spreadOnMiss(strike, arms[0], miss, aimedAt, view));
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
