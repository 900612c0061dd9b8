export const ROUND_SECONDS = 5;

export interface Clock {
  /** World time in seconds. */
  now: number;
  /** Combats that have begun. `order` holds the combatants' actors. */
  combats: { id: string; round: number; turn: number; order: string[] }[];
}

/** World time stands still within a round, so a moment can also name the turn that it falls in. */
export interface Moment {
  time: number;
  anchor: string | null;
  edge: "start" | "end";
}

export const combatOf = (clock: Clock, actor: string | null): Clock["combats"][number] | undefined =>
  clock.combats.find(({ order }) => actor !== null && order.includes(actor));

/** Names the round that an actor is in, for limits that apply each round. Null outside combat. */
export function roundOf(clock: Clock, actor: string): string | null {
  const combat = combatOf(clock, actor);
  return combat ? `${combat.id}:${combat.round}` : null;
}

/** Depends only on the present, not on the turns that led to it, so rewinding and advancing repeats nothing. */
export function reached({ time, anchor, edge }: Moment, clock: Clock): boolean {
  if (clock.now < time) return false;
  if (clock.now >= time + ROUND_SECONDS) return true;
  const combat = combatOf(clock, anchor);
  if (!combat || anchor === null) return edge === "start";
  const position = combat.order.indexOf(anchor);
  return edge === "start" ? combat.turn >= position : combat.turn > position;
}

/** The start or end of the actor's next turn, which is in this round if it has yet to act. */
export function nextTurn(clock: Clock, actor: string, edge: Moment["edge"]): Moment {
  const combat = combatOf(clock, actor);
  const yetToAct = combat !== undefined && combat.order.indexOf(actor) > combat.turn;
  return { time: clock.now + (yetToAct ? 0 : ROUND_SECONDS), anchor: actor, edge };
}

/** In combat this runs to the end of the present turn, so "one round" costs everyone exactly one turn. */
export function after(clock: Clock, seconds: number, actor: string): Moment {
  const combat = combatOf(clock, actor);
  const anchor = combat?.order[combat.turn] ?? null;
  return { time: clock.now + seconds, anchor, edge: anchor ? "end" : "start" };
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
