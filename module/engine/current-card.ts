import { receiptFor, withReceipts } from "../rules/core/card/applied.ts";
import type { Card } from "../rules/core/card/card.ts";
import { marked, walk, type ChangeLine } from "../rules/core/card/lines.ts";
import type { World } from "../rules/core/world.ts";
import { actorAt, type CardMessage } from "./documents.ts";
import { ordersIn, unheardReplies } from "./replies.ts";

/** The chat log needs this at start-up, so it imports nothing that runs a rule. */

const ACTORS: Pick<World, "actor"> = { actor: (uuid) => actorAt(uuid)?.snapshot };

/** Whether any actor bears out that the card has changed it. */
export const hasReceipts = ({ id, lines }: Card): boolean =>
  [...walk(lines)].some((line) => line.kind === "change" && receiptFor(ACTORS.actor(line.actor), id) !== undefined);

/** The stored card, with what owners have since done to their own actors. They cannot update another's message. */
export function currentCard(message: CardMessage): Card {
  const { card } = message;
  if (!["new", "writing", "waiting", "done"].includes(card.state)) return card;
  const asked = !game.users.activeGM && ordersIn(unheardReplies(message)).some(({ order }) => order.kind === "undo");
  const undoAsked = card.undoAsked || asked;
  if (!undoAsked && card.state === "done") return card;
  const stands = ({ actor, key, applied, permanent }: ChangeLine): boolean =>
    applied && (permanent === true || receiptFor(ACTORS.actor(actor), card.id)?.steps.includes(key) === true);
  const lines = withReceipts(undoAsked ? marked(card.lines, stands) : card.lines, card.id, ACTORS);
  return { ...card, lines, undoAsked };
}
