import { checkFormat } from "../format.ts";
import { warn } from "../localize.ts";
import { same } from "../rules/core/same.ts";
import type { Receipt, Write } from "../rules/core/card/receipts.ts";
import { t } from "../rules/core/text.ts";
import { writeAll, type Operation } from "./batch.ts";
import { actorAt, type EngineActor } from "./documents.ts";
import { mirrorIcons } from "./icons.ts";
import { summon } from "./summons.ts";
import { mirrorVanished } from "./vanishing.ts";

interface Pending extends Write {
  actor: EngineActor;
}

/** Never whole items, which v13 can refuse inside the update of an unlinked token's actor. */
const changedItems = ({ actor, before, after }: Pending): { _id: string; system: object }[] =>
  after.items.flatMap(({ id, system }) => {
    const earlier = before.items.find((held) => held.id === id);
    return actor.items.has(id) && earlier && !same(earlier.system, system) ? [{ _id: id, system }] : [];
  });

/** One update holds the changes and the receipt that records them. */
function updateOf(write: Pending): Record<string, unknown> {
  const items = changedItems(write);
  return { _id: write.actor.id, system: write.actor.systemChanges(write.after), ...(items.length && { items }) };
}

/** An unlinked token gets its own copy of an item when the item itself is updated, so this sends one that changes nothing. */
async function copyToToken(write: Pending): Promise<void> {
  const { actor } = write;
  const items = actor.isToken ? changedItems(write).map(({ _id }) => ({ _id, name: actor.items.get(_id)?.name })) : [];
  if (items.length) await actor.updateEmbeddedDocuments("Item", items as never, { diff: false });
}

/** These come before the update, and a retry finds them there. */
async function createFirst(write: Pending): Promise<void> {
  const { actor, after } = write;
  const missing = new Map(
    after.items.filter(({ id }) => !actor.items.has(id)).map(({ id, ...item }) => [id, { _id: id, ...item }]),
  );
  const options = { keepId: true, psykanaCard: true };
  if (missing.size) await actor.createEmbeddedDocuments("Item", [...missing.values()] as never, options);
  await copyToToken(write);
  await summon(write);
}

const hasReceipt = (receipts: Receipt[], item: string): boolean =>
  receipts.some(({ changes }) => changes.some((patch) => "removed" in patch && patch.removed.id === item));

async function deleteItems({ actor, before, after }: Pending, due: (item: string) => boolean): Promise<void> {
  const remaining = new Set(after.items.map(({ id }) => id));
  const gone = before.items.map(({ id }) => id).filter((id) => !remaining.has(id) && actor.items.has(id) && due(id));
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
}

/** An item with no receipt goes before the update, so that a failure leaves the card with something to retry. */
async function prepare(write: Pending): Promise<Pending> {
  await createFirst(write);
  await deleteItems(write, (item) => !hasReceipt(write.after.receipts, item));
  return write;
}

/** Any other goes once its receipt has landed, so that it is never gone without one. */
const deleteReceipted = (write: Pending): Promise<void> =>
  deleteItems(write, (item) => hasReceipt(write.actor.snapshot.receipts, item));

/** The world's actors share one operation, and each unlinked token's has its own. */
const updatesFor = (writes: Pending[], card: string | undefined): Operation[] =>
  [...Map.groupBy(writes, ({ actor }) => actor.token)].map(([parent, group]) => ({
    action: "update",
    documentName: "Actor",
    parent,
    psykanaCard: card,
    updates: group.map(updateOf),
  }));

/** Whether someone has changed one of these actors since the writes were worked out. */
export const outdated = (writes: Write[]): boolean =>
  writes.some(({ before }) => actorAt(before.uuid)?.snapshot !== before);

function warnOfFailure(results: PromiseSettledResult<unknown>[]): void {
  const failure = results.find((result) => result.status === "rejected");
  if (failure) warn(t("refusal.notSaved", { reason: String(failure.reason) }));
}

/** The actors whose icons could not be written. They are tried again with the next. */
const unmirrored: string[] = [];

/** Brings what only pictures these actors' effects into line. That is safe to repeat, so an interruption mends itself. */
export async function mirror(uuids: Iterable<string>): Promise<void> {
  const due = [...new Set([...unmirrored.splice(0), ...uuids])];
  const actors = due.flatMap((uuid) => actorAt(uuid) ?? []).filter(({ ruleset }) => ruleset);
  const results = await Promise.allSettled([mirrorIcons(actors).then(() => mirrorVanished(actors))]);
  if (results[0].status === "rejected") unmirrored.push(...due);
  warnOfFailure(results);
}

/**
 * Writes all that it can. What landed is read back from the receipts, so a failure needs only a warning. Other clients
 * are told the `card`, so that they need not search for it.
 */
export async function store(writes: Write[], card?: string): Promise<void> {
  const pending = writes.flatMap((write) => {
    const actor = actorAt(write.after.uuid);
    return actor ? [{ ...write, actor }] : [];
  });
  for (const { actor } of pending) checkFormat(actor.format);
  const prepared = await Promise.allSettled(pending.map(prepare));
  const ready = prepared.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  warnOfFailure([
    ...prepared,
    ...(await Promise.allSettled([writeAll(updatesFor(ready, card))])),
    ...(await Promise.allSettled(ready.map(deleteReceipted))),
  ]);
}
