import type { StoredActor, World } from "../world.ts";
import { marked, type Line } from "./lines.ts";
import type { Receipt } from "./receipts.ts";

export const receiptFor = (actor: StoredActor | undefined, card: string): Receipt | undefined =>
  actor?.receipts.find(({ id }) => id === card);

/** Marks as applied what the actors' receipts say has been, whatever the writes themselves reported. */
export const withReceipts = (lines: Line[], card: string, world: Pick<World, "actor">): Line[] =>
  marked(
    lines,
    ({ key, actor, applied }) => applied || (receiptFor(world.actor(actor), card)?.steps.includes(key) ?? false),
  );
