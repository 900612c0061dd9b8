import type { Item } from "../actor.ts";
import type { Audience } from "../audience.ts";
import { isBareCondition, type Effect } from "../effects.ts";
import type { ChangeRequest } from "../rule.ts";
import { copy } from "../shape.ts";
import { areTwins } from "../stacking.ts";
import { WorldView } from "../world-view.ts";
import type { StoredActor, World } from "../world.ts";
import { allowFor } from "./patches.ts";
import { withReceipt, type Landing, type Write } from "./receipts.ts";
import { receiptFor } from "./applied.ts";

type Draft = Pick<Landing, "before" | "baseline" | "after" | "steps">;

/** One change, worked out on a copy of its actor. */
export interface Drafted {
  before: StoredActor;
  after: StoredActor;
  result: unknown;
}

/**
 * A change works on a copy, so that one which refuses half way leaves nothing behind. Items are most of an actor and
 * few changes reach for them, so they are copied only then. `held` is the items as the change found them.
 */
function mutated(before: StoredActor, request: ChangeRequest, view: WorldView): Drafted & { held: Item[] } {
  let held = before.items;
  let items: Item[] | undefined;
  const draft = {
    ...before,
    system: copy(before.system),
    get items() {
      if (!items) held = [...(items = copy(before.items))];
      return items;
    },
    set items(replaced) {
      items = replaced;
    },
  };
  const result = request.mutate(draft, view);
  return { before, after: { ...before, system: draft.system, items: items ?? before.items }, held, result };
}

/** Every change of a run, whether or not it may land. Those that may are gathered, so that each actor is written once. */
export class Drafts {
  /** The world with every change drafted. Rules read this, so the card shows all that would follow. */
  readonly view: WorldView;
  /** The world with only the changes that land. */
  readonly landed: WorldView;
  /** The ids that this run has given out. */
  readonly issued = new Set<string>();
  readonly #card: string;
  readonly #drafts = new Map<string, Draft>();
  /** The drafts as they were at the last checkpoint, of the actors that have changed since. */
  readonly #earlier = new Map<string, Draft>();

  constructor(world: World, card: string) {
    this.view = new WorldView(world, { knows: (audience) => audience.card === card });
    this.landed = new WorldView(world);
    this.view.landed = this.landed;
    this.#card = card;
  }

  /** Shows rules a change that may not land yet. */
  preview(actor: StoredActor, request: ChangeRequest, audience: Audience | null): Drafted {
    const drafted = this.#draft(actor, request, audience);
    this.view.replace(drafted.after);
    return drafted;
  }

  land(key: string, actor: StoredActor, request: ChangeRequest, audience: Audience | null): Drafted {
    const stored = this.landed.stored(actor.uuid) ?? actor;
    const draft = this.#drafts.get(actor.uuid) ?? { before: stored, baseline: stored, after: stored, steps: [] };
    const drafted = this.#draft(stored, request, audience);
    const { after, added } = drafted;
    const without = (earlier: StoredActor): StoredActor =>
      added.size ? { ...earlier, items: earlier.items.filter(({ id }) => !added.has(id)) } : earlier;
    let baseline = without(draft.baseline);
    if (request.permanent) baseline = baseline === stored ? after : this.#draft(baseline, request, audience).after;

    if (actor === stored) this.view.replace(after);
    else this.preview(actor, request, audience);
    this.landed.replace(after);
    if (!this.#earlier.has(actor.uuid)) this.#earlier.set(actor.uuid, draft);
    this.#drafts.set(actor.uuid, { ...draft, baseline, after, steps: [...draft.steps, key] });
    return drafted;
  }

  #draft(actor: StoredActor, request: ChangeRequest, audience: Audience | null): Drafted & { added: Set<string> } {
    const { held, ...drafted } = mutated(actor, request, this.view);
    const { after } = drafted;
    const added = new Set<string>();
    if (after.items !== held) {
      // An interrupted write may have created an item already. It is still this change that adds it.
      for (const item of after.items) if (!held.includes(item) && this.issued.has(item.id)) added.add(item.id);
      after.items = after.items.filter((item) => !held.includes(item) || !added.has(item.id));
    }
    if (!request.overt) this.#passOn(audience, drafted);
    const receipt = receiptFor(actor, this.#card);
    if (receipt?.remainders?.length) {
      const remainders = allowFor(receipt.remainders, actor, after);
      after.receipts = actor.receipts.map((other) => (other === receipt ? { ...receipt, remainders } : other));
    }
    return { ...drafted, added };
  }

  /** A new effect keeps the secret of what began it. One that renews a public effect stays public, lest its icon go. */
  #passOn(audience: Audience | null, { before, after }: Drafted): void {
    const missingFrom = ({ system }: StoredActor, { id }: Effect): boolean =>
      !system.effects.some((other) => other.id === id);
    for (const effect of after.system.effects) {
      if (!missingFrom(before, effect)) continue;
      const renews = (other: Effect): boolean =>
        !other.audience && missingFrom(after, other) && areTwins(other, effect);
      if (before.system.effects.some(renews)) continue;
      const { caster } = effect;
      // A bare condition has its holder for a caster, and is no secret just because that is hidden for now.
      const unseen = !isBareCondition(effect) && this.view.world.hidden(caster);
      effect.audience = audience ?? (unseen ? { card: this.#card, readers: [caster] } : null);
    }
  }

  /** The actors that have changed since the last checkpoint. */
  get recent(): Write[] {
    return [...this.#earlier].map(([uuid, { after }]) => ({ before: after, after: this.landed.stored(uuid) ?? after }));
  }

  /** For a long run, which keeps no key for each of its changes. */
  checkpoint(): void {
    for (const uuid of this.#earlier.keys()) this.#drafts.get(uuid)?.steps.splice(0);
    this.#earlier.clear();
    this.issued.clear();
  }

  /** Forgets all that has landed since the last checkpoint. */
  rollBack(): void {
    for (const [uuid, draft] of this.#earlier) {
      if (draft.after === draft.before) this.#drafts.delete(uuid);
      else this.#drafts.set(uuid, draft);
      for (const view of [this.view, this.landed]) view.replace(draft.after);
    }
    this.#earlier.clear();
  }

  /** `stepsOf` names an actor's changes, if they are not known by their own keys. */
  writes(timed: boolean, stepsOf?: (actor: string) => string[]): Write[] {
    return [...this.#drafts].map(([uuid, draft]) => {
      const landing = { ...draft, id: this.#card, steps: stepsOf?.(uuid) ?? draft.steps, ...(timed && { timed }) };
      return { before: draft.before, after: withReceipt(landing, this.view.world) };
    });
  }
}
