import { action, type Call } from "../../core/action.ts";
import type { Aim } from "../../core/aim.ts";
import type { Variables } from "../../core/formula.ts";
import type { Term } from "../../core/modifiers.ts";
import type { Odds } from "../../core/odds.ts";
import { refuse } from "../../core/refusal.ts";
import { read, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { field, type Data } from "../../core/shape.ts";
import { t, type Text } from "../../core/text.ts";
import type { Prompt } from "../../core/views.ts";
import type { Character, CharacterData, Weapon } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { aimFor } from "./areas.ts";
import { assault } from "./assault.ts";
import { checkAttack } from "./attack-checks.ts";
import { oddsOfAttack } from "./attack-odds.ts";
import { attackOptions, withOptions, type AttackCall } from "./attack-options.ts";
import { attackPrompt, squadPrompt } from "./attack-prompt.ts";
import { targetingOf } from "./forecast.ts";
import { planAttack, type AttackPlan } from "./plan.ts";
import { readied } from "./readiness.ts";
import { attackTogether, checkSquad, planSquad, type SquadPlan } from "./squad.ts";
import { innateArms, type Arm } from "./weapons.ts";

const options = { ...attackOptions, actors: field.internal(field.list(field.text())) };

type OwnCall = Call<CharacterData, unknown, Data<typeof options>>;
type Plan = AttackPlan | SquadPlan;

const isSquad = ({ actor, options: { actors } }: OwnCall): boolean => actors.some((uuid) => uuid !== actor.uuid);

const planFor = (call: OwnCall, arm: Arm): Plan =>
  isSquad(call) ? planSquad(withOptions(call), arm, call.options.actors) : planAttack(withOptions(call), arm);

/** The hidden are left out of the count. */
function titleOf({ actor, view, options: { actors } }: OwnCall, { name }: Arm): Text {
  const count = [...new Set([actor.uuid, ...actors])].filter((uuid) => view.noticeable(uuid)).length;
  return count > 1 ? t("dh.attack.together", { name, count }) : name;
}

function check(call: OwnCall, arm: Arm): void {
  const plan = planFor(call, arm);
  if ("squad" in plan) checkSquad(call, plan);
  else checkAttack(withOptions(call), arm, plan);
}

function promptFor(call: OwnCall, arm: Arm): Prompt {
  const own = withOptions(call);
  return isSquad(call) ? squadPrompt(own, arm, planSquad(own, arm, call.options.actors)) : attackPrompt(own, arm);
}

/** For several attackers, those of the card's own actor. */
function oddsFor(plan: Plan, call: OwnCall, arm: Arm): Odds {
  const own = "squad" in plan ? plan.squad[0]?.attack?.plan : plan;
  return oddsOfAttack(own ?? planAttack(call, arm), arm, call);
}

/** An attack that is not what its card is about adds nothing to the outcome. */
export function* attackWith(plan: Plan, arm: Arm, scope: Scope, { main = true } = {}): Rule {
  yield* "squad" in plan ? attackTogether(plan, arm, scope) : assault(plan, arm, scope, { main });
}

/** An attack that another rule has its subject make, as it is stored on the card. */
export interface Retort {
  plan: AttackPlan;
  arm: Arm;
  variables: Variables;
}

/** It takes no action, and uses up no aim, feint or certain hit. */
export const freeAttack = (call: AttackCall, arm: Arm, terms: Term[] = []): Retort => ({
  plan: planAttack(call, arm, { terms, free: true }),
  arm,
  variables: variablesOf(call.actor),
});

/** The scope's subject attacks, with its own weapon and statistics, whatever the card is about. */
export function* retort({ plan, arm, variables }: Retort, outer: Scope): Rule {
  const origin = { identifier: arm.id, name: arm.name, img: arm.img };
  const own = { caster: outer.subject, point: undefined, psychic: false, source: null, running: null, origin };
  const targets = plan.victim ? [plan.victim] : [];
  const scope = { ...outer, ...own, targets, variables: { ...outer.variables, ...variables } };
  yield* attackWith(plan, arm, scope, { main: false });
}

const aimOf = ({ actor, item, options: chosen }: Call<CharacterData, Weapon, Data<typeof options>>): Aim | undefined =>
  aimFor(readied(actor, item, chosen).system);

export const attack = action<CharacterData, Weapon>()({
  options,
  item: "dhWeapon",
  together: true,
  title: (call) => titleOf(call, call.item),
  aim: aimOf,
  targeting: (call) => (isSquad(call) ? undefined : targetingOf(aimOf(call), call)),
  plan: (call) => planFor(call, call.item),
  check: (call) => check(call, call.item),
  odds: (plan, _, call) => oddsFor(plan, call, call.item),
  prompt: (call) => promptFor(call, call.item),
  run: (plan, scope, source) => attackWith(plan, source(), scope),
});

const innate = (actor: Character, effect: string): Arm =>
  innateArms(actor).find(({ id }) => id === effect) ?? refuse("refusal.effectGone");

/** An attack with a conjured weapon, or with bare hands. */
export const innateAttack = action<CharacterData>()({
  options: { ...options, effect: field.text() },
  icon: "fist",
  together: true,
  title: (call) => titleOf(call, innate(call.actor, call.options.effect)),
  plan: (call) => ({ ...planFor(call, innate(call.actor, call.options.effect)), effect: call.options.effect }),
  check: (call) => check(call, innate(call.actor, call.options.effect)),
  odds: (plan, _, call) => oddsFor(plan, call, innate(call.actor, plan.effect)),
  prompt: (call) => promptFor(call, innate(call.actor, call.options.effect)),
  *run(plan, scope) {
    const arm = yield* read("weapon", scope.caster, (actor: Character) => innate(actor, plan.effect));
    yield* attackWith(plan, arm, scope);
  },
});
