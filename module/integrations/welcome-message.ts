import { SYSTEM_ID } from "../constants.ts";

/** The stored message only marks the place. Each GM's client draws the card, so its list of players is current. */
export const welcomeMessage = (title: string, gms: string[]): Record<string, unknown> => ({
  speaker: { alias: "Psykana" },
  whisper: gms,
  content: title,
  flags: { [SYSTEM_ID]: { welcome: true } },
});
