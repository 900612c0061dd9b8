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

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  make(key: string, actor: StoredActor, request: ChangeRequest): unknown {
    const draft = this.#drafts.get(actor.uuid) ?? { before: actor, baseline: actor, current: actor, steps: [] };
    // A fresh copy for each step, so that one which refuses half way leaves nothing behind.
    const current = draftOf(draft.current);
    const result = request.mutate(current, this.#stage);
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
