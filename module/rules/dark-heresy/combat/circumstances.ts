import { itemsOf } from "../../core/actor.ts";
import { asTerms, sumOf, type Term } from "../../core/modifiers.ts";
import { same } from "../../core/same.ts";
import { label, t, type Text } from "../../core/text.ts";
import { CONDITION_MODIFIERS, isHelpless } from "../conditions.ts";
import { hasMoved } from "../round.ts";
import type { Character, Talent, Weapon } from "../shapes.ts";
import { modifiersAgainst, modifiersTo, statOf } from "../statistics.ts";
import type { AttackCall, SwitchName } from "./attack-options.ts";
import { fitsOneHand } from "./modes.ts";
import { exposureOf, type Situation } from "./situation.ts";
import { isUntrained } from "./training.ts";
import { isGun, isMelee } from "./weapons.ts";

/** Something about an attack that the user can switch on or off. */
export interface Circumstance {
  option: SwitchName;
  on: boolean;
  /** What it adds while it is on. */
  terms: Term[];
}

/** A circumstance before the user has had a say: its option, whether the scene shows it, and its terms. */
type Finding = [option: SwitchName, found: boolean, terms: Term[]];

/** By size, from −3. */
export const SIZES = ["minuscule", "puny", "scrawny", "average", "hulking", "enormous", "massive"];
export const sizeName = (size: number): Text => t(`dh.attack.size.${SIZES[size + 3]}`);

const TARGET_STATUSES = {
  targetProne: "prone",
  targetStunned: "stunned",
  targetSurprised: "surprised",
  targetRunning: "running",
} as const;

const attackStat = (melee: boolean): string => (melee ? "meleeAttacks" : "rangedAttacks");
const byCondition = (status: string, stat: string): number => CONDITION_MODIFIERS[status]?.[stat] ?? 0;

/** A penalty, and what the character's statistics give back of it. They never make it a bonus. */
export function eased(actor: Character, name: Text, penalty: number, ...stats: string[]): Term[] {
  const terms: Term[] = [{ label: name, value: penalty }];
  for (const relief of modifiersTo(actor, ...stats))
    terms.push({ label: relief.label, value: Math.min(relief.value, -sumOf(terms)) });
  return asTerms(terms);
}

function hatred({ actor, view }: AttackCall, melee: boolean, target: Character | undefined): Finding[] {
  const stats = [attackStat(melee), melee ? "weaponSkill" : "ballisticSkill"];
  const roused = target ? asTerms(modifiersAgainst(actor, target, view, ...stats)) : [];
  const [any] = itemsOf<Talent>(actor, "dhTalent").flatMap(({ name, system: { against, modifiers } }) =>
    modifiers.flatMap(({ stat, value }) => (against && stats.includes(stat) ? { label: name, value } : [])),
  );
  return any ? [["targetHated", roused.length > 0, roused.length ? roused : [any]]] : [];
}

function ofTarget(call: AttackCall, melee: boolean, { target, size: own }: Situation): Finding[] {
  const size = call.options.assumedSize ?? own;
  const findings: Finding[] = Object.entries(TARGET_STATUSES).map(([option, status]) => {
    const value = byCondition(status, melee ? "toBeStruck" : "toBeShot");
    const term = { label: t("dh.term.theirs", { name: label(status) }), value };
    return [option as SwitchName, target?.statuses.includes(status) ?? false, [term]];
  });
  const sized = { label: t("dh.term.theirs", { name: sizeName(size) }), value: 10 * size };
  if (size) findings.unshift(["targetSize", true, [sized]]);
  if (melee) findings.push(["targetHelpless", target !== undefined && isHelpless(target), []]);
  return [...findings, ...hatred(call, melee, target)];
}

function ofNumbers({ actor, options }: AttackCall, { target, outnumbered }: Situation): Finding[] {
  const ratio = target && statOf(target, "gangingImmunity") > 0 ? 0 : outnumbered;
  const terms = [{ label: label("gangingUp"), value: 10 }, ...asTerms(modifiersTo(actor, "gangingAttacks"))];
  const found = ratio >= 2 || options.threeToOne === true;
  const findings: Finding[] = [["gangingUp", found, terms]];
  if (options.gangingUp ?? found)
    findings.push(["threeToOne", ratio >= 3, [{ label: label("threeToOne"), value: 10 }]]);
  return findings;
}

const ofShooting = ({ inMelee, engaged }: Situation, atTarget: boolean): Finding[] => {
  const intoMelee: Finding = ["intoMelee", inMelee, [{ label: label("intoMelee"), value: -20 }]];
  return [...(atTarget ? [intoMelee] : []), ["engaged", engaged, []]];
};

function ofDarkness({ actor }: AttackCall, melee: boolean, { target }: Situation): Finding {
  const found = [actor, target].some((each) => each?.statuses.includes("inDarkness"));
  return ["darkness", found, [{ label: label("darkness"), value: byCondition("inDarkness", attackStat(melee)) }]];
}

/** The hands that injuries have made useless. */
export const lostHands = (actor: Character): { main: boolean; off: boolean } => ({
  main: statOf(actor, "mainHandUseless") > 0,
  off: statOf(actor, "offHandUseless") > 0,
});

function ofHandling({ actor, view }: AttackCall, weapon: Weapon): Finding[] {
  const { weaponClass, natural } = weapon;
  const finding = (option: SwitchName, found: boolean, penalty: number, ...stats: string[]): Finding => [
    option,
    found,
    eased(actor, label(option), penalty, ...stats),
  ];
  const lost = lostHands(actor);
  const findings: Finding[] = [];
  if (fitsOneHand(weapon) || weaponClass === "thrownWeapon" || lost.main)
    findings.push(finding("offHand", lost.main, -20, "offHandAttacks"));
  if (natural) return findings;
  if (weaponClass === "basicWeapon")
    findings.push(finding("oneHanded", lost.main || lost.off, -20, "oneHandedAttacks"));
  if (weaponClass === "heavyWeapon") findings.push(finding("unbraced", hasMoved(actor, view), -30, "unbracedAttacks"));
  if (weapon.group === "grenade") return findings;
  return [
    ...findings,
    finding("untrainedWeapon", isUntrained(actor, weapon), -20, ...(isGun(weapon) ? ["untrainedGuns"] : [])),
  ];
}

/** Every circumstance that could bear on a roll to hit with this weapon, whether it is on or not. */
export function circumstancesOf(
  call: AttackCall,
  weapon: Weapon,
  situation: Situation,
  secondHand = false,
): Circumstance[] {
  const melee = isMelee(weapon);
  // A flame is not rolled for, and a spot on the map has no size or state.
  const rolled = !weapon.flame;
  const atTarget = rolled && !call.point;
  const findings = [
    ...(atTarget ? ofTarget(call, melee, situation) : []),
    ...(melee ? ofNumbers(call, situation) : ofShooting(situation, atTarget)),
    ...(rolled ? [ofDarkness(call, melee, situation)] : []),
    ...ofHandling(call, weapon),
  ];
  return findings.map(([option, found, terms]) => {
    const chosen = call.options[option];
    // With two weapons, the switch says that the first is in the off hand, and so that the second is not.
    const on = option === "offHand" && secondHand ? !chosen : (chosen ?? found);
    return { option, on, terms };
  });
}

export const isOn = (circumstances: Circumstance[], name: SwitchName): boolean =>
  circumstances.some(({ option, on }) => on && option === name);

/** What the target's effects and talents add, beside the conditions that have switches. */
function otherExposure(target: Character, melee: boolean, circumstances: Circumstance[]): Term[] {
  const statuses = new Set(target.statuses);
  for (const [option, status] of Object.entries(TARGET_STATUSES)) {
    if (isOn(circumstances, option as SwitchName)) statuses.add(status);
    else statuses.delete(status);
  }
  const shown = circumstances.flatMap(({ terms }) => terms.map(({ label: name }) => JSON.stringify(name)));
  const exposed = same([...statuses], target.statuses) ? target : { ...target, statuses: [...statuses] };
  return exposureOf(exposed, melee).filter((term) => !shown.includes(JSON.stringify(term.label)));
}

/** What Blind Fighting gives back of a penalty for poor sight. */
const blindFighting = (actor: Character, penalty: number): Term[] =>
  asTerms(
    modifiersTo(actor, "blindFighting")
      .slice(0, 1)
      .map(({ label: name }) => ({ label: name, value: -penalty / 2 })),
  );

/** The same, for a Dodge or a Parry. */
export const reactingBlind = (actor: Character, stat: string): Term[] =>
  blindFighting(actor, actor.statuses.includes("blinded") ? byCondition("blinded", stat) : 0);

/** Any test counts the attacker's own darkness and blindness already, so this only adds what differs from that. */
function sightTerms(actor: Character, melee: boolean, dark: boolean): Term[] {
  const penaltyOf = (status: string, held = actor.statuses.includes(status)): number =>
    held ? byCondition(status, attackStat(melee)) : 0;
  const darkness = penaltyOf("inDarkness", dark);
  return [
    { label: dark ? label("darkness") : t("dh.attack.darknessIgnored"), value: darkness - penaltyOf("inDarkness") },
    ...blindFighting(actor, darkness + penaltyOf("blinded")),
  ];
}

/** What the circumstances that are on add to the roll. */
export const termsFrom = (
  circumstances: Circumstance[],
  actor: Character,
  melee: boolean,
  target: Character | undefined,
): Term[] => [
  ...circumstances.flatMap(({ option, on, terms }) => (on && option !== "darkness" ? terms : [])),
  ...(target ? otherExposure(target, melee, circumstances) : []),
  ...sightTerms(actor, melee, isOn(circumstances, "darkness")),
];
