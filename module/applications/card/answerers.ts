import { actorAt } from "../../play/world.ts";

/** The players who could answer a question that is put to this actor. */
export function playersOf(uuid: string | null): User.Stored[] {
  const actor = actorAt(uuid ?? "");
  return game.users.filter((user) => !user.isGM && actor?.testUserPermission(user, "OWNER") === true);
}
