import type { Patch } from "./card/patches.ts";
import type { Receipt } from "./card/receipts.ts";
import { combatOf, reached, ROUND_SECONDS, type Clock, type Encounter, type Moment } from "./clock.ts";
import type { Effect } from "./effects.ts";
import { stableId } from "./ids.ts";
import { areTwins } from "./stacking.ts";
import type { StoredActor, World } from "./world.ts";

/** An effect that has run out stays in its receipt, from where it returns if play steps back to before its end. */

/** When an effect ran out, and where the turns stood as it was removed. */
export interface Expiry extends Pick<Encounter, "round" | "turn"> {
  at: Moment;
  lineUp: string;
}

const encounterOf = (clock: Clock, holder: string): Encounter | undefined =>
  combatOf(clock, holder) ?? clock.combats[0];

/** A new order or a new scene can also put an end ahead again, and that is no step back. */
const lineUpOf = ({ id, order, positions }: Encounter): string => stableId(id, JSON.stringify(positions ?? order));

const removedEffect = (patch: Patch): Effect | undefined =>
  "removed" in patch && patch.path.at(-1) === "effects" ? (patch.removed as Effect) : undefined;

/** Marks the removals of effects whose own time, or whose source's, has just run out. */
export function withExpiries(patches: Patch[], holder: string, world: World): Patch[] {
  const { clock } = world;
  const encounter = encounterOf(clock, holder);
  if (!encounter) return patches;
  return patches.map((patch) => {
    const { ends, source } = removedEffect(patch) ?? {};
    const root = source && world.actor(source.actor)?.system.effects.find(({ id }) => id === source.id);
    const at = [ends, root?.ends].find((end) => end && reached(end, clock) && end.time + ROUND_SECONDS >= clock.now);
    const { round, turn } = encounter;
    return at ? { ...patch, expiry: { at, round, turn, lineUp: lineUpOf(encounter) } } : patch;
  });
}

/** An effect returns only once, so that whatever ends it after that is final. */
export function withoutExpiries(receipt: Receipt, returned: string[]): Receipt {
  const spent = (patch: Patch): boolean => returned.includes(removedEffect(patch)?.id ?? "");
  if (!receipt.permanent?.some(spent)) return receipt;
  const permanent = receipt.permanent.map((patch) =>
    "removed" in patch && spent(patch) ? { path: patch.path, removed: patch.removed, index: patch.index } : patch,
  );
  return { ...receipt, permanent };
}

function liesAhead({ at, round, turn, lineUp }: Expiry, holder: string, clock: Clock): boolean {
  const encounter = encounterOf(clock, holder);
  if (!encounter || (encounter.round - round || encounter.turn - turn) >= 0) return false;
  return !reached(at, clock) && lineUpOf(encounter) === lineUp;
}

/** The effects whose end play has stepped back from. What they did before and as they ended is not done again. */
export function returning({ uuid, system, receipts }: StoredActor, clock: Clock): Effect[] {
  if (!clock.combats.length) return [];
  return receipts
    .flatMap(({ permanent }) => permanent ?? [])
    .filter((patch) => "removed" in patch && patch.expiry && liesAhead(patch.expiry, uuid, clock))
    .flatMap((patch) => removedEffect(patch) ?? [])
    .filter((effect) => !system.effects.some((held) => held.id === effect.id || areTwins(held, effect)))
    .map((effect) => ({ ...effect, repeat: null, atEnd: [] }));
}
