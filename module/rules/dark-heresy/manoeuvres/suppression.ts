import { action, type Call } from "../../core/action.ts";
import { roundOf } from "../../core/clock.ts";
import { refuse } from "../../core/refusal.ts";
import { branch, join, look, report, reportEach, roster, say, type Rule } from "../../core/rule.ts";
import { about, enact, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { hasVanished, lengthText, locate, pickOne } from "../../core/verbs/subjects.ts";
import type { Outline } from "../../core/zones.ts";
import { spendShots } from "../combat/ammunition.ts";
import { targetingOf } from "../combat/forecast.ts";
import { receive } from "../combat/hits.ts";
import { rollLocation } from "../combat/locations.ts";
import { jamChance, jamsFrom, mishapName, sufferMishap } from "../combat/mishaps.ts";
import { checkWeapon } from "../combat/readiness.ts";
import { planStrike } from "../combat/strike.ts";
import type { Arm } from "../combat/weapons.ts";
import { spendTurn } from "../round.ts";
import type { CharacterData, Weapon } from "../shapes.ts";
import { chanceOf, D100, takeTest } from "../trials/roll.ts";
import type { Trial } from "../trials/target.ts";
import { asAttack, checkFree, MODIFIER, rollPrompt } from "./deed.ts";
import { aimAlong, checkDirected, fieldOfFire } from "./zone.ts";

type SuppressCall = Call<CharacterData, Weapon, { modifier: number }>;

interface Barrage {
  trial: Trial;
  target: number;
  shots: number;
  /** The lowest roll that jams the gun. */
  jams: number;
  outline: Outline;
  round: string | null;
}

const PENALTY = -20;
const PINNING = [{ do: "pin", modifier: String(PENALTY) }];

const outlineOf = ({ actor, item }: SuppressCall): Outline => fieldOfFire(actor, item, 1 / 2);

function planBarrage(call: SuppressCall): Barrage {
  const { actor, item: arm, options, view } = call;
  const outline = outlineOf(call);
  const shots = arm.system.fullAuto || refuse("dh.fire.noFullAuto", { name: arm.name });
  const terms = [{ label: label("suppressingFire"), value: PENALTY }];
  // It is aimed at nobody, so neither range nor a burst's bonus counts.
  const order = { arm, terms, mode: "standardAttack", victim: null, opening: false } as const;
  const { trial, target } = planStrike(asAttack({ actor, view, targets: [] }, options), order);
  const jams = jamsFrom(arm.system, shots) ?? D100.sides + 1;
  return { trial, target, shots, jams, outline, round: roundOf(view.clock, actor.uuid) };
}

const oddsFor = ({ target, jams, shots }: Barrage, weapon: Weapon): Record<string, number> => ({
  success: chanceOf(Math.min(target, jams - 1)),
  [mishapName(weapon)]: jamChance(weapon, shots),
});

function* rollHits({ trial, jams, shots }: Barrage, arm: Arm, scope: Scope): Rule<number> {
  const { passed, degrees, roll } = yield* takeTest(trial, scope, { main: true, harmless: (shown) => shown < jams });
  if (roll >= jams) yield* sufferMishap(arm, scope);
  return passed && roll < jams ? Math.min(shots, 1 + Math.floor(degrees / 2)) : 0;
}

/** With no map, the gunner says who is in the cone by targeting them. */
function* underFire(outline: Outline, scope: Scope): Rule<string[]> {
  const { zone, found } = yield* look("caught", (view) => {
    const cone = locate(outline, "caster", scope, view);
    const inside = cone ? view.caughtIn(cone) : scope.targets.filter((uuid) => view.alive(uuid));
    return { zone: cone, found: inside.filter((uuid) => uuid !== scope.caster && !hasVanished(uuid, scope, view)) };
  });
  yield* say(t("card.cone", { length: lengthText(outline.radius, scope) }));
  if (zone) yield* reportEach("zones", zone);
  return yield* roster(found);
}

function* strayHits(count: number, { target }: Barrage, { id, system }: Arm, scope: Scope): Rule {
  const location = yield* rollLocation();
  yield* receive({ hit: system, item: id, count, location, target, melee: false, certain: 0 }, scope);
}

export const suppressingFire = action<CharacterData, Weapon>()({
  options: MODIFIER,
  item: "dhWeapon",
  title: ({ item }) => t("dh.fire.with", { action: label("suppressingFire"), name: item.name }),
  aim: (call) => aimAlong(outlineOf(call)),
  targeting: (call) => targetingOf(aimAlong(outlineOf(call)), call),
  plan: planBarrage,
  check(call) {
    const { actor, item, view } = call;
    checkFree(actor, "grappled");
    checkWeapon(actor, item, item.system.fullAuto, view);
    checkDirected(call);
  },
  odds: (plan, _tables, { item }) => oddsFor(plan, item.system),
  prompt(call) {
    const plan = planBarrage(call);
    const gist = t("dh.fire.suppress", { metres: plan.outline.radius });
    const odds = oddsFor(plan, call.item.system);
    return rollPrompt(call, { trial: plan.trial, odds, cost: "fullAction", gist, attack: true });
  },
  *run(plan, scope, source) {
    const arm = source();
    yield* spendTurn(scope.caster, plan.round, "fullAction", ["attack"]);
    // The shots are spent, and heads go down, even while the offer of a reroll stands open.
    const rolling = yield* branch(rollHits(plan, arm, scope));
    yield* spendShots(arm, plan.shots, scope);
    const caught = yield* underFire(plan.outline, scope);
    for (const subject of caught) yield* about(subject, enact(PINNING, { ...scope, subject }));

    const [hits = 0] = yield* join([rolling]);
    yield* report({ success: hits > 0, hits });
    const struck: (string | undefined)[] = [];
    while (struck.length < hits) struck.push(yield* pickOne(caught));
    for (const subject of caught) {
      const count = struck.filter((uuid) => uuid === subject).length;
      if (count) yield* about(subject, strayHits(count, plan, arm, { ...scope, subject }), { key: `hits ${subject}` });
    }
  },
});
