import { action, type Call } from "../core/action.ts";
import type { Item } from "../core/actor.ts";
import { aimOf } from "../core/aim.ts";
import { withLanding } from "../core/targeting.ts";
import { same } from "../core/same.ts";
import { draw, enactAndAwait, enactDraws } from "../core/draws.ts";
import { endEffects } from "../core/lasting.ts";
import { sumOf, type Term } from "../core/modifiers.ts";
import { memoise, oddsOf, type Odds } from "../core/odds.ts";
import { chanceToHit } from "../core/rehearsal.ts";
import { branch, change, commit, report, say, table, type Rule } from "../core/rule.ts";
import { enact, withVariables, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t, type Text } from "../core/text.ts";
import { described } from "../wargame/casting.ts";
import { standing } from "../wargame/casualties.ts";
import { warnOfRange } from "../wargame/range.ts";
import { psychicTest, type PsychicResult } from "../wargame/tests.ts";
import { endsWhen } from "./maintain.ts";
import { spendOpenings } from "./openings.ts";
import { costOf, psiTestTerms, spend, spentText, testingOf, type Unit } from "./psyker.ts";
import { negatedByHood } from "./reactions.ts";
import { targetingOf, cautions, checkUse, targetsOf, variablesFor, warnings } from "./restrictions.ts";
import { ABILITY, type Ability, type GeminiUnit } from "./shapes.ts";
import { isPassive, recording, takesTheTurn, turnOf, type Deed } from "./turn.ts";

interface Casting {
  id: string;
  cost: number;
  houseCost: boolean;
  multiple: number;
  testing: GeminiUnit["psiTests"];
  terms: Term[];
  perilsDice: string;
  period: string;
  counted: boolean;
  idle: boolean;
  passive: boolean;
  ownTurn: boolean;
  followsWound: boolean;
  targets: string[];
  range: number | null;
  backfires: boolean;
  drawsPerils: boolean;
  notes: Text[];
}

type Test = Pick<Casting, "testing" | "terms" | "backfires" | "drawsPerils">;

export const testOf = (actor: Unit, ability: Ability): Test => ({
  testing: testingOf(actor, ability),
  terms: psiTestTerms(actor, ability),
  backfires: ability.backfire.length > 0,
  drawsPerils: !ability.backfireReplacesPerils,
});

/** An ability that backfires does not work, even on the natural 2 that passes its test. */
function* psiTest(terms: Term[], backfires: boolean): Rule<PsychicResult> {
  const result = yield* psychicTest(terms, label("psiTest"));
  return { ...result, passed: result.passed && !(backfires && result.perils) };
}

const oddsAt = memoise((value: number, backfires: boolean) =>
  oddsOf(() => psiTest([{ label: "", value }], backfires), {
    success: ({ passed }) => passed,
    perils: ({ perils }) => perils,
  }),
);

export function chancesOf({ testing, terms, backfires, drawsPerils }: Test): Odds & { success: number } {
  if (testing !== "testsRolled") return { success: 1, perils: 0 };
  const { success, perils } = oddsAt(sumOf(terms), backfires);
  return { success, perils: drawsPerils ? perils : 0, ...(backfires && { backfire: perils }) };
}

const landingOdds = (casting: Casting, call: Call<GeminiUnit, Ability, unknown>): Odds =>
  withLanding(chancesOf(casting), chanceToHit(targetingOf(call, casting.multiple)));

function plan(call: Call<GeminiUnit, Ability, { multiple: number }>): Casting {
  const { actor, item, view, options } = call;
  const { system } = item;
  const multiple = system.scalable ? options.multiple : 1;
  const { period, own } = turnOf(actor, view);
  return {
    ...testOf(actor, system),
    id: item.id,
    cost: (costOf(actor, system) ?? 0) * multiple,
    houseCost: system.houseCost,
    multiple,
    perilsDice: actor.system.protectedPsyker ? "1d6" : "2d6",
    period,
    counted: takesTheTurn(system),
    idle: system.usage === "wholeTurn",
    passive: isPassive(system),
    ownTurn: own,
    followsWound: system.needsForceWeapon,
    targets: targetsOf(call),
    range: system.rangeInches,
    notes: call.targets.length ? cautions(call) : [],
  };
}

/** A pass claims the turn's ability at once, so that no second one slips in while a peril or a hood is decided. */
function deedsOf({ id, counted, idle, passive, ownTurn }: Casting, passed: boolean): Deed[] {
  if (idle) return ["idle"];
  if (!counted) return ownTurn && !passive ? ["stir"] : [];
  return passed ? ["action", `ability ${id}`] : ["action"];
}

/** The points go whether or not the ability works. */
function* pay(casting: Casting, passed: boolean, { caster }: Scope): Rule {
  const { cost, houseCost, period } = casting;
  const record = yield* recording(period, ...deedsOf(casting, passed));
  const text = cost ? spentText(houseCost ? "gemini.change.spentHouse" : "gemini.change.spent") : null;
  const psiPoints = yield* commit<GeminiUnit, number>(
    caster,
    text,
    (draft) => {
      record(draft);
      spend(draft, cost);
      if (casting.followsWound) spendOpenings(draft, casting.targets, period);
      return draft.system.psiPoints.value;
    },
    { cost: true },
  );
  yield* report({ cost, psiPoints });
}

function* takeTest({ testing, terms, backfires }: Casting): Rule<{ passed: boolean; perils: boolean }> {
  if (testing !== "testsRolled") {
    yield* say(t(`gemini.${testing}`), "good");
    yield* report({ success: true, target: null, perilsRoll: null });
    return { passed: true, perils: false };
  }
  const result = yield* psiTest(terms, backfires);
  yield* report({ success: result.passed, target: result.target, total: result.total, perilsRoll: null });
  return result;
}

/** A peril may yet kill the psyker, so the ability waits for any roll or decision that it asks for. */
function* sufferPerils({ perilsDice }: Casting, scope: Scope): Rule {
  const draws = yield* draw(yield* table("perils"), perilsDice);
  yield* report({ perilsRoll: draws[0]?.total });
  yield* enactAndAwait(enactDraws(draws, scope), scope);
}

/** A negated ability does not count as the turn's. */
function giveTurnBack({ id, period }: Casting, { caster }: Scope): Rule {
  return change<GeminiUnit>(caster, null, ({ system }) => {
    const claim = system.attempts.findLast((attempt) => attempt.kind === `ability ${id}` && attempt.period === period);
    system.attempts = system.attempts.filter((attempt) => attempt !== claim);
  });
}

function* takeEffect(casting: Casting, scope: Scope, source: () => Item<Ability>): Rule {
  yield* endEffects(scope, (effect) => {
    const again = effect.root && effect.origin === scope.origin.identifier && same(effect.targets, scope.targets);
    return again || (!casting.passive && endsWhen(effect, "usesAbility"));
  });
  yield* described(source, ({ consequences }) => enact(consequences, scope));
}

function* backfire(scope: Scope, source: () => Item<Ability>): Rule {
  yield* branch(enact(source().system.backfire, scope), { heading: { title: t("gemini.backfires"), warp: true } });
}

export const manifest = action<GeminiUnit, Ability>()({
  options: { multiple: field.number(1, 1, 100) },
  item: ABILITY,
  tables: ["perils"],
  aim: ({ actor, item, rules }) => aimOf(item.system.consequences, rules.variables(actor), item.system.rangeInches),
  plan,
  check: (call) => checkUse(call, plan(call)),
  odds: (casting: Casting, _, call) => landingOdds(casting, call),
  targeting: (call) => targetingOf(call, plan(call).multiple),
  *run(casting, outer, source) {
    const { targets, multiple } = casting;
    const scope = withVariables({ ...outer, targets, psychic: true }, variablesFor(outer.caster, targets, multiple));
    const { passed, perils } = yield* takeTest(casting);
    yield* pay(casting, passed, scope);
    for (const note of casting.notes) yield* say(note, "bad");
    yield* warnOfRange(casting.range, scope);

    if (perils && casting.drawsPerils) yield* sufferPerils(casting, scope);
    if (perils && casting.backfires) return yield* backfire(scope, source);
    if (!passed) return;
    if (perils && !(yield* standing(scope.caster))) {
      yield* report({ cancelled: true });
      return yield* say(t("gemini.cancelled"), "bad");
    }
    if (casting.testing !== "testsWaived" && (yield* negatedByHood(scope))) return yield* giveTurnBack(casting, scope);
    yield* branch(takeEffect(casting, scope, source));
  },
  prompt(call) {
    const casting = plan(call);
    const { cost, testing, terms, perilsDice } = casting;
    const held = call.actor.system.psiPoints.value;
    const rolled = testing === "testsRolled";
    const test = rolled ? t("gemini.needs", { target: sumOf(terms) }) : label(testing);
    return {
      fields: call.item.system.scalable ? ["multiple"] : [],
      chart: { rows: [{ value: 0, label: test, odds: landingOdds(casting, call), selected: true }] },
      terms: rolled ? terms : [],
      figures: [
        { label: label("psiCost"), value: cost },
        { label: t("gemini.leftAfter"), value: Math.max(0, held - cost), ...(cost > held && { tone: "bad" }) },
        ...(rolled && casting.drawsPerils ? [{ label: t("gemini.perilsDice"), value: perilsDice.toUpperCase() }] : []),
      ],
      warnings: warnings(call),
      ...(!rolled && { confirm: t("gemini.use") }),
    };
  },
});
