import type { PsykanaMessage } from "../documents/chat-message.ts";

/** A click on a card. */
export type Order =
  | { kind: "answer"; key: string; answer: unknown }
  | { kind: "tick"; key: string; actors: string[]; ticked: boolean }
  | { kind: "share"; whisper: unknown }
  | { kind: "apply" | "resolve" | "undo" | "retry"; overdue?: string[] };

/** Whether only a GM may give it. */
export const isCommand = ({ kind }: Order): boolean => !["answer", "retry", "share"].includes(kind);

export interface SignedOrder {
  order: Order;
  user: User;
}

/**
 * Only its author or a GM may update a card, and a query does not say who sent it. So an order travels as an unseen
 * message, whose author the server vouches for, and which waits there if the card's writer is away.
 */
const waiting = new Set<PsykanaMessage>(game.messages.filter((message) => message.isReply));

Hooks.on("createChatMessage", (message) => void (message.isReply && waiting.add(message)));
Hooks.on("deleteChatMessage", (message) => void waiting.delete(message));

const dataOf = (reply: PsykanaMessage): { card: string; order: Order } => reply._source.system as never;

export const repliesTo = (card: string): PsykanaMessage[] =>
  [...waiting].filter((reply) => dataOf(reply).card === card);

export const cardsWithReplies = (): Set<string> => new Set([...waiting].map((reply) => dataOf(reply).card));

export const ordersIn = (replies: PsykanaMessage[]): SignedOrder[] =>
  replies.flatMap((reply) => (reply.author ? [{ order: dataOf(reply).order, user: reply.author }] : []));

export async function postReply(card: string, order: Order): Promise<void> {
  await ChatMessage.create({ type: "reply", whisper: [game.user.id], system: { card, order } } as never);
}

/** Only a GM discards them, because the GM checks a card that a player ran against the replies themselves. */
export async function discard(replies: PsykanaMessage[]): Promise<void> {
  const ids = replies.flatMap((reply) => (waiting.has(reply) && reply.id ? [reply.id] : []));
  if (game.user.isGM && ids.length) await ChatMessage.deleteDocuments(ids);
}
