import type { Item } from "../rules/core/actor.ts";
import type { Card } from "../rules/core/card/card.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { StoredActor } from "../rules/core/world.ts";
import type { CardData } from "./card-data.ts";

/** All that the engine needs of an Actor beyond what core gives. */
export interface RulesActor {
  /** Undefined for a subtype that a module has added. */
  readonly ruleset: Ruleset | undefined;
  readonly format: number;
  /** Plain data for the rules. It is the same object for as long as the actor is unchanged. */
  readonly snapshot: StoredActor;
  /** The update to `system` that makes the actor as this. */
  systemChanges(after: StoredActor): Record<string, unknown>;
}

/** Likewise, of an Item. */
export interface RulesItem {
  readonly documentName: string;
  readonly ruleset: Ruleset | undefined;
  readonly snapshot: Item;
}

/** All that the engine needs of a ChatMessage beyond what core gives. */
export interface CardHolder {
  readonly isCard: boolean;
  readonly isReply: boolean;
  readonly cardData: CardData;
  /** The whole card as it is stored, secrets included. */
  readonly card: Card;
}

export type EngineActor = Actor & RulesActor;
export type CardMessage = ChatMessage & CardHolder;

/** Never a base actor in place of a token's, and nothing from a compendium. */
export function actorAt(uuid: string): EngineActor | undefined {
  const [root, id = "", , tokenId = ""] = uuid.split(".");
  const actor = root === "Actor" ? game.actors.get(id) : game.scenes.get(id)?.tokens.get(tokenId)?.actor;
  return actor?.uuid === uuid ? actor : undefined;
}

/** An unlinked token's actor has the name of its pattern, which every such token shares. */
export function nameAt(uuid: string): string {
  const actor = actorAt(uuid);
  return actor?.token?.name ?? actor?.name ?? "";
}

export function cardAt(id: string): CardMessage | undefined {
  const message = game.messages.get(id);
  return message?.isCard ? message : undefined;
}
