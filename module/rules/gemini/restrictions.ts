import type { Call } from "../core/action.ts";
import { refuse } from "../core/refusal.ts";
import type { Stage } from "../core/stage.ts";
import { label, t, type Text } from "../core/text.ts";
import { hasTrait } from "../core/verbs/subjects.ts";
import { rangeWarnings } from "../wargame/range.ts";
import { maintainedBy } from "./maintain.ts";
import { carriedBy, checkAble, type Unit } from "./psyker.ts";
import type { Ability, GeminiUnit } from "./shapes.ts";
import { inNullField, shieldOf } from "./shields.ts";
import { checkTurn, turnOf } from "./turn.ts";

type Use = Call<GeminiUnit, Ability, unknown>;

/** An ability that is aimed at nobody ignores whatever tokens are still targeted. */
export const targetsOf = ({ item, targets }: Use): string[] => (item.system.aimedAt === "aimNone" ? [] : targets);

export function checkPoints({ system }: Unit, count: number): void {
  const held = system.psiPoints.value;
  if (held < count) refuse("gemini.refusal.points", { count, held });
}

export function checkFree(actor: Unit, stage: Stage): void {
  checkAble(actor);
  if (inNullField(actor.uuid, stage)) refuse("gemini.refusal.nullField", { name: actor.name });
}

function checkTargets(use: Use): void {
  const { item, stage } = use;
  const { name, system } = item;
  const targets = targetsOf(use);
  if (targets.length > 1 && system.aimedAt !== "aimMany") refuse("gemini.refusal.oneTarget", { name });
  for (const uuid of targets) {
    const has = (trait: string): boolean => hasTrait(uuid, trait, use, stage);
    const barred = system.targetsNever.find(has);
    const shield = shieldOf(uuid, stage);
    if (!stage.alive(uuid)) refuse("gemini.refusal.targetNever", { name, trait: label("dead") });
    if (barred) refuse("gemini.refusal.targetNever", { name, trait: label(barred) });
    if (system.targetsOnly && !has(system.targetsOnly)) {
      refuse("gemini.refusal.targetOnly", { name, trait: label(system.targetsOnly) });
    }
    if (shield) refuse("gemini.refusal.shielded", { name, shield });
  }
}

/** Refuses an ability that a rule forbids now. */
export function checkUse(use: Use, cost: number): void {
  const { actor, item, stage } = use;
  checkFree(actor, stage);
  const barring = maintainedBy(actor.uuid, stage).find(({ data }) => data.exclusive);
  if (barring && !item.system.alongside) refuse("gemini.refusal.exclusive", { name: barring.name });
  if (item.system.needsForceWeapon && !carriedBy(actor).some(({ system }) => system.forceWeapon)) {
    refuse("gemini.refusal.forceWeapon", { name: item.name });
  }
  checkTurn(actor, item, turnOf(actor, stage));
  checkPoints(actor, cost);
  checkTargets(use);
}

/** Line of sight is the players' to judge, so a nearer enemy only warns. An astral form may always be attacked. */
function passesOverNearer({ actor, stage }: Use, target: string): boolean {
  const distance = stage.distance(actor.uuid, target);
  if (distance === null || stage.actor(target).statuses.includes("astralForm")) return false;
  return stage
    .near(actor.uuid, distance - 0.01)
    .some((uuid) => stage.among("enemies", actor.uuid, uuid) && !stage.world.hidden(uuid));
}

/** What the players should look at before going ahead. Range has its own lines on the card. */
export function cautions(use: Use): Text[] {
  const { nearestEnemy, aimedAt } = use.item.system;
  const [target] = targetsOf(use);
  if (target === undefined) return aimedAt === "aimOne" ? [t("gemini.warning.noTarget")] : [];
  return nearestEnemy && passesOverNearer(use, target) ? [t("gemini.warning.nearer")] : [];
}

export const warnings = (use: Use): Text[] => [
  ...cautions(use),
  ...rangeWarnings(use.item.system.rangeInches, { actor: use.actor, stage: use.stage, targets: targetsOf(use) }),
];
