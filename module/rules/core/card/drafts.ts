import type { ChangeRequest } from "../rule.ts";
import type { Stage } from "../stage.ts";
import type { StoredActor } from "../world.ts";
import { draftOf, recorded, type Write } from "./ledger.ts";

interface Draft {
  before: StoredActor;
  /** The actor as undo should leave it. */
  baseline: StoredActor;
  current: StoredActor;
  steps: string[];
}

/** Gathers a run's changes, so that each actor is written once however many steps touch it. */
export class Drafts {
  readonly #drafts = new Map<string, Draft>();
  readonly #stage: Stage;
  /** The ids that this run has given out. */
  readonly issued = new Set<string>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  make(key: string, actor: StoredActor, request: ChangeRequest): unknown {
    const draft = this.#drafts.get(actor.uuid) ?? { before: actor, baseline: actor, current: actor, steps: [] };
    // A fresh copy for each step, so that one which refuses half way leaves nothing behind.
    const current = draftOf(draft.current);
    const held = new Set(current.items);
    const result = request.mutate(current, this.#stage);
    // An interrupted write may have created an item already. It is still this step that adds it.
    const added = new Set(
      current.items.flatMap((item) => (!held.has(item) && this.issued.has(item.id) ? [item.id] : [])),
    );
    current.items = current.items.filter((item) => !held.has(item) || !added.has(item.id));
    draft.baseline = { ...draft.baseline, items: draft.baseline.items.filter(({ id }) => !added.has(id)) };
    if (request.kept) request.mutate((draft.baseline = draftOf(draft.baseline)), this.#stage);
    this.#drafts.set(actor.uuid, { ...draft, current, steps: [...draft.steps, key] });
    this.#stage.replace(current);
    return result;
  }

  writes(card: string): Write[] {
    return [...this.#drafts.values()].map(({ before, baseline, current, steps }) => ({
      before,
      after: recorded(current, baseline, card, steps),
    }));
  }
}
