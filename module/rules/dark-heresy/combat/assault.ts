import { useEffects } from "../../core/lasting.ts";
import { askUnless, branch, join, read, report, say, type Rule } from "../../core/rule.ts";
import { about, enact, type Scope } from "../../core/scope.ts";
import type { Consequence } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { noteFire } from "../manoeuvres/pinning.ts";
import { reactionsLeft, spendTurn } from "../round.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { grantOf } from "../statistics.ts";
import { spendShots } from "./ammunition.ts";
import { coversArea, detonate, flame } from "./areas.ts";
import { receive, rollUndealt } from "./hits.ts";
import type { Mode } from "./modes.ts";
import { strikesOf, type AttackPlan } from "./plan.ts";
import { rollToHit, type Roll } from "./roll-to-hit.ts";
import { sharesOf, volleyOf, type Score } from "./scoring.ts";
import { armsOf, type Strike } from "./strike.ts";
import type { Volley } from "./volley.ts";
import type { Arm } from "./weapons.ts";

/** Carries out an attack that has been planned. */

/** Lands hits on their victim. `key` tells them from the attack's other hits. */
export type Delivery = (victim: string, volley: Volley, scope: Scope, key: string) => Rule;

export const deliverAtOnce: Delivery = (victim, volley, scope, key) =>
  about(victim, receive(volley, { ...scope, subject: victim }), { key: key ? `${victim} ${key}` : victim });

/** What a way of attacking leaves on the attacker until its next turn. */
const STANCES: Partial<Record<Mode, Omit<Consequence, "do">>> = {
  allOutAttack: { modifiers: [{ stat: "noReactions", value: "1" }] },
  guardedAttack: { modifiers: ["dodge", "parry"].map((stat) => ({ stat, value: "10" })) },
  chargeAttack: { statuses: ["charging"] },
};

interface Course extends Roll {
  deliver: Delivery;
  key: string;
}

function* landHits(strike: Strike, arm: Arm, score: Score, scope: Scope, { deliver, key }: Course): Rule {
  const volley = volleyOf(strike, arm, score);
  if (!strike.victim) return yield* rollUndealt(volley, scope);
  for (const share of sharesOf(strike, volley)) yield* deliver(share.victim, share.volley, scope, key);
}

function* spendAll(strike: Strike, arms: Arm[], scope: Scope): Rule {
  for (const arm of arms) yield* spendShots(arm, strike.shots, scope);
  if (!strike.melee && strike.victim) yield* noteFire([strike.victim, ...(strike.nearby ?? [])], scope);
  if (strike.spends) yield* branch(useEffects(scope.caster, strike.spends, scope), { name: "openings" });
}

/** Gives the number of hits. */
function* strikeWith(strike: Strike, given: Arm, scope: Scope, course: Course): Rule<number> {
  const { main, used, title } = course;
  const arms = armsOf(strike, given);
  const [arm] = arms;
  if (strike.clumsy) {
    yield* spendAll(strike, arms, scope);
    yield* flame(arm, { ...strike.clumsy, target: strike.target }, scope);
    return 0;
  }
  // The shots are spent even while the offer of a reroll stands open.
  const rolling = yield* branch(rollToHit(strike, arms, scope, { main, used, ...(title && { title }) }));
  yield* spendAll(strike, arms, scope);
  const [score] = yield* join([rolling]);
  if (!score) return 0;
  const { count, location, misfired } = score;
  const hits = count * arms.length;
  if (main) yield* report({ success: hits > 0, hits, location });
  if (coversArea(arm.system) && (count || !misfired)) {
    const volley = volleyOf(strike, arm, { ...score, count: Math.max(1, count) });
    yield* detonate(volley, { missed: !count, at: strike.victim }, scope);
  } else if (count) {
    yield* say(t("dh.hit.scored", { count: hits, location: label(location) }));
    if (strike.unavoidable) yield* say(t("dh.attack.unavoidable", { name: strike.unavoidable }));
    for (const [index, each] of arms.entries())
      yield* landHits(strike, each, score, scope, index ? { ...course, key: `${course.key} twin` } : course);
  }
  return hits;
}

/** After an all-out attack has hit, the attacker may give up a reaction to make it again. */
function* pressOn(plan: AttackPlan, arm: Arm, scope: Scope, course: Course): Rule {
  const { caster } = scope;
  const { round } = plan;
  const name = yield* read(
    "furiousAssault",
    caster,
    (actor: Character) => grantOf(actor, "furiousAssault")?.label ?? null,
  );
  if (!name) return;
  const choices = [{ id: "again", label: t("dh.attack.again") }];
  const question = { actor: caster, prompt: t("dh.attack.pressOn", { name }), choices, fallback: "", optional: true };
  const answer = yield* askUnless(
    (view) => !reactionsLeft(view.actor<CharacterData>(caster), round).reaction,
    question,
  );
  if (!answer) return;
  yield* spendTurn(caster, round, "reactionAction");
  const { spends: _spends, unavoidable: _unavoidable, ...again } = plan;
  yield* strikeWith(again, arm, scope, { ...course, main: false, key: "again", title: name });
}

function* takeStance({ mode, round }: AttackPlan, scope: Scope): Rule {
  const stance = STANCES[mode];
  if (!stance || !round) return;
  const origin = { ...scope.origin, identifier: mode, name: label(mode) };
  yield* enact([{ do: "effect", lasts: "casterTurnStart", ...stance }], { ...scope, subject: scope.caster, origin });
}

function* strikeInTurn(strikes: Strike[], arm: Arm, scope: Scope, course: Course): Rule<number> {
  let hits = 0;
  for (const [index, strike] of strikes.entries()) {
    const title = t("dh.attack.nth", { nth: index + 1, name: armsOf(strike, arm)[0].name });
    const key = `roll ${index}`;
    const progress = yield* branch(strikeWith(strike, arm, scope, { ...course, main: false, title, key }), { key });
    if (progress.done) hits += progress.value;
  }
  if (course.main) yield* report({ success: hits > 0, hits });
  return hits;
}

/** An attack that is not what its card is about adds nothing to the outcome. Gives the number of hits. */
export function* assault(
  plan: AttackPlan,
  arm: Arm,
  scope: Scope,
  { main = true, deliver = deliverAtOnce } = {},
): Rule<number> {
  const course = { main, deliver, key: "", used: { reroll: false } };
  if (plan.aiming) yield* spendTurn(scope.caster, plan.round, plan.aiming);
  yield* spendTurn(scope.caster, plan.round, plan.cost ?? "halfAction", ["attack"]);
  yield* takeStance(plan, scope);
  if (plan.further) return yield* strikeInTurn(strikesOf(plan), arm, scope, course);
  const hits = yield* strikeWith(plan, arm, scope, course);
  if (hits && plan.mode === "allOutAttack") yield* branch(pressOn(plan, arm, scope, course), { name: "pressOn" });
  return hits;
}
