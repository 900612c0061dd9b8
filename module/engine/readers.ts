import type { Audience, Reader } from "../rules/core/audience.ts";
import type { Access } from "../rules/core/card/visible.ts";
import type { Perspective } from "../rules/core/world-view.ts";
import { wasPostedInSecret } from "./card-data.ts";
import { cardAt, type CardMessage } from "./documents.ts";
import { owns } from "./users.ts";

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

export function accessTo({ whisper, blind, isAuthor }: CardMessage): Access {
  if (blind && !game.user.isGM) return "blind";
  return !whisper.length || isAuthor || whisper.includes(game.user.id) ? "full" : "own";
}
