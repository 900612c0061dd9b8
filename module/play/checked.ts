import type { PsykanaMessage } from "../documents/chat-message.ts";

/** What an author's modules may change without changing the card. */
const HARMLESS = ["_id", "_stats", "flags"];

/** The server records who last wrote a message, so a player cannot claim that a GM has checked a card. */
const writtenByGM = (message: PsykanaMessage): boolean =>
  game.users.get(message._stats.lastModifiedBy ?? "")?.isGM ?? false;

const checked = new WeakSet<PsykanaMessage>(game.messages.filter(writtenByGM));

Hooks.on("createChatMessage", (message) => void (writtenByGM(message) && checked.add(message)));
Hooks.on("updateChatMessage", (message, changes) => {
  if (writtenByGM(message)) checked.add(message);
  else if (Object.keys(changes).some((key) => !HARMLESS.includes(key))) checked.delete(message);
});

export const checkedByGM = (message: PsykanaMessage): boolean => writtenByGM(message) || checked.has(message);
