import { checkFormat } from "../format.ts";
import { warn } from "../localize.ts";
import { advance, fingerprint } from "../rules/core/card/advance.ts";
import { pendingChanges } from "../rules/core/card/lines.ts";
import { t } from "../rules/core/text.ts";
import { authorityOver, consentOf, gameOf, trustedCard } from "./cards.ts";
import type { CardMessage } from "./documents.ts";
import { actorsIn } from "./finish.ts";
import { answersTo, postReply, type SignedOrder } from "./replies.ts";
import { mayApply } from "./permissions.ts";
import { mirror, store } from "./store.ts";
import { takeBack } from "./undo.ts";
import { owns, writes } from "./users.ts";

/** What each card showed when its runner was last asked to draw it again, so that it is asked only once. */
const disputed = new WeakMap<CardMessage, string>();

/**
 * With no GM online, an owner's client works out what another's card does to its actors, and writes its own receipts.
 * It cannot update the card, so it lands only what the card shows.
 */
export async function playOwnPart(message: CardMessage, signed?: SignedOrder): Promise<void> {
  checkFormat(message.cardData.format);
  const card = trustedCard(message);
  if (message.blind || (card.state !== "waiting" && card.state !== "done")) return;
  if (signed?.order.kind === "undo") {
    return takeBack(
      message,
      { ...card, undoAsked: true },
      { covers: (uuid) => owns(signed.user, uuid), wholly: false },
    );
  }
  if (!pendingChanges(card.lines).some(({ actor }) => writes(actor))) return;
  const accepted = signed?.order.kind === "apply" && mayApply(signed.user, message, card) && signed.order;
  const consent = accepted ? consentOf(signed.user, accepted, card) : undefined;
  const authority = { ...authorityOver(message), onlyAsShown: true, consent, replies: answersTo(message, []) };
  const given = { ...card, redrawn: false, undoAsked: card.undoAsked && !accepted };
  const result = await advance(given, await gameOf(message), authority);
  await store(result.writes, card.id);
  await mirror(actorsIn(result.writes));
  if (!result.card.redrawn) return;

  if (signed?.user.isSelf) warn(t("refusal.redrawn"));
  const shown = fingerprint(card.lines, writes);
  if (!consent && disputed.get(message) === shown) return;
  disputed.set(message, shown);
  await postReply(card.id, { kind: "retry" });
}
