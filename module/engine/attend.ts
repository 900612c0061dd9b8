import type { CardMessage } from "./documents.ts";
import { playOwnPart } from "./own-part.ts";
import type { SignedOrder } from "./replies.ts";
import { run } from "./run.ts";
import { playAftermath } from "./time.ts";
import { runnerOf } from "./users.ts";

/** Does this client's share of a card, and then of what that sets off. Call it in the queue. */
export async function attend(message: CardMessage, signed?: SignedOrder): Promise<void> {
  if (!game.messages.has(message.id ?? "")) return;
  if (runnerOf(message)?.isSelf) await run(message, signed && !signed.reply ? [signed] : []);
  else if (!game.users.activeGM) await playOwnPart(message, signed);
  const undoing = signed?.order.kind === "undo" || message.cardData.state === "undone" || message.card.undoAsked;
  await playAftermath(undoing ? "" : (message.id ?? ""));
}
