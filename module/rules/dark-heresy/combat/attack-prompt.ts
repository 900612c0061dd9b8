import { groupBy } from "../../core/group.ts";
import { sumOf } from "../../core/modifiers.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { label, signed, t, type Text } from "../../core/text.ts";
import type { ChartRow, Figure, Prompt, Switch } from "../../core/views.ts";
import type { WorldView } from "../../core/world-view.ts";
import { movementOf } from "../movement.ts";
import { costText, turnWarnings } from "../round.ts";
import type { Character } from "../shapes.ts";
import { ARMS_REACH, statOf } from "../statistics.ts";
import { targetOf } from "../trials/target.ts";
import { oddsOfAttack } from "./attack-odds.ts";
import { withOptions, type AttackCall } from "./attack-options.ts";
import { circumstancesOf, sizeName, SIZES } from "./circumstances.ts";
import { knowsMode, MODES, modesOf } from "./modes.ts";
import { otherWeapons, planAttack, strikesOf, type AttackPlan } from "./plan.ts";
import { weaponPrompt } from "./readiness.ts";
import { situationOf } from "./situation.ts";
import { cannotAttack, type SquadPlan } from "./squad.ts";
import { armsOf, distanceTo } from "./strike.ts";
import type { Arm } from "./weapons.ts";

const LEAST_CHARGE = 4;

/** A way of attacking that makes no sense with the other options is left out. */
function rowsOf(call: AttackCall, plan: AttackPlan, arm: Arm): ChartRow[] {
  const rows: ChartRow[] = [];
  for (const attackMode of modesOf(armsOf(plan, arm)[0].system)) {
    const selected = attackMode === plan.mode;
    if (!selected && !knowsMode(call.actor, attackMode)) continue;
    reasonAgainst(() => {
      const own = selected ? plan : planAttack(withOptions(call, { attackMode }), arm);
      rows.push({ value: attackMode, label: label(attackMode), odds: oddsOfAttack(own, arm, call), selected });
    });
  }
  return rows;
}

function switchesOf(call: AttackCall, plan: AttackPlan, arm: Arm): Switch[] {
  const situation = situationOf(call.actor.uuid, plan.victim, call.view);
  const circumstances = circumstancesOf(call, armsOf(plan, arm)[0].system, situation);
  return circumstances.map(({ option, on, terms }) => ({
    ...{ option, on },
    label: (option === "targetSize" ? terms[0]?.label : undefined) ?? label(option),
    value: terms.length && !plan.clumsy ? signed(sumOf(terms)) : "",
  }));
}

const costOf = (plan?: AttackPlan): Figure[] =>
  plan?.cost ? [{ label: t("dh.attack.takes"), value: costText(plan.cost, plan.aiming) }] : [];

const timeWarnings = (actor: Character, view: WorldView, plan?: AttackPlan): Text[] =>
  turnWarnings(actor, view, plan?.cost ?? "halfAction", { attack: true, after: plan?.aiming });

function figuresOf(call: AttackCall, plan: AttackPlan, arm: Arm): Figure[] {
  const { actor, view, targets } = call;
  const rolls = strikesOf(plan).flatMap((strike, index): Figure[] => {
    if (strike.clumsy) return [];
    if (!plan.further) return [{ label: label("target"), value: strike.target }];
    const name = targets.length > 1 ? view.publicName(strike.victim ?? "") : armsOf(strike, arm)[0].name;
    return [{ label: t("dh.attack.nth", { nth: index + 1, name }), value: strike.target }];
  });
  const reach = t("dh.attack.chargeReach", { least: LEAST_CHARGE, most: movementOf(actor, "chargeMove") });
  return [
    ...rolls,
    ...costOf(plan),
    ...(plan.mode === "chargeAttack" ? [{ label: label("chargeAttack"), value: reach }] : []),
  ];
}

function chargeWarnings(call: AttackCall, victim: string | null): Text[] {
  const { actor, view } = call;
  const distance = situationOf(actor.uuid, victim, view).target ? distanceTo(victim, call) : null;
  if (distance === null) return [];
  if (distance < LEAST_CHARGE) return [t("dh.attack.shortCharge", { least: LEAST_CHARGE })];
  return distance - ARMS_REACH > movementOf(actor, "chargeMove") ? [t("dh.attack.beyondCharge")] : [];
}

function warningsOf(call: AttackCall, plan: AttackPlan): Text[] {
  const { actor, view, point } = call;
  const { victim, sure, unavoidable, nearby, mode } = plan;
  const warnings = timeWarnings(actor, view, plan);
  if (mode === "chargeAttack") warnings.push(...chargeWarnings(call, victim));
  if (!victim && !point) warnings.push(t("dh.weapon.noTarget"));
  if (sure) warnings.push(t("dh.weapon.sure", { name: sure.label }));
  if (unavoidable) warnings.push(t("dh.attack.unavoidable", { name: unavoidable }));
  if (victim && nearby) warnings.push(t("dh.attack.spread", { name: view.publicName(victim) }));
  return warnings;
}

function controlsOf(call: AttackCall, plan: AttackPlan, arm: Arm): Required<Pick<Prompt, "fields" | "choices">> {
  const { actor, view, options } = call;
  const [{ system }] = armsOf(plan, arm);
  const own = weaponPrompt(actor, arm.system);
  const { otherHand } = MODES[plan.mode];
  const others = otherWeapons(actor, { ...arm, system }).map(({ id, name }) => ({ value: id, label: name }));
  const pairs = otherHand === "sameRoll" ? others.length > 1 : otherHand && statOf(actor, "twoWeapons") > 0;
  const unknown = !situationOf(actor.uuid, plan.victim, view).target;
  const shown = {
    aim: !plan.clumsy,
    rangeBand: !plan.melee && !plan.clumsy && (distanceTo(plan.victim, call) === null || !system.range),
    location: plan.called,
    otherWeapon: (pairs && others.length) || options.otherWeapon,
    assumedSize: (unknown && !plan.clumsy && !call.point) || options.assumedSize !== null,
    modifier: !plan.clumsy,
  };
  const blank = (key: string): { value: string; label: Text } => ({ value: "", label: t(key) });
  const sizes = SIZES.map((_, index) => ({ value: String(index - 3), label: sizeName(index - 3) }));
  return {
    fields: [...Object.entries(shown).flatMap(([name, wanted]) => (wanted ? name : [])), ...own.fields],
    choices: {
      ...own.choices,
      otherWeapon: [blank(otherHand === "sameRoll" ? "dh.attack.firstThatFits" : "dh.attack.oneWeapon"), ...others],
      assumedSize: [blank("dh.attack.asTheTarget"), ...sizes],
    },
  };
}

export function attackPrompt(call: AttackCall, arm: Arm): Prompt {
  const plan = planAttack(call, arm);
  return {
    ...controlsOf(call, plan, arm),
    chart: { option: "attackMode", rows: rowsOf(call, plan, arm) },
    switches: switchesOf(call, plan, arm),
    terms: plan.clumsy ? [] : targetOf(call.actor, plan.trial).terms,
    figures: figuresOf(call, plan, arm),
    warnings: warningsOf(call, plan),
  };
}

/** The chart and the terms are those of the card's own actor. The figures give each attacker's number, once for all who share it. */
export function squadPrompt(call: AttackCall, arm: Arm, { squad }: SquadPlan): Prompt {
  const { view } = call;
  const victim = squad[0]?.attack?.plan.victim;
  const prompt = attackPrompt({ ...call, targets: victim ? [victim] : [] }, arm);
  const shots = squad.flatMap(({ name, attack, reason }) => (attack && !reason ? { name, ...attack.plan } : []));
  const figures = [...groupBy(shots, (shot) => `${shot.victim} ${shot.target}`).values()].flatMap((alike): Figure[] => {
    const [first] = alike;
    if (!first) return [];
    const { victim: target, target: value } = first;
    const name = alike.length > 1 ? t("dh.attack.attackers", { count: alike.length }) : first.name;
    const several = target !== null && call.targets.length > 1;
    return [{ label: several ? t("dh.attack.against", { name, target: view.publicName(target) }) : name, value }];
  });
  const others = squad.flatMap((member, index): Text[] => {
    const { uuid, name, attack, reason } = member;
    if (reason) return [cannotAttack(member)];
    if (!index) return [];
    const own = timeWarnings(view.actor(uuid), view, attack?.plan);
    return own.slice(0, 1).map((warning) => t("dh.attack.named", { name, warning }));
  });
  return {
    ...prompt,
    figures: [...figures, ...costOf(squad[0]?.attack?.plan)],
    warnings: [...prompt.warnings, ...others],
  };
}
