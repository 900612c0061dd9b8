import type { Actor, CommonSystem } from "./actor.ts";
import type { Audience } from "./audience.ts";
import type { Heading } from "./card/lines.ts";
import { combatOf, instantOf, isCurrent, isFighting, reached, ROUND_SECONDS, timesDue } from "./clock.ts";
import type { Clock, Instant, Moment } from "./clock.ts";
import { reachesOthers, type Effect } from "./effects.ts";
import { returning } from "./expiry.ts";
import { Heap } from "./heap.ts";
import { stableId } from "./ids.ts";
import { LIMITS } from "./limits.ts";
import type { Rule } from "./rule.ts";
import type { Rules } from "./ruleset.ts";
import type { Scope } from "./scope.ts";
import { label, t, type Text } from "./text.ts";
import type { WorldView } from "./world-view.ts";
import type { StoredActor } from "./world.ts";

/** Entries that fall together are played in this order, then oldest effect first. The first four need no time. */
const KINDS = [
  "return",
  "lapse",
  "pause",
  "trigger",
  "turn",
  "firstTurn",
  "upkeep",
  "span",
  "repeat",
  "ending",
] as const;

/** Something that falls due. A card stores those that it plays. */
export interface Entry {
  kind: (typeof KINDS)[number];
  holder: string;
  /** Tells it from the holder's other entries of its kind. For an effect's entry, the effect's id. */
  id: string;
  /** What the card is headed by. */
  title: Text;
  /** Null is at once. */
  due: Moment | null;
  /** It is played at this moment instead, because its effect ends then. */
  pulledTo?: Moment;
  /** It comes again after this many seconds. */
  every?: number;
  /** What a summary counts it in, if not in times. */
  unit?: Heading["unit"];
  /** It acts on somebody, so that a skip must stop before it kills. */
  acts?: boolean;
  /** It pauses a repeat that has come to its limit. */
  spent?: boolean;
  audience?: Audience | null;
}

/** A ruleset's own entries. */
export interface RulesetSchedule<S extends CommonSystem> {
  entries(actor: Actor<S>, view: WorldView): Entry[];
  /** It must move the entry on, by a change that is `permanent`. */
  run(entry: Entry, scope: Scope): Rule;
  /** Lets a skip pass over the times that an entry comes and changes nothing. */
  uneventful?: {
    /** How many in a row, at most `limit`, after so many `passed`. `firstDice` gives what the nth would roll first. */
    count(
      entry: Entry,
      view: WorldView,
      limit: number,
      firstDice: (nth: number, count: number, sides: number) => number[],
      passed: number,
    ): number;
    pass(entry: Entry, count: number, scope: Scope): Rule;
  };
}

/** Names one occurrence of an entry. Its dice and ids depend on this, and not on how time was cut into steps. */
export const eventOf = ({ kind, holder, id, due, every = 0 }: Entry, nth = 0): string =>
  `${kind} ${holder} ${id} ${due ? due.time + nth * every : ""}`;

export const momentOf = (entry: Entry): Moment | null => entry.pulledTo ?? entry.due;

export function isDue(entry: Entry, clock: Clock): boolean {
  const moment = momentOf(entry);
  return !moment || reached(moment, clock);
}

export const timesOwed = ({ due, every }: Entry, clock: Clock): number =>
  due && every ? Math.max(1, timesDue(due, every, clock)) : 1;

const endTitle = ({ name, statuses, origin, root }: Effect): Text =>
  statuses.length && !root && !statuses.includes(origin)
    ? t("time.conditionEnds", { name, conditions: statuses.map(label) })
    : t("change.ends", { name });

const compareInstants = (first: Instant, second: Instant): number =>
  first.now - second.now || first.phase - second.phase;

/** The repeats that an effect is owed in its last round are played before it ends, whoever acts first. */
function deadlineOf({ repeat, ends, source }: Effect, view: WorldView): Moment | undefined {
  const { clock } = view.world;
  const end = ends ?? (source && view.find(source)?.effect.ends);
  if (!repeat?.left || !end || repeat.next.time > end.time) return undefined;
  // An instant is never later than the present, so only moments of one round can be compared by it.
  const sameRound = end.time < repeat.next.time + ROUND_SECONDS;
  const overtaken = sameRound && compareInstants(instantOf(end, clock), instantOf(repeat.next, clock)) < 0;
  return overtaken || (reached(end, clock) && !reached(repeat.next, clock)) ? end : undefined;
}

function entriesOfEffect(holder: string, effect: Effect, dead: boolean, view: WorldView): Entry[] {
  const { id, name, audience, ends, repeat } = effect;
  const entry = { holder, id, audience, title: name, due: null };
  const ending = { ...entry, title: endTitle(effect), acts: effect.atEnd.length > 0 };
  if (!view.inForce(holder, effect)) return [{ ...ending, kind: "lapse" }];

  const entries: Entry[] = ends ? [{ ...ending, kind: "ending", due: ends }] : [];
  const { clock } = view.world;
  if (ends?.firstTurn && combatOf(clock, holder)) {
    const { time, ahead } = ends.firstTurn;
    const due: Moment = { time, anchor: holder, edge: "start" };
    if (ahead || (isCurrent(clock, holder) && clock.now < time + ROUND_SECONDS))
      entries.push({ ...entry, kind: "firstTurn", due });
  }
  if (!repeat || repeat.left === 0) return entries;
  // No skip could play an effect that goes on for ever. The limit is on its age, so that it is the same for any steps.
  const spent = repeat.next.time - effect.start > LIMITS.repeats * repeat.every && !isFighting(clock, holder);
  if (((dead && !effect.area) || spent) !== (repeat.paused ?? false))
    return [...entries, { ...entry, kind: "pause", ...(spent && { spent }) }];
  if (repeat.paused) return entries;
  const pulledTo = deadlineOf(effect, view);
  return [
    ...entries,
    { ...entry, kind: "repeat", due: repeat.next, every: repeat.every, acts: true, ...(pulledTo && { pulledTo }) },
  ];
}

/** What a secret is called must not bear on the dice and ids that others see. */
const withoutNames = (key: string, value: unknown): unknown => (key === "name" || key === "img" ? undefined : value);

/** All that is or will be due for one actor. */
export function entriesOf(uuid: string, { schedule, trigger }: Rules, view: WorldView): Entry[] {
  const stored = view.stored(uuid);
  if (!stored) return [];
  const actor = view.actor(uuid);
  const dead = actor.statuses.includes("dead");
  const entries = stored.system.effects.flatMap((effect) => entriesOfEffect(uuid, effect, dead, view));
  for (const { id, name, audience } of returning(stored, view.world.clock))
    entries.push({ kind: "return", holder: uuid, id, title: name, due: null, audience });
  if (trigger?.due(actor, view)) {
    // Named by the state that set it off, so that one which fails to clear itself is not played for ever.
    const id = stableId(JSON.stringify([stored.system, stored.items.length], withoutNames));
    // It follows from a secret if it would not be due without the actor's secret effects.
    const effects = actor.effects.filter(({ audience }) => !audience);
    const statuses = [...stored.outsideStatuses, ...effects.flatMap((effect) => effect.statuses)];
    const secret = actor.effects.findLast(({ audience }) => audience)?.audience;
    const follows = secret && !trigger.due({ ...actor, effects, statuses }, view) && { audience: secret };
    entries.push({ kind: "trigger", holder: uuid, id, title: label("aftermath"), due: null, ...follows });
  }
  return [...entries, ...(schedule?.entries(actor, view) ?? [])];
}

export interface Scheduled extends Entry {
  at: Instant;
}

interface Ranked {
  entry: Scheduled;
  event: string;
  order: number[];
}

function compareRanks(first: Ranked, second: Ranked): number {
  const index = first.order.findIndex((value, nth) => value !== second.order[nth]);
  if (index >= 0) return (first.order[index] ?? 0) - (second.order[index] ?? 0);
  return first.event < second.event ? -1 : 1;
}

/** Stands for an actor's effects, if any of them ties it to others. */
const tiesOf = (actor: StoredActor | undefined): string =>
  actor?.system.effects.some(reachesOthers) ? actor.system.effects.map(({ id }) => id).join() : "";

/** What is due for some actors, in the order in which it fell due. It follows the actors as entries change them. */
export class Timeline {
  readonly #actors: Set<string>;
  readonly #rules: Rules;
  readonly #wanted: (entry: Entry) => boolean;
  readonly #known = new Map<string, { stored: StoredActor | undefined; ranked: Ranked[] }>();
  /** It also holds entries that are out of date, which are dropped as they come to the top. */
  readonly #queue = new Heap(compareRanks);
  readonly #taken = new Set<string>();
  /** How far a view's changes have been followed. */
  #followed: { view: WorldView; changes: number } | undefined;
  /** What an entry sets off happens at that entry's time. */
  #present: Instant | undefined;

  constructor(actors: string[], rules: Rules, wanted: (entry: Entry) => boolean = () => true) {
    this.#actors = new Set(actors);
    this.#rules = rules;
    this.#wanted = wanted;
  }

  #rank(entry: Entry, view: WorldView): Ranked {
    const { clock } = view.world;
    const effects = view.stored(entry.holder)?.system.effects ?? [];
    const index = effects.findIndex(({ id }) => id === entry.id);
    const moment = momentOf(entry);
    const at = moment ? instantOf(moment, clock) : (this.#present ?? { now: clock.now, phase: 0 });
    const when = moment ? [1, at.now, at.phase] : [0, 0, 0];
    const order = [...when, KINDS.indexOf(entry.kind), entry.due?.time ?? 0, effects[index]?.start ?? 0, index];
    return { entry: { ...entry, at }, event: eventOf(entry), order };
  }

  #refresh(view: WorldView): void {
    const suspects = this.#followed?.view === view ? view.replaced.slice(this.#followed.changes) : this.#actors;
    this.#followed = { view, changes: view.replaced.length };
    const changed = [...new Set(suspects)].filter(
      (uuid) => this.#actors.has(uuid) && this.#known.get(uuid)?.stored !== view.stored(uuid),
    );
    const rearranged = changed.some((uuid) => tiesOf(this.#known.get(uuid)?.stored) !== tiesOf(view.stored(uuid)));
    const tied = rearranged ? view.holders().filter((uuid) => this.#actors.has(uuid)) : [];
    for (const uuid of new Set([...changed, ...tied])) {
      const ranked = entriesOf(uuid, this.#rules, view)
        .filter((entry) => isDue(entry, view.world.clock) && this.#wanted(entry))
        .map((entry) => this.#rank(entry, view));
      this.#known.set(uuid, { stored: view.stored(uuid), ranked });
      for (const each of ranked) this.#queue.add(each);
    }
  }

  /** In no order. */
  due(view: WorldView): Scheduled[] {
    this.#refresh(view);
    const ranked = [...this.#known.values()].flatMap((known) => known.ranked);
    return ranked.filter(({ event }) => !this.#taken.has(event)).map(({ entry }) => entry);
  }

  first(view: WorldView): Scheduled | undefined {
    this.#refresh(view);
    for (let least; (least = this.#queue.least);) {
      const current = this.#known.get(least.entry.holder)?.ranked.includes(least);
      if (current && !this.#taken.has(least.event)) return least.entry;
      this.#queue.removeLeast();
    }
    return undefined;
  }

  /** Notes that an entry is being played, so that it is never given again. */
  take(entry: Scheduled): void {
    this.#taken.add(eventOf(entry));
    this.#present = entry.at;
  }
}

/** Whether an entry lies further back than one step of play. */
export const isLate = ({ due, at }: Scheduled, clock: Clock): boolean =>
  due !== null && at.now + ROUND_SECONDS < clock.now;

/** Whether an entry belongs in a summary. */
export const isSkipped = (entry: Scheduled, clock: Clock): boolean =>
  timesOwed(entry, clock) > 1 ||
  (entry.acts === true && entry.due !== null && (isLate(entry, clock) || entry.due.time > clock.now));
