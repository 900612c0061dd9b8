import type { Item } from "../../core/actor.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { commit, newId, report, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { copy, field } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import type { Prompt } from "../../core/views.ts";
import type { CharacterData } from "../shapes.ts";
import type { Purchase } from "./entry.ts";
import { availableFigure, checkAffordable, rankOf, type Acolyte } from "./log.ts";

/** What every way of spending experience shares. */

/** Blank is the usual cost. */
export const costOption = field.optionalNumber();

export interface Price {
  cost: number;
  /** The character cannot afford it. A card gets this far only when a GM has overridden that. */
  onCredit: boolean;
}

export const priceOf = (actor: Acolyte, cost: number): Price => ({
  cost,
  onCredit: reasonAgainst(() => checkAffordable(actor, cost)) !== undefined,
});

export const purchasePrompt = (actor: Acolyte, cost: number | null, fields: string[]): Prompt => ({
  fields,
  terms: [],
  figures: [availableFigure(actor)],
  warnings: [],
  confirm: cost === null ? t("dh.career.buy") : t("dh.career.buyFor", { cost }),
});

/** A copy for an actor. A speciality goes after the name, and makes it a skill or a talent of its own. */
export function* copyOf<S>(item: Item<S>, changes: Partial<S> = {}, speciality = ""): Rule<Item<S>> {
  const name = speciality.trim() ? `${item.name} (${speciality.trim()})` : item.name;
  return { ...item, id: yield* newId(), name, system: { ...item.system, ...changes } };
}

interface Order extends Pick<Purchase, "kind" | "name" | "subject" | "level"> {
  items?: Item[];
  /** Makes the change, or refuses if the character is no longer fit for it. Gives the purchase that it builds on. */
  deliver(draft: Acolyte): string;
}

/** Pays, delivers and logs in one change, so that no part of a purchase can land without the rest. */
export function* purchase(order: Order, { cost, onCredit }: Price, { subject: buyer }: Scope): Rule {
  const { kind, name, subject, level, items = [] } = order;
  const id = yield* newId();
  const text = t("dh.career.bought", { name, cost });
  const rank = yield* commit<CharacterData, number>(buyer, text, (draft) => {
    if (!onCredit) checkAffordable(draft, cost);
    const before = rankOf(draft).rank;
    const follows = order.deliver(draft);
    draft.items.push(...copy(items));
    const gained = items.map((item) => item.id);
    draft.system.experienceLog.push({ id, kind, name, amount: cost, subject, level, items: gained, follows });
    const after = rankOf(draft).rank;
    return after > before ? after : 0;
  });
  if (rank) yield* say(t("dh.career.newRank", { rank }), "good");
  yield* report({ purchase: id, cost, items: items.map((item) => item.name) });
}
