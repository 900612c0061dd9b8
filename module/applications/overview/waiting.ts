import { nameAt, type CardMessage } from "../../engine/documents.ts";
import { openCards } from "../../engine/open-cards.ts";
import { visibleCard } from "../../engine/readers.ts";
import { apply, rollNPCs } from "../../engine/send.ts";
import { playersOf } from "../../engine/users.ts";
import { attempt, localize } from "../../localize.ts";
import { walk } from "../../rules/core/card/lines.ts";
import { t, type Text } from "../../rules/core/text.ts";
import type { Application } from "../base.ts";
import { reasonsOf } from "./reasons.ts";

/** The newest are shown, and the rest are counted. */
const SHOWN = 20;

export interface WaitingCard {
  id: string;
  title: string;
  img: string;
  actor: string;
  reasons: Text[][];
}

/** The players who could answer for an actor: those online, or else those away, or else the GM. */
function answerers(uuid: string | null): Text[] {
  const owners = playersOf(uuid);
  const online = owners.filter(({ active }) => active).map(({ name }) => name);
  if (online.length) return online;
  return owners.length ? owners.map(({ name }) => t("overview.away", { name })) : [t("overview.gm")];
}

function describe(message: CardMessage): WaitingCard {
  const card = { ...message.card, ...visibleCard(message) };
  return {
    id: card.id,
    title: localize(card.title),
    img: card.img,
    actor: nameAt(card.actor),
    reasons: reasonsOf(card, { ofActor: nameAt, ofAnswerers: answerers, words: localize }),
  };
}

const isWaiting = (message: CardMessage): boolean => message.cardData.state === "waiting" && message.visible;

/** Applying a card that someone has asked to undo would overrule them, which takes a click of its own. */
const resolvesWithOthers = (message: CardMessage): boolean => isWaiting(message) && !message.card.undoAsked;

const asksNPC = (message: CardMessage): boolean =>
  resolvesWithOthers(message) &&
  [...walk(message.card.lines)].some((line) => {
    if (line.kind !== "question") return false;
    const { actor, optional, reveals } = line.question;
    return !optional && !reveals && actor !== null && !playersOf(actor).length;
  });

/** From every scene, so that none is forgotten when the party moves on. */
export function waitingCards(): { cards: WaitingCard[]; older: string; together: string; anyNPC: boolean } {
  const waiting = openCards()
    .filter(isWaiting)
    .sort((first, second) => second.timestamp - first.timestamp);
  const [count, resolvable] = [waiting.length - SHOWN, waiting.filter(resolvesWithOthers).length];
  return {
    cards: waiting.slice(0, SHOWN).map(describe),
    older: count > 0 ? localize(t("overview.older", { count })) : "",
    together: resolvable > 1 ? localize(t("overview.resolveAll", { count: resolvable })) : "",
    anyNPC: waiting.some(asksNPC),
  };
}

/** Oldest first, as they were played. A card that these bring about has not been seen yet, so it is left to wait. */
async function inTurn(
  wanted: (message: CardMessage) => boolean,
  job: (message: CardMessage) => Promise<void>,
): Promise<void> {
  const waiting = openCards()
    .filter(wanted)
    .sort((first, second) => first.timestamp - second.timestamp);
  for (const message of waiting) {
    if (game.messages.has(message.id ?? "") && wanted(message)) await attempt(() => job(message));
  }
}

export const resolveWaiting = (): Promise<void> =>
  inTurn(resolvesWithOthers, (message) => apply(message, { resolveAll: true, asShown: true }));

export const rollWaitingNPCs = (): Promise<void> => inTurn(asksNPC, rollNPCs);

/** Scrolls the chat log to a card, or pops out one that is too far back to be in it. */
export async function showCard(message: CardMessage): Promise<void> {
  const shown = document.querySelector<HTMLElement>(`#chat .chat-log [data-message-id="${message.id ?? ""}"]`);
  const { popoutClass } = CONFIG.ChatMessage as unknown as { popoutClass: typeof Application };
  if (!shown) return void (await new popoutClass({ message }).render({ force: true }));
  ui.sidebar.expand();
  ui.sidebar.changeTab("chat", "primary");
  shown.tabIndex = -1;
  shown.scrollIntoView({ block: "start" });
  shown.focus({ preventScroll: true });
  shown.animate({ opacity: [0.3, 1] }, 700);
}
