import type { Item } from "../../core/actor.ts";
import type { Patch } from "../../core/card/patches.ts";
import { refuse } from "../../core/refusal.ts";
import type { Rules } from "../../core/ruleset.ts";
import type { Purchase } from "./entry.ts";
import { checkAffordable, experienceOf, purchasesOf, totalOf, type Acolyte } from "./log.ts";
import { checkBuyable } from "./offers.ts";

const within = (list: string, changes: Patch[]): Patch[] => changes.filter(({ path }) => path.at(-1) === list);

const addedTo = (list: string, changes: Patch[]): string[] =>
  within(list, changes).flatMap((patch) => ("added" in patch ? [patch.added] : []));

const removedFrom = <T>(list: string, changes: Patch[]): T[] =>
  within(list, changes).flatMap((patch) => ("removed" in patch ? [patch.removed as T] : []));

/** Undoing a purchase after its refund would take its +5 away a second time. */
function checkStillLast(id: string, standing: Purchase[]): void {
  if (!standing.some((entry) => entry.id === id)) refuse("dh.career.refusal.refunded");
  const follower = standing.find(({ follows }) => follows === id);
  if (follower) refuse("dh.career.refusal.builtOn", { name: follower.name });
}

/** Undoing a refund is buying again, so the purchase must still be one that could be made. */
function checkRestorable(restored: Purchase[], standing: Purchase[]): void {
  for (const { kind, subject, level, follows, name } of restored) {
    const founded = !follows || [...standing, ...restored].some(({ id }) => id === follows);
    const taken = standing.some((other) => other.kind === kind && other.subject === subject && other.level >= level);
    if (taken || !founded) refuse("dh.career.refusal.notRestorable", { name });
  }
}

/** The undo check of every purchase and refund. */
export function checkUndo(actor: Acolyte, changes: Patch[], rules: Rules): void {
  const standing = purchasesOf(actor);
  for (const id of addedTo("experienceLog", changes)) checkStillLast(id, standing);
  const restored = removedFrom<Purchase>("experienceLog", changes);
  checkRestorable(restored, standing);
  for (const item of removedFrom<Item>("items", changes)) checkBuyable(rules, actor, item);
  checkAffordable(actor, totalOf(restored));
}

/** An award stands while a later purchase needs it. A debt from before the award is no reason to keep it. */
export function checkUnspent(actor: Acolyte, changes: Patch[]): void {
  const log = actor.system.experienceLog;
  for (const id of addedTo("experienceLog", changes)) {
    const index = log.findIndex((entry) => entry.id === id);
    if (index < 0) continue;
    const later = totalOf(log.slice(index).filter(({ kind }) => kind !== "award"));
    const amount = log[index]?.amount ?? 0;
    const spent = Math.min(amount, later, amount - experienceOf(actor).available);
    if (spent > 0) refuse("dh.career.refusal.awardSpent", { name: actor.name, spent });
  }
}
