import type { CardData } from "../data/card.ts";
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

/** Sends the whole card, so that an author's edit which is still on its way is overwritten and not vouched for. */
export async function rewrite(message: PsykanaMessage, system: Partial<CardData>, rest: object = {}): Promise<void> {
  if (!game.messages.has(message.id ?? "")) return;
  await message.update({ system: { ...message.cardData, ...system }, ...rest }, { diff: false });
}

/** Only this page remembers that an author's last write was harmless, so the GM writes after it. */
export const lacksProof = (message: PsykanaMessage): boolean =>
  game.user.isActiveGM && message.isCard && checked.has(message) && !writtenByGM(message);
