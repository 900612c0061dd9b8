import { action, type Call } from "../../core/action.ts";
import { itemsOf } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { change, report, say } from "../../core/rule.ts";
import { field } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { TRAINING, type CharacterData, type Characteristic, type Skill } from "../shapes.ts";
import { ADVANCE } from "./advances.ts";
import type { Purchase } from "./entry.ts";
import { availableFigure, totalOf, withFollowers, type Acolyte } from "./log.ts";
import { checkUndo } from "./undo.ts";

/** A number moves back by as much as the purchase moved it, so edits that were made since are kept. */
function takeBack({ kind, subject, level, items }: Purchase, draft: Acolyte): void {
  const { system } = draft;
  if (kind === "psyRating") system.psyRating = Math.max(0, system.psyRating - 1);
  if (kind === "characteristic") {
    const name = subject as Characteristic;
    system.characteristics[name] = Math.max(0, system.characteristics[name] - ADVANCE.size);
    system.advances[name] = Math.max(0, system.advances[name] - 1);
  }
  draft.items = draft.items.filter(({ id }) => !items.includes(id));
  const skill = itemsOf<Skill>(draft, "dhSkill").find(({ id }) => id === subject)?.system;
  if (skill && TRAINING.indexOf(skill.training) >= level) skill.training = TRAINING[level - 1] ?? "untrained";
}

function refundedIn({ actor, options }: Call<CharacterData, unknown, { purchase: string }>): Purchase[] {
  const purchases = withFollowers(actor, options.purchase);
  return purchases.length ? purchases : refuse("dh.career.refusal.noPurchase");
}

/** The names of the items that came with Psy Ratings, which the log does not show. */
const grantedBy = (purchases: Purchase[], actor: Acolyte): Text[] =>
  actor.items
    .filter(({ id }) => purchases.some(({ kind, items }) => kind === "psyRating" && items.includes(id)))
    .map(({ name }) => name);

/** It takes back whatever builds on the purchase too, so that what is left could have been bought. */
export const refund = action<CharacterData>()({
  options: { purchase: field.text() },
  icon: "anticlockwise-rotation",
  title: (call) => t("dh.career.refund.title", { name: refundedIn(call)[0]?.name ?? "" }),
  plan(call) {
    const purchases = refundedIn(call);
    return {
      ids: purchases.map(({ id }) => id),
      names: purchases.map(({ name }) => name),
      powers: grantedBy(purchases, call.actor),
      amount: totalOf(purchases),
    };
  },
  checkUndo,
  prompt(call) {
    const purchases = refundedIn(call);
    const [names, powers] = [purchases.slice(1).map(({ name }) => name), grantedBy(purchases, call.actor)];
    return {
      fields: [],
      terms: [],
      figures: [{ label: label("refund"), value: totalOf(purchases) }, availableFigure(call.actor)],
      warnings: [
        ...(names.length ? [t("dh.career.refund.followers", { names })] : []),
        ...(powers.length ? [t("dh.career.refund.powers", { powers })] : []),
      ],
      confirm: label("refund"),
    };
  },
  *run({ ids, names, powers, amount }, { subject }) {
    yield* change<CharacterData>(subject, t("dh.career.refund.done", { names, amount }), (draft) => {
      const purchases = withFollowers(draft, ids[0] ?? "");
      if (purchases.map(({ id }) => id).join() !== ids.join()) refuse("dh.career.refusal.movedOn");
      for (const purchase of purchases.toReversed()) takeBack(purchase, draft);
      draft.system.experienceLog = draft.system.experienceLog.filter(({ id }) => !ids.includes(id));
    });
    if (powers.length) yield* say(t("dh.career.refund.powers", { powers }));
    yield* report({ amount });
  },
});
