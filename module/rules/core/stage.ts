import type { Actor, CommonSystem } from "./actor.ts";
import type { Clock } from "./clock.ts";
import type { Company, Effect } from "./effects.ts";
import { refuse } from "./refusal.ts";
import type { Place, StoredActor, World } from "./world.ts";

/** Distances come from pixels, so a token exactly on the edge of an area can be a hair outside it. */
const TOLERANCE = 1e-6;

/** The world as rules see it: with the changes that the running card has drafted, and without effects that are inert. */
export class Stage {
  readonly world: World;
  readonly #drafts = new Map<string, StoredActor>();
  readonly #derived = new Map<unknown, unknown>();
  #held: string[] | undefined;
  #areas: { holder: string; effect: Effect }[] | undefined;

  constructor(world: World) {
    this.world = world;
  }

  get clock(): Clock {
    return this.world.clock;
  }

  stored(uuid: string): StoredActor | undefined {
    return this.#drafts.get(uuid) ?? this.world.actor(uuid);
  }

  /** Shows rules a changed copy of an actor from now on. */
  replace(draft: StoredActor): void {
    const hadAreas = this.#areas?.some(({ holder }) => holder === draft.uuid) ?? false;
    if (hadAreas || draft.system.effects.some(({ area }) => area)) this.#areas = undefined;
    this.#drafts.set(draft.uuid, draft);
    this.#derived.clear();
  }

  /** Something about the whole scene that is asked for each actor in it. It is kept until an actor changes. */
  derived<T>(derive: (stage: Stage) => T): T {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as T;
  }

  actor<S extends CommonSystem = CommonSystem>(uuid: string): Actor<S> {
    const { name, img, type, system, items, outsideStatuses } = this.stored(uuid) ?? refuse("refusal.actorGone");
    const effects = [...this.held(uuid).filter(({ area }) => !area), ...this.#areasAround(uuid)];
    const statuses = [...new Set([...outsideStatuses, ...effects.flatMap((effect) => effect.statuses)])];
    return { uuid, name, img, type, system: system as S, items, effects, statuses };
  }

  /** What to call an actor in front of others. Its own name may give a disguise away. */
  nameOf(uuid: string): string {
    return this.world.appearance(uuid)?.name ?? "";
  }

  /** The effects in force that an actor holds, its areas included. */
  held(uuid: string): Effect[] {
    return this.stored(uuid)?.system.effects.filter((effect) => this.inForce(uuid, effect)) ?? [];
  }

  holders(): string[] {
    return [...new Set([...(this.#held ??= this.world.holders()), ...this.#drafts.keys()])];
  }

  inForce(holder: string, effect: Effect): boolean {
    if (this.broken(holder, effect)) return false;
    const { source, caster, tether } = effect;
    if (tether !== undefined && this.beyond(caster, holder, tether)) return false;
    if (!source) return true;
    const root = this.stored(source.actor)?.system.effects.find(({ id }) => id === source.id);
    return root !== undefined && !this.broken(source.actor, root);
  }

  broken(holder: string, { id, brokenBy, sharedWith }: Effect): boolean {
    if (!brokenBy.length) return false;
    return [holder, ...sharedWith].some((uuid) => {
      const actor = this.stored(uuid);
      if (!actor) return true;
      const others = actor.system.effects.filter((other) => !other.area && other.id !== id && other.source?.id !== id);
      const statuses = [...actor.outsideStatuses, ...others.flatMap((other) => other.statuses)];
      return statuses.some((status) => brokenBy.includes(status));
    });
  }

  /** Null when either has no token, or they are in different scenes. */
  distance(from: string | Place, to: string): number | null {
    const start = typeof from === "string" ? this.world.place(from) : from;
    const end = this.world.place(to);
    return start && start.scene === end?.scene ? this.world.distance(start, end) : null;
  }

  inRange(from: string | Place, to: string, range: number): boolean {
    const distance = this.distance(from, to);
    return distance !== null && distance <= range + TOLERANCE;
  }

  /** False when there is nothing to measure, which leaves it to the players. */
  beyond(from: string, to: string, range: number): boolean {
    return (this.distance(from, to) ?? 0) > range + TOLERANCE;
  }

  /** The living actors in the scene within a radius. */
  near(centre: string | Place, radius = Infinity): string[] {
    return this.world.present().filter((uuid) => this.inRange(centre, uuid, radius) && this.alive(uuid));
  }

  alive(uuid: string): boolean {
    return this.stored(uuid) !== undefined && !this.actor(uuid).statuses.includes("dead");
  }

  /** Whether a player, and not the GM, makes this actor's choices. */
  played(uuid: string): boolean {
    return this.world.attended(uuid) || this.world.party().includes(uuid);
  }

  /** Whether an actor is among the caster's allies, enemies and so on. Allies include the caster. */
  among(company: Company, caster: string, uuid: string): boolean {
    if (company === "everyone") return true;
    if (company === "others") return uuid !== caster;
    return (this.world.side(caster) === this.world.side(uuid)) === (company === "allies");
  }

  #areasAround(uuid: string): Effect[] {
    this.#areas ??= this.holders().flatMap((holder) =>
      (this.stored(holder)?.system.effects ?? []).filter(({ area }) => area).map((effect) => ({ holder, effect })),
    );
    return this.#areas
      .filter(({ holder, effect }) => this.#covers(holder, effect, uuid) && this.inForce(holder, effect))
      .map(({ effect }) => effect);
  }

  #covers(holder: string, { area, caster }: Effect, uuid: string): boolean {
    if (!area || !this.among(area.covers, caster, uuid)) return false;
    // With no token to measure from, the holder is taken to have stayed where it was.
    if (uuid === holder && (!area.at || !this.world.place(uuid))) return true;
    return this.inRange(area.at ?? holder, uuid, area.radius);
  }
}
