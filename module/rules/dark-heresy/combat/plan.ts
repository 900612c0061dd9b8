import type { Call } from "../../core/action.ts";
import { attemptsIn } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { asTerms, type Term } from "../../core/modifiers.ts";
import { refuse } from "../../core/refusal.ts";
import { field, type Data } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { checkAble, isHelpless } from "../conditions.ts";
import { choiceOf, LOCATIONS, type Character, type CharacterData, type Location, type Weapon } from "../shapes.ts";
import { ARMS_REACH, modifiersTo, statOf } from "../statistics.ts";
import { targetOf, type Trial } from "../trials/target.ts";
import { exposureOf } from "./situation.ts";
import { isMelee, type Arm } from "./weapons.ts";

const MODES = { standardAttack: 0, semiAuto: 10, fullAuto: 20, chargeAttack: 10, allOutAttack: 20, calledShot: -20 };
const AIM = { noAim: 0, halfAim: 10, fullAim: 20 };
const BANDS = { pointBlank: 30, shortRange: 10, normalRange: 0, longRange: -10, extremeRange: -30 };
export type Mode = keyof typeof MODES;
type Band = keyof typeof BANDS;

const POINT_BLANK_METRES = 3;
/** As multiples of a weapon's range. */
export const FARTHEST = 4;

export const attackOptions = {
  attackMode: choiceOf(MODES),
  aim: choiceOf(AIM),
  /** Counts only when there is no distance to measure. */
  rangeBand: choiceOf(BANDS, "normalRange"),
  location: field.choice(...LOCATIONS),
  modifier: field.number(0, -1000, 1000),
};

export type AttackCall = Pick<
  Call<CharacterData, unknown, Data<typeof attackOptions>>,
  "actor" | "options" | "view" | "targets"
>;

export interface AttackPlan {
  trial: Trial;
  target: number;
  victim: string | null;
  mode: Mode;
  melee: boolean;
  shots: number;
  /** The lowest roll that jams it; null if it cannot jam. */
  jamsFrom: number | null;
  reliable: boolean;
  called: Location | null;
  /** Why the first hit needs no roll, if it needs none. */
  sure: { label: Text; effect: string | null } | null;
  round: string | null;
}

export function modesOf(weapon: Weapon): Mode[] {
  if (isMelee(weapon)) return ["standardAttack", "chargeAttack", "allOutAttack", "calledShot"];
  return ["standardAttack", ...(["semiAuto", "fullAuto"] as const).filter((mode) => weapon[mode] > 0), "calledShot"];
}

export const distanceOf = ({ actor, view, targets: [victim] }: AttackCall): number | null =>
  victim ? view.distance(actor.uuid, victim) : null;

function bandAt(distance: number, range: number): Band {
  if (distance <= POINT_BLANK_METRES) return "pointBlank";
  if (distance < range / 2) return "shortRange";
  if (distance > range * 3) return "extremeRange";
  return distance > range * 2 ? "longRange" : "normalRange";
}

function rangeTerm(call: AttackCall, { range }: Weapon): Term {
  const distance = distanceOf(call);
  const band = distance === null || !range ? call.options.rangeBand : bandAt(distance, range);
  const [instead] = modifiersTo(call.actor, "rangeBonus");
  return instead && instead.value >= BANDS[band] ? instead : { label: label(band), value: BANDS[band] };
}

function jamsFrom({ weaponClass, natural, reliability }: Weapon, shots: number): number | null {
  if (natural || weaponClass === "meleeWeapon" || weaponClass === "thrownWeapon") return null;
  if (reliability === "unreliable") return 91;
  return shots > 1 ? 94 : 96;
}

function sureHit(actor: Character, victim: Character | undefined, melee: boolean): AttackPlan["sure"] {
  if (melee) return victim && isHelpless(victim) ? { label: label("helpless"), effect: null } : null;
  const [found] = modifiersTo(actor, "sureShot");
  return found ? { label: found.label, effect: found.effect } : null;
}

export function planAttack(call: AttackCall, { name, system: weapon, stat }: Arm): AttackPlan {
  const { actor, options, view, targets } = call;
  const { attackMode: mode, aim } = options;
  if (!modesOf(weapon).includes(mode)) refuse("dh.refusal.noMode", { name, mode: label(mode) });
  const melee = isMelee(weapon);
  const victim = targets[0] ? view.actor<CharacterData>(targets[0]) : undefined;
  const terms = asTerms([
    { label: label(mode), value: MODES[mode] },
    { label: label(aim), value: AIM[aim] },
    ...(melee ? [] : [rangeTerm(call, weapon)]),
    ...(victim ? exposureOf(victim, melee) : []),
    { label: label("modifier"), value: options.modifier },
  ]);
  const tags = [melee ? "meleeAttacks" : "rangedAttacks"];
  const trial = { stat: stat ?? (melee ? "weaponSkill" : "ballisticSkill"), terms, tags };
  const shots = mode === "semiAuto" || mode === "fullAuto" ? weapon[mode] : 1;
  return {
    trial,
    mode,
    melee,
    shots,
    target: targetOf(actor, trial).value,
    victim: victim?.uuid ?? null,
    jamsFrom: jamsFrom(weapon, shots),
    reliable: weapon.reliability === "reliable",
    called: mode === "calledShot" ? options.location : null,
    sure: sureHit(actor, victim, melee),
    round: roundOf(view.clock, actor.uuid),
  };
}

export function checkAttack(call: AttackCall, arm: Arm): void {
  const { actor } = call;
  const { name, system: weapon } = arm;
  const { round, shots, melee, mode, sure } = planAttack(call, arm);
  checkAble(actor);
  if (round && attemptsIn(actor, "focus", round)) refuse("dh.refusal.focused");
  if (mode === "chargeAttack" && actor.statuses.includes("breathless")) refuse("dh.refusal.breathless");
  if (weapon.destroyed) refuse("dh.refusal.destroyed", { name });
  if (!weapon.equipped) refuse("dh.refusal.stowed", { name });
  if (weapon.jammed) refuse("dh.refusal.jammed", { name });
  if (weapon.clip.max && weapon.clip.value < shots)
    refuse("dh.refusal.ammunition", { name, shots, left: weapon.clip.value });
  if (weapon.flame && statOf(actor, "flamesDoused")) refuse("dh.refusal.doused", { name });
  if (!weapon.natural && statOf(actor, "bareHanded")) refuse("dh.refusal.bareHanded");

  const distance = distanceOf(call);
  const range = melee ? ARMS_REACH : weapon.range * FARTHEST;
  const unbounded = melee ? mode === "chargeAttack" : sure !== null || !range;
  if (distance !== null && !unbounded && Math.round(distance) > range) {
    refuse("dh.refusal.outOfRange", { name: t("dh.weapon.theTarget"), distance: Math.round(distance), range });
  }
}
