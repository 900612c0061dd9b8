import type { Call } from "../core/action.ts";
import {
  holdsCopy,
  type Actor,
  type ActorData,
  type CommonItemSystem,
  type CommonSystem,
  type Item,
} from "../core/actor.ts";
import type { Targeting } from "../core/targeting.ts";
import { draw, enactDraws } from "../core/draws.ts";
import { refuse } from "../core/refusal.ts";
import { branch, table, type Rule } from "../core/rule.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { Scope } from "../core/scope.ts";
import type { Consequence } from "../core/shape.ts";
import { t } from "../core/text.ts";

type Levelled = Actor<CommonSystem & { psykerLevel: number }>;

export function checkPsyker({ name, system }: Levelled): void {
  if (!system.psykerLevel) refuse("wargame.noPsyker", { name });
}

/** Refuses a unit that can neither cast nor nullify. */
export function checkAble(actor: Levelled): void {
  checkPsyker(actor);
  if (actor.statuses.includes("dead")) refuse("wargame.eliminated", { name: actor.name });
}

export function checkUnknown(actor: ActorData, power: Item): void {
  if (holdsCopy(actor, power)) refuse("wargame.alreadyKnown", { name: power.name });
}

export function targetingIn(
  ruleset: Ruleset,
  call: Call<CommonSystem, { consequences: Consequence[] }, unknown>,
): Targeting {
  const { actor, item, targets, point, view, rules } = call;
  return { ruleset, actor, targets, point, view, rules, name: item.name, consequences: item.system.consequences };
}

export function* drawPeril(scope: Scope): Rule {
  yield* enactDraws(yield* draw(yield* table("perils")), scope);
}

/** Sets what a power does apart on its card, under its description. */
export function* described<P extends CommonItemSystem>(source: () => Item<P>, effect: (power: P) => Rule): Rule {
  const { system } = source();
  const { description, house } = system;
  yield* branch(effect(system), { heading: { title: t("wargame.effect"), description, house } });
}
