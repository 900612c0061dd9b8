import type { PsykanaActor } from "../documents/actor.ts";
import { actionOf, callOf, tablesFor } from "../rules/core/action.ts";
import type { Item } from "../rules/core/actor.ts";
import type { Odds } from "../rules/core/odds.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { intentOf, type PerformOptions } from "./perform.ts";

/** What documents ask of the rules without posting a card. */

export async function oddsFor(actor: PsykanaActor, name: string, options: PerformOptions): Promise<Odds> {
  const { ruleset, rules, world } = await actor.game();
  const [action, view] = [actionOf(rules, name), new WorldView(world)];
  const plan = action.plan(callOf(intentOf(ruleset, actor, name, options), rules, view));
  return { ...action.odds?.(plan, await tablesFor(action, view)) };
}

export async function initiativeOf(actor: PsykanaActor | null | undefined): Promise<string | undefined> {
  if (!actor?.ruleset) return undefined;
  const { rules, world } = await actor.game();
  return rules.initiative(new WorldView(world).actor(actor.uuid));
}

export async function admit(actor: PsykanaActor, item: Item): Promise<void> {
  const { rules, world } = await actor.game();
  rules.admit?.(new WorldView(world).actor(actor.uuid), item);
}
