import type { Reply } from "../rules/core/card/authority.ts";
import type { Phrase } from "../rules/core/text.ts";
import type { CardMessage } from "./documents.ts";
import { owns } from "./users.ts";

/** A click on a card. `seen` is the fingerprint of the changes that the card showed its user. */
export type Order =
  | { kind: "answer"; key: string; answer: unknown }
  | { kind: "tick"; key: string; actors: string[]; ticked: boolean }
  | { kind: "apply"; seen?: string; resolveAll?: boolean; overdue?: string[] }
  | { kind: "undo" | "retry" | "rollNPCs" };

export interface SignedOrder {
  order: Order;
  user: User;
  /** The message that it came in, unless it was given on this client. */
  reply?: CardMessage;
}

interface ReplyData {
  card: string;
  order: Order | { kind: "resolve" };
  /** Why the GM's client would not carry it out, as JSON. */
  refusal: string;
}

const dataOf = (reply: CardMessage): ReplyData => reply._source.system as never;

export const cardOf = (reply: CardMessage): string => dataOf(reply).card;

/**
 * Only its author or a GM may update a card, and a query does not say who sent it. So an order travels as an unseen
 * message, whose author the server vouches for, and which waits there if the card's runner is away.
 */
const byCard = new Map<string, CardMessage[]>();

export const repliesTo = (card: string): CardMessage[] => byCard.get(card) ?? [];

const remember = (reply: CardMessage): void => void byCard.set(cardOf(reply), [...repliesTo(cardOf(reply)), reply]);

for (const message of game.messages) if (message.isReply) remember(message);
Hooks.on("createChatMessage", (message) => void (message.isReply && remember(message)));
Hooks.on("deleteChatMessage", (message) => {
  if (!message.isReply) return;
  const others = repliesTo(cardOf(message)).filter((reply) => reply !== message);
  if (others.length) byCard.set(cardOf(message), others);
  else byCard.delete(cardOf(message));
});

export const cardsWithReplies = (): string[] => [...byCard.keys()];

export const unheardReplies = ({ id, cardData }: CardMessage): CardMessage[] =>
  repliesTo(id ?? "").filter((reply) => !cardData.heard.includes(reply.id ?? ""));

export const ordersIn = (replies: CardMessage[]): SignedOrder[] =>
  replies.flatMap((reply) => {
    const { order } = dataOf(reply);
    // Format 1 had a kind of its own for this.
    const current: Order = order.kind === "resolve" ? { ...order, kind: "apply", resolveAll: true } : order;
    return reply.author ? [{ order: current, user: reply.author, reply }] : [];
  });

/** Every answer that a card has been sent. Those that have been heard still prove who chose what. */
export const answersTo = ({ id }: CardMessage, local: SignedOrder[]): Reply[] =>
  [...ordersIn(repliesTo(id ?? "")), ...local].flatMap(({ order, user }): Reply[] =>
    order.kind === "answer" ? [{ ...order, speaksFor: (uuid) => (uuid === null ? user.isGM : owns(user, uuid)) }] : [],
  );

export function postReply(card: string, order: Order): Promise<CardMessage | undefined> {
  return ChatMessage.create({ type: "reply", whisper: [game.user.id], system: { card, order } } as never);
}

export async function refuseReply(reply: CardMessage, reason: Phrase): Promise<void> {
  if (game.user.isGM) await reply.update({ system: { refusal: JSON.stringify(reason) } });
}

export const refusalOf = (reply: CardMessage): Phrase | null => JSON.parse(dataOf(reply).refusal || "null") as never;

/** Deletes those of these replies that this user may. */
export async function discard(replies: CardMessage[]): Promise<void> {
  const ids = replies.flatMap(({ id, isAuthor }) =>
    id && game.messages.has(id) && (game.user.isGM || isAuthor) ? id : [],
  );
  if (ids.length) await ChatMessage.deleteDocuments(ids);
}
