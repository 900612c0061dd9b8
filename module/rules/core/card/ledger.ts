import type { ActorData } from "../actor.ts";
import { LIMITS } from "../limits.ts";
import { copy } from "../shape.ts";
import type { StoredActor, World } from "../world.ts";
import { difference, reverse, type Patch } from "./receipts.ts";

/** What one card has done to one actor. It is written in the same update as the changes, so it cannot disagree with them. */
export interface LedgerEntry {
  card: string;
  steps: string[];
  receipt: Patch[];
}

/** One actor before and after, to be stored in one update. */
export interface Write {
  before: StoredActor;
  after: StoredActor;
}

export const entryFor = (actor: StoredActor | undefined, card: string): LedgerEntry | undefined =>
  actor?.ledger.find((entry) => entry.card === card);

const draftOf = (actor: StoredActor): StoredActor => ({
  ...actor,
  system: copy(actor.system),
  items: copy(actor.items),
});

const changeable = ({ system, items }: ActorData): object => ({ system, items });

/** Makes room for one more. Forgetting an interrupted card would apply it twice when its runner returns. */
function withRoom(ledger: LedgerEntry[], world: World): LedgerEntry[] {
  const excess = ledger.length + 1 - LIMITS.ledger;
  if (excess <= 0) return ledger;
  const forgotten = ledger.filter(({ card }) => !world.underWay(card)).slice(0, excess);
  return ledger.filter((entry) => !forgotten.includes(entry));
}

/** Adds steps to a card's entry. `baseline` is the actor as undo should leave it. */
export function recorded(
  draft: StoredActor,
  baseline: ActorData,
  card: string,
  steps: string[],
  world: World,
): StoredActor {
  const earlier = entryFor(draft, card);
  const entry = {
    card,
    steps: [...(earlier?.steps ?? []), ...steps],
    receipt: [...(earlier?.receipt ?? []), ...difference(changeable(baseline), changeable(draft))],
  };
  const others = draft.ledger.filter((other) => other !== earlier);
  return { ...draft, ledger: [...withRoom(others, world), copy(entry)] };
}

/** The write that takes a card back from an actor, if the actor remembers it. */
export function undone(before: StoredActor, card: string): Write | undefined {
  const entry = entryFor(before, card);
  if (!entry) return undefined;
  // If a later card removed what this one added, undoing that card must not bring it back.
  const added = new Set(entry.receipt.flatMap((patch) => ("added" in patch ? [patch.added] : [])));
  const revives = (patch: Patch): boolean => "removed" in patch && added.has(patch.removed.id);
  const ledger = before.ledger
    .filter((other) => other !== entry)
    .map((other) => ({ ...other, receipt: other.receipt.filter((patch) => !revives(patch)) }));
  const after = { ...draftOf(before), ledger };
  reverse(after, copy(entry.receipt));
  return { before, after };
}
