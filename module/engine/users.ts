import { SYSTEM_ID } from "../constants.ts";
import type { CardMessage } from "./documents.ts";

/** Who owns what, and whose client does which work. */

/** A token's actor has the owners of its base actor, so it need not be built. That is costly, and may be under way. */
function may(user: User | null | undefined, uuid: string, level: "OWNER" | "OBSERVER"): boolean {
  const actor = game.actors.get(uuid.slice(uuid.lastIndexOf(".") + 1));
  return Boolean(user && (user.isGM || actor?.testUserPermission(user, level)));
}

export const owns = (user: User | null | undefined, uuid: string): boolean => may(user, uuid, "OWNER");

/** Whether a user may read an actor's sheet. */
export const observes = (user: User, uuid: string): boolean => may(user, uuid, "OBSERVER");

/** The players who own an actor, in the same order on every client. Null stands for the GM. */
export const playersOf = (uuid: string | null): User.Stored[] =>
  game.users
    .filter((user) => !user.isGM && uuid !== null && owns(user, uuid))
    .sort((first, second) => (first.id < second.id ? -1 : 1));

/** The one user who changes an actor: the active GM, or else the first of its owners who is online. */
export const writerOf = (uuid: string): User | undefined =>
  game.users.activeGM ?? playersOf(uuid).find(({ active }) => active);

export const writes = (uuid: string): boolean => writerOf(uuid)?.isSelf ?? false;

/** The one user who updates a card: the active GM, or else its author, who must not learn a blind result. */
export function runnerOf({ author, blind }: CardMessage): User | undefined {
  return game.users.activeGM ?? (author?.active && !blind ? author : undefined);
}

export const acceptsAll = (uuid: string): boolean =>
  playersOf(uuid).some((user) => user.getFlag(SYSTEM_ID, "acceptsAll"));
