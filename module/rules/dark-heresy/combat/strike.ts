import { asTerms, sumOf, type Term } from "../../core/modifiers.ts";
import { same } from "../../core/same.ts";
import { label, t, type Text } from "../../core/text.ts";
import { aimTaken, feintAgainst } from "../manoeuvres/openings.ts";
import { CHARACTERISTICS, type Character, type Location, type Weapon } from "../shapes.ts";
import { characteristicOf, modifiersTo, statOf } from "../statistics.ts";
import { targetOf, type Trial } from "../trials/target.ts";
import { AIM, BANDS, type AttackCall, type Band } from "./attack-options.ts";
import { circumstancesOf, eased, isOn, termsFrom, type Circumstance } from "./circumstances.ts";
import { jamsFrom } from "./mishaps.ts";
import { isBurst, MODES, type Mode } from "./modes.ts";
import { situationOf } from "./situation.ts";
import { isMelee, type Arm } from "./weapons.ts";

const POINT_BLANK_METRES = 3;
const MOST_MODIFIER = 60;

/** How a weapon differs from the one that the card is about. A card stores this, which is far smaller than a copy. */
export type Variation = Partial<Omit<Arm, "system">> & { system: Partial<Weapon> };

/** One roll to hit. Whatever is optional is left out when it does not apply, and from cards of earlier releases. */
export interface Strike {
  trial: Trial;
  target: number;
  victim: string | null;
  mode: Mode;
  melee: boolean;
  shots: number;
  /** The lowest roll that jams it; null if it cannot jam. */
  jamsFrom: number | null;
  called: Location | null;
  /** Why the first hit needs no roll, if it needs none. */
  sure: { label: Text; effect: string | null } | null;
  weapon?: Variation;
  /** A second weapon that hits with the same roll. */
  twin?: Variation;
  /** The others over whom a burst's extra hits are spread. */
  nearby?: string[];
  /** There is none in melee, or for a shot while engaged. */
  band?: Band;
  aimed?: boolean;
  /** The attacker may read the roll either way round to place the hit. */
  eitherLocation?: boolean;
  /** What keeps the victim from avoiding it. */
  unavoidable?: Text;
  /** The effects that it uses up, such as an aim. */
  spends?: string[];
  /** What makes a flame, which needs no roll, easier to avoid. */
  clumsy?: { untrained: boolean; unbraced: boolean };
}

/** What an attack asks of one of its rolls. */
export interface Order {
  arm: Arm;
  mode: Mode;
  victim: string | null;
  /** An aim, a feint or a certain hit counts for this roll. */
  opening: boolean;
  secondHand?: boolean;
  terms: Term[];
}

export function variationOf(base: Arm, { system, ...identity }: Arm): Variation {
  const differing = (given: object, from: object): object =>
    Object.fromEntries(
      Object.entries(given).filter(
        ([name, value]) => name !== "description" && !same(value, (from as Record<string, unknown>)[name]),
      ),
    );
  return { ...differing(identity, base), system: differing(system, base.system) };
}

export const varied = (base: Arm, variation?: Variation): Arm => ({
  ...base,
  ...variation,
  system: { ...base.system, ...variation?.system },
});

/** The weapons that a roll is made with, as they are used. */
export const armsOf = ({ weapon, twin }: Strike, given: Arm): [Arm, ...Arm[]] => [
  varied(given, weapon),
  ...(twin ? [varied(given, twin)] : []),
];

export function distanceTo(victim: string | null, { actor, view, point }: AttackCall): number | null {
  if (point) return view.distance(point.at, actor.uuid);
  return victim ? view.distance(actor.uuid, victim) : null;
}

function bandAt(distance: number, range: number): Band {
  if (distance <= POINT_BLANK_METRES) return "pointBlank";
  if (distance < range / 2) return "shortRange";
  if (distance > range * 3) return "extremeRange";
  return distance > range * 2 ? "longRange" : "normalRange";
}

function rangeTerms(actor: Character, band: Band): Term[] {
  const [instead] = modifiersTo(actor, "rangeBonus");
  if (instead && instead.value >= BANDS[band]) return [instead];
  return eased(actor, label(band), BANDS[band], ...(BANDS[band] < 0 ? ["distantShots"] : []));
}

function modeTerms(actor: Character, mode: Mode, melee: boolean): Term[] {
  const { toHit } = MODES[mode];
  if (mode === "calledShot") return eased(actor, label(mode), toHit, melee ? "calledBlows" : "calledShots");
  return [{ label: label(mode), value: toHit }, ...(mode === "chargeAttack" ? modifiersTo(actor, "charges") : [])];
}

/** The aim that the user declares counts only if it is better than one that was taken as an action. */
export const declaredAim = ({ actor, options: { aim } }: AttackCall): keyof typeof AIM =>
  AIM[aim] > (aimTaken(actor)?.value ?? 0) ? aim : "noAim";

function aimTerms(call: AttackCall, { accurate, inaccurate }: Weapon): Term[] {
  const aim = declaredAim(call);
  const best = AIM[aim] ? { label: label(aim), value: AIM[aim] } : aimTaken(call.actor);
  if (!best?.value) return [];
  if (inaccurate) return [best, { label: label("inaccurate"), value: -best.value }];
  return [best, { label: label("accurate"), value: accurate ? 10 : 0 }];
}

/** Everything but the characteristic counts towards the limit. */
function capped(actor: Character, trial: Trial): Pick<Strike, "trial" | "target"> {
  const characteristic = CHARACTERISTICS.find((name) => name === trial.stat);
  const plain = { ...trial, terms: [], tags: [] };
  const base = characteristic ? characteristicOf(actor, characteristic) : targetOf(actor, plain).value;
  const uncapped = targetOf(actor, trial).value;
  const target = Math.max(base - MOST_MODIFIER, Math.min(base + MOST_MODIFIER, uncapped));
  const limit = { label: t("dh.attack.limit", { limit: MOST_MODIFIER }), value: target - uncapped };
  return { trial: { ...trial, terms: asTerms([...trial.terms, limit]) }, target };
}

function sureHit(actor: Character, melee: boolean, circumstances: Circumstance[]): Strike["sure"] {
  if (melee) return isOn(circumstances, "targetHelpless") ? { label: label("helpless"), effect: null } : null;
  const [found] = modifiersTo(actor, "sureShot");
  return found ? { label: found.label, effect: found.effect } : null;
}

export function planStrike(call: AttackCall, { arm, mode, victim, opening, secondHand, terms }: Order): Strike {
  const { actor, options, view } = call;
  const { system: weapon } = arm;
  const melee = isMelee(weapon);
  const situation = situationOf(actor.uuid, victim, view);
  const circumstances = circumstancesOf(call, weapon, situation, secondHand);
  const distance = distanceTo(victim, call);
  const measured = distance === null || !weapon.range ? options.rangeBand : bandAt(distance, weapon.range);
  const band = melee || isOn(circumstances, "engaged") ? undefined : measured;
  const aim = opening ? aimTerms(call, weapon) : [];
  const feint = opening && melee && victim ? feintAgainst(actor, victim) : null;
  const spends = [opening ? aimTaken(actor) : null, feint].flatMap((used) => used?.effect ?? []);
  const shots = isBurst(mode) ? weapon[mode] : 1;
  const hampered = (name: Circumstance["option"]): boolean =>
    circumstances.some((each) => each.option === name && each.on && sumOf(each.terms) < 0);
  const trial = {
    stat: arm.stat ?? (melee ? "weaponSkill" : "ballisticSkill"),
    tags: [melee ? "meleeAttacks" : "rangedAttacks"],
    terms: asTerms([
      ...modeTerms(actor, mode, melee),
      ...terms,
      ...aim,
      ...(band ? rangeTerms(actor, band) : []),
      { label: label("defensive"), value: weapon.defensive ? -10 : 0 },
      ...termsFrom(circumstances, actor, melee, situation.target),
      { label: label("modifier"), value: options.modifier },
    ]),
  };
  return {
    ...capped(actor, trial),
    ...{ victim, mode, melee, shots },
    jamsFrom: jamsFrom(weapon, shots),
    called: mode === "calledShot" ? options.location : null,
    sure: melee || opening ? sureHit(actor, melee, circumstances) : null,
    ...(band && { band }),
    ...(aim.length > 0 && shots === 1 && { aimed: true }),
    ...(melee && statOf(actor, "eitherLocation") > 0 && { eitherLocation: true }),
    ...(feint && { unavoidable: feint.label }),
    ...(spends.length > 0 && { spends }),
    ...(weapon.flame && { clumsy: { untrained: hampered("untrainedWeapon"), unbraced: hampered("unbraced") } }),
  };
}
