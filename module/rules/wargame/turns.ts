import type { ActorData, CommonSystem } from "../core/actor.ts";
import { combatOf } from "../core/clock.ts";
import type { Stage } from "../core/stage.ts";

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
export function fellows<S extends TurnKeeper>(uuid: string, stage: Stage): ActorData<S>[] {
  const others = combatOf(stage.clock, uuid)?.order ?? (stage.world.place(uuid) ? stage.world.present() : []);
  return [...new Set([uuid, ...others])].flatMap((other) => (stage.stored(other) as ActorData<S> | undefined) ?? []);
}

function begunInOpenPlay(uuid: string, stage: Stage): number {
  const actor = stage.stored(uuid) as ActorData<TurnKeeper> | undefined;
  return actor ? lastBegun(actor.system, { id: OPEN_PLAY }) : 0;
}

const furthestInScene = (stage: Stage): number =>
  Math.max(0, ...stage.world.present().map((uuid) => begunInOpenPlay(uuid, stage)));

/** Players can write only to their own actors, so in open play the turn is the furthest that anyone has begun. */
export function turnOf(uuid: string, stage: Stage): Turn {
  const combat = combatOf(stage.clock, uuid);
  if (combat) return { id: combat.id, number: combat.round };
  const others = stage.world.place(uuid) ? stage.derived(furthestInScene) : 0;
  return { id: OPEN_PLAY, number: Math.max(begunInOpenPlay(uuid, stage), others) };
}

/** A turn that is rewound and played again does not begin twice. */
export const hasBegun = (system: TurnKeeper, turn: Turn): boolean => lastBegun(system, turn) >= turn.number;

export function recordTurn({ system }: ActorData<TurnKeeper>, turn: Turn): void {
  const turns = [...system.turns.filter(({ id }) => id !== turn.id), turn];
  system.turns = [...turns.filter((kept) => !inCombat(kept)), ...turns.filter(inCombat).slice(-REMEMBERED_COMBATS)];
}
