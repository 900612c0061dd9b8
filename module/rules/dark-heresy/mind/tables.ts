import { redraw, type Draw, type TableRole } from "../../core/draws.ts";
import { LIMITS } from "../../core/limits.ts";
import { pin, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import { statOf } from "../statistics.ts";
import { afflictions } from "./afflictions.ts";

/** A Shock table gets worse as it goes up, so of several rolls the lowest stands. */
function* mildest(first: Draw, { subject }: Scope): Rule<Draw> {
  const rolls = yield* pin("shockRolls", (view) => statOf(view.actor(subject), "shockRolls", 1));
  if (rolls < 2) return first;
  const draws = [first];
  while (draws.length < Math.min(rolls, LIMITS.repetitions)) draws.push(yield* redraw(first));
  yield* say(t("dh.mind.mildest", { totals: draws.map(({ total }) => String(total)) }));
  return draws.reduce((best, other) => (other.total < best.total ? other : best));
}

export const mindTables: Record<string, TableRole> = {
  shock: { reconsider: mildest },
  malignancy: afflictions("malignancy"),
  disorder: { ...afflictions("disorder"), lookedUp: true },
  mutation: { ...afflictions("mutation"), lookedUp: true },
};
