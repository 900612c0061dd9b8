import { modifierMode } from "../actor.ts";
import { after, endOfEncounter, nextTurn, ROUND_SECONDS, withinFight, type Clock, type Moment } from "../clock.ts";
import { eachRound, offerReprieve, unresisted } from "../conditions.ts";
import { COMPANY, tetherTo, type Effect } from "../effects.ts";
import { iconPath } from "../ids.ts";
import { beginEffect, endEffects } from "../lasting.ts";
import type { Modifier } from "../modifiers.ts";
import { refuse } from "../refusal.ts";
import { look, say, type ChangeOptions, type Rule } from "../rule.ts";
import { amountOf, verb, type Scope } from "../scope.ts";
import { field, type Data } from "../shape.ts";
import { label, signed, t, type Phrase, type Text } from "../text.ts";
import type { WorldView } from "../world-view.ts";
import { outlineFields } from "../zones.ts";
import { confirm } from "./flow.ts";
import { lengthText, locate, plainFraction, radiusOf } from "./subjects.ts";

const SECONDS: Partial<Record<string, number>> = { rounds: ROUND_SECONDS, minutes: 60, hours: 3600, days: 86_400 };

export const durationFields = {
  lasts: field.choice(
    "rounds",
    "minutes",
    "hours",
    "days",
    "thisRound",
    "casterTurnStart",
    "casterTurnEnd",
    "subjectTurnStart",
    "subjectTurnEnd",
    "encounter",
    "sustained",
    "untilEnded",
  ),
  /** Counts for rounds, minutes, hours and days. */
  duration: field.formula("1"),
};

export interface Duration {
  text: Phrase;
  seconds: number | null;
  timing(clock: Clock): Pick<Effect, "ends" | "source">;
}

/** A power that is not being sustained lasts one round where it would have lasted while sustained. */
export function* durationOf(step: Data<typeof durationFields>, scope: Scope): Rule<Duration> {
  const { lasts, duration } = step.lasts === "sustained" && !scope.source ? { lasts: "rounds", duration: "1" } : step;
  const unit = SECONDS[lasts];
  const count = unit ? Math.max(0, yield* amountOf(duration, scope, label(lasts))) : 0;
  const end = (clock: Clock): Moment | null => {
    if (unit) return after(clock, count * unit, scope.subject);
    if (lasts === "thisRound") return { time: clock.now + ROUND_SECONDS, anchor: null, edge: "start" };
    if (lasts === "encounter") return endOfEncounter(clock, scope.subject);
    if (!lasts.includes("Turn")) return null;
    const actor = lasts.startsWith("caster") ? scope.caster : scope.subject;
    return nextTurn(clock, actor, lasts.endsWith("Start") ? "start" : "end");
  };
  return {
    text: unit ? t(`duration.${lasts}`, { count }) : label(lasts),
    seconds: unit ? count * unit : null,
    timing(clock) {
      const ends = end(clock);
      return {
        ends: ends && withinFight(ends, clock, scope.subject),
        source: lasts === "sustained" ? scope.source : null,
      };
    },
  };
}

/** A statistic that is only on or off has words of its own for being on, which leave out the “+1”. */
export function modifierText({ stat, value, mode }: Modifier): Phrase {
  const sum = t(`modifier.${mode}`, { stat: label(stat), value: mode === "add" ? signed(value) : value });
  return mode === "add" && value === 1 ? { ...sum, key: `modifier.on.${stat}`, fallback: sum } : sum;
}

/** Conditions and modifiers for a time. It can cover an area, repeat at the start of each turn, and act as it ends. */
export const effect = verb({
  fields: {
    name: field.text(),
    ...durationFields,
    statuses: field.list(field.term("statuses", { required: true })),
    modifiers: field.list(
      field.group({
        stat: field.term("stats", { open: true, required: true }),
        value: field.formula("10"),
        mode: modifierMode,
      }),
    ),
    uses: field.formula(),
    radius: field.distance(field.formula()),
    around: field.choice("subject", "point"),
    ...outlineFields,
    covers: field.choice(...COMPANY),
    stationary: field.flag(),
    brokenBy: field.list(field.term("statuses", { required: true })),
    tether: field.formula(),
    light: field.distance(field.formula()),
    dismissible: field.flag(),
    repeat: field.consequences(),
    everyRounds: field.formula(),
    atEnd: field.consequences(),
  },
  *run(step, scope) {
    const { brokenBy, dismissible, atEnd, covers } = step;
    const { subject, variables, targets, point } = scope;
    const radius = step.radius ? yield* radiusOf(step.radius, scope) : null;
    const statuses = radius === null ? yield* unresisted(step.statuses, scope) : step.statuses;
    // An effect stands or falls with its conditions, unless it has modifiers too.
    if (step.statuses.length && !statuses.length && !step.modifiers.length) return;
    const placed = radius !== null && (step.shape !== "circle" || (step.around === "point" && point !== undefined));
    const zone = placed ? yield* look("zone", (view) => locate({ ...step, radius }, step.around, scope, view)) : null;
    // A line or a cone that was not placed lies wherever the players say, so there is nothing to keep.
    if (placed && !zone) return;
    const stays = !zone && (step.stationary || step.around === "point");
    const at = stays ? yield* look("place", ({ world }) => world.place(subject) ?? null) : null;
    const duration = yield* durationOf(step, scope);
    const uses = step.uses ? yield* amountOf(step.uses, scope) : null;
    const tether = step.tether ? { tether: yield* amountOf(step.tether, scope) } : {};
    const light = step.light ? yield* radiusOf(step.light, scope) : undefined;
    const every = ROUND_SECONDS * Math.max(1, yield* amountOf(step.everyRounds, scope));
    const modifiers: Modifier[] = [];
    for (const { stat, mode, value } of step.modifiers) {
      const factor = mode === "times" ? plainFraction(value) : undefined;
      modifiers.push({ stat, mode, value: factor ?? (yield* amountOf(value, scope, label(stat))) });
    }

    const name = step.name || scope.origin.name;
    const parts: Text[] = [...statuses.map(label), ...modifiers.map(modifierText)];
    if (light !== undefined) parts.push(t("change.light", { length: lengthText(light, scope) }));
    const what = parts.length ? parts : [name];
    const text =
      radius === null || zone?.spread
        ? t("change.effect", { what, duration: duration.text })
        : t("change.area", { what, length: lengthText(radius, scope), duration: duration.text });
    const repeatsLeft = (view: WorldView): number | null => {
      if (step.lasts !== "sustained") return duration.seconds === null ? null : Math.floor(duration.seconds / every);
      // Only a power that is really being sustained goes on acting, and one that has an end acts once in each round.
      if (!scope.source) return 0;
      const ends = view.find(scope.source)?.effect.ends;
      return ends ? Math.max(0, Math.floor((ends.time - view.clock.now) / every)) : null;
    };
    const firstRepeat = (clock: Clock): Moment =>
      every > ROUND_SECONDS
        ? { time: clock.now + every, anchor: subject, edge: "start" }
        : nextTurn(clock, subject, "start");
    const repeatOf = (view: WorldView): Effect["repeat"] => {
      if (!step.repeat.length) return radius === null ? eachRound(statuses, scope.rules, subject, view.clock) : null;
      return { next: firstRepeat(view.clock), every, left: repeatsLeft(view), consequences: step.repeat };
    };
    const carried = step.repeat.length || atEnd.length ? { variables, targets, ...(point && { point }) } : {};

    yield* beginEffect(scope, text, (view) => ({
      ...{ name, statuses, modifiers, uses, brokenBy, dismissible, atEnd },
      ...carried,
      ...tether,
      ...(light !== undefined && { light }),
      ...duration.timing(view.clock),
      area: radius === null ? null : { radius, at, covers, ...zone },
      repeat: repeatOf(view),
    }));
    if (radius === null && statuses.includes("dead")) yield* offerReprieve(scope);
  },
});

/** Ends the subject's effects that give these statuses or came from these powers. With neither, ends the one repeating. */
export const end = verb({
  fields: { statuses: field.list(field.term("statuses", { required: true })), origins: field.list(field.text()) },
  *run({ statuses, origins }, scope) {
    const named = (held: Effect): boolean =>
      origins.includes(held.origin) || held.statuses.some((status) => statuses.includes(status));
    if (statuses.length || origins.length) yield* endEffects(scope, named);
    else if (scope.running) {
      const { actor, id } = scope.running;
      yield* endEffects({ ...scope, subject: actor }, (held) => held.id === id);
    }
  },
});

/** Offers the GM a token beside the subject, which goes when the time is up. */
export const summon = verb({
  fields: { creature: field.link("Actor"), text: field.text(), ...durationFields },
  *run(step, scope) {
    const actor = step.creature || refuse("refusal.noCreature", { name: scope.origin.name });
    const duration = yield* durationOf(step, scope);
    const at = yield* look("place", ({ world }) => world.place(scope.subject) ?? null);
    if (!at) yield* say(t("card.noPlace"), "gm");
    if (!(yield* confirm(null, step.text || t("card.summon"), true))) return;
    const text = t("change.effect", { what: [scope.origin.name], duration: duration.text });
    yield* beginEffect(scope, text, ({ clock }) => ({
      ...duration.timing(clock),
      summoned: at && { actor, at },
    }));
  },
});

/** Gives the subject one status until someone ends it, as a click in the token HUD does. */
export function* afflict(status: string, scope: Scope, dismissible = false, options: ChangeOptions = {}): Rule {
  const img = iconPath(scope.ruleset.statuses[status]?.icon ?? refuse("invalid.choice", { value: status }));
  const origin = { identifier: status, name: label(status), img };
  const own = { ...scope, caster: scope.subject, origin };
  const statuses = yield* unresisted([status], scope);
  if (!statuses.length) return;
  const tether = scope.rules.conditions?.tethers[status];
  const make = ({ clock, world }: WorldView): Partial<Effect> => ({
    ...{ statuses, dismissible },
    ...(tether !== undefined && tetherTo(world.place(scope.subject), tether)),
    repeat: eachRound(statuses, scope.rules, scope.subject, clock),
  });
  yield* beginEffect(own, label(status), make, options);
  if (status === "dead") yield* offerReprieve(scope);
}
