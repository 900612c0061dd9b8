import { ROUND_SECONDS } from "./round.ts";

export { ROUND_SECONDS };

export interface Encounter {
  id: string;
  round: number;
  turn: number;
  /** The combatants' actors. */
  order: string[];
  /** The turn in which each acts, where whole sides act together. By default, its place in the order. */
  positions?: Record<string, number>;
  /** The players count its turns themselves, so it has no end. */
  endless?: boolean;
}

export interface Clock {
  /** World time in seconds. */
  now: number;
  /** The combats under way in the scene. */
  combats: Encounter[];
}

/** World time stands still within a round, so a moment can also name the turn that it falls in. */
export interface Moment {
  time: number;
  anchor: string | null;
  edge: "start" | "end";
  /** It comes at the latest when this combat ends, because the clock then stands still. */
  combat?: string;
  /** The round in which it was set, and the anchor's place in it then. A turn taken in that round counts. */
  firstTurn?: { time: number; ahead: boolean; position: number };
}

/** Where a moment falls in the order of play: the time of its round, and the half turns into that round. */
export interface Instant {
  now: number;
  phase: number;
  combat?: string;
}

export const combatOf = (clock: Clock, actor: string | null): Encounter | undefined =>
  actor === null
    ? undefined
    : clock.combats.find(({ order, positions }) => (positions ? actor in positions : order.includes(actor)));

export function isFighting(clock: Clock, actor: string): boolean {
  const combat = combatOf(clock, actor);
  return combat !== undefined && !combat.endless;
}

const positionOf = ({ order, positions }: Encounter, actor: string): number =>
  positions?.[actor] ?? order.indexOf(actor);

export function isCurrent(clock: Clock, actor: string): boolean {
  const combat = combatOf(clock, actor);
  return combat !== undefined && positionOf(combat, actor) === combat.turn;
}

export function instantOf({ time, anchor, edge, combat: fight }: Moment, clock: Clock): Instant {
  const combat = combatOf(clock, anchor);
  if (!combat || anchor === null) {
    const now = Math.min(clock.now, time + (edge === "end" ? ROUND_SECONDS : 0));
    // What ends with a round of a fight does so before the next round's first turn.
    return { now, phase: 0, ...(anchor === null && fight !== undefined && { combat: fight }) };
  }
  // A tracker's rounds are counted back from the present. Without one, time can pass by any amount.
  const inRound = clock.now - Math.floor((clock.now - time) / ROUND_SECONDS) * ROUND_SECONDS;
  const now = combat.endless ? Math.min(time, clock.now) : inRound;
  return { now, phase: 2 * positionOf(combat, anchor) + (edge === "end" ? 2 : 1), combat: combat.id };
}

/** The clock as it stood at an earlier instant. */
export const clockAt = (clock: Clock, { now, phase, combat: id }: Instant): Clock => ({
  now,
  combats: clock.combats.map((present) => {
    const since = present.endless ? 0 : Math.ceil((clock.now - now) / ROUND_SECONDS);
    const combat = { ...present, round: present.round - since };
    if (combat.id === id) return { ...combat, turn: Math.floor(phase / 2) };
    return now < clock.now ? { ...combat, turn: 0 } : combat;
  }),
});

/** Names the round that an actor is in, for limits that apply each round. Null outside combat. */
export function roundOf(clock: Clock, actor: string): string | null {
  const combat = combatOf(clock, actor);
  return combat ? `${combat.id}:${combat.round}` : null;
}

/** Depends only on the present, not on the turns that led to it, so rewinding and advancing repeats nothing. */
export function reached({ time, anchor, edge, combat: fight }: Moment, clock: Clock): boolean {
  if (fight !== undefined && !clock.combats.some(({ id }) => id === fight)) return true;
  if (clock.now < time) return false;
  if (clock.now >= time + ROUND_SECONDS) return true;
  const combat = combatOf(clock, anchor);
  if (!combat || anchor === null) return edge === "start";
  const position = positionOf(combat, anchor);
  return edge === "start" ? combat.turn >= position : combat.turn > position;
}

/** The start or end of the actor's next turn, which is in this round if it has yet to act. */
export function nextTurn(clock: Clock, actor: string, edge: Moment["edge"]): Moment {
  const combat = combatOf(clock, actor);
  const yetToAct = combat !== undefined && positionOf(combat, actor) > combat.turn;
  return { time: clock.now + (yetToAct ? 0 : ROUND_SECONDS), anchor: actor, edge };
}

/** What is this short, and begins in a fight, is over when the fight is. */
const FIGHT_SECONDS = 60;

export function withinFight(moment: Moment, clock: Clock, actor: string): Moment {
  const combat = combatOf(clock, actor);
  return combat && !combat.endless && moment.time - clock.now <= FIGHT_SECONDS
    ? { ...moment, combat: combat.id }
    : moment;
}

/** An encounter is the fight that an actor is in, to at most an hour. With no fight, it is the next ten minutes. */
const ENCOUNTER_SECONDS = { fight: 3600, otherwise: 600 };

export function endOfEncounter(clock: Clock, actor: string): Moment {
  const combat = combatOf(clock, actor);
  const inFight = combat !== undefined && !combat.endless;
  const time = clock.now + ENCOUNTER_SECONDS[inFight ? "fight" : "otherwise"];
  return { time, anchor: null, edge: "start", ...(inFight && { combat: combat.id }) };
}

/** Whether an end that was set at this time is simply that of a fight. */
export const isEndOfFight = ({ time, combat }: Moment, start: number): boolean =>
  combat !== undefined && time - start >= ENCOUNTER_SECONDS.fight;

/** In combat this follows the actor's own turns, so "one round" costs it one turn whatever becomes of the order. */
export function after(clock: Clock, seconds: number, actor: string): Moment {
  const combat = combatOf(clock, actor);
  const time = clock.now + seconds;
  if (!combat || (combat.endless && seconds > FIGHT_SECONDS)) return { time, anchor: null, edge: "start" };
  const ahead = positionOf(combat, actor) > combat.turn;
  const counted = seconds <= FIGHT_SECONDS && !isCurrent(clock, actor);
  const firstTurn = { time: clock.now, ahead, position: positionOf(combat, actor) };
  return { time, anchor: actor, edge: "end", ...(counted && { firstTurn }) };
}

/** Once the tracker has come to the actor or gone past it. A change of order can also put it behind, and that is no turn. */
export function tookFirstTurn(
  { time, position }: NonNullable<Moment["firstTurn"]>,
  clock: Clock,
  actor: string,
): boolean {
  const combat = combatOf(clock, actor);
  const unmoved = combat !== undefined && positionOf(combat, actor) === position;
  return unmoved || isCurrent(clock, actor) || clock.now >= time + ROUND_SECONDS;
}

/** How many times something that is first due at `next`, and then at each interval, has come due. */
export function timesDue(next: Moment, every: number, clock: Clock): number {
  if (!reached(next, clock)) return 0;
  const whole = Math.floor((clock.now - next.time) / every);
  return reached(later(next, whole * every), clock) ? whole + 1 : whole;
}

export const later = (moment: Moment, seconds: number): Moment => ({ ...moment, time: moment.time + seconds });

export const roundsUntil = (moment: Moment, clock: Clock): number =>
  Math.max(0, Math.ceil((moment.time - clock.now) / ROUND_SECONDS));
