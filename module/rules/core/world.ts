import type { ActorData, Item } from "./actor.ts";
import type { Receipt } from "./card/receipts.ts";
import type { Listed } from "./catalogue.ts";
import type { Clock } from "./clock.ts";
import type { Effect } from "./effects.ts";
import type { OutsideChange } from "./outside.ts";
import type { Table } from "./tables.ts";

/** The centre and size of a token in pixels, and its elevation in the scene's units. */
export interface Place {
  scene: string;
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
}

export interface StoredActor extends ActorData {
  receipts: Receipt[];
  /** Statuses that a module put on the actor directly. */
  outsideStatuses: string[];
  outsideChanges?: OutsideChange[];
}

/** All that rules need of Foundry, for one ruleset and one scene. Tests supply it from memory. */
export interface World {
  clock: Clock;
  /** The ruleset's world settings. */
  settings: Record<string, unknown>;
  /** Undefined when it has been deleted or belongs to another ruleset. */
  actor(uuid: string): StoredActor | undefined;
  /** Every actor, in any scene, that holds an effect which bears on others; see `reachesOthers`. */
  holders(): string[];
  /** At least those of the holders whose areas lie in the scene where this actor is. */
  areaHolders(uuid: string): string[];
  /** The auras of those who have a token in the scene where this actor is; see `auras.ts`. */
  auras(uuid: string): Effect[];
  /** The actors with a token in the scene, or in another. */
  present(scene?: string): string[];
  /** The players' own actors. */
  party(): string[];
  place(uuid: string): Place | undefined;
  /** Between the nearest spaces of two places in one scene, in the ruleset's unit. */
  distance(from: Place, to: Place): number;
  /** How many of a scene's pixels make one of the ruleset's unit. */
  pixelsPerUnit(scene: string): number;
  /** Actors on one side share a number: their token's disposition, unless `Rules.arrange` says otherwise. */
  side(uuid: string): number;
  /** The number of the first player who owns it, in a list that is the same for everyone. */
  owner(uuid: string): number | undefined;
  /** What the table knows it as: its token's name and picture, which may be a disguise. Undefined once it is deleted. */
  appearance(uuid: string): { name: string; img: string } | undefined;
  /** Players must not learn that it is there. */
  hidden(uuid: string): boolean;
  /** Whether walls keep one actor from seeing another. Undefined when this client cannot tell. */
  walled(viewer: string, other: string): boolean | undefined;
  /** A player who owns it is online. */
  attended(uuid: string): boolean;
  /** A GM is online. */
  refereed: boolean;
  /** The card is being written or undone, so only the receipts know how far that got. */
  underWay(card: string): boolean;
  /** By role or UUID. Refuses when the table is missing or unsound. */
  table(reference: string): Promise<Table>;
  /** A copy of an item in a compendium or the world. Undefined when there is none. */
  item(uuid: string): Promise<Item | undefined>;
  /** Those of one subtype that this user can see, in the compendia and then in the world. */
  items(type: string): Promise<Listed[]>;
  /** `key` names what the dice are for. Dice that are not `shown` are part of a secret. */
  roll(count: number, sides: number, purpose: { key: string; shown: boolean }): Promise<number[]>;
}
