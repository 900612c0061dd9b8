import type { PerformOptions } from "../../types/psykana.d.ts";
import { actionOf, callOf, tablesFor } from "../rules/core/action.ts";
import type { Item } from "../rules/core/actor.ts";
import type { Odds } from "../rules/core/odds.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Game } from "../rules/core/ruleset.ts";
import { WorldView } from "../rules/core/world-view.ts";
import type { EngineActor } from "./documents.ts";
import { intentOf } from "./post.ts";
import { reader } from "./readers.ts";
import { whereaboutsOf } from "./tokens.ts";
import { gameFor } from "./world.ts";

/** What documents ask of the rules without posting a card. */

/** The actor's ruleset, in the scene where the actor stands. */
export function gameAround(actor: EngineActor): Promise<Game> {
  const focus = { actor: actor.uuid, about: [actor.uuid], packed: actor.pack ? actor : undefined };
  return gameFor(actor.ruleset ?? refuse("refusal.actorGone"), whereaboutsOf(actor), focus);
}

export async function oddsFor(actor: EngineActor, name: string, options: PerformOptions): Promise<Odds> {
  const { ruleset, rules, world } = await gameAround(actor);
  const [action, view] = [actionOf(rules, name), new WorldView(world, { knows: reader().knows })];
  const call = callOf(intentOf(ruleset, actor, name, options), rules, view);
  const plan = action.plan(call);
  return { ...action.odds?.(plan, await tablesFor(action, view), call) };
}

export async function initiativeOf(actor: EngineActor | null | undefined): Promise<string | undefined> {
  if (!actor?.ruleset) return undefined;
  const { rules, world } = await gameAround(actor);
  return rules.initiative(new WorldView(world).actor(actor.uuid));
}

/** Refuses an item that the actor cannot have. Gives what to change in the `system` of one that it can. */
export async function admit(actor: EngineActor, item: Item): Promise<Record<string, unknown>> {
  const { rules, world } = await gameAround(actor);
  const bearer = new WorldView(world).actor(actor.uuid);
  rules.admit?.(bearer, item);
  return rules.adapt?.(bearer, item) ?? {};
}
