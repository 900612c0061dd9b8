import { action } from "../core/action.ts";
import { attemptsIn, recordAttempt, type Actor } from "../core/actor.ts";
import { aimOf } from "../core/aim.ts";
import { withLanding } from "../core/targeting.ts";
import { asTerms, sumOf, type Term } from "../core/modifiers.ts";
import { refuse } from "../core/refusal.ts";
import { chanceToHit } from "../core/rehearsal.ts";
import { branch, change, newId, report, say, type Rule } from "../core/rule.ts";
import { enact, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t } from "../core/text.ts";
import { counterText } from "../core/verbs/harm.ts";
import { targetingIn, checkAble, described, drawPeril } from "../wargame/casting.ts";
import { standing } from "../wargame/casualties.ts";
import { characteristicTerms } from "../wargame/characteristics.ts";
import { putInPlay, recall } from "../wargame/in-play.ts";
import { checkAim, rangeFigures, rangeWarnings, warnOfRange } from "../wargame/range.ts";
import { phaseText } from "../wargame/sequence.ts";
import { psychicOdds, psychicTest } from "../wargame/tests.ts";
import { presentOf } from "../wargame/turns.ts";
import { checkWaste } from "../wargame/waste.ts";
import { checkKnown, costOf, powersOf } from "./levels.ts";
import { offerNullify, type Casting } from "./nullify.ts";
import { advancedPsychic, POWER, type Power, type Psyker } from "./ruleset.ts";
import { attemptsLeft, checkAttempts, enterTurn, phaseAttempt, pointsIn, sequence } from "./turn.ts";

/** Null for a power that takes no test. */
export const testTerms = (actor: Actor<Psyker>, { needsTest }: Power, modifier = 0): Term[] | null =>
  needsTest
    ? [...characteristicTerms(actor, "leadership"), ...asTerms([{ label: label("modifier"), value: modifier }])]
    : null;

export const castingOdds = (terms: Term[] | null): { success: number; perils: number } =>
  terms ? psychicOdds(sumOf(terms)) : { success: 1, perils: 0 };

function* takeEffect({ consequences }: Power, casting: Casting, scope: Scope): Rule {
  if (casting.staysFor === "instant") return yield* enact(consequences, scope);
  // Only a power that remains in play depends on its caster. Any other works whatever becomes of them.
  const dependent = casting.staysFor === "remainsInPlay";
  if (!(yield* standing(scope.caster)) && dependent) yield* say(t("aps.diesWithCaster"));
  // A second casting of a power takes the place of the first.
  yield* recall(scope.origin.identifier, scope);
  yield* enact(consequences, yield* putInPlay(scope, label(casting.staysFor), casting, dependent ? ["dead"] : []));
}

export const manifest = action<Psyker, Power>()({
  options: { modifier: field.number(0, -12, 12) },
  item: POWER,
  tables: ["perils"],
  aim: ({ actor, item, rules }) => aimOf(item.system.consequences, rules.variables(actor), item.system.range),

  plan({ actor, item: { system: power }, view, options }) {
    const present = presentOf(actor.uuid, view);
    const { grade, range, needsTest, staysFor } = power;
    const { period } = present;
    const casting: Casting = { needsTest, staysFor, period, level: actor.system.psykerLevel, cost: costOf(power) };
    return { present, casting, grade, range, terms: testTerms(actor, power, options.modifier) };
  },

  check(call) {
    const { actor, view } = call;
    const { name, system: power } = call.item;
    const present = presentOf(actor.uuid, view);
    checkAble(actor);
    checkKnown(actor, power.grade, powersOf(actor, power.grade).length);
    checkAttempts(actor, power.grade, present.period);
    if (attemptsIn(actor, phaseAttempt(present).kind, present.period)) refuse("aps.refusal.phase");
    const [count, points] = [costOf(power), pointsIn(actor.system, present.turn)];
    if (count > points) refuse("aps.refusal.points", { name, count, points });
    checkAim({ ...power, name }, call);
    checkWaste(targetingIn(advancedPsychic, call));
  },

  odds: ({ terms }, _, call) => withLanding(castingOdds(terms), chanceToHit(targetingIn(advancedPsychic, call))),
  targeting: (call) => targetingIn(advancedPsychic, call),

  prompt(call) {
    const { actor, view, options } = call;
    const power = call.item.system;
    const present = presentOf(actor.uuid, view);
    const { turn, period } = present;
    const terms = testTerms(actor, power, options.modifier);
    const cost = t("aps.costOf", { cost: costOf(power), points: pointsIn(actor.system, turn) });
    return {
      fields: terms ? ["modifier"] : [],
      terms: terms ?? [],
      figures: [
        { label: label("pointCost"), value: cost },
        { label: t("aps.attemptsLeft"), value: attemptsLeft(actor, power.grade, period) },
        { label: t("aps.phaseTitle"), value: phaseText(sequence, present) },
        ...rangeFigures(power.range),
      ],
      warnings: rangeWarnings(power.range, call),
    };
  },

  *run({ present, casting, grade, range, terms }, scope, source) {
    const { cost, period } = casting;
    yield* enterTurn(present.turn, scope, { permanent: true });
    const [turnId, phaseId] = [yield* newId(), yield* newId()];
    const paid = cost ? counterText<Psyker>("psychicPoints", ({ psychicPoints }) => psychicPoints.value) : null;
    yield* change<Psyker>(
      scope.caster,
      paid,
      (draft, view) => {
        const { psychicPoints } = draft.system;
        // A card that is applied again in a later turn takes nothing from that turn.
        if (presentOf(draft.uuid, view).period === period) {
          psychicPoints.value = Math.max(0, psychicPoints.value - cost);
        }
        recordAttempt(draft, { id: turnId, kind: grade, period });
        recordAttempt(draft, { id: phaseId, ...phaseAttempt(present) });
      },
      { cost: true },
    );

    const test = terms && (yield* psychicTest(terms));
    const { passed: success = true, perils = false, total = null } = test ?? {};
    yield* report({ success, perils, total, cost, nullified: false });
    if (!test) yield* say(t("aps.noTest"), "good");
    if (perils) yield* branch(drawPeril(scope));
    if (!success) return;

    if (test && (yield* offerNullify(casting, scope))) {
      yield* report({ nullified: true });
      return yield* say(t("aps.nullified"), "bad");
    }
    yield* warnOfRange(range, scope);
    yield* described(source, (power) => takeEffect(power, casting, scope));
  },
});
