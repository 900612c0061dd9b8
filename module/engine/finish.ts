import { advance, settled, type Advance } from "../rules/core/card/advance.ts";
import type { Authority } from "../rules/core/card/authority.ts";
import type { Card } from "../rules/core/card/card.ts";
import type { Write } from "../rules/core/card/receipts.ts";
import { cardChanges } from "./card-changes.ts";
import { gameOf, save } from "./cards.ts";
import type { CardMessage } from "./documents.ts";
import { together } from "./queue.ts";
import { mirror, outdated, store } from "./store.ts";

const ATTEMPTS = 3;

export const actorsIn = (writes: Write[]): string[] => writes.map(({ after }) => after.uuid);

/** Makes the writes of a run whose dice the message already holds. If an actor has changed meanwhile, it runs again. */
export async function finish(message: CardMessage, first: Advance, authority: Authority): Promise<void> {
  let { card, writes } = first;
  const consent = authority.consent && { covers: authority.consent.covers };
  for (let attempt = 1; attempt < ATTEMPTS && outdated(writes); attempt++) {
    const played = await gameOf(message);
    ({ card, writes } = await advance(card, played, { ...authority, trust: "all", consent, tick: undefined }));
    await save(message, card, played.world.rolls);
  }
  if (writes.length && !outdated(writes)) await store(writes, card.id);
  // The icons are sent first, so that they are there when the card says that it is done.
  await together([mirror(actorsIn(writes)), save(message, settled(card, (await gameOf(message)).world))]);
}

/** Runs a card and stores the outcome. The card is saved first unless a retry would already find all that it needs. */
export async function runAndStore(message: CardMessage, card: Card, authority: Authority): Promise<void> {
  const played = await gameOf(message);
  const result = await advance(card, played, authority);
  if (card.state === "undone" && result.card.redrawn && !result.writes.length) {
    return save(message, { ...result.card, state: "undone" }, played.world.rolls);
  }
  const asPosted = card.state === "new" && !("parts" in cardChanges(message.cardData, result.card));
  if (!asPosted) await save(message, result.card, played.world.rolls);
  await finish(message, result, authority);
}
