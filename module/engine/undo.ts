import type { Card } from "../rules/core/card/card.ts";
import { afterUndo, checkUndoable, undoWrites, type Undoing } from "../rules/core/card/undo.ts";
import { gameOf, save, trustedCard } from "./cards.ts";
import { advanceByHand, now } from "./clock.ts";
import { cardAt, type CardMessage } from "./documents.ts";
import { actorsIn } from "./finish.ts";
import { together } from "./queue.ts";
import { mirror, store } from "./store.ts";
import { runnerOf, writes } from "./users.ts";

/** The cards that a card or a skip of time brought about, the newest first. */
const causedBy = (cause: string): CardMessage[] =>
  game.messages
    .filter((message) => message.isCard && message.cardData.cause === cause && message.cardData.state !== "undone")
    .sort((first, second) => first.timestamp - second.timestamp)
    .reverse();

/** Takes back those parts of a card, and of all that followed from it, that this client writes. */
export async function takeBack(message: CardMessage, card: Card, { covers, wholly }: Undoing): Promise<void> {
  const runs = runnerOf(message)?.isSelf ?? false;
  // Either state leaves the card open, so that it is finished later if this is interrupted.
  const state = card.undoAsked ? "waiting" : "undoing";
  if (runs) await save(message, { ...card, state, ...(wholly && { closed: card.closed ?? "final" }) });
  for (const follower of causedBy(card.id).filter((other) => other !== message && runnerOf(other)?.isSelf)) {
    if (follower.cardData.state !== "undoing")
      await takeBack(follower, trustedCard(follower), { covers, wholly: true });
  }
  const mine = (uuid: string): boolean => covers(uuid) && writes(uuid);
  const made = undoWrites(card, (await gameOf(message)).world, { covers: mine, wholly });
  await store(made, card.id);
  const saving = async (): Promise<void> => save(message, await afterUndo(card, await gameOf(message), { wholly }));
  await together([mirror(actorsIn(made)), ...(runs ? [saving()] : [])]);
}

const EVERYONE = (): boolean => true;

const endsSkip = (message: CardMessage): boolean =>
  message.card.skipped > 0 &&
  message.author?.isGM === true &&
  message.cardData.playedAt === now() &&
  message.card.state !== "undone";

/**
 * A GM's undo. While the clock still stands where a skip of time left it, undoing a card of it undoes the whole skip.
 * A card that took that time, as a rest does, is part of the skip.
 */
export async function undoAsGM(message: CardMessage): Promise<void> {
  const skip = [message, ...causedBy(message.card.id)].find(endsSkip)?.card;
  const { skipped = 0, cause = "" } = skip ?? {};
  const wholly = skip !== undefined;
  const messages = wholly ? [...causedBy(cause), ...[cardAt(cause) ?? []].flat()] : [message];
  for (const each of messages) checkUndoable(each.card, await gameOf(each));
  // The clock goes first, so that nothing which is restored falls due again.
  if (wholly) await advanceByHand(-skipped);
  for (const each of messages)
    await takeBack(each, { ...trustedCard(each), undoAsked: false }, { covers: EVERYONE, wholly });
}
