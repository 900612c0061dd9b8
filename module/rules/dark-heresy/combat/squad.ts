import { identityOf, itemsOf, type Item } from "../../core/actor.ts";
import type { Variables } from "../../core/formula.ts";
import { reasonAgainst, refuse, Refusal } from "../../core/refusal.ts";
import { branch, look, report, reportEach, say, show, type Rule } from "../../core/rule.ts";
import { same } from "../../core/same.ts";
import { about, CORE_VARIABLES, type Scope } from "../../core/scope.ts";
import { t, type Phrase } from "../../core/text.ts";
import type { Character, CharacterData, Weapon } from "../shapes.ts";
import { inUse, variablesOf } from "../statistics.ts";
import { assault, deliverAtOnce, type Delivery } from "./assault.ts";
import { checkAttack } from "./attack-checks.ts";
import type { AttackCall } from "./attack-options.ts";
import { receive } from "./hits.ts";
import { planAttack, type AttackPlan } from "./plan.ts";
import { variationOf, varied, type Variation } from "./strike.ts";
import type { Volley } from "./volley.ts";
import { innateArms, type Arm } from "./weapons.ts";

/** Several attackers on one card. Each has its own weapon, modifiers and ammunition, and takes one of the targets. */

interface Share {
  plan: AttackPlan;
  weapon: Variation;
  /** Those that differ from the variables of the card's own actor. */
  variables: Variables;
}

export interface Member {
  uuid: string;
  name: string;
  hidden: boolean;
  /** Null when it has no such attack to make. */
  attack: Share | null;
  /** Why it cannot attack. */
  reason: Phrase | null;
}

export interface SquadPlan {
  squad: Member[];
}

function copyOf(arm: Arm, actor: Character): Arm {
  const copies =
    "type" in arm
      ? itemsOf<Weapon>(actor, "dhWeapon")
          .filter((item) => identityOf(item) === identityOf(arm as Item<Weapon>))
          .sort((first, second) => Number(inUse(second)) - Number(inUse(first)))
      : innateArms(actor).filter(({ name }) => same(name, arm.name));
  return copies[0] ?? refuse("dh.refusal.noCopy", { name: arm.name });
}

/** It takes the first of the targets that it can attack. */
function enlist(call: AttackCall, given: Arm, actor: Character, targets: string[]): Pick<Member, "attack" | "reason"> {
  let attack: Share | null = null;
  let reason: Phrase | null = null;
  const lead = variablesOf(call.actor);
  const variables = Object.fromEntries(Object.entries(variablesOf(actor)).filter(([name, own]) => own !== lead[name]));
  for (const aimed of targets.length ? targets.map((uuid) => [uuid]) : [[]]) {
    const own = { actor, options: call.options, view: call.view, point: call.point, targets: aimed };
    let planned: Share | null = null;
    const against = reasonAgainst(() => {
      const arm = actor.uuid === call.actor.uuid ? given : copyOf(given, actor);
      const plan = planAttack(own, arm);
      planned = { plan, weapon: variationOf(given, arm), variables };
      checkAttack(own, arm, plan);
    });
    if (!against) return { attack: planned, reason: null };
    if (!reason) [attack, reason] = [planned, against];
  }
  return { attack, reason };
}

/** Each goes for the target that has the fewest attackers so far and, among those, for the nearest. */
export function planSquad(call: AttackCall, arm: Arm, others: string[]): SquadPlan {
  const { view } = call;
  const squad: Member[] = [];
  const load = (target: string): number =>
    squad.filter(({ attack, reason }) => !reason && attack?.plan.victim === target).length;
  for (const uuid of new Set([call.actor.uuid, ...others])) {
    const far = (target: string): number => view.distance(uuid, target) ?? 0;
    const targets = call.targets.toSorted((first, second) => load(first) - load(second) || far(first) - far(second));
    const hidden = uuid !== call.actor.uuid && !view.noticeable(uuid);
    const part = enlist(call, arm, view.actor<CharacterData>(uuid), targets);
    squad.push({ uuid, name: view.nameOf(uuid), hidden, ...part });
  }
  return { squad };
}

export const cannotAttack = ({ name, reason }: Member): Phrase => t("dh.attack.cannot", { name, reason: reason ?? "" });

export function checkSquad({ targets, view }: AttackCall, { squad }: SquadPlan): void {
  const able = squad.filter(({ reason }) => !reason);
  const [lead] = squad;
  if (lead && !able.length) throw new Refusal(cannotAttack(lead));
  const spared = targets.find((uuid) => !able.some(({ attack }) => attack?.plan.victim === uuid));
  if (spared) refuse("dh.refusal.spared", { name: view.publicName(spared) });
}

interface Incoming {
  victim: string;
  volley: Volley;
  scope: Scope;
  from: string;
  key: string;
}

function* takeFire(incoming: Incoming[]): Rule {
  function* take({ victim, volley, scope, from }: Incoming): Rule {
    yield* show({ kind: "text", text: t("dh.attack.hitBy", { name: from, count: volley.count }), tone: "lead" });
    yield* receive(volley, { ...scope, subject: victim });
  }
  for (const each of incoming) yield* branch(take(each), { key: each.key });
}

/** All roll first. Then each victim has one section, so that its player finds every Dodge in one place. */
export function* attackTogether({ squad }: SquadPlan, arm: Arm, outer: Scope): Rule {
  const incoming: Incoming[] = [];
  // Such a card exists only because a GM has overridden the rule.
  const overridden = squad.every(({ reason }) => reason);

  function* takePart({ uuid, name, hidden, attack, reason }: Member): Rule<number> {
    if (!attack || (reason && !overridden)) {
      yield* say(t("dh.attack.holdsBack"), "bad");
      yield* say(cannotAttack({ uuid, name, hidden, attack, reason }), "gm");
      return 0;
    }
    const { plan, weapon } = attack;
    const variables = { ...CORE_VARIABLES, ...outer.variables, ...attack.variables };
    const scope = { ...outer, caster: uuid, subject: uuid, targets: plan.victim ? [plan.victim] : [], variables };
    const collect: Delivery = function* (victim, volley, own, key) {
      // What a hidden attacker does stays in its own section, which is secret.
      if (hidden) return yield* deliverAtOnce(victim, volley, own, key);
      incoming.push({ victim, volley, scope: own, from: name, key: `${uuid} ${key}` });
    };
    const hits = yield* assault(plan, varied(arm, weapon), scope, { main: false, deliver: collect });
    const victim = yield* look("known", (view) => (plan.victim && view.noticeable(plan.victim) ? plan.victim : null));
    yield* reportEach("attacks", { actor: uuid, victim, hits });
    return hits;
  }

  function* rollAll(): Rule {
    let hits = 0;
    for (const member of squad) {
      const { uuid, hidden } = member;
      const progress = yield* branch(takePart(member), { heading: { actor: uuid }, key: uuid, consentOf: uuid });
      if (progress.done && !hidden) hits += progress.value;
    }
    yield* report({ success: hits > 0, hits });
  }

  // Under a heading of their own, many attackers fold into one tally that leaves their victims out.
  yield* branch(rollAll(), { heading: { title: t("dh.attack.rollsToHit") } });
  for (const victim of outer.targets) {
    const own = incoming.filter((each) => each.victim === victim);
    yield* about(victim, takeFire(own), { key: `fire ${victim}` });
  }
}
