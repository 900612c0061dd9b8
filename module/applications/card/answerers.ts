import { findActor } from "../../documents/chat-message.ts";

/** The players who could answer a question that is put to this actor. */
export function playersOf(uuid: string | null): User.Stored[] {
  const actor = findActor(uuid ?? "");
  if (!(actor instanceof Actor)) return [];
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}
