import type { Actor, CommonSystem } from "./actor.ts";
import type { Audience } from "./audience.ts";
import { ROUND_SECONDS, type Clock } from "./clock.ts";
import { evidentIn, reachesOthers, unnamedEffect, type Company, type Effect, type EffectRef } from "./effects.ts";
import type { Meter } from "./meters.ts";
import { withOutsideChanges } from "./outside.ts";
import { label, type Text } from "./text.ts";
import { refuse } from "./refusal.ts";
import type { Place, StoredActor, World } from "./world.ts";
import { touches, type Zone } from "./zones.ts";

/** Distances come from pixels, so a token exactly on the edge of an area can be a hair outside it. */
const TOLERANCE = 1e-6;

export interface Perspective {
  /** An effect from any other secret still acts, but goes unnamed. By default every secret is known. */
  knows?: (audience: Audience) => boolean;
  /** For a sheet: whose secret effects its reader is shown, unnamed. Other actors' are left out, as are the hidden. */
  owns?: (actor: string) => boolean;
  /** For a dialog: whose sheets its user may read. By default everyone's. */
  observes?: (actor: string) => boolean;
}

/** The world as rules see it: with the changes that the running card has drafted, and without effects that are inert. */
export class WorldView {
  readonly world: World;
  /** An event that is played late sets this to its own time. */
  clock: Clock;
  /** The same world without the changes that are only previewed. */
  landed: WorldView = this;
  /** The actor of each draft, in the order in which they were made. */
  readonly replaced: string[] = [];
  readonly #perspective: Perspective;
  readonly #drafts = new Map<string, StoredActor>();
  readonly #derived = new Map<unknown, unknown>();
  readonly #draftedAreas = new Set<string>();
  #holders: Set<string> | undefined;

  constructor(world: World, perspective: Perspective = {}) {
    this.world = world;
    this.clock = world.clock;
    this.#perspective = perspective;
  }

  stored(uuid: string): StoredActor | undefined {
    return this.#drafts.get(uuid) ?? this.world.actor(uuid);
  }

  /** Shows rules a changed copy of an actor from now on. */
  replace(draft: StoredActor): void {
    this.#drafts.set(draft.uuid, draft);
    this.replaced.push(draft.uuid);
    if (draft.system.effects.some(reachesOthers)) this.#holders?.add(draft.uuid);
    if (draft.system.effects.some(({ area }) => area)) this.#draftedAreas.add(draft.uuid);
    this.#derived.clear();
  }

  /** Something about the whole scene that is asked for each actor in it. It is kept until an actor changes. */
  derived<T>(derive: (view: WorldView) => T): T {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as T;
  }

  actor<S extends CommonSystem = CommonSystem>(uuid: string): Actor<S> {
    const { name, img, type, system, items, outsideStatuses, outsideChanges } =
      this.stored(uuid) ?? refuse("refusal.actorGone");
    // An effect whose time is up acts no more, even if nobody who could remove it is online.
    const effects = [
      ...this.held(uuid).filter(({ area }) => !area),
      ...this.#areasAround(uuid),
      ...this.#aurasAround(uuid),
    ]
      .filter(({ ends }) => !ends || ends.time + ROUND_SECONDS >= this.clock.now)
      .flatMap((effect) => this.#asKnown(effect, uuid));
    const statuses = [...new Set([...outsideStatuses, ...effects.flatMap((effect) => effect.statuses)])];
    const actor = { uuid, name, img, type, system: system as S, items, effects, statuses };
    return outsideChanges
      ? { ...actor, outsideChanges, system: withOutsideChanges(actor.system, outsideChanges) }
      : actor;
  }

  /** What a meter can be filled to. A draft holds only the stored maximum, which an ActiveEffect may have moved. */
  maximum(uuid: string, meter: string): number {
    return (this.actor(uuid).system as unknown as Record<string, Meter | undefined>)[meter]?.max ?? 0;
  }

  /** What to call an actor in front of others. Its own name may give a disguise away. */
  nameOf(uuid: string): string {
    return this.world.appearance(uuid)?.name ?? "";
  }

  /** For a message to a player, who may have aimed at a hidden actor by macro. */
  publicName(uuid: string): Text {
    return this.noticeable(uuid) ? this.nameOf(uuid) : label("target");
  }

  /** Whether the players can tell that an actor is there. */
  noticeable(uuid: string): boolean {
    return !this.world.hidden(uuid);
  }

  /** Whether walls keep one of the GM's actors from all the players' tokens. Undefined when this client cannot tell. */
  screened(uuid: string): boolean | undefined {
    const { world } = this;
    const scene = world.place(uuid)?.scene;
    if (!scene || this.played(uuid)) return false;
    let screened: boolean | undefined = false;
    let unsure = false;
    for (const viewer of world.party()) {
      if (world.place(viewer)?.scene !== scene) continue;
      screened = world.walled(viewer, uuid);
      if (screened === false) return false;
      unsure ||= screened === undefined;
    }
    return unsure ? undefined : screened;
  }

  /** Whether a card may tell the players of an actor that it has found by itself, as in an area. */
  inSight(uuid: string): boolean {
    return this.noticeable(uuid) && !this.screened(uuid);
  }

  /** Whether a sheet may list an actor. */
  listed(uuid: string): boolean {
    return this.noticeable(uuid) || (this.#perspective.owns?.(uuid) ?? false);
  }

  /** Whether a sheet may show what only the actor's owners and the GM can know of it. */
  owned(uuid: string): boolean {
    return this.#perspective.owns?.(uuid) ?? true;
  }

  /** Whether odds may rest on an actor's figures, such as its Wounds and its talents. */
  observed(uuid: string): boolean {
    return this.#perspective.observes?.(uuid) ?? true;
  }

  #asKnown(effect: Effect, holder: string): Effect[] {
    if (!effect.audience || this.#perspective.knows?.(effect.audience) !== false) return [effect];
    return this.owned(holder) ? [unnamedEffect(effect)] : evidentIn(effect);
  }

  /** The effects in force that an actor holds, its areas included. */
  held(uuid: string): Effect[] {
    const effects = this.stored(uuid)?.system.effects.filter((effect) => this.inForce(uuid, effect)) ?? [];
    const { owns } = this.#perspective;
    if (!owns) return effects;
    return this.listed(uuid) ? effects.flatMap((effect) => this.#asKnown(effect, uuid)) : [];
  }

  /** The actors whose effects bear on others. */
  holders(): string[] {
    const drafted = (): string[] =>
      [...this.#drafts.values()].flatMap(({ uuid, system }) => (system.effects.some(reachesOthers) ? [uuid] : []));
    return [...(this.#holders ??= new Set([...this.world.holders(), ...drafted()]))];
  }

  /** A token that is cut and pasted becomes a new actor, so an effect whose holder is gone is looked for by its id. */
  find({ actor, id }: EffectRef): { holder: string; effect: Effect } | undefined {
    for (const holder of this.stored(actor) ? [actor] : this.holders()) {
      const effect = this.stored(holder)?.system.effects.find((held) => held.id === id);
      if (effect) return { holder, effect };
    }
    return undefined;
  }

  inForce(holder: string, effect: Effect): boolean {
    if (this.broken(holder, effect)) return false;
    const { source, caster, tether, tetheredAt = caster } = effect;
    if (tether !== undefined && this.beyond(tetheredAt, holder, tether)) return false;
    if (!source) return true;
    const root = this.find(source);
    return root !== undefined && !this.broken(root.holder, root.effect) && !root.effect.released?.includes(holder);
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
  beyond(from: string | Place, to: string, range: number): boolean {
    return (this.distance(from, to) ?? 0) > range + TOLERANCE;
  }

  /** The targets that are too far, with their distances. */
  outOfRange(from: string, targets: string[], range: number): { uuid: string; distance: number }[] {
    return targets.flatMap((uuid) =>
      this.beyond(from, uuid, range) ? { uuid, distance: this.distance(from, uuid) ?? 0 } : [],
    );
  }

  /** The living actors in the scene within a radius. */
  near(centre: string | Place, radius = Infinity): string[] {
    const { scene } = (typeof centre === "string" ? this.world.place(centre) : centre) ?? {};
    return this.world.present(scene).filter((uuid) => this.inRange(centre, uuid, radius) && this.alive(uuid));
  }

  inZone(zone: Zone, uuid: string): boolean {
    const { at, radius, spread } = zone;
    if (!spread) return this.inRange(at, uuid, radius);
    const place = this.world.place(uuid);
    // Whoever a line or a cone starts from is not in it. A bare point has no width.
    if (!place || (at.width > 0 && place.x === at.x && place.y === at.y && place.elevation === at.elevation))
      return false;
    return touches(zone, spread, place, this.world);
  }

  /** The living actors in a circle, a line or a cone. One's fate can bear on the next, so the nearest come first. */
  caughtIn(zone: Zone): string[] {
    const { world } = this;
    const caught = world.present(zone.at.scene).filter((uuid) => this.inZone(zone, uuid) && this.alive(uuid));
    const placed = caught.map((uuid) => {
      const place = world.place(uuid) ?? zone.at;
      return { uuid, away: world.distance(zone.at, place), ...place };
    });
    placed.sort((first, second) => first.away - second.away || first.y - second.y || first.x - second.x);
    return placed.map(({ uuid }) => uuid);
  }

  alive(uuid: string): boolean {
    return this.stored(uuid) !== undefined && !this.actor(uuid).statuses.includes("dead");
  }

  /** Whether a player, and not the GM, makes this actor's choices. */
  played(uuid: string): boolean {
    return this.world.attended(uuid) || this.world.party().includes(uuid);
  }

  /** Whether nobody is online whose choice it is. Null stands for the GM. */
  away(uuid: string | null): boolean {
    return uuid !== null && this.played(uuid) ? !this.world.attended(uuid) : !this.world.refereed;
  }

  /** Whether an actor is among the caster's allies, enemies and so on. Allies include the caster. */
  among(company: Company, caster: string, uuid: string): boolean {
    if (company === "everyone") return true;
    if (company === "others") return uuid !== caster;
    return (this.world.side(caster) === this.world.side(uuid)) === (company === "allies");
  }

  #areasAround(uuid: string): Effect[] {
    const areas: Effect[] = [];
    for (const holder of new Set([...this.world.areaHolders(uuid), ...this.#draftedAreas, uuid])) {
      for (const effect of this.stored(holder)?.system.effects ?? [])
        if (this.#covers(holder, effect, uuid) && this.inForce(holder, effect)) areas.push(effect);
    }
    return areas;
  }

  /** Two of a kind count as one. A hidden actor's would give it away, so it does not act until the actor is seen. */
  #aurasAround(uuid: string): Effect[] {
    const auras = new Map<string, Effect>();
    for (const aura of this.world.auras(uuid)) {
      const { caster, origin } = aura;
      if (this.#covers(caster, aura, uuid) && this.noticeable(caster) && !this.#slain(caster)) auras.set(origin, aura);
    }
    return [...auras.values()];
  }

  /** Unlike `alive`, it does not look at auras, which two neighbours would do for ever. */
  #slain(uuid: string): boolean {
    const { outsideStatuses = [], system } = this.stored(uuid) ?? {};
    return [...outsideStatuses, ...(system?.effects ?? []).flatMap(({ statuses }) => statuses)].includes("dead");
  }

  #covers(holder: string, { area, caster }: Effect, uuid: string): boolean {
    if (!area || !this.among(area.covers, caster, uuid)) return false;
    // With no token to measure from, the holder is taken to have stayed where it was.
    if (uuid === holder && (!area.at || !this.world.place(uuid))) return true;
    return area.at ? this.inZone({ ...area, at: area.at }, uuid) : this.inRange(holder, uuid, area.radius);
  }
}
