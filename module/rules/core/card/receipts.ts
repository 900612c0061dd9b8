import type { ActorData } from "../actor.ts";
import { withExpiries, withoutExpiries } from "../expiry.ts";
import { LIMITS } from "../limits.ts";
import { copy } from "../shape.ts";
import type { StoredActor, World } from "../world.ts";
import { same } from "../same.ts";
import {
  difference,
  handOn,
  hasLapsed,
  isLost,
  joined,
  reverse,
  reverseInRemoved,
  type Patch,
  type Remainder,
} from "./patches.ts";

/** What one card has done to one actor. It is written in the same update as the changes, so it cannot disagree with them. */
export interface Receipt {
  /** The card's id. */
  id: string;
  /** The keys of the changes that have landed. */
  steps: string[];
  changes: Patch[];
  /** What stays when the card is undone, unless its cause is undone too. */
  permanent?: Patch[];
  /** What an undo could not take back, because a number had reached its limit. Applying again allows for it. */
  remainders?: Remainder[];
  /** Time brought it. These have room of their own, so that a long burn pushes no cast out. */
  timed?: boolean;
}

/** One actor before and after, to be stored in one update. */
export interface Write {
  before: StoredActor;
  after: StoredActor;
}

const changeable = ({ system, items }: ActorData): object => ({ system, items });

const addedBy = (patches: Patch[]): string[] => patches.flatMap((patch) => ("added" in patch ? [patch.added] : []));

/** An hour that ends a dozen effects keeps each of them whole, so time's receipts are limited by their size too. */
function roomForTimed(receipts: Receipt[]): number {
  let size = 0;
  const lastLeftOut = receipts.findLastIndex((receipt) => (size += JSON.stringify(receipt).length) > LIMITS.timedText);
  return Math.min(LIMITS.receipts, Math.max(LIMITS.fewestTimed, receipts.length - lastLeftOut));
}

/** Forgetting an interrupted card would apply it twice, and a card whose effect still runs must stay undoable. */
function withRoomFor({ timed }: Receipt, others: Receipt[], { system }: ActorData, world: World): Receipt[] {
  const running = new Set(timed ? [] : system.effects.map(({ id }) => id));
  const rivals = others.filter(
    (other) => other.timed === timed && !addedBy(other.changes).some((id) => running.has(id)),
  );
  const excess = rivals.length + 1 - (timed ? roomForTimed(rivals) : LIMITS.receipts);
  if (excess <= 0) return others;
  const forgotten = rivals.filter(({ id }) => !world.underWay(id)).slice(0, excess);
  return others.filter((other) => !forgotten.includes(other));
}

export interface Landing extends Pick<Receipt, "id" | "steps" | "timed"> {
  before: StoredActor;
  /** The actor as undo should leave it: with only the permanent changes. */
  baseline: StoredActor;
  after: StoredActor;
}

/** Adds a run's changes to the card's receipt. */
export function withReceipt({ id, steps, timed, before, baseline, after }: Landing, world: World): StoredActor {
  const lasting = difference(changeable(before), changeable(baseline));
  const held = after.receipts.map((other) => withoutExpiries(other, addedBy(lasting)));
  const earlier = held.find((other) => other.id === id);
  const permanent = joined(earlier?.permanent ?? [], timed ? withExpiries(lasting, after.uuid, world) : lasting);
  const receipt: Receipt = copy({
    id,
    steps: [...new Set([...(earlier?.steps ?? []), ...steps])],
    changes: joined(earlier?.changes ?? [], difference(changeable(baseline), changeable(after))),
    ...(permanent.length && { permanent }),
    ...(earlier?.remainders?.length && { remainders: earlier.remainders }),
    ...(timed && { timed }),
  });
  const receipts = earlier
    ? held.map((other) => (other === earlier ? receipt : other))
    : [...withRoomFor(receipt, held, after, world), receipt];
  return { ...after, receipts };
}

/**
 * Damage that has been healed since cannot be given back twice. So what does not fit cancels the opposite changes of
 * other cards, and undoing those later does not overshoot. Gives what is still left.
 */
function offset(remainder: Remainder, others: Receipt[]): Remainder[] {
  let { delta } = remainder;
  for (const patch of others.flatMap(({ changes }) => changes)) {
    if (!("delta" in patch) || patch.delta * delta >= 0 || !same(patch.path, remainder.path)) continue;
    const cancelled = Math.sign(delta) * Math.min(Math.abs(delta), Math.abs(patch.delta));
    patch.delta += cancelled;
    delta -= cancelled;
  }
  return delta ? [{ ...remainder, delta }] : [];
}

/** Points that no longer fit under a lowered maximum count as lost with it, and so come back if that is undone. */
function leaveToMaximum({ path, delta, stoppedAt }: Remainder, others: Receipt[]): Remainder[] {
  const moved = ({ changes }: Receipt, key: string): number =>
    changes.reduce(
      (sum, patch) => sum + ("delta" in patch && same(patch.path, path.with(-1, key)) ? patch.delta : 0),
      0,
    );
  for (const other of path.at(-1) === "value" ? others : []) {
    const lost = Math.max(delta, moved(other, "max") - Math.min(0, moved(other, "value")));
    if (lost >= 0) continue;
    other.changes = joined(other.changes, [{ path, delta: lost }]);
    delta -= lost;
  }
  return delta ? [{ path, delta, stoppedAt }] : [];
}

/** What was spent in a period that is over comes back if the card that ended that period is undone. */
function leaveToPeriod(patch: Patch, others: Receipt[]): void {
  if (!("delta" in patch)) return;
  const path = patch.path.with(-1, "period");
  for (const other of others) {
    for (const list of ["changes", "permanent"] as const) {
      const patches = other[list] ?? [];
      const ending = patches.find((each) => "from" in each && each.from === patch.period && same(each.path, path));
      if (ending && "to" in ending)
        return void (other[list] = joined(patches, [{ ...patch, period: String(ending.to) }]));
    }
  }
}

/** The write that takes a card back from an actor, if there is anything to take. `wholly` takes the permanent too. */
export function takenBack(before: StoredActor, card: string, wholly: boolean): Write | undefined {
  const receipts = copy(before.receipts);
  const index = receipts.findIndex(({ id }) => id === card);
  const [receipt] = index < 0 ? [] : receipts.splice(index, 1);
  if (!receipt || !(receipt.steps.length || (wholly && receipt.permanent))) return undefined;

  const patches = wholly ? [...(receipt.permanent ?? []), ...receipt.changes] : receipt.changes;
  // If a later card removed what this one added, undoing that card must not bring it back.
  const added = addedBy(patches.filter((patch) => isLost(before, patch)));
  const stays = (patch: Patch): boolean => !("removed" in patch && added.includes(patch.removed.id));
  for (const other of receipts) {
    other.changes = other.changes.filter(stays);
    other.permanent &&= other.permanent.filter(stays);
  }
  const later = receipts.slice(index).flatMap(({ changes }) => changes);
  const own = handOn(patches, later);
  reverseInRemoved(later, own);
  const after = { ...before, system: copy(before.system), items: copy(before.items), receipts };
  const laterFirst = [...receipts.slice(index), ...receipts.slice(0, index).reverse()];
  for (const patch of patches) if (hasLapsed(after, patch)) leaveToPeriod(patch, laterFirst);
  const remainders = reverse(after, own)
    .flatMap((remainder) => offset(remainder, laterFirst))
    .flatMap((remainder) => leaveToMaximum(remainder, laterFirst));
  if (!wholly && (receipt.permanent || remainders.length)) {
    receipts.splice(index, 0, { ...receipt, steps: [], changes: [], remainders });
  }
  return { before, after };
}
