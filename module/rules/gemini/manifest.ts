import { action, type Call } from "../core/action.ts";
import type { Item } from "../core/actor.ts";
import { same } from "../core/card/receipts.ts";
import { draw, enactDraws } from "../core/draws.ts";
import { endEffects } from "../core/lasting.ts";
import { sumOf, type Term } from "../core/modifiers.ts";
import type { Odds } from "../core/odds.ts";
import { branch, change, commit, report, say, table, type Rule } from "../core/rule.ts";
import { enact, withVariables, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t, type Text } from "../core/text.ts";
import { standing } from "../wargame/casualties.ts";
import { warnOfRange } from "../wargame/range.ts";
import { psychicOdds, psychicTest } from "../wargame/tests.ts";
import { endsWhen } from "./maintain.ts";
import { costOf, psiTestTerms, spend, testingOf, type Unit } from "./psyker.ts";
import { negatedByHood } from "./reactions.ts";
import { cautions, checkUse, targetsOf, warnings } from "./restrictions.ts";
import { ABILITY, type Ability, type GeminiUnit } from "./shapes.ts";
import { recording, takesTheTurn, turnOf } from "./turn.ts";

interface Casting {
  id: string;
  cost: number;
  houseCost: boolean;
  multiple: number;
  testing: GeminiUnit["psiTests"];
  terms: Term[];
  perilsDice: string;
  period: string | null;
  counted: boolean;
  idle: boolean;
  targets: string[];
  range: number | null;
  backfires: boolean;
  drawsPerils: boolean;
  notes: Text[];
}

export const chancesOf = ({ testing, terms }: Pick<Casting, "testing" | "terms">): Odds & { success: number } =>
  testing === "testsRolled" ? psychicOdds(sumOf(terms)) : { success: 1, perils: 0 };

export const testOf = (actor: Unit, ability: Ability): Pick<Casting, "testing" | "terms"> => ({
  testing: testingOf(actor, ability),
  terms: psiTestTerms(actor, ability),
});

function plan(call: Call<GeminiUnit, Ability, { multiple: number }>): Casting {
  const { actor, item, stage, options } = call;
  const { system } = item;
  const multiple = system.scalable ? options.multiple : 1;
  return {
    ...testOf(actor, system),
    id: item.id,
    cost: (costOf(actor, system) ?? 0) * multiple,
    houseCost: system.houseCost,
    multiple,
    perilsDice: actor.system.protectedPsyker ? "1d6" : "2d6",
    period: turnOf(actor, stage).period,
    counted: takesTheTurn(system),
    idle: system.usage === "wholeTurn",
    targets: targetsOf(call),
    range: system.rangeInches,
    backfires: system.backfire.length > 0,
    drawsPerils: !system.backfireReplacesPerils,
    notes: call.targets.length ? cautions(call) : [],
  };
}

const oddsOf = (casting: Casting): Odds => ({
  ...chancesOf(casting),
  ...(!casting.drawsPerils && { perils: 0 }),
});

/** The points go whether or not the ability works. */
function* pay({ cost, houseCost, period, counted, idle }: Casting, { caster }: Scope): Rule {
  const record = yield* recording(counted || idle ? period : null, idle ? "idle" : "action");
  const text = cost ? t(houseCost ? "gemini.change.spentHouse" : "gemini.change.spent", { count: cost }) : null;
  const psiPoints = yield* commit<GeminiUnit, number>(caster, text, (draft) => {
    record(draft);
    spend(draft, cost);
    return draft.system.psiPoints.value;
  });
  yield* report({ cost, psiPoints });
}

function* takeTest({ testing, terms }: Casting): Rule<{ passed: boolean; perils: boolean }> {
  if (testing !== "testsRolled") {
    yield* say(t(`gemini.${testing}`), "good");
    yield* report({ success: true, target: null, perilsRoll: null });
    return { passed: true, perils: false };
  }
  const result = yield* psychicTest(terms, label("psiTest"));
  yield* report({ success: result.passed, target: result.target, total: result.total, perilsRoll: null });
  return result;
}

function* sufferPerils({ perilsDice }: Casting, scope: Scope): Rule {
  const draws = yield* draw(yield* table("perils"), perilsDice);
  yield* report({ perilsRoll: draws[0]?.total });
  yield* enactDraws(draws, scope);
}

/** The turn's ability is claimed while a hood decides, so that no second one slips in, and given back if negated. */
function* getsThrough({ id, period, counted, testing }: Casting, scope: Scope): Rule<boolean> {
  const { caster } = scope;
  const kind = `ability ${id}` as const;
  if (counted && period !== null) yield* change(caster, null, yield* recording(period, kind));
  if (testing === "testsWaived" || !(yield* negatedByHood(scope))) return true;
  yield* change<GeminiUnit>(caster, null, ({ system }) => {
    const claim = system.attempts.findLast((attempt) => attempt.kind === kind && attempt.period === period);
    system.attempts = system.attempts.filter((attempt) => attempt !== claim);
  });
  return false;
}

function* takeEffect(casting: Casting, scope: Scope, source: () => Item<Ability>): Rule {
  const { consequences, description, house } = source().system;
  yield* endEffects(scope, (effect) => {
    const again = effect.root && effect.origin === scope.origin.identifier && same(effect.targets, scope.targets);
    return again || (casting.counted && endsWhen(effect, "usesAbility"));
  });
  yield* branch(enact(consequences, scope), { heading: { title: t("gemini.takesEffect"), description, house } });
}

function* backfire(scope: Scope, source: () => Item<Ability>): Rule {
  yield* branch(enact(source().system.backfire, scope), { heading: { title: t("gemini.backfires"), warp: true } });
}

export const manifest = action<GeminiUnit, Ability>()({
  options: { multiple: field.number(1, 1, 100) },
  item: ABILITY,
  tables: ["perils"],
  plan,
  check: (call) => checkUse(call, plan(call).cost),
  odds: oddsOf,
  *run(casting, outer, source) {
    const { targets, multiple } = casting;
    const others = targets.filter((uuid) => uuid !== outer.caster).length;
    const scope = withVariables({ ...outer, targets, psychic: true }, { multiple, targets: others });
    const { passed, perils } = yield* takeTest(casting);
    yield* pay(casting, scope);
    for (const note of casting.notes) yield* say(note, "bad");
    yield* warnOfRange(casting.range, scope);

    if (perils && casting.drawsPerils) yield* sufferPerils(casting, scope);
    if (perils && casting.backfires) return yield* backfire(scope, source);
    if (!passed) return;
    if (perils && !(yield* standing(scope.caster))) {
      yield* report({ cancelled: true });
      return yield* say(t("gemini.cancelled"), "bad");
    }
    if (yield* getsThrough(casting, scope)) yield* branch(takeEffect(casting, scope, source));
  },
  prompt(call) {
    const casting = plan(call);
    const { cost, testing, terms, perilsDice } = casting;
    const held = call.actor.system.psiPoints.value;
    const rolled = testing === "testsRolled";
    const test = rolled ? t("gemini.needs", { target: sumOf(terms) }) : label(testing);
    return {
      fields: call.item.system.scalable ? ["multiple"] : [],
      chart: { rows: [{ value: 0, label: test, odds: oddsOf(casting), selected: true }] },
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
