import { refuse } from "../core/refusal.ts";
import { label } from "../core/text.ts";
import type { Character } from "./shapes.ts";

/** What conditions add to statistics, however they came about. */
export const CONDITION_MODIFIERS: Partial<Record<string, Record<string, number>>> = {
  blinded: { meleeAttacks: -20, rangedAttacks: -20, dodge: -20, parry: -20, movementTests: -20 },
  frenzied: { strength: 10, willpower: 10, weaponSkill: -10, intelligence: -10, noParry: 1 },
  grappled: { toBeStruck: 20, noReactions: 1 },
  inDarkness: { meleeAttacks: -20, rangedAttacks: -30 },
  pinned: { rangedAttacks: -20, halfActionsOnly: 1 },
  prone: { meleeAttacks: -10, parry: -10, dodge: -20, toBeStruck: 10, toBeShot: -10 },
  running: { toBeStruck: 20, toBeShot: -20 },
  shaken: { allTests: -10 },
  stunned: { toBeStruck: 20, toBeShot: 20 },
  surprised: { toBeStruck: 30, toBeShot: 30 },
};

/** A test of this sense fails outright in this condition. */
export const LOST_SENSES = { sight: "blinded", hearing: "deafened" };

const HELPLESS = ["dead", "unconscious", "catatonic", "helpless"];
const UNABLE = [...HELPLESS, "stunned", "frozen", "surprised", "outOfTime", "stalled"];

export const ENDS_SUSTAINING = ["dead", "unconscious", "seared"];

export const isHelpless = ({ statuses }: Character): boolean => statuses.some((status) => HELPLESS.includes(status));

export const incapacity = ({ statuses }: Character): string | undefined =>
  UNABLE.find((status) => statuses.includes(status));

export function checkAble(actor: Character): void {
  // Retching takes a character's actions, and leaves its reactions.
  const status = incapacity(actor) ?? actor.statuses.find((held) => held === "retching");
  if (status) refuse("dh.refusal.unable", { status: label(status) });
}
