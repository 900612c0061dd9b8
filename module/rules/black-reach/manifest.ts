import { enactAndAwait } from "../core/draws.ts";
import { action } from "../core/action.ts";
import { attemptsIn, originOf, recordAttempt, type Actor, type Item } from "../core/actor.ts";
import { aimOf } from "../core/aim.ts";
import { applying, asTerms, effectModifiers, modified, sumOf, type Term } from "../core/modifiers.ts";
import { memoise, oddsOf } from "../core/odds.ts";
import { refuse } from "../core/refusal.ts";
import { commit, dice, newId, report, say, show, type Rule } from "../core/rule.ts";
import { enact, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import { targetingIn, checkAble, described, drawPeril } from "../wargame/casting.ts";
import { standing } from "../wargame/casualties.ts";
import { inPlay, putInPlay, recall } from "../wargame/in-play.ts";
import { checkAim, rangeFigures, rangeWarnings, warnOfRange } from "../wargame/range.ts";
import { periodOf, turnOf } from "../wargame/turns.ts";
import { checkWaste } from "../wargame/waste.ts";
import { checkPrimaris } from "./primaris.ts";
import { blackReach, POWER, type Power, type Unit } from "./ruleset.ts";
import { addMarkers, enterTurn, markersIn, markersText, penaltyTerm, settingsOf } from "./suppression.ts";

const LEAST_COST = 1;
const SAFE_RESULT = 2;

export interface Casting {
  cost: number;
  /** Held before the cost is paid. */
  markers: number;
  /** For each marker. */
  penalty: number;
  bonuses: Term[];
}

export function castingOf(actor: Actor<Unit>, { markerCost }: Power, view: WorldView, further = 0): Casting {
  const { system } = actor;
  const modifiers = effectModifiers(actor);
  const reduction = modified(system.costReduction, applying(modifiers, "costReduction")) + further;
  return {
    cost: Math.max(LEAST_COST, markerCost - reduction),
    markers: markersIn(system, turnOf(actor.uuid, view), view),
    penalty: settingsOf(view).markerPenalty,
    bonuses: asTerms([
      { label: label("psykerLevel"), value: system.psykerLevel },
      ...applying(modifiers, "psychicTest"),
    ]),
  };
}

const testTerms = ({ cost, markers, penalty, bonuses }: Casting, held = markers + cost): Term[] => [
  ...bonuses,
  ...asTerms([penaltyTerm(held, penalty)]),
];

function* psychicTest(terms: Term[]): Rule<{ result: number; perils: boolean }> {
  const { total, faces } = yield* dice(1, 6);
  const result = total + sumOf(terms);
  const perils = result < SAFE_RESULT;
  yield* show({
    ...{ kind: "roll", label: t("wargame.psychicTest"), faces, terms, total: result, main: true },
    target: { label: label("atLeast"), value: SAFE_RESULT },
    success: !perils,
    notes: [t(perils ? "wargame.perils" : "blackReach.noPeril")],
  });
  return { result, perils };
}

const chanceAt = memoise(
  (value: number): number => oddsOf(() => psychicTest([{ label: "", value }]), { any: ({ perils }) => perils }).any,
);

export const chanceOfPerils = (casting: Casting): number => chanceAt(sumOf(testTerms(casting)));

/** Null when the power has no limit. */
export function usesLeft(actor: Actor<Unit>, power: Item<Power>, view: WorldView): number | null {
  const placed = inPlay(actor.uuid, view).filter(({ origin }) => origin === originOf(power));
  const { maximumUses } = power.system;
  return maximumUses === null ? null : Math.max(0, maximumUses - placed.length);
}

export const hasCast = (actor: Actor<Unit>, view: WorldView): boolean =>
  attemptsIn(actor, "cast", periodOf(turnOf(actor.uuid, view))) > 0;

/** A marker is an effect on the caster, and whatever the power does to others hangs on it. */
function* resolve({ maximumUses, leavesMarker, consequences }: Power, scope: Scope): Rule {
  if (maximumUses === null && !leavesMarker) return yield* enact(consequences, scope);
  if (maximumUses === null) yield* recall(scope.origin.identifier, scope);
  yield* enact(consequences, yield* putInPlay(scope, t("blackReach.placed")));
}

export const manifest = action<Unit, Power>()({
  options: { furtherReduction: field.number(0, 0, 10) },
  item: POWER,
  tables: ["perils"],
  aim: ({ actor, item, rules }) => aimOf(item.system.consequences, rules.variables(actor), item.system.range),

  plan: ({ actor, item, view, options }) => ({
    casting: castingOf(actor, item.system, view, options.furtherReduction),
    turn: turnOf(actor.uuid, view),
    range: item.system.range,
  }),

  check(call) {
    const { actor, item, view } = call;
    checkAble(actor);
    checkPrimaris(actor, item);
    if (usesLeft(actor, item, view) === 0) refuse("blackReach.refusal.uses", { name: item.name });
    if (hasCast(actor, view)) refuse("blackReach.refusal.activation");
    checkAim({ ...item.system, name: item.name }, call);
    checkWaste(targetingIn(blackReach, call));
  },

  // The test decides only whether there is a peril: the power is cast either way.
  odds: ({ casting }) => ({ success: 1, perils: chanceOfPerils(casting) }),
  targeting: (call) => targetingIn(blackReach, call),

  prompt(call) {
    const { actor, item, view, options } = call;
    const casting = castingOf(actor, item.system, view, options.furtherReduction);
    const left = usesLeft(actor, item, view);
    return {
      fields: ["furtherReduction"],
      terms: testTerms(casting),
      figures: [
        { label: label("markerCost"), value: t("blackReach.markers", { count: casting.cost }) },
        ...(left === null ? [] : [{ label: t("blackReach.usesLeft"), value: left }]),
        ...rangeFigures(item.system.range),
      ],
      warnings: rangeWarnings(item.system.range, call),
    };
  },

  *run({ casting, turn, range }, scope, source) {
    const { cost } = casting;
    yield* enterTurn(turn, scope, { permanent: true });
    yield* say(t("blackReach.replacesFiring"));
    const id = yield* newId();
    const suppressed = yield* commit<Unit, number>(
      scope.caster,
      markersText,
      (draft) => {
        recordAttempt(draft, { id, kind: "cast", period: periodOf(turn) });
        return addMarkers(draft, cost);
      },
      { cost: true, textKey: "change.counter" },
    );
    const { result, perils } = yield* psychicTest(testTerms(casting, suppressed));
    if (perils) yield* enactAndAwait(drawPeril(scope), scope);

    const resolved = yield* standing(scope.caster);
    yield* report({ success: true, cost, suppressed, result, perils, resolved });
    if (!resolved) return yield* say(t("blackReach.lostWithCaster"), "bad");
    yield* warnOfRange(range, scope);
    yield* described(source, (power) => resolve(power, scope));
  },
});
