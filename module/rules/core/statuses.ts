import type { Status } from "./ruleset.ts";

/** Conditions that every ruleset has. The engine itself knows only `dead`. */
export const commonStatuses = {
  dead: { icon: "death-skull", special: "DEFEATED" },
  unconscious: { icon: "knockout" },
  stunned: { icon: "knocked-out-stars" },
  prone: { icon: "falling" },
  sustaining: { icon: "psychic-waves" },
} satisfies Record<string, Status>;
