import { action } from "../../core/action.ts";
import { forEachMember, partyFigure, partyOf } from "../../core/party.ts";
import { refuse } from "../../core/refusal.ts";
import { change, newId, report, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { field, type Data } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import type { Figure, Prompt } from "../../core/views.ts";
import type { CharacterData } from "../shapes.ts";
import { availableFigure } from "./log.ts";
import { checkUnspent } from "./undo.ts";

const LONGEST_REASON = 200;

const options = { amount: field.number(200, 1), reason: field.text() };
type Given = Data<typeof options>;

function planOf({ amount, reason }: Given): Given {
  if (reason.length > LONGEST_REASON) refuse("dh.career.refusal.longReason", { limit: LONGEST_REASON });
  return { amount, reason: reason.trim() };
}

const promptWith = (figure: Figure): Prompt => ({
  fields: ["amount", "reason"],
  terms: [],
  figures: [figure],
  warnings: [],
  confirm: t("dh.career.award.confirm"),
});

function* earn({ amount, reason }: Given, { subject }: Scope): Rule {
  const entry = { id: yield* newId(), kind: "award" as const, name: reason || t("dh.career.award.unnamed"), amount };
  const text = t(reason ? "dh.career.award.earnedFor" : "dh.career.award.earned", { amount, reason });
  yield* change<CharacterData>(subject, text, ({ system }) => void system.experienceLog.push(entry));
}

/** For one character, by whoever owns it, so that a game with no GM online has experience too. */
export const award = action<CharacterData>()({
  options,
  icon: "laurels",
  plan: (call) => planOf(call.options),
  checkUndo: checkUnspent,
  prompt: ({ actor }) => promptWith(availableFigure(actor)),
  *run(given, scope) {
    yield* earn(given, scope);
    yield* report({ amount: given.amount });
  },
});

export const awardParty = action<CharacterData>()({
  options,
  gm: true,
  icon: "laurels",
  plan: (call) => ({ ...planOf(call.options), members: partyOf(call) }),
  checkUndo: checkUnspent,
  prompt: (call) => promptWith(partyFigure(call)),
  *run({ members, ...given }, scope) {
    yield* forEachMember(members, scope, (own) => earn(given, own));
    yield* report({ amount: given.amount });
  },
});
