import { read, type Rule } from "../../core/rule.ts";
import { enact, type Scope } from "../../core/scope.ts";
import type { Consequence } from "../../core/shape.ts";
import type { Character, Location } from "../shapes.ts";
import { armourAt, bonusOf, characteristicOf } from "../statistics.ts";
import type { Volley } from "./volley.ts";

/** What a weapon's qualities do after its damage, written as the steps that a GM could write. */

const shock = (taken: number, armour: number): Consequence => ({
  do: "test",
  stat: "toughness",
  modifier: String(10 * armour),
  fail: [{ do: "effect", statuses: ["stunned"], lasts: "rounds", duration: String(Math.ceil(taken / 2)) }],
});

const poison = (taken: number): Consequence => ({
  do: "test",
  stat: "toughness",
  modifier: String(-5 * taken),
  tags: ["poison"],
  fail: [
    { do: "damage", amount: "1d10", type: "impact", ignoresArmour: true, ignoresToughness: true, natures: ["poison"] },
  ],
});

const WINDING: Consequence = { do: "counter", counter: "fatigue", amount: "1" };

const toughnessBonusOf = (actor: Character): number => bonusOf(actor, "toughness");

const CATCHING_FIRE = "catchingFire";

const IGNITION: Consequence = {
  do: "test",
  stat: "agility",
  tags: [CATCHING_FIRE],
  fail: [{ do: "effect", statuses: ["onFire"], lasts: "untilEnded", brokenBy: ["dead"] }],
};

/** The victim struggles at the start of each turn. */
const snare = (escape: string): Consequence => ({
  do: "test",
  stat: "agility",
  fail: [
    {
      do: "effect",
      statuses: ["helpless"],
      lasts: "untilEnded",
      brokenBy: ["dead"],
      repeat: [{ do: "test", stat: escape, pass: [{ do: "end" }] }],
    },
  ],
});

const bestEscape = (actor: Character): string =>
  characteristicOf(actor, "strength") > characteristicOf(actor, "agility") ? "strength" : "agility";

/** A flame weapon whose own steps test for catching fire is not tested for twice. */
const ignitesItself = ({ onHit }: Volley["hit"]): boolean =>
  onHit.some(({ tags }) => Array.isArray(tags) && tags.includes(CATCHING_FIRE));

export const needsAWound = ({ shocking, toxic, flame }: Volley["hit"]): boolean =>
  [shocking, toxic, flame].includes(true);

interface Landed {
  location: Location;
  /** The damage that was rolled. */
  amount: number;
  /** What got past armour and Toughness. */
  taken: number;
}

/** All that follows a hit on the subject. */
export function* aftermath(hit: Volley["hit"], { location, amount, taken }: Landed, scope: Scope): Rule {
  const { subject } = scope;
  const hurt = taken > 0;
  const steps: Consequence[] = [];
  if (hurt && hit.shocking) {
    steps.push(shock(taken, yield* read("insulation", subject, (actor: Character) => armourAt(actor, location))));
  }
  if (hurt && hit.toxic) steps.push(poison(taken));
  if (hurt && hit.flame && !ignitesItself(hit)) steps.push(IGNITION);
  if (hit.snare) steps.push(snare(yield* read("escape", subject, bestEscape)));
  if (hit.unarmed && amount >= Math.max(1, yield* read("hardiness", subject, toughnessBonusOf))) steps.push(WINDING);
  steps.push(...hit.onHit);
  if (steps.length && (yield* read("alive", subject, ({ uuid }, view) => view.alive(uuid)))) yield* enact(steps, scope);
}
