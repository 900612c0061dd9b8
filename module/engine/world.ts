import { SYSTEM_ID } from "../constants.ts";
import type { Whereabouts } from "../data/card.ts";
import { PsykanaRoll } from "../dice/roll.ts";
import { PsykanaActor } from "../documents/actor.ts";
import { PsykanaItem } from "../documents/item.ts";
import type { Item } from "../rules/core/actor.ts";
import type { Game } from "../rules/core/card/advance.ts";
import type { Rules, Ruleset } from "../rules/core/ruleset.ts";
import type { Table } from "../rules/core/tables.ts";
import type { Place, StoredActor, World } from "../rules/core/world.ts";
import { settingsOf } from "../settings.ts";
import { readClock, roundChange } from "./clock.ts";
import { loadTable } from "./tables.ts";
import { distanceBetween, everyActor, placeOf, touched } from "./tokens.ts";

/** Never a base actor in place of a token's, and nothing from a compendium. */
export function actorAt(uuid: string): PsykanaActor | undefined {
  const [root, id = "", , tokenId = ""] = uuid.split(".");
  const actor = root === "Actor" ? game.actors.get(id) : game.scenes.get(id)?.tokens.get(tokenId)?.actor;
  return actor instanceof PsykanaActor && actor.uuid === uuid ? actor : undefined;
}

/** Foundry's documents as one ruleset sees them from one scene. It caches tokens, so make a new one for each use. */
export class FoundryWorld implements World {
  readonly clock = readClock();
  readonly settings: Record<string, unknown>;
  /** The rolls made here that players may see. */
  readonly rolls: PsykanaRoll[] = [];
  readonly #ruleset: Ruleset;
  readonly #whereabouts: Whereabouts;
  readonly #focus: PsykanaActor | undefined;
  readonly #actors = new Map<string, PsykanaActor | undefined>();
  readonly #places = new Map<string, Place | undefined>();
  #tokens: Map<string, TokenDocument> | undefined;
  #present: string[] | undefined;
  #party: string[] | undefined;

  /** `focus` is found even in a compendium, so that its sheet opens there. */
  constructor(ruleset: Ruleset, whereabouts: Whereabouts, focus?: PsykanaActor) {
    this.#ruleset = ruleset;
    this.#whereabouts = whereabouts;
    this.#focus = focus?.pack ? focus : undefined;
    this.settings = settingsOf(ruleset);
  }

  #document(uuid: string): PsykanaActor | undefined {
    if (!this.#actors.has(uuid)) {
      const actor = uuid === this.#focus?.uuid ? this.#focus : actorAt(uuid);
      this.#actors.set(uuid, actor?.ruleset === this.#ruleset ? actor : undefined);
    }
    return this.#actors.get(uuid);
  }

  /** One for each actor: the token that acted, or else one that players can see. */
  get #sceneTokens(): Map<string, TokenDocument> {
    if (this.#tokens) return this.#tokens;
    const tokens = new Map<string, TokenDocument>();
    const rank = (token: TokenDocument): number => (token.id === this.#whereabouts.token ? 2 : Number(!token.hidden));
    for (const token of game.scenes.get(this.#whereabouts.scene)?.tokens ?? []) {
      if (token.actor?.ruleset !== this.#ruleset) continue;
      const rival = tokens.get(token.actor.uuid);
      if (!rival || rank(token) > rank(rival)) tokens.set(token.actor.uuid, token);
    }
    return (this.#tokens = tokens);
  }

  #token(uuid: string): TokenDocument | undefined {
    return this.#document(uuid)?.token ?? this.#sceneTokens.get(uuid);
  }

  actor(uuid: string): StoredActor | undefined {
    return this.#document(uuid)?.snapshot;
  }

  holders(): string[] {
    const holds = (actor: PsykanaActor): boolean => actor.ruleset === this.#ruleset && actor.holdsEffects;
    return everyActor(touched, holds).map(({ uuid }) => uuid);
  }

  present(): string[] {
    return (this.#present ??= [...this.#sceneTokens]
      .filter(([, token]) => !token.getFlag(SYSTEM_ID, "vanished"))
      .map(([uuid]) => uuid));
  }

  party(): string[] {
    return (this.#party ??= game.actors
      .filter((actor) => actor.ruleset === this.#ruleset && actor.hasPlayerOwner)
      .map(({ uuid }) => uuid));
  }

  place(uuid: string): Place | undefined {
    if (!this.#places.has(uuid)) {
      const token = this.#token(uuid);
      this.#places.set(uuid, token && placeOf(token));
    }
    return this.#places.get(uuid);
  }

  distance(from: Place, to: Place): number {
    return distanceBetween(from, to, this.#ruleset.unit);
  }

  side(uuid: string): number {
    return (this.#token(uuid) ?? this.#document(uuid)?.prototypeToken)?.disposition ?? 0;
  }

  appearance(uuid: string): { name: string; img: string } | undefined {
    const [actor, token] = [this.#document(uuid), this.#token(uuid)];
    if (!actor) return undefined;
    // A card cannot show a token's video.
    const picture = token?.texture.src?.match(/^.*\.(?:svg|png|jpe?g|webp|avif|gif)$/i)?.[0];
    return { name: token?.name ?? actor.name, img: picture ?? actor.img ?? "" };
  }

  hidden(uuid: string): boolean {
    return this.#token(uuid)?.hidden ?? !this.#document(uuid)?.hasPlayerOwner;
  }

  attended(uuid: string): boolean {
    const actor = this.#document(uuid);
    return game.users.some((user) => user.active && !user.isGM && actor?.testUserPermission(user, "OWNER") === true);
  }

  underWay(card: string): boolean {
    const message = game.messages.get(card);
    return message?.isCard === true && ["writing", "undoing"].includes(message.state);
  }

  table(reference: string): Promise<Table> {
    return loadTable(this.#ruleset, reference);
  }

  async item(uuid: string): Promise<Item | undefined> {
    const item: unknown = await fromUuid(uuid);
    return item instanceof PsykanaItem && item.ruleset === this.#ruleset ? item.snapshot : undefined;
  }

  async roll(count: number, sides: number, shown: boolean): Promise<number[]> {
    const roll = await PsykanaRoll.pool(count, sides);
    // Larger dice are lots and seeds, which nobody needs to see.
    if (shown && sides <= 100) this.rolls.push(roll);
    return roll.faces;
  }
}

export interface FoundryGame extends Game {
  world: FoundryWorld;
}

const loaded = new Map<Ruleset, Rules>();

export async function gameFor(ruleset: Ruleset, whereabouts: Whereabouts, focus?: PsykanaActor): Promise<FoundryGame> {
  const rules = loaded.get(ruleset) ?? (await ruleset.load());
  loaded.set(ruleset, rules);
  await roundChange();
  return { ruleset, rules, world: new FoundryWorld(ruleset, whereabouts, focus) };
}
