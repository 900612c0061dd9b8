import { useEffects } from "../../core/lasting.ts";
import { branch, dice, join, read, say, show, within, type Rule } from "../../core/rule.ts";
import { amountOf, variablesIn, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { isHelpless } from "../conditions.ts";
import { sufferWound } from "../harm/injury.ts";
import type { Character, Location } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";
import { rerolls } from "../trials/rerolls.ts";
import { aftermath, needsAWound } from "./aftermath.ts";
import { rollDamage, type Damage } from "./damage.ts";
import { locationsOf } from "./locations.ts";
import { react, type Threat } from "./reactions.ts";
import { damageOf, isHarmless, mightOf, woundOf, type Might, type Volley } from "./volley.ts";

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

/** What is the same for each hit of a volley. */
interface Blows {
  might: Might;
  damage: Damage;
}

function* blowsOf(volley: Volley, helpless: boolean, scope: Scope): Rule<Blows> {
  const might = yield* read("might", scope.caster, (actor: Character, view) => mightOf(actor, volley, view));
  return { might, damage: damageOf(volley, might, yield* variablesIn(volley.hit.damage, scope), helpless) };
}

/** The attacker's luck may buy a second roll, but not in an area, where it would be offered for each of a crowd. */
function* rollAt({ area }: Volley, location: Location, damage: Damage, scope: Scope): Rule<number> {
  const name = t("dh.hit.damageTo", { location: label(location) });
  const amount = yield* rollDamage(damage, name);
  const again = !area && (yield* rerolls({ fate: false }, { ...scope, subject: scope.caster }));
  return again ? yield* rollDamage(damage, name) : amount;
}

function* extraCriticalOf({ extraCritical, criticalDie }: Might): Rule<number> {
  if (!criticalDie) return extraCritical;
  const { total, faces } = yield* dice(1, criticalDie);
  yield* show({ kind: "amount", label: t("dh.hit.crippling"), faces, total: total - 1 });
  return extraCritical + total - 1;
}

function* land(volley: Volley, location: Location, { might, damage }: Blows, scope: Scope): Rule {
  if (isHarmless(volley.hit)) return yield* aftermath(volley.hit, { location, amount: 0, taken: 0 }, scope);
  const amount = yield* rollAt(volley, location, damage, scope);
  const penetration = yield* amountOf(volley.hit.penetration, scope);
  const wound = woundOf(volley, { amount, penetration, location, extraCritical: yield* extraCriticalOf(might) });
  const wounding = yield* branch(sufferWound(wound, scope));
  // A test that waits for the damage to be applied costs the GM another click, so only those that need it do.
  const [taken = 0] = needsAWound(volley.hit) ? yield* join([wounding]) : [];
  yield* aftermath(volley.hit, { location, amount, taken }, scope);
}

/** Rolls the damage of hits that have no victim. */
export function* rollUndealt(volley: Volley, scope: Scope): Rule {
  if (isHarmless(volley.hit)) return;
  const { damage } = yield* blowsOf(volley, false, scope);
  for (const location of locationsOf(volley.location, volley.count)) yield* rollAt(volley, location, damage, scope);
}

const threatOf = ({ hit, melee, edge, item, count, certain }: Volley): Threat => ({
  melee,
  edge,
  several: count - certain > 1,
  flexible: hit.flexible,
  breakable: hit.natural || hit.powerField ? undefined : item,
});

/** The subject reacts, and takes whatever gets through. */
export function* receive(volley: Volley, scope: Scope): Rule {
  const avoidable = volley.count - volley.certain;
  // One hit at a time, so that a reaction spent on the first is not offered for the next.
  const queue = `reaction ${scope.subject}`;
  const avoided = avoidable ? Math.min(avoidable, yield* within(react(threatOf(volley), scope), { queue })) : 0;
  if (avoided) yield* say(t("dh.hit.avoided", { count: avoided }), "good");
  let left = volley.count - avoided;
  if (left && volley.hit.solidShot) left -= yield* caught(left, scope);
  if (!left) return;
  const blows = yield* blowsOf(volley, yield* read("helpless", scope.subject, isHelpless), scope);
  for (const location of locationsOf(volley.location, left)) yield* branch(land(volley, location, blows, scope));
}
