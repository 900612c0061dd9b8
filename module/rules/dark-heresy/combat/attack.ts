import { action } from "../../core/action.ts";
import { useEffects } from "../../core/lasting.ts";
import { refuse } from "../../core/refusal.ts";
import { branch, dice, join, read, report, say, type Rule } from "../../core/rule.ts";
import { about, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import type { Prompt } from "../../core/views.ts";
import { spendRound } from "../round.ts";
import type { Character, CharacterData, Weapon } from "../shapes.ts";
import { chanceOf, D100, takeTest } from "../trials/roll.ts";
import { targetOf } from "../trials/target.ts";
import { editWeapon, spendShots } from "./ammunition.ts";
import { locationOf, receive, strike, type Volley } from "./hits.ts";
import {
  attackOptions,
  checkAttack,
  distanceOf,
  modesOf,
  planAttack,
  type AttackCall,
  type AttackPlan,
} from "./plan.ts";
import { innateArms, type Arm } from "./weapons.ts";

/** A roll high enough to jam misses, however good the shot. */
export const attackOdds = ({ target, jamsFrom, sure }: AttackPlan): { success: number } => ({
  success: sure ? 1 : chanceOf(Math.min(target, (jamsFrom ?? Infinity) - 1)),
});

function promptFor(call: AttackCall, arm: Arm): Prompt {
  const { actor, options, view, targets } = call;
  const plan = planAttack(call, arm);
  const rows = modesOf(arm.system).map((attackMode) => ({
    value: attackMode,
    label: label(attackMode),
    odds: attackOdds(planAttack({ actor, view, targets, options: { ...options, attackMode } }, arm)),
    selected: attackMode === plan.mode,
  }));
  const unmeasured = !plan.melee && (distanceOf(call) === null || !arm.system.range);
  return {
    fields: ["aim", ...(unmeasured ? ["rangeBand"] : []), ...(plan.called ? ["location"] : []), "modifier"],
    chart: { option: "attackMode", rows },
    terms: targetOf(actor, plan.trial).terms,
    figures: [{ label: label("target"), value: plan.target }],
    warnings: [
      ...(plan.victim ? [] : [t("dh.weapon.noTarget")]),
      ...(plan.sure ? [t("dh.weapon.sure", { name: plan.sure.label })] : []),
    ],
  };
}

/** Gives the hits and the roll that places them. */
function* rollToHit(plan: AttackPlan, id: string, scope: Scope, main: boolean): Rule<{ count: number; roll: number }> {
  const { sure, shots, mode, jamsFrom } = plan;
  if (sure) {
    yield* say(t("dh.weapon.sure", { name: sure.label }), "good");
    yield* branch(useEffects(scope.caster, [sure.effect], scope));
    if (shots === 1) return { count: 1, roll: (yield* dice(D100.count, D100.sides)).total };
  }
  const jams = (roll: number): boolean => jamsFrom !== null && roll >= jamsFrom;
  const harmless = (roll: number): boolean => !sure && !jams(roll);
  const { passed, degrees, roll } = yield* takeTest(plan.trial, scope, { main, harmless });
  const misfires = jams(roll);
  if (misfires && (!plan.reliable || (yield* dice(1, 10)).total === 10)) {
    yield* editWeapon(id, t("dh.weapon.jams"), scope, (weapon) => (weapon.jammed = true));
  } else if (misfires) yield* say(t("dh.weapon.misfires"));
  const scored = passed && !misfires ? 1 + (mode === "fullAuto" ? degrees : Math.floor(degrees / 2)) : 0;
  return { count: Math.min(shots, scored + (sure ? 1 : 0)), roll };
}

/** An attack that is not what its card is about adds nothing to the outcome. */
export function* attackWith(plan: AttackPlan, arm: Arm, scope: Scope, { main = true } = {}): Rule {
  const { id, system: weapon } = arm;
  const { victim, shots, melee } = plan;
  yield* spendRound(scope.caster, plan.round, plan.mode === "allOutAttack" ? ["attack", "reaction"] : ["attack"]);
  // The shots are spent even while the offer of a reroll stands open.
  const rolling = yield* branch(rollToHit(plan, id, scope, main));
  yield* spendShots(arm, shots, scope);
  const [{ count, roll } = { count: 0, roll: 0 }] = yield* join([rolling]);
  const location = plan.called ?? locationOf(roll);
  if (main) yield* report({ success: count > 0, hits: count, location });
  if (!count) return;

  yield* say(t("dh.hit.scored", { count, location: label(location) }));
  const volley: Volley = { hit: weapon, count, location, melee, certain: plan.sure ? 1 : 0 };
  if (victim) return yield* about(victim, receive(volley, { ...scope, subject: victim }));
  for (let left = count; left > 0; left--) yield* strike(volley, scope, false);
}

export const attack = action<CharacterData, Weapon>()({
  options: attackOptions,
  item: "dhWeapon",
  plan: (call) => planAttack(call, call.item),
  check: (call) => checkAttack(call, call.item),
  odds: attackOdds,
  prompt: (call) => promptFor(call, call.item),
  run: (plan, scope, source) => attackWith(plan, source(), scope),
});

const innate = (actor: Character, effect: string): Arm =>
  innateArms(actor).find(({ id }) => id === effect) ?? refuse("refusal.effectGone");

/** An attack with a conjured weapon, or with bare hands. */
export const innateAttack = action<CharacterData>()({
  options: { ...attackOptions, effect: field.text() },
  icon: "fist",
  title: ({ actor, options }) => innate(actor, options.effect).name,
  plan: (call) => ({ ...planAttack(call, innate(call.actor, call.options.effect)), effect: call.options.effect }),
  check: (call) => checkAttack(call, innate(call.actor, call.options.effect)),
  odds: (plan) => attackOdds(plan),
  prompt: (call) => promptFor(call, innate(call.actor, call.options.effect)),
  *run(plan, scope) {
    yield* attackWith(
      plan,
      yield* read("weapon", scope.caster, (actor: Character) => innate(actor, plan.effect)),
      scope,
    );
  },
});
