import { SYSTEM_ID } from "../constants.ts";
import { ROUND_SECONDS, type Clock } from "../rules/core/clock.ts";
import { isWorkingTab } from "./tab.ts";

/** A combat in which no turn has been taken for this long is forgotten, until the next is. */
const FORGOTTEN_SECONDS = 600;
/** A combat's flag is renewed only when it is this old, so that most turns write nothing. */
const RENEWAL_SECONDS = 60;
/** How long one half of a change of round waits for the other. Only what time brings waits; no click does. */
const PATIENCE_MS = 400;

/** When each combat last moved, as far as this client has seen. Its flag says the same for those who join later. */
const movedAt = new WeakMap<Combat, number>();
/** Seconds that other combats have put on the world's clock, which the GM has yet to store. */
const unstoredLag = new Map<Combat, number>();
/** The seconds by which the date has ever been set back, as the GM knows before the setting does. */
let knownOffset = 0;

const keepsClock = (): boolean => game.user.isActiveGM && isWorkingTab();

const storedOffset = (): number => game.settings.get(SYSTEM_ID, "clockOffset");
const offset = (): number => Math.max(knownOffset, storedOffset());

/** The world's time, except that it stands still when the date is set back. */
export const now = (): number => game.time.worldTime + offset();

const lastMove = (combat: Combat): number =>
  Math.max(combat.getFlag(SYSTEM_ID, "movedAt") ?? -Infinity, movedAt.get(combat) ?? -Infinity);

/** The started combats, the latest to move first, so that the forgotten ones are never read. */
let started: Combat[] | undefined;

export function liveCombats(): Combat[] {
  started ??= game.combats
    .filter((combat) => combat.started)
    .sort((first, second) => lastMove(second) - lastMove(first));
  const forgotten = started.findIndex((combat) => now() - lastMove(combat) >= FORGOTTEN_SECONDS);
  return started.slice(0, forgotten < 0 ? undefined : forgotten);
}

/** The combats under way in a scene. Combatants without tokens fight wherever their combat is, or else everywhere. */
function combatsIn(scene: string): Combat[] {
  const fightsHere = (combat: Combat): boolean =>
    combat.turns.some(({ sceneId, tokenId }) => (tokenId ? sceneId : (combat.scene?.id ?? scene)) === scene);
  return liveCombats()
    .filter(fightsHere)
    .sort((first, second) => lastMove(second) - lastMove(first) || Number(second.active) - Number(first.active));
}

/** How far an actor's own fight is behind the world, because the rounds of other fights do not pass for it. */
export function lagOf(uuid: string | undefined, scene: string): number {
  const combat = combatsIn(scene).find(({ turns }) => turns.some(({ actor }) => actor && actor.uuid === uuid));
  // A round can end while something else is being played, which is before its seconds have been stored.
  return combat ? (combat.getFlag(SYSTEM_ID, "lag") ?? 0) + (unstoredLag.get(combat) ?? 0) : 0;
}

export function readClock(scene: string, actor: string | undefined): Clock {
  const combats = combatsIn(scene).map(({ id, round, turn, turns }) => ({
    id: id ?? "",
    round,
    turn: turn ?? 0,
    order: turns.map((combatant) => combatant.actor?.uuid ?? ""),
  }));
  return { now: now() - lagOf(actor, scene), combats };
}

/** The seconds that each kind of broadcast has told of, while they may be two halves of one change of round. */
let halves: { time: number; rounds: number; joined: Promise<void>; join: () => void } | undefined;

function setBack(seconds: number): void {
  if (keepsClock()) knownOffset = offset() + Math.max(0, seconds);
}

function noteHalf(half: "time" | "rounds", seconds: number): void {
  if (!halves) {
    const { promise: joined, resolve }: PromiseWithResolvers<void> = Promise.withResolvers();
    const join = (): void => {
      clearTimeout(timer);
      setBack(Math.min(0, halves?.rounds ?? 0) - (halves?.time ?? 0));
      halves = undefined;
      resolve();
    };
    const timer = setTimeout(join, PATIENCE_MS);
    halves = { time: 0, rounds: 0, joined, join };
  }
  halves[half] += seconds;
  if (halves.time === halves.rounds) halves.join();
}

/**
 * A change of round arrives as two broadcasts, in either order. Between them the clock can show the later round's time
 * at the earlier round's last turn, when everything in that round would seem due.
 */
export const roundChange = (): Promise<void> | undefined => halves?.joined;

/**
 * Tells every client that no change of round comes with it, and that going back is no change of date. `cause` is the
 * card that takes this time, if one does.
 */
export const advanceByHand = (seconds: number, cause = ""): Promise<number> =>
  game.time.advance(seconds, { psykanaByHand: true, psykanaCause: cause } as never);

export const causeOfAdvance = (options: object): string => (options as { psykanaCause?: string }).psykanaCause ?? "";

export const isByHand = (options: object): boolean => "psykanaByHand" in options;

for (const combat of game.combats) if (combat.getFlag(SYSTEM_ID, "movedAt") === undefined) movedAt.set(combat, now());

Hooks.on("updateWorldTime", (_time, delta, options) => {
  if (isByHand(options) || !delta) return;
  const mayBeRound = Math.abs(delta) === ROUND_SECONDS && game.combats.some(({ started }) => started);
  if (mayBeRound || halves?.rounds) noteHalf("time", delta);
  else setBack(-delta);
});
Hooks.on("createCombat", (combat) => {
  movedAt.set(combat, now());
  started = undefined;
});
Hooks.on("deleteCombat", () => void (started = undefined));
Hooks.on("updateCombat", (combat, changes, options) => {
  if ("round" in changes || "turn" in changes) movedAt.set(combat, now());
  const [latest, next] = started ?? [];
  const stillLatest = combat === latest && combat.started && (!next || lastMove(combat) >= lastMove(next));
  if (!stillLatest) started = undefined;
  const seconds = Number(foundry.utils.getProperty(options, "worldTime.delta") ?? 0);
  if (!seconds) return;
  noteHalf("rounds", seconds);
  const others = keepsClock() ? liveCombats().filter((other) => other !== combat) : [];
  for (const other of others) unstoredLag.set(other, (unstoredLag.get(other) ?? 0) + seconds);
});

/** For the active GM, before anything that is due is played. */
export async function storeClock(): Promise<void> {
  if (knownOffset > storedOffset()) await game.settings.set(SYSTEM_ID, "clockOffset", knownOffset);
  const updates = liveCombats().flatMap((combat) => {
    const age = lastMove(combat) - (combat.getFlag(SYSTEM_ID, "movedAt") ?? -Infinity);
    const added = unstoredLag.get(combat) ?? 0;
    if (age < RENEWAL_SECONDS && !added) return [];
    const lag = age < FORGOTTEN_SECONDS ? (combat.getFlag(SYSTEM_ID, "lag") ?? 0) + added : added;
    return [{ _id: combat.id, flags: { [SYSTEM_ID]: { movedAt: lastMove(combat), lag } } }];
  });
  unstoredLag.clear();
  if (updates.length) await Combat.updateDocuments(updates);
}
