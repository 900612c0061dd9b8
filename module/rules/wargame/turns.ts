import type { ActorData, CommonSystem } from "../core/actor.ts";
import { combatOf } from "../core/clock.ts";
import type { WorldView } from "../core/world-view.ts";

/** A combat's round or, outside combat, a count that the players move on with a button. */
export interface Turn {
  /** The combat's id, or `OPEN_PLAY`. */
  id: string;
  number: number;
}

/** `turns` holds the latest turn that the actor has begun, in open play and in each recent combat. */
export interface TurnKeeper extends CommonSystem {
  turns: Turn[];
}

const OPEN_PLAY = "open";
const REMEMBERED_COMBATS = 4;

export const inCombat = ({ id }: Turn): boolean => id !== OPEN_PLAY;

/** For limits that apply each turn. */
export const periodOf = ({ id, number }: Turn): string => `${id}:${number}`;

export const lastBegun = ({ turns }: TurnKeeper, { id }: Pick<Turn, "id">): number =>
  turns.find((turn) => turn.id === id)?.number ?? 0;

/** Everyone who shares an actor's turns: its combat, or else its scene. The actor comes first. */
export function fellows<S extends TurnKeeper>(uuid: string, view: WorldView): ActorData<S>[] {
  const others = combatOf(view.clock, uuid)?.order ?? (view.world.place(uuid) ? view.world.present() : []);
  return [...new Set([uuid, ...others])].flatMap((other) => (view.stored(other) as ActorData<S> | undefined) ?? []);
}

function begunInOpenPlay(uuid: string, view: WorldView): number {
  const actor = view.stored(uuid) as ActorData<TurnKeeper> | undefined;
  return actor ? lastBegun(actor.system, { id: OPEN_PLAY }) : 0;
}

const furthestInScene = (view: WorldView): number =>
  Math.max(0, ...view.world.present().map((uuid) => begunInOpenPlay(uuid, view)));

/** Players can write only to their own actors, so in open play the turn is the furthest that anyone has begun. */
export function turnOf(uuid: string, view: WorldView): Turn {
  const combat = combatOf(view.clock, uuid);
  if (combat) return { id: combat.id, number: combat.round };
  const others = view.world.place(uuid) ? view.derived(furthestInScene) : 0;
  return { id: OPEN_PLAY, number: Math.max(begunInOpenPlay(uuid, view), others) };
}

/** A turn that is rewound and played again does not begin twice. */
export const hasBegun = (system: TurnKeeper, turn: Turn): boolean => lastBegun(system, turn) >= turn.number;

export function recordTurn({ system }: ActorData<TurnKeeper>, turn: Turn): void {
  const turns = [...system.turns.filter(({ id }) => id !== turn.id), turn];
  system.turns = [...turns.filter((kept) => !inCombat(kept)), ...turns.filter(inCombat).slice(-REMEMBERED_COMBATS)];
}
