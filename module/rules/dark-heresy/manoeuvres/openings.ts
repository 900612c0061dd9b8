import type { Term } from "../../core/modifiers.ts";
import type { Character } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";

/** What an earlier action has set up for the next attack. The attack spends it by giving `effect` to `useEffects`. */
export interface Opening extends Term {
  effect: string | null;
}

/** The aim that the character has taken, worth 10 or 20. */
export function aimTaken(actor: Character): Opening | null {
  const [best] = modifiersTo(actor, "aimed").sort((first, second) => second.value - first.value);
  return best ? { label: best.label, value: best.value, effect: best.effect } : null;
}

/** What keeps this victim from avoiding the character's next melee attack. A feint counts only against whom it fooled. */
export function feintAgainst(actor: Character, victim: string): Opening | null {
  const found = modifiersTo(actor, "unavoidable").find(({ effect }) => {
    const fooled = actor.effects.find(({ id }) => id === effect)?.data.against;
    return fooled === undefined || fooled === victim;
  });
  return found ? { label: found.label, value: found.value, effect: found.effect } : null;
}
