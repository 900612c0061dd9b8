import { SYSTEM_ID } from "../constants.ts";
import { PsykanaRoll } from "../dice/roll.ts";
import type { Intent } from "../rules/core/action.ts";
import type { Item } from "../rules/core/actor.ts";
import { aurasOf } from "../rules/core/auras.ts";
import type { Listed } from "../rules/core/catalogue.ts";
import type { Clock } from "../rules/core/clock.ts";
import type { Effect } from "../rules/core/effects.ts";
import type { Game, Rules, Ruleset } from "../rules/core/ruleset.ts";
import type { Table } from "../rules/core/tables.ts";
import type { Place, StoredActor, World } from "../rules/core/world.ts";
import { settingsOf } from "../settings.ts";
import { areaHoldersIn, auraHoldersIn, holdersIn, partyIn } from "./actor-index.ts";
import type { Whereabouts } from "./card-data.ts";
import { itemsOfType } from "./catalogue.ts";
import { readClock } from "./clock.ts";
import { actorAt, cardAt, type EngineActor, type RulesItem } from "./documents.ts";
import { distanceBetween, pixelsPerUnit, placeOf } from "./measure.ts";
import { numberedName } from "./namesakes.ts";
import { loadTable } from "./tables.ts";
import { playersOf } from "./users.ts";
import { wallBetween } from "./walls.ts";

/** Whom a world is made for. */
export interface Focus {
  /** The one that acts. */
  actor?: string;
  /** Whose clock it shows, if not that actor's. */
  clockOf?: string | undefined;
  /** Those that take part even if they have no token. */
  about?: string[];
  /** An actor in a compendium, so that its sheet opens there. */
  packed?: EngineActor | undefined;
}

/** Foundry's documents as one ruleset sees them from one scene. It caches tokens, so make a new one for each use. */
export class FoundryWorld implements World {
  readonly clock: Clock;
  readonly refereed = Boolean(game.users.activeGM);
  readonly settings: Record<string, unknown>;
  /** The rolls made here that players may see. */
  readonly rolls: PsykanaRoll[] = [];
  readonly #ruleset: Ruleset;
  readonly #rules: Rules;
  readonly #whereabouts: Whereabouts;
  readonly #focus: Focus;
  readonly #actors = new Map<string, EngineActor | undefined>();
  readonly #places = new Map<string, Place | undefined>();
  readonly #tokens = new Map<string, Map<string, TokenDocument>>();
  readonly #present = new Map<string, string[]>();
  readonly #walled = new Map<string, boolean | undefined>();
  readonly #auras = new Map<string, Effect[]>();

  constructor(ruleset: Ruleset, rules: Rules, whereabouts: Whereabouts, focus: Focus) {
    this.#ruleset = ruleset;
    this.#rules = rules;
    this.#whereabouts = whereabouts;
    this.#focus = focus;
    this.clock = readClock(whereabouts.scene, focus.clockOf ?? focus.actor);
    this.settings = settingsOf(ruleset);
  }

  #document(uuid: string): EngineActor | undefined {
    if (!this.#actors.has(uuid)) {
      const { packed } = this.#focus;
      const actor = uuid === packed?.uuid ? packed : actorAt(uuid);
      this.#actors.set(uuid, actor?.ruleset === this.#ruleset ? actor : undefined);
    }
    return this.#actors.get(uuid);
  }

  /** One for each actor: the token that acted, or else one that players can see. */
  #tokensIn(scene: string): Map<string, TokenDocument> {
    const known = this.#tokens.get(scene);
    if (known) return known;
    const tokens = new Map<string, TokenDocument>();
    const rank = (token: TokenDocument): number => (token.id === this.#whereabouts.token ? 2 : Number(!token.hidden));
    for (const token of game.scenes.get(scene)?.tokens ?? []) {
      if (token.actor?.ruleset !== this.#ruleset) continue;
      const rival = tokens.get(token.actor.uuid);
      if (!rival || rank(token) > rank(rival)) tokens.set(token.actor.uuid, token);
    }
    this.#tokens.set(scene, tokens);
    return tokens;
  }

  #token(uuid: string): TokenDocument | undefined {
    return this.#document(uuid)?.token ?? this.#tokensIn(this.#whereabouts.scene).get(uuid);
  }

  #sceneOf(uuid: string): string {
    return this.#document(uuid)?.token?.parent?.id ?? this.#whereabouts.scene;
  }

  actor(uuid: string): StoredActor | undefined {
    return this.#document(uuid)?.snapshot;
  }

  holders(): string[] {
    return holdersIn(this.#ruleset);
  }

  areaHolders(uuid: string): string[] {
    return areaHoldersIn(this.#sceneOf(uuid));
  }

  auras(uuid: string): Effect[] {
    const scene = this.#sceneOf(uuid);
    const auras =
      this.#auras.get(scene) ??
      auraHoldersIn(scene).flatMap((holder) => {
        const actor = this.actor(holder);
        return actor ? aurasOf(actor, this.#rules) : [];
      });
    this.#auras.set(scene, auras);
    return auras;
  }

  present(scene = this.#whereabouts.scene): string[] {
    const present =
      this.#present.get(scene) ??
      [...this.#tokensIn(scene)].filter(([, token]) => !token.getFlag(SYSTEM_ID, "vanished")).map(([uuid]) => uuid);
    this.#present.set(scene, present);
    return present;
  }

  party(): string[] {
    return partyIn(this.#ruleset);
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

  pixelsPerUnit(scene: string): number {
    return pixelsPerUnit(scene, this.#ruleset.unit);
  }

  side(uuid: string): number {
    return (this.#token(uuid) ?? this.#document(uuid)?.prototypeToken)?.disposition ?? 0;
  }

  appearance(uuid: string): { name: string; img: string } | undefined {
    const [actor, token] = [this.#document(uuid), this.#token(uuid)];
    if (!actor) return undefined;
    // A card cannot show a token's video.
    const picture = token?.texture.src?.match(/^.*\.(?:svg|png|jpe?g|webp|avif|gif)$/i)?.[0];
    return { name: token ? numberedName(token) : actor.name, img: picture ?? actor.img ?? "" };
  }

  /** One of the GM's actors that has no token is unknown to the players, except while it is the one that acts. */
  hidden(uuid: string): boolean {
    return this.#token(uuid)?.hidden ?? !(uuid === this.#focus.actor || this.#document(uuid)?.hasPlayerOwner);
  }

  walled(viewer: string, other: string): boolean | undefined {
    const key = `${viewer} ${other}`;
    if (!this.#walled.has(key)) {
      const [from, to] = [this.#token(viewer), this.#token(other)];
      this.#walled.set(key, from && to ? wallBetween(from, to) : false);
    }
    return this.#walled.get(key);
  }

  attended(uuid: string): boolean {
    return playersOf(uuid).some(({ active }) => active);
  }

  owner(uuid: string): number | undefined {
    const [first] = playersOf(uuid);
    return first && game.users.filter(({ id, isGM }) => !isGM && id < first.id).length;
  }

  underWay(card: string): boolean {
    return ["new", "writing", "undoing"].includes(cardAt(card)?.cardData.state ?? "");
  }

  table(reference: string): Promise<Table> {
    return loadTable(this.#ruleset, reference);
  }

  async item(uuid: string): Promise<Item | undefined> {
    const item = (await fromUuid(uuid)) as Partial<RulesItem> | null;
    return item?.documentName === "Item" && item.ruleset === this.#ruleset ? item.snapshot : undefined;
  }

  async items(type: string): Promise<Listed[]> {
    return (await itemsOfType(type)).map(({ snapshot, uuid }) => ({ ...snapshot, uuid }));
  }

  async roll(count: number, sides: number, { shown }: { shown: boolean }): Promise<number[]> {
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

/** For one who acts on some targets. An action with no actor goes by its first target's clock. */
export const gameOfIntent = (
  ruleset: Ruleset,
  whereabouts: Whereabouts,
  { actor, targets }: Pick<Intent, "actor" | "targets">,
): Promise<FoundryGame> =>
  gameFor(ruleset, whereabouts, { actor, clockOf: actor || targets[0], about: [actor, ...targets] });

export async function gameFor(ruleset: Ruleset, whereabouts: Whereabouts, focus: Focus = {}): Promise<FoundryGame> {
  const rules = loaded.get(ruleset) ?? (await ruleset.load());
  loaded.set(ruleset, rules);
  const world = new FoundryWorld(ruleset, rules, whereabouts, focus);
  return { ruleset, rules, world: Object.assign(world, rules.arrange?.(world, focus.about ?? [])) };
}
