import { action } from "../../core/action.ts";
import { originOf, type ActorData, type Item } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { enact, type Scope } from "../../core/scope.ts";
import { checkAble } from "../conditions.ts";
import type { Ability } from "../shapes-traits.ts";
import type { CharacterData } from "../shapes.ts";

const ABILITY_TYPES = ["dhTalent", "dhTrait"];

/** An actor's talents and traits. */
export const abilitiesOf = ({ items }: ActorData): Item<Ability>[] =>
  items.filter(({ type }) => ABILITY_TYPES.includes(type)) as Item<Ability>[];

export const originFrom = (item: Item): Scope["origin"] => ({
  identifier: originOf(item),
  name: item.name,
  img: item.img,
});

/** Runs the steps that a talent or a trait has for when it is used. */
export const useAction = action<CharacterData, Ability>()({
  options: {},
  item: ABILITY_TYPES,
  plan: ({ item }) => (item.system.onUse.length ? null : refuse("dh.refusal.nothingToUse", { name: item.name })),
  check: ({ actor }) => checkAble(actor),
  run: (_, scope, source) => enact(source().system.onUse, scope),
});
