import { action, type Action } from "../../core/action.ts";
import { roundOf } from "../../core/clock.ts";
import { useEffects } from "../../core/lasting.ts";
import { asTerms, sumOf, type Term } from "../../core/modifiers.ts";
import { oddsOf, tidy, type Odds } from "../../core/odds.ts";
import { refuse } from "../../core/refusal.ts";
import { branch, dice, read, report, say, show, within, type Rule } from "../../core/rule.ts";
import { about, enact, type Scope } from "../../core/scope.ts";
import { label, t, type Text } from "../../core/text.ts";
import { react, slipAway } from "../combat/reactions.ts";
import { planStrike, type Strike } from "../combat/strike.ts";
import { BARE_HANDS } from "../combat/weapons.ts";
import { spendTurn } from "../round.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { armourAt, bonusOf } from "../statistics.ts";
import { chanceOf, HARMLESS, takeTest } from "../trials/roll.ts";
import { asAttack, checkFree, checkReach, MODIFIER, rollPrompt, soleFoe, type DeedCall } from "./deed.ts";
import { seize } from "./grapple.ts";

/** The actions that begin with a roll to hit in melee, and do no damage. Each takes a Full Action. */

type BlowCall = DeedCall<{ modifier: number }>;

interface Blow {
  icon: string;
  gist: Text;
  terms: Term[];
  check?(foe: Character, call: BlowCall): void;
  /** The chances of what follows a hit, if the foe does not avoid it. */
  sequel?(actor: Character, foe: Character): Odds;
  /** Whether the subject avoids the hit. */
  avoid(scope: Scope): Rule<boolean>;
  land(scope: Scope): Rule;
}

function blow(deed: Blow): Action {
  const strikeOf = (call: BlowCall): Strike => {
    const order = { arm: BARE_HANDS, victim: soleFoe(call), opening: true, terms: deed.terms };
    return planStrike(asAttack(call, call.options), { ...order, mode: "standardAttack" });
  };

  function oddsFor(call: BlowCall): Odds {
    const { actor, view } = call;
    const [{ sure, target }, foe] = [strikeOf(call), soleFoe(call)];
    const success = sure ? 1 : chanceOf(target);
    const sequel = Object.entries((view.observed(foe) && deed.sequel?.(actor, view.actor(foe))) || {});
    return { success, ...Object.fromEntries(sequel.map(([name, chance]) => [name, tidy(success * chance)])) };
  }

  function* connect({ unavoidable }: Strike, scope: Scope): Rule {
    const avoided = !unavoidable && (yield* within(deed.avoid(scope), { queue: `reaction ${scope.subject}` }));
    yield* avoided ? say(t("dh.hit.avoided", { count: 1 }), "good") : deed.land(scope);
  }

  return action<CharacterData>()({
    icon: deed.icon,
    options: MODIFIER,
    plan: (call) => ({ strike: strikeOf(call), foe: soleFoe(call), round: roundOf(call.view.clock, call.actor.uuid) }),
    check(call) {
      checkFree(call.actor, "grappled");
      checkReach(call, soleFoe(call));
      deed.check?.(call.view.actor(soleFoe(call)), call);
    },
    odds: (_plan, _tables, call) => oddsFor(call),
    prompt: (call) =>
      rollPrompt(call, {
        trial: strikeOf(call).trial,
        odds: oddsFor(call),
        cost: "fullAction",
        gist: deed.gist,
        attack: true,
      }),
    *run({ strike, foe, round }, scope) {
      const { sure, trial, spends = [] } = strike;
      yield* spendTurn(scope.caster, round, "fullAction", ["attack"]);
      yield* branch(useEffects(scope.caster, spends, scope));
      if (sure) {
        yield* say(t("dh.weapon.sure", { name: sure.label }), "good");
        yield* report({ success: true });
      } else if (!(yield* takeTest(trial, scope, { ...HARMLESS, main: true, degreesCount: false })).passed) return;
      yield* about(foe, connect(strike, { ...scope, subject: foe }));
    },
  });
}

export const grapple = blow({
  icon: "grab",
  gist: t("dh.grapple.gist"),
  terms: [],
  check({ uuid, statuses }, { view }) {
    if (statuses.includes("grappled")) refuse("dh.grapple.taken", { name: view.publicName(uuid) });
  },
  avoid: slipAway,
  land: seize,
});

const forceOf = (actor: Character): Term[] => [{ label: label("strengthBonus"), value: bonusOf(actor, "strength") }];

const resistanceOf = (actor: Character): Term[] => [
  { label: label("toughnessBonus"), value: bonusOf(actor, "toughness") },
  { label: t("dh.term.armourAt", { location: label("head") }), value: armourAt(actor, "head") },
];

function* rollWith(name: Text, terms: Term[]): Rule<number> {
  const { faces, total: rolled } = yield* dice(1, 10);
  const total = rolled + sumOf(terms);
  yield* show({ kind: "roll", label: name, faces, terms: asTerms(terms), total });
  return total;
}

function* roundsOfStun(force: Term[], resistance: Term[]): Rule<number> {
  const struck = yield* rollWith(t("dh.deed.stunForce"), force);
  return Math.max(0, struck - (yield* rollWith(t("dh.deed.stunResistance"), resistance)));
}

export const stun = blow({
  icon: "high-punch",
  gist: t("dh.deed.stun"),
  terms: [{ label: label("stun"), value: -20 }],
  sequel(actor, foe) {
    const [force, resistance] = [forceOf(actor), resistanceOf(foe)];
    return oddsOf(() => roundsOfStun(force, resistance), { stuns: (rounds) => rounds > 0 });
  },
  *avoid(scope) {
    return (yield* react({ melee: true }, scope)) > 0;
  },
  *land(scope) {
    const force = yield* read("force", scope.caster, forceOf);
    const rounds = yield* roundsOfStun(force, yield* read("resistance", scope.subject, resistanceOf));
    if (!rounds) return yield* say(t("dh.deed.unstunned"));
    const stunned = { do: "effect", statuses: ["stunned"], lasts: "rounds", duration: String(rounds) };
    yield* enact([stunned, { do: "counter", counter: "fatigue", amount: "1" }], scope);
  },
});
