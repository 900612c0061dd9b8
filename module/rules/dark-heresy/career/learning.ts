import { action, type Action, type Call } from "../../core/action.ts";
import type { CommonItemSystem, Item } from "../../core/actor.ts";
import { listedIn, loadListed, type Listed } from "../../core/catalogue.ts";
import { reasonAgainst, refuse } from "../../core/refusal.ts";
import { field } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { PickRow } from "../../core/views.ts";
import { powersIn } from "../powers/psyker.ts";
import type { CharacterData, Power, Skill, Talent } from "../shapes.ts";
import { SUGGESTED_COST } from "./advances.ts";
import { checkAffordable, purchasesOf, type Acolyte } from "./log.ts";
import { checkBuyable, holds, pickedAmong, pickRow, powerRows } from "./offers.ts";
import { copyOf, costOption, priceOf, purchase, purchasePrompt } from "./purchase.ts";
import { checkUndo } from "./undo.ts";

/** Buying a skill, a talent or a power that the character does not have yet. */

interface Subject<S> {
  kind: "skill" | "talent" | "power";
  type: string;
  title: Text;
  /** What is set on the character's copy. */
  changes: Partial<S>;
  specialised?: boolean;
  /** Refuses what the character cannot learn. Gives the purchase that made it possible, or blank. */
  prerequisite?(actor: Acolyte, item: Item<S>): string;
  rows(offered: Listed<S>[], call: Pick<Call<CharacterData>, "actor" | "view">): PickRow[];
}

const options = { choice: field.text(), cost: costOption, speciality: field.text() };

function learning<S extends CommonItemSystem>(subject: Subject<S>): Action {
  const { kind, type, title, changes, specialised } = subject;
  return action<CharacterData>()({
    options,
    icon: "open-book",
    lists: [type],
    plan: ({ actor, options: { choice, cost, speciality } }) => ({
      choice: choice || refuse("dh.career.refusal.noChoice"),
      speciality: specialised ? speciality : "",
      price: priceOf(actor, cost ?? SUGGESTED_COST[kind]),
    }),
    check: (call) => checkAffordable(call.actor, call.options.cost ?? SUGGESTED_COST[kind]),
    checkUndo,
    prompt(call, _tables, catalogue) {
      const { actor, rules, options: given } = call;
      const isOpen = (item: Item<S>): boolean =>
        !reasonAgainst(() => {
          if (!given.speciality.trim()) checkBuyable(rules, actor, { ...item, id: "" });
          subject.prerequisite?.(actor, item);
        });
      const offered = listedIn<S>(catalogue, type).filter(isOpen);
      const chosen = pickedAmong(offered, [given.choice].filter(Boolean));
      return {
        ...purchasePrompt(actor, given.cost ?? SUGGESTED_COST[kind], specialised ? ["cost", "speciality"] : ["cost"]),
        lists: [{ option: "choice", title, count: 1, chosen, rows: subject.rows(offered, call) }],
      };
    },
    *run({ choice, speciality, price }, scope) {
      const item = yield* copyOf(yield* loadListed<S>(choice, [type], scope), changes, speciality);
      function deliver(draft: Acolyte): string {
        checkBuyable(scope.rules, draft, item);
        return subject.prerequisite?.(draft, item) ?? "";
      }
      yield* purchase({ kind, name: item.name, subject: item.id, level: 1, items: [item], deliver }, price, scope);
    },
  });
}

export const buySkill = learning<Skill>({
  kind: "skill",
  type: "dhSkill",
  title: label("skills"),
  changes: { training: "trained" },
  specialised: true,
  rows: (offered) => offered.map((skill) => ({ ...pickRow(skill), tags: [label(skill.system.characteristic)] })),
});

export const buyTalent = learning<Talent>({
  kind: "talent",
  type: "dhTalent",
  title: t("dh.sheet.talents"),
  changes: {},
  specialised: true,
  rows: (offered, { actor }) =>
    offered.map((talent) => ({ ...pickRow(talent), tags: holds(actor, talent) ? [t("ui.picker.known")] : [] })),
});

export const buyPower = learning<Power>({
  kind: "power",
  type: "dhPower",
  title: label("powers"),
  changes: { gained: "advance" },
  prerequisite(actor, { name, system: { discipline } }) {
    if (!actor.system.psyRating) refuse("dh.career.refusal.noPsyker", { name: actor.name });
    const first = powersIn(actor, discipline)[0]?.id ?? "";
    if (discipline !== "minor" && !first)
      refuse("dh.career.refusal.discipline", { name, discipline: label(discipline) });
    return purchasesOf(actor).find(({ kind, items }) => kind === "psyRating" && items.includes(first))?.id ?? "";
  },
  rows: (offered, { actor, view }) => powerRows(offered, actor, view),
});
