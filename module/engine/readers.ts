import type { Audience, Reader } from "../rules/core/audience.ts";
import type { Card } from "../rules/core/card/card.ts";
import { outstanding } from "../rules/core/card/lines.ts";
import { visibleTo, type Access, type VisibleCard } from "../rules/core/card/visible.ts";
import { t } from "../rules/core/text.ts";
import type { Perspective } from "../rules/core/world-view.ts";
import { wasPostedInSecret } from "./card-data.ts";
import { cardAt, type CardMessage } from "./documents.ts";
import { observes, owns } from "./users.ts";

/** Who may read what. */

export function audienceOf({ id, whisper, author }: Pick<CardMessage, "id" | "whisper" | "author">): Audience | null {
  return whisper.length ? { card: id ?? "", readers: [...new Set([...whisper, author?.id ?? ""])] as string[] } : null;
}

/** It was posted as a secret, and has since been made public. */
export const isRevealed = (message: CardMessage | undefined): boolean =>
  message !== undefined && !message.whisper.length && wasPostedInSecret(message.cardData);

export const isAmong = (user: User, { readers }: Audience): boolean =>
  user.isGM || readers.some((reader) => reader === user.id || (reader.includes(".") && owns(user, reader)));

/** This user. */
export const reader = (): Reader => ({
  gm: game.user.isGM,
  owns: (uuid) => owns(game.user, uuid),
  knows: (audience) => isAmong(game.user, audience) || isRevealed(cardAt(audience.card)),
});

/** For whatever shows this user the world, such as a sheet or a dialog. */
export const perspective = (): Perspective => (game.user.isGM ? {} : reader());

/** For a dialog and its odds. A secret still acts there, unnamed, and a stranger's figures are not to be used. */
export const beforeTheRoll = (): Perspective => ({
  knows: reader().knows,
  observes: (uuid) => observes(game.user, uuid),
});

function accessTo({ whisper, blind, isAuthor }: CardMessage): Access {
  if (blind && !game.user.isGM) return "blind";
  return !whisper.length || isAuthor || whisper.includes(game.user.id) ? "full" : "own";
}

/** This user's parts of a card. The chat log, the hooks and the macro API show this and nothing else. */
export function visibleCard(message: CardMessage, card?: Card): VisibleCard & { access: Access } {
  const access = accessTo(message);
  try {
    return { ...visibleTo(reader(), card ?? message.card, access), access };
  } catch {
    // A message's author can store anything in it, and one bad card must not stop the chat log.
    return {
      title: "",
      img: "",
      lines: [{ kind: "problem", text: t("ui.card.unreadable") }],
      outcome: {},
      blank: access !== "full",
      access,
    };
  }
}

/** That a card waits for something which this user cannot see is itself a secret. */
export function visibleState(message: CardMessage): Card["state"] {
  const { state } = message.cardData;
  if (state !== "waiting" || game.user.isGM || message.card.undoAsked || (message.blind && message.isAuthor))
    return state;
  return Object.values(outstanding(visibleCard(message).lines)).some(Boolean) ? state : "done";
}
