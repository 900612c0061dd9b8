import type { PsykanaActor } from "../documents/actor.ts";
import { checkFormat } from "../format.ts";
import { warn } from "../localize.ts";
import type { Write } from "../rules/core/card/ledger.ts";
import { same } from "../rules/core/card/receipts.ts";
import { t } from "../rules/core/text.ts";
import { mirror, summon } from "./mirror.ts";
import { actorAt } from "./world.ts";

interface Pending extends Write {
  actor: PsykanaActor;
}

/** One update holds the changes and the ledger entry that records them. */
function updateOf({ actor, before, after }: Pending): Record<string, unknown> {
  const stored: Record<string, unknown> = before.system;
  const changed = Object.entries(after.system).filter(([name, value]) => !same(value, stored[name]));
  const items = after.items.flatMap(({ id, system }) => {
    const [item, earlier] = [actor.items.get(id), before.items.find((held) => held.id === id)];
    // Whole, because an unlinked token keeps its own copy of an item, not a difference.
    return item && earlier && !same(earlier.system, system)
      ? [foundry.utils.mergeObject(item.toObject(), { system })]
      : [];
  });
  return {
    _id: actor.id,
    system: { ...Object.fromEntries(changed), ledger: after.ledger },
    ...(items.length && { items }),
  };
}

/** These come before the update and have fixed ids, so a retry finds them there. */
async function createFirst(write: Pending): Promise<void> {
  const { actor, after } = write;
  const missing = new Map(
    after.items.filter(({ id }) => !actor.items.has(id)).map(({ id, ...item }) => [id, { _id: id, ...item }]),
  );
  const options = { keepId: true, psykanaCard: true };
  if (missing.size) await actor.createEmbeddedDocuments("Item", [...missing.values()] as never, options);
  await summon(write);
}

/** This comes after the update, so that an item is never gone without a receipt that holds it. */
async function deleteLast({ actor, before, after }: Pending): Promise<void> {
  const kept = new Set(after.items.map(({ id }) => id));
  const gone = before.items.map(({ id }) => id).filter((id) => !kept.has(id) && actor.items.has(id));
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
}

async function storeBatch(batch: Pending[], update: (changes: object[]) => Promise<unknown>): Promise<void> {
  if (!batch.length) return;
  await Promise.all(batch.map(createFirst));
  await update(batch.map(updateOf));
  await Promise.all(batch.map(deleteLast));
}

/** Whether someone has changed one of these actors since the writes were worked out. */
export const outdated = (writes: Write[]): boolean =>
  writes.some(({ before }) => actorAt(before.uuid)?.snapshot !== before);

/** Writes all that it can. What landed is read back from the ledgers, so a failure needs only a warning. */
export async function store(writes: Write[]): Promise<void> {
  const pending = writes.flatMap((write) => {
    const actor = actorAt(write.after.uuid);
    return actor ? [{ ...write, actor }] : [];
  });
  for (const { actor } of pending) checkFormat(actor.format);
  const [unlinked, linked] = [true, false].map((kind) => pending.filter(({ actor }) => actor.isToken === kind));
  const results = await Promise.allSettled([
    storeBatch(linked ?? [], (changes) => Actor.updateDocuments(changes as never)),
    ...(unlinked ?? []).map((write) => storeBatch([write], ([changes]) => write.actor.update(changes as never))),
  ]);
  results.push(...(await Promise.allSettled([mirror(pending.map(({ actor }) => actor))])));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) warn(t("refusal.notSaved", { reason: String(failure.reason) }));
}
