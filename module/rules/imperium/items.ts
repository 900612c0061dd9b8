import { holdsCopy, type Item } from "../core/actor.ts";
import { refuse } from "../core/refusal.ts";
import { abilitiesOf, disciplineOf, type Ability, type Character } from "./character.ts";
import { isInPlay } from "./learning.ts";

const isAbility = (item: Item): item is Ability => item.type === "imperiumAbility";

/** Each Wyrd ability brings a power of its own, so only that one is worth having twice. */
function hasAlready(actor: Character, ability: Ability): boolean {
  const { ability: kind, discipline } = ability.system;
  if (kind === "wyrd") return false;
  // An ability that has just been made is a psyker's with no discipline, and is yet to be filled in.
  if (kind === "psyker" && !discipline) return false;
  return abilitiesOf(actor, kind).some((held) => disciplineOf(held) === disciplineOf(ability));
}

/** For `Rules.admit`. A second copy of a power would be a Wyrd version beside the learnt one. */
export function admit(actor: Character, item: Item): void {
  const copy = isAbility(item) ? hasAlready(actor, item) : item.type === "imperiumPower" && holdsCopy(actor, item);
  if (copy) refuse("imperium.refusal.duplicate", { name: item.name });
}

/** For `Rules.adapt`. A discipline that is gained in play brings no starting power. */
export const adapt = (actor: Character, item: Item): Record<string, unknown> =>
  isAbility(item) && isInPlay(actor) ? { fromCreation: false } : {};
