import { ROUND_SECONDS, type Clock } from "../rules/core/clock.ts";

/** How long one half of a change of round waits for the other. Time that a module passes has no other half. */
const PATIENCE_MS = 2000;

type Half = "time" | "turn";

let awaited: { half: Half; arrived: Promise<void>; stop: () => void } | undefined;

function note(half: Half, hasOther: boolean): void {
  if (awaited?.half === half) return awaited.stop();
  if (awaited || !hasOther) return;
  const { promise: arrived, resolve }: PromiseWithResolvers<void> = Promise.withResolvers();
  const stop = (): void => {
    clearTimeout(timer);
    awaited = undefined;
    resolve();
  };
  const timer = setTimeout(stop, PATIENCE_MS);
  awaited = { half: half === "time" ? "turn" : "time", arrived, stop };
}

/** Tells every client that no change of turn comes with it. */
export const advanceByHand = (seconds: number): Promise<number> =>
  game.time.advance(seconds, { psykanaByHand: true } as never);

Hooks.on("updateWorldTime", (_time, delta, options) => {
  if (foundry.utils.getProperty(options, "psykanaByHand")) return;
  note("time", Math.abs(delta) === ROUND_SECONDS && game.combats.some(({ started }) => started));
});
Hooks.on("updateCombat", (_combat, changes, options) => {
  if ("round" in changes) note("turn", Boolean(foundry.utils.getProperty(options, "worldTime.delta")));
});

/**
 * A change of round arrives as two broadcasts, in either order. Between them the clock can show the later round's time
 * at the earlier round's last turn, when everything in that round would seem due. So wait for this before reading it.
 */
export const roundChange = (): Promise<void> | undefined => awaited?.arrived;

export function readClock(): Clock {
  const combats = game.combats
    .filter((combat) => combat.started)
    .map(({ id, round, turn, turns }) => ({
      id,
      round,
      turn: turn ?? 0,
      order: turns.map(({ actor }) => actor?.uuid ?? ""),
    }));
  return { now: game.time.worldTime, combats };
}
