import type { Actor } from "../core/actor.ts";
import { ROUND_SECONDS, type Moment } from "../core/clock.ts";
import type { Effect, EffectRef } from "../core/effects.ts";
import { concerning, endEffect, endEffects, sustain } from "../core/lasting.ts";
import { branch, read, say, within, type Rule } from "../core/rule.ts";
import type { Rules } from "../core/ruleset.ts";
import { enact, verb, type Scope } from "../core/scope.ts";
import { field, type Consequence } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Phrase, type Text } from "../core/text.ts";
import type { Place } from "../core/world.ts";
import { awaitsElimination, settleElimination } from "../wargame/casualties.ts";
import type { Ability, GeminiUnit } from "./shapes.ts";
import { inNullField } from "./shields.ts";

const ending = field.choice("takesWound", "usesAbility", "casterMoves");
type Ending = typeof ending.initial;

/** The effect that stands for an ability kept going. `wounds` and `place` are the psyker's as it began. */
export type Maintained = Effect & {
  data: { upkeep: number; endsWhen: Ending[]; exclusive: boolean; wounds: number; place: Place | null };
};

const isMaintained = (effect: Effect): effect is Maintained => effect.root && "endsWhen" in effect.data;

export const maintainedBy = (uuid: string, view: WorldView): Maintained[] => view.held(uuid).filter(isMaintained);

/** What the psyker maintains that rules this ability out. */
export const barredBy = (uuid: string, { alongside }: Ability, view: WorldView): Maintained | undefined =>
  alongside ? undefined : maintainedBy(uuid, view).find(({ data }) => data.exclusive);

export const endsWhen = (effect: Effect, event: Ending): boolean =>
  isMaintained(effect) && effect.data.endsWhen.includes(event);

const upkeepSteps = (points: number): Consequence[] => [
  {
    do: "when",
    amount: "@their.psiPoints",
    atLeast: String(points),
    then: [{ do: "counter", counter: "psiPoints", amount: String(-points) }],
    otherwise: [{ do: "end" }],
  },
];

/** Why a step could not keep an ability going for a moment, with the psyker as they are. */
export function brokenAtOnce({ statuses }: Actor, step: Consequence): Phrase | undefined {
  const breaking = step.do === "maintain" ? ((step.brokenBy ?? []) as string[]) : [];
  const status = breaking.find((each) => statuses.includes(each));
  return status === undefined ? undefined : t("gemini.refusal.unable", { status: label(status) });
}

/** Keeps an ability going. Effects under it that last "while sustained" end with it. */
export const maintain = verb({
  fields: {
    upkeepPoints: field.number(),
    upkeepPaid: field.choice("atTurnStart", "atTurnEnd"),
    endsWhen: field.list(ending),
    brokenBy: field.list(field.term("statuses", { required: true })),
    barsAbilities: field.flag(),
    then: field.consequences(),
  },
  *run(step, scope) {
    const { caster, subject, origin } = scope;
    const upkeep = yield* read<GeminiUnit, number>("upkeep", caster, ({ system }) =>
      system.spendsPoints ? step.upkeepPoints : 0,
    );
    const text = t(upkeep ? "gemini.change.maintainedFor" : "gemini.change.maintained", {
      name: origin.name,
      count: upkeep,
    });
    const beginning = sustain(scope, text, (view) => {
      // The ability's own cost covers the turn that it is used in.
      const edge = step.upkeepPaid === "atTurnEnd" ? "end" : "start";
      const next: Moment = { time: view.clock.now + ROUND_SECONDS, anchor: caster, edge };
      const wounds = view.actor<GeminiUnit>(caster).system.wounds.value;
      const place = view.world.place(caster) ?? null;
      return {
        statuses: ["sustaining"],
        brokenBy: ["dead", "inLimbo", ...step.brokenBy],
        repeat: upkeep ? { next, every: ROUND_SECONDS, left: null, consequences: upkeepSteps(upkeep) } : null,
        data: { upkeep, endsWhen: step.endsWhen, exclusive: step.barsAbilities, wounds, place },
      };
    });
    yield* enact(step.then, yield* within(beginning, subject === caster ? {} : { heading: { actor: caster } }));
  },
});

/** Ends the subject's effects that give any of these statuses, and with each the whole ability that maintains it. */
export function* dispelFrom(statuses: string[], scope: Scope): Rule {
  const { subject } = scope;
  const found = yield* read("dispelled", subject, (_, view) =>
    view
      .held(subject)
      .filter((effect) => effect.statuses.some((status) => statuses.includes(status)))
      .map(({ id, name, source }): EffectRef & { name: Text } => ({ ...(source ?? { actor: subject, id }), name })),
  );
  for (const { name, ...ref } of found) {
    yield* within(endEffect(ref, name, scope), ref.actor === subject ? {} : { heading: { actor: ref.actor } });
  }
}

export const dispel = verb({
  fields: { statuses: field.list(field.term("statuses", { required: true })) },
  run: ({ statuses }, scope) => dispelFrom(statuses, scope),
});

/** Runs a rule that may wound the subject, and then ends whatever a wound ends. */
export function* wounding<T>(rule: Rule<T>, scope: Scope): Rule<T> {
  const wounds = (): Rule<number> =>
    read<GeminiUnit, number>("wounds", scope.subject, ({ system }) => system.wounds.value);
  const before = yield* wounds();
  const result = yield* rule;
  if ((yield* wounds()) < before) yield* endEffects(scope, (effect) => endsWhen(effect, "takesWound"));
  return result;
}

function lapseOf(holder: string, effect: Maintained, view: WorldView): Phrase | undefined {
  const { wounds, place } = effect.data;
  const now = view.world.place(holder);
  const moved = place && now?.scene === place.scene && (now.x !== place.x || now.y !== place.y);
  if (endsWhen(effect, "casterMoves") && moved) return t("gemini.lapse.moved");
  const hurt = view.actor<GeminiUnit>(holder).system.wounds.value < wounds;
  if (endsWhen(effect, "takesWound") && hurt) return t("gemini.lapse.wounded");
  const affected = view.holders().filter((uuid) => view.held(uuid).some(({ source }) => source?.id === effect.id));
  if ([holder, ...affected].some((uuid) => inNullField(uuid, view))) return t("gemini.lapse.nullField");
  return undefined;
}

const lapses = (holder: string, view: WorldView): { id: string; name: Text; reason: Phrase }[] =>
  maintainedBy(holder, view).flatMap((effect) => {
    const reason = lapseOf(holder, effect, view);
    return reason ? { id: effect.id, name: effect.name, reason } : [];
  });

/** Notices what happens away from any card: a token that moves, or a wound entered by hand. */
export const trigger: NonNullable<Rules<GeminiUnit>["trigger"]> = {
  due: (actor, view) => awaitsElimination(actor) || lapses(actor.uuid, view).length > 0,
  *run(scope) {
    yield* settleElimination(scope);
    const actor = scope.subject;
    for (const { id, name, reason } of yield* read("lapses", actor, (_, view) => lapses(actor, view))) {
      yield* concerning({ actor, id }, say(reason));
      yield* branch(endEffect({ actor, id }, name, scope, { permanent: true }));
    }
  },
};
