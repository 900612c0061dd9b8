import { commit, dice, pin, show, within, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t, type Text } from "../../core/text.ts";
import { adjustField, counterText } from "../../core/verbs/harm.ts";
import type { CharacterData } from "../shapes.ts";
import { statOf } from "../statistics.ts";

/** Rolls a d10 for this many faces, counted down from the highest. */
function* omen(faces: number, highest: number, says: (comes: boolean) => Text): Rule<boolean> {
  if (faces < 1) return false;
  const { total } = yield* dice(1, 10);
  const comes = total <= highest && total > highest - faces;
  yield* show({ kind: "amount", label: says(comes), faces: [total], total });
  return comes;
}

function* pay(scope: Scope): Rule<boolean> {
  const { subject } = scope;
  const paid = yield* commit<CharacterData, boolean>(
    subject,
    counterText<CharacterData>("fate", ({ fate }) => fate.value),
    ({ system: { fate } }) => {
      if (!fate.value) return false;
      fate.value--;
      return true;
    },
  );
  if (!paid) return false;
  // A card from before there were omens has no such read in its journal, and can still make a pin.
  const { kept, wasted } = yield* pin("omens", (view) => {
    const actor = view.actor<CharacterData>(subject);
    return { kept: statOf(actor, "fateKept"), wasted: statOf(actor, "fateWasted") };
  });
  if (yield* omen(kept, 9, (comes) => t(comes ? "dh.fate.kept" : "dh.fate.notKept"))) {
    yield* adjustField("fate", 1, scope);
  }
  return !(yield* omen(wasted, 10, (comes) => t(comes ? "dh.fate.wasted" : "dh.fate.notWasted")));
}

/** Spends one of the subject's Fate points, as its owner has chosen to. Gives whether that bought anything. */
export const spendFate = (scope: Scope): Rule<boolean> => within(pay(scope), { consentOf: scope.subject });
