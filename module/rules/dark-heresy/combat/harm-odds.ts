import { evaluate, type Variables } from "../../core/formula.ts";
import { enumerate } from "../../core/odds.ts";
import { remembered } from "../../core/remembered.ts";
import { CORE_VARIABLES } from "../../core/scope.ts";
import type { WorldView } from "../../core/world-view.ts";
import { isHelpless } from "../conditions.ts";
import { dealtBy, soakOf } from "../harm/soak.ts";
import type { Wound } from "../harm/wound.ts";
import type { Character, Location } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { damageChances, type Damage } from "./damage.ts";
import { locationsOf } from "./locations.ts";
import { damageOf, isHarmless, mightOf, woundOf, type Volley } from "./volley.ts";

/** The chance of each amount of damage. All that is past the target's Wounds shares the last place. */
export type Spread = Float64Array;

export const UNHARMED: Spread = Float64Array.of(1);

export const emptySpread = (most: number): Spread => new Float64Array(most + 1);

export const totalOf = (spread: Spread): number => spread.reduce((sum, chance) => sum + chance, 0);

/** Adds to a spread that is at least as long. */
export function addInto(sum: Spread, part: Spread, weight = 1): Spread {
  for (let amount = 0; amount < part.length; amount++) sum[amount] = (sum[amount] ?? 0) + (part[amount] ?? 0) * weight;
  return sum;
}

/** Of two cases that exclude each other. */
export const mixed = (first: Spread, second: Spread, weight = 1): Spread =>
  addInto(addInto(emptySpread(Math.max(first.length, second.length) - 1), first), second, weight);

/** Of one damage on top of another. */
export function together(first: Spread, second: Spread, most: number): Spread {
  if (first === UNHARMED) return second;
  const sum = emptySpread(Math.min(most, first.length + second.length - 2));
  for (let one = 0; one < first.length; one++) {
    const chance = first[one] ?? 0;
    for (let other = 0; chance > 0 && other < second.length; other++) {
      const amount = Math.min(most, one + other);
      sum[amount] = (sum[amount] ?? 0) + chance * (second[other] ?? 0);
    }
  }
  return sum;
}

/** The damage of any number of hits, by where the first lands. */
export type Walks = (first: Location, count: number) => Spread;

/** Works out what one attacker's hits do to one target, and remembers it for the dialog's other ways of attacking. */
export class Harm {
  /** The least damage that is Critical. */
  readonly most: number;
  readonly attacker: Character;
  readonly target: Character;
  readonly #view: WorldView;
  readonly #variables: Variables;
  /** What gets through of each amount, by the rest of the wound. */
  readonly #taken = new Map<string, number[]>();
  readonly #walks = new Map<string, Walks>();

  constructor(attacker: Character, target: Character, view: WorldView) {
    [this.attacker, this.target, this.#view] = [attacker, target, view];
    this.most = Math.max(0, target.system.wounds.value) + 1;
    this.#variables = { ...CORE_VARIABLES, ...variablesOf(attacker) };
    for (const [name, value] of Object.entries(variablesOf(target))) this.#variables[`their.${name}`] = value;
  }

  /** For hits like this volley's. */
  of(volley: Volley): Walks {
    if (isHarmless(volley.hit)) return () => UNHARMED;
    const might = mightOf(this.attacker, volley, this.#view);
    const damage = damageOf(volley, might, this.#variables, isHelpless(this.target));
    const wound = dealtBy(this.attacker, woundOf(volley, { amount: 0, penetration: 0, location: "body" }));
    const piercing = volley.hit.penetration.trim() || "0";
    return remembered(this.#walks, JSON.stringify([damage, wound, piercing]), () =>
      this.#walksOf(this.#oneHit(damage, wound, piercing)),
    );
  }

  #walksOf(hitAt: (location: Location) => Spread): Walks {
    const single = new Map<Location, Spread>();
    const walks = new Map<Location, Spread[]>();
    return (first, count) => {
      const walk = remembered(walks, first, () => [UNHARMED]);
      for (const location of count < walk.length ? [] : locationsOf(first, count).slice(walk.length - 1)) {
        const hit = remembered(single, location, () => hitAt(location));
        walk.push(together(walk.at(-1) ?? UNHARMED, hit, this.most));
      }
      return walk[count] ?? UNHARMED;
    };
  }

  #oneHit(damage: Damage, blank: Wound, piercing: string): (location: Location) => Spread {
    const amounts = damageChances(damage);
    const penetrations: [number, number][] = [];
    enumerate(
      () => evaluate(piercing, this.#variables),
      ({ total }, chance) => penetrations.push([total, chance]),
    );
    return (location) => {
      const spread = emptySpread(this.most);
      for (const [penetration, share] of penetrations) {
        const wound = { ...blank, penetration, location };
        const known = remembered(this.#taken, JSON.stringify(wound), () => []);
        let taken = 0;
        for (const { amount, chance } of amounts) {
          // The amounts rise, so once one is past the target's Wounds the rest are too.
          if (taken < this.most)
            taken = known[amount] ??= Math.min(this.most, soakOf(this.target, { ...wound, amount }));
          spread[taken] = (spread[taken] ?? 0) + chance * share;
        }
      }
      return spread.subarray(0, spread.findLastIndex((chance) => chance > 0) + 1);
    };
  }
}
