import { diceLanded } from "../dice/dice-so-nice.ts";
import { checkFormat } from "../format.ts";
import { objection, refused } from "../rules/core/card/advance.ts";
import type { Authority } from "../rules/core/card/authority.ts";
import { appliedChanges } from "../rules/core/card/lines.ts";
import { previewed } from "../rules/core/card/undo.ts";
import { reasonAgainst, Refusal } from "../rules/core/refusal.ts";
import type { Phrase } from "../rules/core/text.ts";
import { authorityOver, checkAuthor, consentOf, gameOf, save, trustedCard } from "./cards.ts";
import { currentCard, hasReceipts } from "./current-card.ts";
import type { CardMessage } from "./documents.ts";
import { runAndStore } from "./finish.ts";
import { mayApply } from "./permissions.ts";
import {
  answersTo,
  discard,
  ordersIn,
  refuseReply,
  repliesTo,
  unheardReplies,
  type Order,
  type SignedOrder,
} from "./replies.ts";
import { awaitBacklog } from "./tab.ts";
import { takeBack, undoAsGM } from "./undo.ts";
import { owns } from "./users.ts";

/** What a card's runner does with it. */

/** The first run of a card that another client has posted. Only its intent and its dice are believed. */
async function runPosted(message: CardMessage, authority: Authority): Promise<void> {
  const card = { ...currentCard(message), overridden: message.author?.isGM ? message.card.overridden : null };
  const played = await gameOf(message);
  const reason = reasonAgainst(() => checkAuthor(card, message.author, played)) ?? (await objection(card, played));
  if (reason) return save(message, refused(card, reason));
  await runAndStore(message, { ...card, unattended: !game.user.isGM }, { ...authority, trust: "dice" });
}

/** Goes on with whatever needs nobody's click. */
async function resume(message: CardMessage, authority: Authority): Promise<void> {
  const card = trustedCard(message);
  const begun = hasReceipts(card);
  if (card.state === "new" && !begun) return runPosted(message, authority);
  if (card.state === "undoing")
    return takeBack(message, card, { covers: () => true, wholly: card.closed === "final" && card.cause !== "" });
  if (card.undoAsked) return takeBack(message, card, { covers: () => false, wholly: false });
  const played = await gameOf(message);
  const reason = begun ? undefined : reasonAgainst(() => checkAuthor(card, message.author, played));
  await (reason ? save(message, refused(card, reason)) : runAndStore(message, card, authority));
}

async function apply(
  message: CardMessage,
  order: Extract<Order, { kind: "apply" }>,
  user: User,
  authority: Authority,
): Promise<void> {
  const card = trustedCard(message);
  if (!mayApply(user, message, card)) return;
  const resolving = user.isGM && order.resolveAll === true && { resolveAll: true, overdue: order.overdue };
  const [first] = card.lines;
  if (card.state === "refused" && first?.kind === "problem") {
    // A refused card has shown nothing that could be consented to.
    return runAndStore(
      message,
      { ...card, lines: [], overridden: first.text as Phrase },
      { ...authority, ...resolving },
    );
  }
  await runAndStore(
    message,
    { ...card, undoAsked: false },
    { ...authority, ...resolving, consent: consentOf(user, order, card) },
  );
}

async function carryOut(message: CardMessage, { order, user }: SignedOrder, authority: Authority): Promise<void> {
  const card = trustedCard(message);
  if (order.kind === "apply") return apply(message, order, user, authority);
  if (order.kind === "undo" && user.isGM) return undoAsGM(message);
  if (order.kind === "undo" && (card.state === "waiting" || card.state === "done")) {
    // An owner may have taken their part back while no runner was online, and then only the stored card names it.
    if (!appliedChanges(message.card.lines).some(({ actor }) => owns(user, actor))) return;
    return takeBack(message, { ...card, undoAsked: true }, { covers: (uuid) => owns(user, uuid), wholly: false });
  }
  if (order.kind === "rollNPCs" && user.isGM && card.state === "waiting") {
    return runAndStore(message, card, { ...authority, rollNPCs: true });
  }
  if (order.kind !== "tick" || !user.isGM) return;
  if (card.state !== "undone") return runAndStore(message, card, { ...authority, tick: order });
  await save(message, await previewed(card, await gameOf(message), order));
}

/** A GM deletes the replies. A player's client may not, and notes them on the card. */
async function acknowledge(message: CardMessage, replies: CardMessage[]): Promise<void> {
  if (game.user.isGM) return discard(replies);
  const heard = [...new Set([...message.cardData.heard, ...replies.map(({ id }) => id ?? "")])];
  if (heard.length > message.cardData.heard.length && game.messages.has(message.id ?? ""))
    await message.update({ system: { heard } });
}

/** Does whatever a card is waiting for that can now be done. `local` are the orders given on this client. */
export async function run(message: CardMessage, local: SignedOrder[] = []): Promise<void> {
  checkFormat(message.cardData.format);
  if (message.cardData.state === "new" && !message.isAuthor) {
    if (message.rolls.length) await diceLanded(message.id ?? "");
    await awaitBacklog(message);
  }
  if (!game.messages.has(message.id ?? "")) return;
  const replies = repliesTo(message.id ?? "");
  const orders = [...ordersIn(unheardReplies(message)), ...local];
  const authority = { ...authorityOver(message), replies: answersTo(message, local) };
  const { state } = message.cardData;
  const commands = orders.filter(({ order }) => order.kind !== "answer" && order.kind !== "retry");
  const interrupted = state === "new" || state === "writing" || state === "undoing";
  const nudged = (state === "waiting" || state === "done") && (orders.length > commands.length || !commands.length);
  if (interrupted || nudged) await resume(message, authority);
  // An owner's undo may have been interrupted before the stored card could tell of it.
  else if (state === "waiting" && message.card.undoAsked) await save(message, trustedCard(message));
  try {
    for (const signed of commands) {
      await carryOut(message, signed, authority).catch((error: unknown) => {
        if (error instanceof Refusal && signed.reply) return refuseReply(signed.reply, error.text);
        throw error;
      });
    }
  } finally {
    await acknowledge(message, replies);
  }
}
