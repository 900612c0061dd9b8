import type { Item } from "../actor.ts";
import type { ChangeRequest } from "../rule.ts";
import { copy } from "../shape.ts";
import type { Stage } from "../stage.ts";
import type { StoredActor } from "../world.ts";
import { recorded, type Write } from "./ledger.ts";

interface Draft {
  before: StoredActor;
  /** The actor as undo should leave it. */
  baseline: StoredActor;
  current: StoredActor;
  steps: string[];
}

interface Step {
  current: StoredActor;
  /** The items as the step found them. */
  held: Set<Item>;
  result: unknown;
}

/**
 * Each step works on a copy, so that one which refuses half way leaves nothing behind. Items are most of an actor and
 * few steps reach for them, so they are copied only then.
 */
function mutated(actor: StoredActor, request: ChangeRequest, stage: Stage): Step {
  let held = new Set(actor.items);
  let items: Item[] | undefined;
  const draft = {
    ...actor,
    system: copy(actor.system),
    get items() {
      if (!items) held = new Set((items = copy(actor.items)));
      return items;
    },
    set items(replaced) {
      items = replaced;
    },
  };
  const result = request.mutate(draft, stage);
  return { current: { ...actor, system: draft.system, items: items ?? actor.items }, held, result };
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
    const { current, held, result } = mutated(draft.current, request, this.#stage);
    // An interrupted write may have created an item already. It is still this step that adds it.
    const added = new Set(
      current.items.flatMap((item) => (!held.has(item) && this.issued.has(item.id) ? [item.id] : [])),
    );
    current.items = current.items.filter((item) => !held.has(item) || !added.has(item.id));
    draft.baseline = { ...draft.baseline, items: draft.baseline.items.filter(({ id }) => !added.has(id)) };
    if (request.kept) draft.baseline = mutated(draft.baseline, request, this.#stage).current;
    this.#drafts.set(actor.uuid, { ...draft, current, steps: [...draft.steps, key] });
    this.#stage.replace(current);
    return result;
  }

  writes(card: string): Write[] {
    return [...this.#drafts.values()].map(({ before, baseline, current, steps }) => ({
      before,
      after: recorded(current, baseline, card, steps, this.#stage.world),
    }));
  }
}
