import type { Call } from "../core/action.ts";
import type { Targeting } from "../core/targeting.ts";
import type { Variables } from "../core/formula.ts";
import { refuse } from "../core/refusal.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Text } from "../core/text.ts";
import { hasTrait } from "../core/verbs/subjects.ts";
import { targetingIn } from "../wargame/casting.ts";
import { checkAim, rangeWarnings } from "../wargame/range.ts";
import { checkWaste } from "../wargame/waste.ts";
import { barredBy, brokenAtOnce } from "./maintain.ts";
import { carriedBy, checkAble, unitOf, type Unit } from "./psyker.ts";
import { gemini } from "./ruleset.ts";
import type { Ability, GeminiUnit } from "./shapes.ts";
import { inNullField, shieldOf } from "./shields.ts";
import { openingsOn } from "./openings.ts";
import { checkTurn, turnOf } from "./turn.ts";
import { wieldedBy } from "./wargear.ts";

type Use = Call<GeminiUnit, Ability, unknown>;

/** An ability that is aimed at nobody ignores whatever tokens are still targeted. */
export const targetsOf = ({ item, targets }: Use): string[] => (item.system.aimedAt === "aimNone" ? [] : targets);

/** What an ability's formulas know of this use of it. */
export const variablesFor = (caster: string, targets: string[], multiple: number): Variables => ({
  multiple,
  targets: targets.filter((uuid) => uuid !== caster).length,
});

export function targetingOf(use: Use, multiple: number): Targeting {
  const targets = targetsOf(use);
  return { ...targetingIn(gemini, use), targets, variables: variablesFor(use.actor.uuid, targets, multiple) };
}

export function checkPoints({ system }: Unit, count: number): void {
  const held = system.psiPoints.value;
  if (held < count) refuse("gemini.refusal.points", { count, held });
}

export function checkFree(actor: Unit, view: WorldView): void {
  checkAble(actor);
  if (inNullField(actor.uuid, view)) refuse("gemini.refusal.nullField");
}

/** Refuses to aim the named ability or weapon at the slain, or at someone whom it cannot reach. */
export function checkReach(name: string, target: string, view: WorldView, psychic = true): void {
  if (!view.alive(target)) refuse("gemini.refusal.targetNever", { name, trait: label("dead") });
  const shield = shieldOf(target, view, psychic);
  if (shield) refuse("gemini.refusal.shielded", { name, shield });
}

function checkTargetCount(use: Use): void {
  const { name, system } = use.item;
  const [first, ...others] = targetsOf(use);
  if (first === undefined || !others.length || system.aimedAt === "aimMany") return;
  if (system.aimedAt !== "aimUnit") refuse("gemini.refusal.oneTarget", { name });
  const members = unitOf(first, use.view).map(({ uuid }) => uuid);
  if (others.some((uuid) => !members.includes(uuid))) refuse("gemini.refusal.oneUnit", { name });
}

function checkTarget(use: Use, uuid: string): void {
  const { name, system } = use.item;
  const has = (trait: string): boolean => hasTrait(uuid, trait, use, use.view);
  checkReach(name, uuid, use.view);
  const barred = system.targetsNever.find(has);
  if (barred) refuse("gemini.refusal.targetNever", { name, trait: label(barred) });
  if (system.targetsOnly && !has(system.targetsOnly)) {
    refuse("gemini.refusal.targetOnly", { name, trait: label(system.targetsOnly) });
  }
  if (system.needsForceWeapon && !openingsOn(uuid, use.actor, turnOf(use.actor, use.view).period).length) {
    refuse("gemini.refusal.noOpening", { name });
  }
}

/** Refuses an ability that a rule forbids now. */
export function checkUse(use: Use, { cost, multiple }: { cost: number; multiple: number }): void {
  const { actor, item, view } = use;
  checkFree(actor, view);
  const barring = barredBy(actor.uuid, item.system, view);
  if (barring) refuse("gemini.refusal.exclusive", { name: barring.name });
  if (item.system.needsForceWeapon && !carriedBy(actor).some(({ system }) => wieldedBy(actor, system).channels)) {
    refuse("gemini.refusal.forceWeapon", { name: item.name });
  }
  checkTurn(actor, item, turnOf(actor, view));
  checkPoints(actor, cost);
  checkTargetCount(use);
  const { rangeInches: range, targetSide } = item.system;
  for (const uuid of targetsOf(use)) {
    checkTarget(use, uuid);
    // The token is where the body lies, so only the players know how far away an astral form is.
    const roaming = view.actor(uuid).statuses.includes("astralForm");
    checkAim({ name: item.name, range: roaming ? null : range, targetSide }, { actor, view, targets: [uuid] });
  }
  checkWaste({ ...targetingOf(use, multiple), objection: (step) => brokenAtOnce(actor, step) });
}

/** Line of sight is the players' to judge, so a nearer enemy only warns. An astral form may always be attacked. */
function passesOverNearer({ actor, view }: Use, target: string): boolean {
  const distance = view.distance(actor.uuid, target);
  if (distance === null || view.actor(target).statuses.includes("astralForm")) return false;
  const passedOver = (uuid: string): boolean =>
    view.among("enemies", actor.uuid, uuid) &&
    view.noticeable(uuid) &&
    (view.distance(actor.uuid, uuid) ?? 0) < distance;
  return view.near(actor.uuid, distance).some(passedOver);
}

/** What the players should look at before going ahead. Range has its own lines on the card. */
export function cautions(use: Use): Text[] {
  const { nearestEnemy } = use.item.system;
  const targets = targetsOf(use);
  if (!targets.length) return [];
  return nearestEnemy && targets.every((target) => passesOverNearer(use, target)) ? [t("gemini.warning.nearer")] : [];
}

export const warnings = (use: Use): Text[] => [
  ...cautions(use),
  ...rangeWarnings(use.item.system.rangeInches, { actor: use.actor, view: use.view, targets: targetsOf(use) }),
];
