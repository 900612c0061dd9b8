import { itemsOf } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import type { Term } from "../../core/modifiers.ts";
import { refuse } from "../../core/refusal.ts";
import { defaults } from "../../core/shape.ts";
import { label } from "../../core/text.ts";
import type { Cost } from "../round.ts";
import type { Character, Weapon } from "../shapes.ts";
import { inUse } from "../statistics.ts";
import { AIM_COSTS, type AttackCall } from "./attack-options.ts";
import { eased } from "./circumstances.ts";
import { jamsFrom } from "./mishaps.ts";
import { fitsOneHand, MODES, modesOf, type Mode } from "./modes.ts";
import { readied, weaponOptions } from "./readiness.ts";
import { declaredAim, planStrike, variationOf, type Order, type Strike } from "./strike.ts";
import type { Arm } from "./weapons.ts";

/** An attack is its first roll to hit, and any that follow. */
export interface AttackPlan extends Strike {
  /** The round whose action it spends. Null spends nothing. */
  round: string | null;
  cost?: Cost;
  /** The action that a declared aim takes first. */
  aiming?: Cost;
  further?: Strike[];
}

/** For an attack that another rule makes, such as a counter-attack. */
export interface Occasion {
  terms?: Term[];
  /** It spends no action, and gains nothing from an aim or a feint. */
  free?: boolean;
}

export const strikesOf = (plan: AttackPlan): Strike[] => [plan, ...(plan.further ?? [])];

/** What could be in the other hand. */
export const otherWeapons = (actor: Character, { id, system }: Arm): Arm[] =>
  fitsOneHand(system)
    ? itemsOf<Weapon>(actor, "dhWeapon").filter((item) => item.id !== id && inUse(item) && fitsOneHand(item.system))
    : [];

function modeOf({ options: { attackMode } }: AttackCall, { name, system }: Arm): Mode {
  const modes = modesOf(system);
  const mode = modes.find((each) => attackMode === "usualAttack" || each === attackMode);
  return mode ?? refuse("dh.refusal.noMode", { name, mode: label(attackMode) });
}

/** A shared roll takes the first weapon that will do, unless one is named. */
function secondWeapon({ actor, options: { otherWeapon } }: AttackCall, arm: Arm, mode: Mode): Arm | undefined {
  const shared = MODES[mode].otherHand === "sameRoll";
  if (!shared && !otherWeapon) return undefined;
  if (!MODES[mode].otherHand) refuse("dh.refusal.noSecondHand", { mode: label(mode) });
  const fitting = otherWeapons(actor, arm).filter(({ system }) => !shared || MODES[mode].suits(system));
  const found = fitting.find(({ id }) => !otherWeapon || id === otherWeapon);
  return readied(actor, found ?? refuse("dh.refusal.noOtherWeapon", { name: arm.name }), defaults(weaponOptions));
}

function twoWeaponTerms(actor: Character, arms: Arm[]): Term[] {
  const pistols = arms.every(({ system }) => system.weaponClass === "pistol");
  return eased(actor, label("twoWeapons"), -20, "twoWeaponAttacks", ...(pistols ? ["twoPistols"] : []));
}

/** Two guns on one roll both miss if either jams. */
function eitherJams(strike: Strike, { system }: Arm): number | null {
  const rolls = [strike.jamsFrom, jamsFrom(system, strike.shots)].filter((roll) => roll !== null);
  return rolls.length ? Math.min(...rolls) : null;
}

/** The targets are dealt round the rolls in turn. The other hand makes one usual attack, after the rest. */
function ordersOf(call: AttackCall, arm: Arm, other: Arm | undefined, mode: Mode, occasion: Occasion): Order[] {
  const { actor, targets } = call;
  const terms = [...(occasion.terms ?? []), ...(other ? twoWeaponTerms(actor, [arm, other]) : [])];
  const rolls = [
    ...Array.from({ length: MODES[mode].rolls ?? 1 }, () => ({ arm, mode })),
    ...(other ? [{ arm: other, mode: modesOf(other.system)[0] ?? "standardAttack", secondHand: true }] : []),
  ];
  return rolls.map((roll, index) => ({
    ...roll,
    terms,
    victim: targets[index % targets.length] ?? null,
    opening: index === 0 && !occasion.free,
  }));
}

export function planAttack(call: AttackCall, given: Arm, occasion: Occasion = {}): AttackPlan {
  const { actor, options, view, targets } = call;
  const arm = readied(actor, given, options);
  const mode = modeOf(call, arm);
  const second = secondWeapon(call, arm, mode);
  const [twin, other] = MODES[mode].otherHand === "sameRoll" ? [second, undefined] : [undefined, second];
  const [first, ...further] = ordersOf(call, arm, other, mode, occasion).map((order) => ({
    ...planStrike(call, order),
    weapon: variationOf(given, order.arm),
  })) as [Strike, ...Strike[]];
  const nearby = further.length ? [] : targets.slice(1, first.shots);
  const aiming = occasion.free ? undefined : AIM_COSTS[declaredAim(call)];
  return {
    ...first,
    round: occasion.free ? null : roundOf(view.clock, actor.uuid),
    cost: second ? "fullAction" : MODES[mode].cost,
    ...(aiming && { aiming }),
    ...(twin && { twin: variationOf(given, twin), jamsFrom: eitherJams(first, twin) }),
    ...(nearby.length > 0 && { nearby }),
    ...(further.length > 0 && { further }),
  };
}
