import type { Actor, ActorData, Item } from "./actor.ts";
import { refuse } from "./refusal.ts";
import type { Rules } from "./ruleset.ts";
import { fold } from "./spelling.ts";

type Named = Pick<Item, "name" | "type">;
type Repeatable = Pick<Rules, "repeatable">;

/** It goes by name, because one skill may be taken again under another: Forbidden Lore (Warp), and (Daemons). */
export const repeats = ({ repeatable = [] }: Repeatable, item: Named, held: Named[]): boolean =>
  !repeatable.includes(item.type) &&
  held.some(({ type, name }) => type === item.type && fold(name) === fold(item.name));

export function checkSingle(rules: Repeatable, actor: ActorData, item: Item): void {
  const others = actor.items.filter(({ id }) => !id || id !== item.id);
  if (repeats(rules, item, others)) refuse("refusal.duplicate", { actor: actor.name, name: item.name });
}

/** Refuses an item that the actor cannot have. The ruleset's own reason comes first. */
export function checkAdmission(rules: Rules, actor: Actor, item: Item): void {
  rules.admit?.(actor, item);
  checkSingle(rules, actor, item);
}
