import type { PerformOptions } from "../../types/psykana.d.ts";
import { actionOf, callOf, tablesFor } from "../rules/core/action.ts";
import type { Item } from "../rules/core/actor.ts";
import { checkAdmission, checkSingle } from "../rules/core/admission.ts";
import type { Odds } from "../rules/core/odds.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Game } from "../rules/core/ruleset.ts";
import { WorldView } from "../rules/core/world-view.ts";
import type { EngineActor } from "./documents.ts";
import { intentOf } from "./post.ts";
import { beforeTheRoll } from "./readers.ts";
import { whereaboutsOf } from "./tokens.ts";
import { gameFor } from "./world.ts";

/** What documents ask of the rules without posting a card. */

/** The actor's ruleset, in the scene where the actor stands. */
export function gameAround(actor: EngineActor): Promise<Game> {
  const focus = { actor: actor.uuid, about: [actor.uuid], packed: actor.pack ? actor : undefined };
  return gameFor(actor.ruleset ?? refuse("refusal.actorGone"), whereaboutsOf(actor), focus);
}

/** The odds of the action that uses an item of this subtype. */
export async function oddsFor(actor: EngineActor, type: string, options: PerformOptions): Promise<Odds> {
  const { ruleset, rules, world } = await gameAround(actor);
  const [found] = Object.entries(rules.actions).find(([, action]) => action.item === type && "odds" in action) ?? [];
  const name = found && type !== ruleset.power ? found : "manifest";
  const [action, view] = [actionOf(rules, name), new WorldView(world, beforeTheRoll())];
  const call = callOf(intentOf(ruleset, actor, name, options), rules, view);
  const plan = action.plan(call);
  return { ...action.odds?.(plan, await tablesFor(action, view), call) };
}

export async function initiativeOf(
  actor: EngineActor | null | undefined,
): Promise<{ formula?: string; tiebreak?: number | undefined }> {
  if (!actor?.ruleset) return {};
  const { rules, world } = await gameAround(actor);
  const fighter = new WorldView(world).actor(actor.uuid);
  return { formula: rules.initiative(fighter), tiebreak: rules.tiebreak?.(fighter) };
}

/**
 * Refuses an item that the actor cannot have, along with those `arriving` before it in the same write. Gives what to
 * change in the `system` of one that it can.
 */
export async function admit(actor: EngineActor, item: Item, arriving: Item[] = []): Promise<Record<string, unknown>> {
  const { rules, world } = await gameAround(actor);
  const bearer = new WorldView(world).actor(actor.uuid);
  checkAdmission(rules, { ...bearer, items: [...bearer.items, ...arriving] }, item);
  return rules.adapt?.(bearer, item) ?? {};
}

/** Refuses a new name that would make an item a copy of another. */
export async function checkRenamed(actor: EngineActor, item: Item): Promise<void> {
  if (actor.ruleset) checkSingle(await actor.ruleset.load(), actor.snapshot, item);
}
