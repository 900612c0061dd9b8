import { itemsOf, type ActorData, type Item } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { defaults } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import type { Figure } from "../../core/views.ts";
import type { CharacterData } from "../shapes.ts";
import type { Purchase, PurchaseKind } from "./entry.ts";
import { career, type Career } from "./shapes.ts";

/** The totals are never stored. They are read from the log, so an entry that has gone cannot be paid back again. */

export type Acolyte = ActorData<CharacterData>;

export const careerItemOf = (actor: Acolyte): Item<Career> | undefined => itemsOf<Career>(actor, "dhCareer")[0];

const STANDARD = defaults(career);

/** A character with no career goes by the standard ranks and Psy Ratings. */
export const careerOf = (actor: Acolyte): Career => careerItemOf(actor)?.system ?? STANDARD;

export const purchasesOf = ({ system }: Acolyte): Purchase[] =>
  system.experienceLog.filter((entry) => entry.kind !== "award");

export const totalOf = (entries: { amount: number }[]): number => entries.reduce((sum, { amount }) => sum + amount, 0);

export function experienceOf(actor: Acolyte): { earned: number; spent: number; available: number } {
  const { earlierExperience, experienceLog } = actor.system;
  const earned = earlierExperience.earned + totalOf(experienceLog.filter(({ kind }) => kind === "award"));
  const spent = earlierExperience.spent + totalOf(purchasesOf(actor));
  return { earned, spent, available: earned - spent };
}

/** `next` is what must have been spent for the next rank, if there is one. */
export function rankOf(actor: Acolyte): { rank: number; next: number | undefined } {
  const { spent } = experienceOf(actor);
  const marks = careerOf(actor).ranks.toSorted((first, second) => first - second);
  return { rank: Math.max(1, marks.filter((mark) => mark <= spent).length), next: marks.find((mark) => mark > spent) };
}

export function checkAffordable(actor: Acolyte, cost: number): void {
  const { available } = experienceOf(actor);
  if (cost > Math.max(0, available)) refuse("dh.career.refusal.experience", { name: actor.name, cost, available });
}

export function availableFigure(actor: Acolyte): Figure {
  const { available } = experienceOf(actor);
  return { label: t("dh.career.available"), value: available, ...(available < 0 && { tone: "bad" }) };
}

/** The id of the latest purchase of one thing, or blank. */
export const latest = (actor: Acolyte, kind: PurchaseKind, subject: string): string =>
  purchasesOf(actor).findLast((entry) => entry.kind === kind && entry.subject === subject)?.id ?? "";

/** A purchase and all that builds on it, the oldest first. */
export function withFollowers(actor: Acolyte, id: string): Purchase[] {
  const purchases = purchasesOf(actor);
  const found = new Set(purchases.filter((entry) => entry.id === id));
  // A set's iterator also visits what is added along the way.
  for (const earlier of found) for (const entry of purchases) if (entry.follows === earlier.id) found.add(entry);
  return purchases.filter((entry) => found.has(entry));
}
