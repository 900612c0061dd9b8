import type { ActorData } from "../core/actor.ts";
import { combatOf, ROUND_SECONDS, type Encounter } from "../core/clock.ts";
import type { WorldView } from "../core/world-view.ts";
import type { Soldier } from "./profile.ts";

/** A combat's round or, in open play, a count that the players move on with a button. Every side acts in it. */
export interface Turn {
  /** The combat's id, or `OPEN_PLAY`. */
  id: string;
  number: number;
  /** In open play, the unit from whose sheet it was begun. */
  begunBy?: string;
  /** In a combat, the turn of open play that the combat broke into. */
  interrupts?: number;
}

/** Where play has got to. */
export interface Present {
  turn: Turn;
  period: string;
  /** From 0, through every side's phases. */
  phase: number;
  /** The sides in the order in which they act. It is empty where they all act together. */
  sides: number[];
  /** Whose turn it is. */
  side: number | undefined;
}

/** What a wargame's clock has in place of a plain encounter. */
export interface Battle extends Encounter {
  present: Present;
}

export const OPEN_PLAY = "open";
const REMEMBERED_COMBATS = 4;

export const inCombat = ({ id }: Turn): boolean => id !== OPEN_PLAY;

/** For limits that apply each turn. */
export const periodOf = ({ id, number }: Turn): string => `${id}:${number}`;

/** A unit that is not on the table goes by those that are. */
export function battleOf(uuid: string, { world: { clock } }: WorldView): Battle {
  return (combatOf(clock, uuid) ?? clock.combats[0]) as Battle;
}

export const presentOf = (uuid: string, view: WorldView): Present => battleOf(uuid, view).present;

/** An event that is played late belongs to the round in which it fell due. */
export function turnOf(uuid: string, view: WorldView): Turn {
  const { turn } = presentOf(uuid, view);
  const late = inCombat(turn) ? Math.floor((view.world.clock.now - view.clock.now) / ROUND_SECONDS) : 0;
  return late ? { ...turn, number: Math.max(1, turn.number - late) } : turn;
}

/** A unit with no token is in nobody's way, so it need not wait. */
export const isOwnTurn = (uuid: string, view: WorldView): boolean =>
  !view.world.place(uuid) || presentOf(uuid, view).side === view.world.side(uuid);

export const lastBegun = ({ turns }: Soldier, { id }: Pick<Turn, "id">): number =>
  turns.find((turn) => turn.id === id)?.number ?? 0;

/** A turn that is rewound and played again does not begin twice. */
export const hasBegun = (system: Soldier, turn: Turn): boolean => lastBegun(system, turn) >= turn.number;

export function recordTurn({ system }: ActorData<Soldier>, turn: Turn): void {
  if (hasBegun(system, turn)) return;
  const turns = [...system.turns.filter(({ id }) => id !== turn.id), turn];
  system.turns = [...turns.filter((kept) => !inCombat(kept)), ...turns.filter(inCombat).slice(-REMEMBERED_COMBATS)];
}

/** Moves play on for everyone. A unit keeps only its latest mark in open play, and its latest in a combat. */
export function markPhase({ system }: ActorData<Soldier>, mark: Soldier["phases"][number]): void {
  const open = ({ period }: typeof mark): boolean => period.startsWith(`${OPEN_PLAY}:`);
  system.phases = [...system.phases.filter((other) => open(other) !== open(mark)), mark];
}
