import type { ActorData } from "./actor.ts";
import { same } from "./card/receipts.ts";
import { later, ROUND_SECONDS, timesDue, type Clock } from "./clock.ts";
import { blankEffect, type Effect, type EffectRef } from "./effects.ts";
import { LIMITS } from "./limits.ts";
import { branch, change, commit, dice, look, newId, read, say, type ChangeOptions, type Rule } from "./rule.ts";
import { about, enact, withVariables, type Scope } from "./scope.ts";
import type { Stage } from "./stage.ts";
import { t, type Text } from "./text.ts";

/** Two effects with one signature are the same thing twice. */
const signature = ({ origin, name, caster, source, statuses, modifiers, area, sharedWith }: Effect): string =>
  JSON.stringify([origin, name, caster, source, statuses, modifiers.map(({ stat }) => stat), area, sharedWith]);

/** A repeat of an effect takes its place and ends with the later of the two, so that an actor's list stays short. */
function add(draft: ActorData, effect: Effect): void {
  const distinct = effect.root || effect.summoned !== null;
  const twin = distinct ? undefined : draft.system.effects.find((other) => signature(other) === signature(effect));
  const outlasts = twin && effect.ends && (!twin.ends || twin.ends.time > effect.ends.time);
  draft.system.effects = [
    ...draft.system.effects.filter((other) => other !== twin),
    outlasts ? { ...effect, ends: twin.ends } : effect,
  ];
}

/**
 * Puts an effect on the scope's subject and ends whatever it breaks. `make` runs when the change is made, so a
 * duration counts from the moment that the GM applies it.
 */
export function* beginEffect(
  scope: Scope,
  text: Text | null,
  make: (stage: Stage) => Partial<Effect>,
): Rule<EffectRef> {
  const { subject, caster, origin, psychic } = scope;
  const base = { id: yield* newId(), name: origin.name, img: origin.img, origin: origin.identifier, caster, psychic };
  const id = yield* commit(subject, text, (draft, stage) => {
    const effect = blankEffect({ ...base, start: stage.clock.now, private: scope.private, ...make(stage) });
    add(draft, effect);
    return effect.id;
  });
  // The new effect itself goes at once if the power that it hangs on has already ended.
  yield* endEffects(scope, (effect, stage) =>
    effect.id === id ? !stage.inForce(subject, effect) : stage.broken(subject, effect),
  );
  return { actor: subject, id };
}

/** Begins the effect that stands for a power kept going, and gives the scope in which `lasts: sustained` hangs on it. */
export function* sustain(scope: Scope, text: Text, make: (stage: Stage) => Partial<Effect>): Rule<Scope> {
  const own = { ...scope, subject: scope.caster };
  const source = yield* beginEffect(own, text, (stage) => ({
    root: true,
    dismissible: true,
    targets: scope.targets,
    ...make(stage),
  }));
  return { ...scope, source };
}

/** Ends each of the subject's effects that matches. */
export function* endEffects(scope: Scope, matches: (effect: Effect, stage: Stage) => boolean): Rule {
  const found = yield* read(scope.subject, ({ system }, stage) =>
    system.effects.filter((effect) => matches(effect, stage)).map(({ id, name }) => ({ id, name })),
  );
  for (const { id, name } of found) yield* branch(endEffect({ actor: scope.subject, id }, name, scope));
}

function dependants({ actor, id }: EffectRef, stage: Stage): (EffectRef & { name: Text })[] {
  const effect = stage.stored(actor)?.system.effects.find((held) => held.id === id);
  return (effect?.root ? stage.holders() : (effect?.sharedWith ?? [])).flatMap((holder) =>
    (stage.stored(holder)?.system.effects ?? [])
      .filter(
        (other) =>
          (other.source?.id === id && other.source.actor === actor) ||
          (other.id === id && other.sharedWith.includes(actor)),
      )
      .map((other) => ({ actor: holder, id: other.id, name: other.name })),
  );
}

const scopeOf = (effect: Effect, holder: string, scope: Scope): Scope => ({
  ...scope,
  caster: effect.caster,
  subject: holder,
  targets: effect.targets,
  variables: effect.variables,
  origin: { identifier: effect.origin, name: effect.name, img: effect.img },
  source: effect.root ? { actor: holder, id: effect.id } : effect.source,
  running: { actor: holder, id: effect.id },
  psychic: effect.psychic,
  private: effect.private,
});

interface Ending extends ChangeOptions {
  /** When it really ended, if time has been skipped past that: what hangs on it first repeats up to then. */
  at?: number;
}

/** Ends an effect and all that hangs on it, and runs what each does as it ends. With no name, it says nothing. */
export function* endEffect(ref: EffectRef, name: Text | null, scope: Scope, { at, ...options }: Ending = {}): Rule {
  const hanging = yield* look((stage) => dependants(ref, stage));
  const text = name === null ? null : t("change.ends", { name });
  if (at !== undefined) {
    for (const other of [ref, ...hanging]) {
      yield* about(other.actor, repeatEffect(other, scope, at), { key: undefined, volunteer: other.actor });
    }
  }
  const now = at ?? (yield* look(({ clock }) => clock.now));
  const ended = yield* commit(
    ref.actor,
    text,
    ({ system }) => {
      const effect = system.effects.find(({ id }) => id === ref.id);
      system.effects = system.effects.filter((other) => other !== effect);
      return effect ?? null;
    },
    options,
  );
  if (!ended) return;
  for (const other of hanging) {
    const told = other.actor === ref.actor && same(other.name, ended.name);
    const ending = endEffect(other, told ? null : other.name, scope, { ...options, tidying: true });
    yield* other.actor === ref.actor ? branch(ending) : about(other.actor, ending, { key: undefined });
  }
  const rounds = Math.floor((Math.min(now, ended.ends?.time ?? now) - ended.start) / ROUND_SECONDS);
  yield* enact(ended.atEnd, withVariables(scopeOf(ended, ref.actor, scope), { rounds }));
}

/** Spends one use of each of these effects that has a number of uses, and ends those that run out. */
export function* useEffects(actor: string, ids: readonly (string | null)[], scope: Scope): Rule {
  const used = yield* read(actor, ({ system }) =>
    system.effects
      .filter(({ id, uses }) => uses !== null && ids.includes(id))
      .map(({ id, name, uses }) => ({ id, name, last: uses === 1 })),
  );
  for (const { id, name, last } of used) {
    if (last) yield* branch(endEffect({ actor, id }, name, scope));
    else {
      yield* change(actor, t("change.used", { name }), ({ system }) => {
        for (const effect of system.effects) if (effect.id === id && effect.uses) effect.uses--;
      });
    }
  }
}

/** How many of an effect's repeats are owed, of those that fall before `until`. */
export function repeatsDue({ repeat }: Effect, clock: Clock, until = Infinity): number {
  if (!repeat) return 0;
  const inTime = Math.max(0, Math.ceil((until - repeat.next.time) / repeat.every));
  return Math.min(timesDue(repeat.next, repeat.every, clock), repeat.left ?? Infinity, inTime);
}

/** Plays the repeats that are owed. They are claimed on the actor first, so no other card can play them too. */
export function* repeatEffect({ actor, id }: EffectRef, scope: Scope, until = Infinity): Rule {
  const find = ({ system }: ActorData): Effect | undefined => system.effects.find((effect) => effect.id === id);
  const owed = (holder: ActorData, { clock }: Stage): number => {
    const effect = find(holder);
    return effect ? repeatsDue(effect, clock, until) : 0;
  };
  if (!(yield* read(actor, owed))) return;

  const claim = (draft: ActorData, stage: Stage): { effect: Effect; times: number; first: number } | null => {
    const [effect, times] = [find(draft), owed(draft, stage)];
    if (!effect?.repeat || !times) return null;
    const { next, every, left } = effect.repeat;
    effect.repeat = { ...effect.repeat, next: later(next, times * every), left: left === null ? null : left - times };
    return { effect, times, first: Math.max(1, Math.ceil((next.time - effect.start) / ROUND_SECONDS)) };
  };
  const claimed = yield* commit(actor, null, claim, { kept: true });
  if (!claimed) return;

  const { effect, times, first } = claimed;
  const seed = times > 1 ? (yield* dice(1, LIMITS.faces)).total : undefined;
  function* repeats(): Rule {
    if (times > LIMITS.catchUp) yield* say(t("card.caughtUp", { played: LIMITS.catchUp, times }));
    for (let time = 0; time < Math.min(times, LIMITS.catchUp); time++) {
      if (time && !(yield* read(actor, (holder, stage) => stage.held(holder.uuid).some((held) => held.id === id))))
        return;
      const inner = withVariables(scopeOf(effect, actor, scope), { rounds: first + time });
      yield* enact(effect.repeat?.consequences ?? [], inner);
    }
  }
  yield* branch(repeats(), { heading: { title: effect.name, img: effect.img }, seed });
}
