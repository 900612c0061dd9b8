import { SYSTEM_ID } from "./constants.ts";
import { refuse } from "./rules/core/refusal.ts";

/** The version of everything that the system stores. `docs/architecture.md` says how to raise it. */
export const FORMAT = 2;

/** This release would drop whatever a later one had added, so it changes nothing that a later one stored. */
export function checkFormat(stored = 0): void {
  const format = Math.max(stored, game.settings.get(SYSTEM_ID, "format"));
  if (format > FORMAT) refuse("refusal.newerFormat", { format, known: FORMAT });
}

export async function stampWorld(): Promise<void> {
  checkFormat();
  if (game.user.isActiveGM && game.settings.get(SYSTEM_ID, "format") < FORMAT) {
    await game.settings.set(SYSTEM_ID, "format", FORMAT);
  }
}
