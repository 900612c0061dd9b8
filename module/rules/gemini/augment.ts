import type { Question } from "../core/card/lines.ts";
import { commit, read, say, within, type Rule } from "../core/rule.ts";
import { askInSecret } from "../core/sealed.ts";
import { copy } from "../core/shape.ts";
import { label, t, type Text } from "../core/text.ts";
import { isPsyker, spend, type Unit } from "./psyker.ts";
import { canReact } from "./reactions.ts";
import type { GeminiUnit, UnitData } from "./shapes.ts";
import { rodsOf } from "./wargear.ts";

/** Where a psyker's points for augmenting can come from: their own, and each force rod's under its id. */
export const poolsOf = (actor: Unit): NonNullable<Question["amounts"]> =>
  [
    { id: "psiPoints", label: label("psiPoints"), max: actor.system.psiPoints.value },
    ...(isPsyker(actor) ? rodsOf(actor) : []).map(({ id, name, system }) => ({
      id,
      label: name,
      max: system.storedPoints.value,
    })),
  ].filter(({ max }) => max > 0);

/** Points may have gone elsewhere since they were pledged, so only those that are still there count. */
function pay(draft: UnitData, amounts: Record<string, number>): number {
  let paid = Math.min(amounts.psiPoints ?? 0, draft.system.psiPoints.value);
  spend(draft, paid);
  for (const { id, system } of rodsOf(draft)) {
    const drawn = Math.min(amounts[id] ?? 0, system.storedPoints.value);
    system.storedPoints.value -= drawn;
    paid += drawn;
  }
  return paid;
}

function* charge(actor: string, amounts: Record<string, number>): Rule<number> {
  const count = Object.values(amounts).reduce((sum, amount) => sum + amount, 0);
  if (!count) return 0;
  // The line tells what really goes, which is less if some points have been spent since they were promised.
  const payable = yield* read("payable", actor, ({ system, items }: UnitData) =>
    pay(copy({ system, items }) as UnitData, amounts),
  );
  const text = t("gemini.change.augmented", { count: payable });
  const paid = yield* commit<GeminiUnit, number>(actor, text, (draft) => pay(draft, amounts));
  if (paid < count) yield* say(t("gemini.augment.short", { count: paid }), "bad");
  return paid;
}

/** Asks each side that has points to spend, in secret, and takes them. Gives what each spent, or null if not asked. */
export function* augment(sides: { actor: string | null; prompt: Text }[]): Rule<(number | null)[]> {
  const questions = new Map<number, Question & { actor: string }>();
  for (const [index, { actor, prompt }] of sides.entries()) {
    if (actor === null) continue;
    const amounts = yield* read("pools", actor, (unit: Unit, view) => (canReact(unit, view) ? poolsOf(unit) : []));
    const choices = [{ id: "commit", label: t("gemini.augment.commit") }];
    if (amounts.length) questions.set(index, { actor, prompt, choices, fallback: "commit", amounts });
  }
  const pledged = yield* askInSecret([...questions.values()]);
  const spent: (number | null)[] = sides.map(() => null);
  for (const [order, [index, { actor }]] of [...questions].entries()) {
    spent[index] = yield* within(charge(actor, pledged[order] ?? {}), { heading: { actor }, consentOf: actor });
  }
  return spent;
}
