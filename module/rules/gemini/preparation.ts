import { action } from "../core/action.ts";
import { type Item } from "../core/actor.ts";
import { refuse } from "../core/refusal.ts";
import { change, dice, loadItem, newId, read, show, type Rule } from "../core/rule.ts";
import { amountOf, type Scope } from "../core/scope.ts";
import { t, type Text } from "../core/text.ts";
import { abilitiesOf, isPsyker, type Unit } from "./psyker.ts";
import { ABILITY, WARGEAR, type Ability, type GeminiUnit, type Wargear } from "./shapes.ts";
import { gearIn } from "./wargear.ts";

export const unprepared = ({ system }: Item<Wargear>): boolean =>
  !system.prepared && (system.chargeRoll !== "" || system.mayTeach.ability !== "");

export type Preparation = Pick<Item, "id" | "name"> & Pick<Wargear, "chargeRoll" | "mayTeach">;

export const preparationOf = ({ id, name, system: { chargeRoll, mayTeach } }: Item<Wargear>): Preparation => ({
  id,
  name,
  chargeRoll,
  mayTeach,
});

/** Whether a D100 comes up at or under a chance. A certainty is not rolled. */
export function* succeeds(chance: number, name: Text): Rule<boolean> {
  if (chance <= 0 || chance >= 100) return chance >= 100;
  const { faces, total } = yield* dice(1, 100);
  const target = { label: t("wargame.atMost"), value: chance };
  yield* show({ kind: "roll", label: name, faces, terms: [], total, target, success: total <= chance });
  return total <= chance;
}

function* teach({ ability, percentChance, extraPoints }: Wargear["mayTeach"], { caster }: Scope): Rule {
  const item = { ...(yield* loadItem<Ability>(ability, ABILITY)), id: yield* newId() };
  const learns = (actor: Unit): boolean =>
    isPsyker(actor) && !abilitiesOf(actor).some(({ name }) => name === item.name);
  if (!(yield* read("learns", caster, learns)) || !(yield* succeeds(percentChance, item.name))) return;
  yield* change<GeminiUnit>(caster, t("gemini.change.bought", { name: item.name, points: extraPoints }), (draft) => {
    draft.items.push(item);
    draft.system.extraPoints += extraPoints;
  });
}

/** Rolls a rod's charge, and for the ability that a weapon may bring with it. */
export function* prepare({ id, name, chargeRoll, mayTeach }: Preparation, scope: Scope): Rule {
  const count = Math.max(0, yield* amountOf(chargeRoll, scope, name));
  if (mayTeach.ability) yield* teach(mayTeach, scope);
  yield* change<GeminiUnit>(scope.caster, chargeRoll ? t("gemini.change.charged", { name, count }) : null, (draft) => {
    const gear = gearIn(draft, id);
    gear.prepared = true;
    if (chargeRoll) gear.storedPoints = { value: count, max: count };
  });
}

export const prepareWargear = action<GeminiUnit, Wargear>()({
  options: {},
  item: WARGEAR,
  plan: ({ item }) => preparationOf(item),
  check({ actor, item }) {
    const { name, system } = item;
    if (!unprepared(item)) refuse("gemini.refusal.prepared", { name });
    // The one chance of an ability would be used up without a roll.
    if (system.mayTeach.ability && !isPsyker(actor)) refuse("gemini.refusal.teachesPsykers", { name });
  },
  run: prepare,
});
