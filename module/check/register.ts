import { SYSTEM_ID } from "../constants.ts";
import { registerButton } from "../settings.ts";

/** Of this folder, only this file is loaded at start-up. */

/** Every document that the check makes has this in its id, or names one that has. */
export const SCRATCH = "psykanaCheck";

/** It is made first and deleted last, so it shows that a check was cut short. */
export const SCRATCH_ACTOR = `${SCRATCH}Actr`;

async function removeLeftovers(): Promise<void> {
  const leftover = game.user.isGM ? game.actors.get(SCRATCH_ACTOR) : undefined;
  const checker = game.users.get(leftover?.getFlag(SYSTEM_ID, "checker") ?? "");
  if (leftover && (checker?.isSelf || !checker?.active)) await (await import("./scratch.ts")).removeScratch();
}

export function registerCheck(): void {
  registerButton("check", "fa-solid fa-stethoscope", async () => (await import("./window.ts")).CheckWindow.open());
  Hooks.once("ready", () => void removeLeftovers());
}
