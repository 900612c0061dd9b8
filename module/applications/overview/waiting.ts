import { actorAt, type CardMessage } from "../../engine/documents.ts";
import { openCards } from "../../engine/open-cards.ts";
import { visibleCard } from "../../engine/readers.ts";
import { playersOf } from "../../engine/users.ts";
import { localize } from "../../localize.ts";
import { outstanding, walk } from "../../rules/core/card/lines.ts";
import { t, type Text } from "../../rules/core/text.ts";
import type { Application } from "../base.ts";

/** The newest are shown, and the rest are counted. */
const SHOWN = 20;

export interface WaitingCard {
  id: string;
  title: string;
  img: string;
  actor: string;
  waitsFor: string;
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
  const asked = [...walk(card.lines)].flatMap((line) =>
    line.kind === "question" && !line.question.optional ? [line.question.actor] : [],
  );
  const { changes, problems } = outstanding(card.lines);
  const needsGM = changes + problems > 0 || !asked.length;
  const names = new Set([...new Set([...asked, ...(needsGM ? [null] : [])])].flatMap(answerers).map(localize));
  return {
    id: card.id,
    title: localize(card.title),
    img: card.img,
    actor: actorAt(card.actor)?.name ?? "",
    waitsFor: localize(t("overview.waitsFor", { names: [...names] })),
  };
}

/** From every scene, so that none is forgotten when the party moves on. */
export function waitingCards(): { cards: WaitingCard[]; older: string } {
  const waiting = openCards()
    .filter((message) => message.cardData.state === "waiting" && message.visible)
    .sort((first, second) => second.timestamp - first.timestamp);
  const count = waiting.length - SHOWN;
  return {
    cards: waiting.slice(0, SHOWN).map(describe),
    older: count > 0 ? localize(t("overview.older", { count })) : "",
  };
}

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
