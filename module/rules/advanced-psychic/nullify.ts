import { action, type Call } from "../core/action.ts";
import { recordAttempt, type Actor } from "../core/actor.ts";
import type { Effect } from "../core/effects.ts";
import { endEffect } from "../core/lasting.ts";
import { asTerms, sumOf, type Term } from "../core/modifiers.ts";
import { offerReaction } from "../core/reactions.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import { change, newId, read, report, reportEach, type Rule } from "../core/rule.ts";
import { about, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import { checkAble } from "../wargame/casting.ts";
import { characteristicTerms } from "../wargame/characteristics.ts";
import { inPlay } from "../wargame/in-play.ts";
import { chanceUnder, rollUnder } from "../wargame/tests.ts";
import { periodOf, turnOf } from "../wargame/turns.ts";
import type { Power, Psyker } from "./ruleset.ts";
import { checkAttempts } from "./turn.ts";

/** What a nullifier is up against. A power in play keeps it as its effect's data. */
export type Casting = Pick<Power, "needsTest" | "staysFor"> & { level: number; cost: number; period: string };

export const castingOf = ({ data }: Effect): Casting => data as Casting;

export const nullifyTerms = (actor: Actor<Psyker>, { level, cost }: Casting): Term[] => [
  ...characteristicTerms(actor, "leadership"),
  ...asTerms([
    { label: t("aps.casterLevel"), value: -level },
    { label: t("aps.halfCost"), value: -Math.ceil(cost / 2) },
  ]),
];

function checkNullifier(actor: Actor<Psyker>, caster: string, { needsTest }: Casting, view: WorldView): void {
  checkAble(actor);
  if (!needsTest) refuse("aps.refusal.untested");
  if (!view.among("enemies", caster, actor.uuid)) refuse("aps.refusal.friendly");
  checkAttempts(actor, "nullify", periodOf(turnOf(actor.uuid, view)));
}

interface Attempt {
  terms: Term[];
  period: string;
}

const attemptOn = (casting: Casting, actor: Actor<Psyker>, view: WorldView): Attempt => ({
  terms: nullifyTerms(actor, casting),
  period: periodOf(turnOf(actor.uuid, view)),
});

function* tryToNullify({ terms, period }: Attempt, actor: string, main: boolean): Rule<boolean> {
  const id = yield* newId();
  yield* change(actor, null, (draft) => recordAttempt(draft, { id, kind: "nullify", period }));
  const { passed, target, total } = yield* rollUnder({ label: label("nullify"), terms, main });
  yield* reportEach("nullifiers", { actor, target, total, nullified: passed });
  return passed;
}

/** Lets each opposing psyker try to stop the power that is being cast, and gives whether any did. */
export function* offerNullify(casting: Casting, scope: Scope): Rule<boolean> {
  const attempts = yield* offerReaction<Psyker, boolean>(
    {
      offer(actor, view) {
        if (reasonAgainst(() => checkNullifier(actor, scope.caster, casting, view))) return undefined;
        const target = sumOf(nullifyTerms(actor, casting));
        const prompt = t("aps.offer", { target, percent: Math.round(100 * chanceUnder(target)) });
        return { prompt, choices: [{ id: "nullify", label: label("nullify") }] };
      },
      *respond(_, { subject }) {
        const attempt = yield* read("attempt", subject, (actor: Actor<Psyker>, view) =>
          attemptOn(casting, actor, view),
        );
        return yield* tryToNullify(attempt, subject, false);
      },
      settles: (nullified) => nullified,
      inVain: (nullified) => !nullified,
    },
    scope,
  );
  return attempts.some(({ result }) => result);
}

const options = { caster: field.text(), effect: field.text() };

function powerInPlay({ view, options: chosen }: Call<Psyker, unknown, Record<keyof typeof options, string>>): Effect {
  const effect = inPlay(chosen.caster, view).find(({ id }) => id === chosen.effect);
  return effect && castingOf(effect).staysFor === "remainsInPlay" ? effect : refuse("refusal.effectGone");
}

/** Nullifies a power that remains in play. */
export const nullify = action<Psyker>()({
  options,
  icon: "cancel",
  title: (call) => t("aps.nullifying", { name: powerInPlay(call).name }),
  plan(call) {
    const effect = powerInPlay(call);
    const power = { actor: call.options.caster, id: effect.id };
    return { power, name: effect.name, ...attemptOn(castingOf(effect), call.actor, call.view) };
  },
  check: (call) => checkNullifier(call.actor, call.options.caster, castingOf(powerInPlay(call)), call.view),
  odds: ({ terms }) => ({ success: chanceUnder(sumOf(terms)) }),
  *run({ power, name, ...attempt }, scope) {
    const nullified = yield* tryToNullify(attempt, scope.caster, true);
    yield* report({ nullified });
    if (nullified) yield* about(power.actor, endEffect(power, name, scope));
  },
});
