import { attemptsIn } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { label, t } from "../../core/text.ts";
import { checkFree } from "../manoeuvres/deed.ts";
import type { Weapon } from "../shapes.ts";
import { ARMS_REACH, statOf } from "../statistics.ts";
import { coversArea } from "./areas.ts";
import type { AttackCall } from "./attack-options.ts";
import { lostHands } from "./circumstances.ts";
import { knowsMode, MODES } from "./modes.ts";
import { planAttack, strikesOf, type AttackPlan } from "./plan.ts";
import { checkWeapon } from "./readiness.ts";
import { armsOf, distanceTo, type Strike } from "./strike.ts";
import { FARTHEST, type Arm } from "./weapons.ts";

/** How far from the first target a burst's extra hits may go. */
const SPREAD_METRES = 2;

const fillsArea = (weapon: Weapon): boolean => weapon.flame || coversArea(weapon);

function checkReach(call: AttackCall, { victim, melee, mode, sure }: Strike, weapon: Weapon): void {
  const distance = call.point ? null : distanceTo(victim, call);
  const range = melee ? ARMS_REACH : weapon.range * (weapon.flame ? 1 : FARTHEST);
  const unbounded = melee ? mode === "chargeAttack" : sure !== null || !range;
  if (distance !== null && !unbounded && Math.round(distance) > range) {
    const name = call.targets.length > 1 ? call.view.publicName(victim ?? "") : t("dh.weapon.theTarget");
    refuse("dh.refusal.outOfRange", { name, distance: Math.round(distance), range });
  }
}

function checkStrike(call: AttackCall, strike: Strike, given: Arm): void {
  for (const arm of armsOf(strike, given)) {
    checkWeapon(call.actor, arm, strike.shots, call.view);
    checkReach(call, strike, arm.system);
    const { weaponClass, natural } = arm.system;
    if (!strike.melee && !strike.band && weaponClass !== "pistol" && !natural)
      refuse("dh.refusal.engaged", { name: arm.name });
  }
}

function checkHands({ actor }: AttackCall, plan: AttackPlan, { name, system }: Arm): void {
  const { main, off } = lostHands(actor);
  if (main && off && !system.natural) refuse("dh.refusal.noHands", { name });
  const paired = plan.twin !== undefined || strikesOf(plan).length > (MODES[plan.mode].rolls ?? 1);
  if ((main || off) && (paired || system.twoHanded || system.weaponClass === "heavyWeapon"))
    refuse("dh.refusal.needsBothHands", { name });
}

/** No target is passed over in silence. */
function checkTargets({ targets, view }: AttackCall, plan: AttackPlan, [arm]: Arm[]): void {
  const [first = "", ...others] = targets;
  if (arm && fillsArea(arm.system) && !plan.further) return;
  const count = plan.further ? strikesOf(plan).length : plan.shots;
  if (targets.length > count)
    refuse("dh.refusal.tooManyTargets", { mode: label(plan.mode), count, targeted: targets.length });
  const far = plan.nearby && others.find((uuid) => view.beyond(first, uuid, SPREAD_METRES));
  if (far)
    refuse("dh.refusal.tooSpread", {
      name: view.publicName(far),
      first: view.publicName(first),
      metres: SPREAD_METRES,
    });
}

/** Refuses if a rule forbids the attack now. */
export function checkAttack(call: AttackCall, arm: Arm, plan = planAttack(call, arm)): void {
  const { actor, options } = call;
  const { round, mode } = plan;
  checkFree(actor, "grappled", ...(mode === "chargeAttack" ? ["prone"] : []));
  if (round && attemptsIn(actor, "focus", round)) refuse("dh.refusal.focused");
  if (mode === "chargeAttack" && actor.statuses.includes("breathless")) refuse("dh.refusal.breathless");
  if (!knowsMode(actor, mode)) refuse("dh.refusal.needsTalent", { talent: label(mode) });
  if (options.otherWeapon && MODES[mode].otherHand === "ownRoll" && statOf(actor, "twoWeapons") <= 0)
    refuse("dh.refusal.needsTalent", { talent: t("dh.attack.wielder") });
  checkHands(call, plan, arm);
  for (const strike of strikesOf(plan)) checkStrike(call, strike, arm);
  checkTargets(call, plan, armsOf(plan, arm));
}
