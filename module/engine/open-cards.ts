import type { CardMessage } from "./documents.ts";

const isOpen = ({ isCard, cardData }: CardMessage): boolean =>
  isCard && ["new", "writing", "undoing", "waiting"].includes(cardData.state);

/** Kept as the cards change, so that a long chat log is read only once. */
const open = new Set<CardMessage>(game.messages.filter(isOpen));

const note = (message: CardMessage): void => void (isOpen(message) ? open.add(message) : open.delete(message));

Hooks.on("createChatMessage", note);
Hooks.on("updateChatMessage", note);
Hooks.on("deleteChatMessage", (message) => void open.delete(message));

/** The cards that are not finished. */
export const openCards = (): CardMessage[] => [...open];
