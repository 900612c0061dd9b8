import { evaluate } from "../../core/formula.ts";
import { useEffects } from "../../core/lasting.ts";
import { branch, read, say, show, within, type Rule } from "../../core/rule.ts";
import { amountOf, enact, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { damage } from "../harm/injury.ts";
import type { Character, Hit, Location } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";
import { rerolls } from "../trials/rerolls.ts";
import { react } from "./reactions.ts";

/** Hits that have been scored on one target. */
export interface Volley {
  hit: Hit;
  count: number;
  location: Location;
  melee: boolean;
  /** How many of the hits cannot be avoided. */
  certain: number;
}

const BODY: [number, Location][] = [
  [10, "head"],
  [20, "rightArm"],
  [30, "leftArm"],
  [70, "body"],
  [85, "rightLeg"],
];

/** The roll to hit, read backwards. */
export function locationOf(roll: number): Location {
  const reversed = (roll % 10) * 10 + (Math.floor(roll / 10) % 10) || 100;
  return BODY.find(([upTo]) => reversed <= upTo)?.[1] ?? "leftLeg";
}

/** How many solid shots a ward stops. */
function* caught(count: number, scope: Scope): Rule<number> {
  const ward = yield* read("ward", scope.subject, (actor: Character) => {
    const [found] = modifiersTo(actor, "catchShots");
    const uses = actor.effects.find(({ id }) => id === found?.effect)?.uses ?? count;
    return found ? { name: found.label, effect: found.effect, stops: Math.min(count, uses) } : null;
  });
  if (!ward?.stops) return 0;
  yield* say(t("dh.hit.caught", { name: ward.name, count: ward.stops }), "good");
  for (let shot = 0; shot < ward.stops; shot++) yield* branch(useEffects(scope.subject, [ward.effect], scope));
  return ward.stops;
}

/** A tearing weapon rolls its damage twice and keeps the higher. */
function* rollDamage({ damage: formula, tearing }: Hit, location: Location, { variables }: Scope): Rule<number> {
  const rolls = [yield* evaluate(formula, variables), ...(tearing ? [yield* evaluate(formula, variables)] : [])];
  const total = Math.max(0, ...rolls.map((roll) => roll.total));
  const faces = rolls.flatMap((roll) => roll.faces);
  yield* show({ kind: "amount", label: t("dh.hit.damageTo", { location: label(location) }), faces, total });
  return total;
}

/** Rolls one hit's damage, and deals it if it has a victim. */
export function* strike({ hit, location }: Pick<Volley, "hit" | "location">, scope: Scope, victim = true): Rule {
  let amount = yield* rollDamage(hit, location, scope);
  const attacker = { ...scope, subject: scope.caster };
  if (yield* rerolls({ fate: false }, attacker)) amount = yield* rollDamage(hit, location, scope);
  if (!victim) return;
  const { type, primitive } = hit;
  const penetration = yield* amountOf(hit.penetration, scope);
  const blow = { amount, type, penetration, location, primitive, ignoresArmour: false, ignoresToughness: false };
  yield* branch(damage(blow, scope));
  if (hit.onHit.length && (yield* read("alive", scope.subject, ({ uuid }, view) => view.alive(uuid))))
    yield* enact(hit.onHit, scope);
}

/** The subject reacts, and takes whatever gets through. */
export function* receive(volley: Volley, scope: Scope): Rule {
  const avoidable = volley.count - volley.certain;
  // One hit at a time, so that a reaction spent on the first is not offered for the next.
  const queue = `reaction ${scope.subject}`;
  const avoided = avoidable ? Math.min(avoidable, yield* within(react(volley.melee, scope), { queue })) : 0;
  if (avoided) yield* say(t("dh.hit.avoided", { count: avoided }), "good");
  let left = volley.count - avoided;
  if (left && volley.hit.solidShot) left -= yield* caught(left, scope);
  for (; left > 0; left--) yield* branch(strike(volley, scope));
}
