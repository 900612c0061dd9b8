import { attemptsIn } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { useEffects } from "../../core/lasting.ts";
import { ask, branch, dice, read, say, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import { spendRound } from "../round.ts";
import type { Character, Location, Weapon } from "../shapes.ts";
import { grantOf } from "../statistics.ts";
import { D100, takeTest } from "../trials/roll.ts";
import { coversArea } from "./areas.ts";
import { locationOf, reversed } from "./locations.ts";
import { jamsFrom, sufferMishap } from "./mishaps.ts";
import { degreesCount, hitsFrom, misfires, type Score } from "./scoring.ts";
import type { Strike } from "./strike.ts";
import { isMelee, type Arm } from "./weapons.ts";

const BLADE_REROLL = "bladeReroll";

/** What lets a miss with this weapon be rolled again, if anything does and this round's reroll is still there. */
export function bladeRerollOf(actor: Character, weapon: Weapon, { clock }: WorldView): Text | undefined {
  const round = roundOf(clock, actor.uuid);
  if (!weapon.blade || !isMelee(weapon) || (round && attemptsIn(actor, BLADE_REROLL, round))) return undefined;
  return grantOf(actor, BLADE_REROLL)?.label;
}

/** What the rolls of one attack have used between them. The actor remembers it only in combat. */
export interface Used {
  reroll: boolean;
}

function* retry(weapon: Weapon, used: Used, { caster }: Scope): Rule<boolean> {
  if (used.reroll || !weapon.blade) return false;
  const { name, round } = yield* read(BLADE_REROLL, caster, (actor: Character, view) => ({
    name: bladeRerollOf(actor, weapon, view) ?? null,
    round: roundOf(view.clock, caster),
  }));
  if (!name) return false;
  used.reroll = true;
  yield* say(t("dh.reroll.by", { name }));
  yield* spendRound(caster, round, [BLADE_REROLL]);
  return true;
}

function* placeHit({ called, eitherLocation }: Strike, roll: number, { caster }: Scope): Rule<Location> {
  const [usual, other] = [locationOf(roll), locationOf(reversed(roll))];
  if (called || !eitherLocation || usual === other) return called ?? usual;
  const choices = [usual, other].map((id) => ({ id, label: label(id) }));
  const { choice } = yield* ask({ actor: caster, prompt: t("dh.attack.where"), choices, fallback: usual });
  return choice === other ? other : usual;
}

export interface Roll {
  /** It is what the card is about. */
  main: boolean;
  used: Used;
  title?: Text;
}

export function* rollToHit(
  strike: Strike,
  arms: [Arm, ...Arm[]],
  scope: Scope,
  { used, ...shown }: Roll,
): Rule<Score & { misfired: boolean }> {
  const { sure, shots, trial, called } = strike;
  const [{ system: weapon }] = arms;
  if (sure) {
    yield* say(t("dh.weapon.sure", { name: sure.label }), "good");
    yield* branch(useEffects(scope.caster, [sure.effect], scope));
    if (shots === 1) {
      const location = yield* placeHit(strike, (yield* dice(D100.count, D100.sides)).total, scope);
      return { count: 1, degrees: 0, location, misfired: false };
    }
  }
  const rolled = yield* takeTest(trial, scope, {
    ...shown,
    // A shell that misses comes down somewhere, so its roll must be settled first.
    harmless: (roll) => !sure && !misfires(strike, roll) && !coversArea(weapon),
    degreesCount: degreesCount(strike, weapon),
    retry: () => retry(weapon, used, scope),
  });
  const misfired = misfires(strike, rolled.roll);
  for (const arm of misfired ? arms : [])
    if (rolled.roll >= (jamsFrom(arm.system, shots) ?? Infinity)) yield* sufferMishap(arm, scope);
  const count = hitsFrom(strike, weapon, rolled);
  const location = count ? yield* placeHit(strike, rolled.roll, scope) : (called ?? locationOf(rolled.roll));
  return { count, degrees: rolled.passed ? rolled.degrees : 0, location, misfired };
}
