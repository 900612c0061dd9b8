import type { Card } from "../rules/core/card/card.ts";
import { appliedChanges, pendingChanges } from "../rules/core/card/lines.ts";
import type { CardMessage } from "./documents.ts";
import { owns } from "./users.ts";

/** What a user may do with a card. */

/** Going on after an undo also brings back the author's own changes, which only the author or a GM may do. */
export function mayApply(user: User, message: CardMessage, card: Card): boolean {
  if (user.isGM) return true;
  const pending = pendingChanges(card.lines);
  if (message.blind || card.closed || card.state === "refused") return false;
  if (card.state === "undone") return user === message.author && !game.users.activeGM;
  if (card.undoAsked && user !== message.author && pending.some(({ actor }) => actor === card.actor)) return false;
  return pending.some(({ actor }) => owns(user, actor));
}

/** A player's undo takes back their own part and asks the others. With a GM online, beginning one is the GM's to do. */
export const mayUndo = (user: User, card: Card): boolean =>
  user.isGM ||
  ((card.undoAsked || !game.users.activeGM) &&
    appliedChanges(card.lines).some(({ actor, permanent }) => !permanent && owns(user, actor)));
