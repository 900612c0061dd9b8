import type { ActorData } from "./actor.ts";
import type { Actor } from "./actor.ts";
import { same } from "./same.ts";
import { ROUND_SECONDS } from "./clock.ts";
import { blankEffect, type Effect, type EffectRef } from "./effects.ts";
import { branch, change, commit, look, newId, pin, read, say, within, type ChangeOptions, type Rule } from "./rule.ts";
import { about, enact, withVariables, type Scope } from "./scope.ts";
import { addEffect, unstacked } from "./stacking.ts";
import { t, type Text } from "./text.ts";
import type { WorldView } from "./world-view.ts";

/**
 * Puts an effect on the scope's subject and ends whatever it breaks. `make` runs when the change is made, so a
 * duration counts from the moment that the GM applies it.
 */
export function* beginEffect(
  scope: Scope,
  text: Text | null,
  make: (view: WorldView) => Partial<Effect>,
  options: ChangeOptions = {},
): Rule<EffectRef> {
  const { subject, caster, origin, psychic } = scope;
  const base = { id: yield* newId(), name: origin.name, img: origin.img, origin: origin.identifier, caster, psychic };
  // Stored cards hold a bare id here, so that stays the answer when there is no more to tell.
  const begin = (draft: ActorData, view: WorldView): string | { id: string; what: Text[] } => {
    const effect = blankEffect({ ...base, start: view.clock.now, ...make(view) });
    const what = text === null ? [] : unstacked(draft, effect, view);
    addEffect(draft, effect);
    return what.length ? { id: effect.id, what } : effect.id;
  };
  const begun = yield* commit(subject, text, begin, options);
  const id = typeof begun === "string" ? begun : begun.id;
  if (typeof begun !== "string") yield* say(t("card.unstacked", { what: begun.what }));
  // The new effect itself goes at once if the power that it hangs on has already ended.
  yield* endEffects(scope, (effect, view) =>
    effect.id === id ? !view.inForce(subject, effect) : view.broken(subject, effect),
  );
  return { actor: subject, id };
}

/** Begins the effect that stands for a power kept going, and gives the scope in which `lasts: sustained` hangs on it. */
export function* sustain(scope: Scope, text: Text, make: (view: WorldView) => Partial<Effect>): Rule<Scope> {
  const own = { ...scope, subject: scope.caster };
  const source = yield* beginEffect(own, text, (view) => ({
    root: true,
    dismissible: true,
    targets: scope.targets,
    ...make(view),
  }));
  return { ...scope, source };
}

/** Ends each of the subject's effects that matches. */
export function* endEffects(scope: Scope, matches: (effect: Effect, view: WorldView) => boolean): Rule {
  const matching = ({ system }: Actor, view: WorldView): Pick<Effect, "id" | "name">[] =>
    system.effects.filter((effect) => matches(effect, view)).map(({ id, name }) => ({ id, name }));
  // A card that waits for someone else must not go on to end what the subject has gained since.
  const found = yield* read("ending", scope.subject, matching, { aside: true });
  for (const { id, name } of found) yield* branch(endEffect({ actor: scope.subject, id }, name, scope), { name: id });
}

function dependants({ actor, id }: EffectRef, view: WorldView): (EffectRef & { name: Text })[] {
  const effect = view.stored(actor)?.system.effects.find((held) => held.id === id);
  return (effect?.root ? view.holders() : (effect?.sharedWith ?? [])).flatMap((holder) =>
    (view.stored(holder)?.system.effects ?? [])
      .filter(
        (other) =>
          (other.source?.id === id && view.find(other.source)?.holder === actor) ||
          (other.id === id && other.sharedWith.includes(actor)),
      )
      .map((other) => ({ actor: holder, id: other.id, name: other.name })),
  );
}

export const scopeOf = (effect: Effect, holder: string, scope: Scope): Scope => ({
  ...scope,
  caster: effect.caster,
  subject: holder,
  targets: effect.targets,
  point: effect.point,
  variables: effect.variables,
  origin: { identifier: effect.origin, name: effect.name, img: effect.img },
  source: effect.root ? { actor: holder, id: effect.id } : effect.source,
  running: { actor: holder, id: effect.id },
  psychic: effect.psychic,
});

/** Runs a rule that is about an effect, for those who may know of that effect. */
export function* concerning<T>(ref: EffectRef, rule: Rule<T>): Rule<T> {
  const audience = yield* pin(`audience ${ref.id}`, (view) => view.find(ref)?.effect.audience ?? null);
  return yield* audience ? within(rule, { heading: { audience }, name: ref.id }) : rule;
}

/** Whether what an effect hung on, or was shared with, has really ended. */
function orphaned(ref: EffectRef, view: WorldView): boolean {
  const effect = view.find(ref)?.effect;
  return (
    !effect || !view.inForce(ref.actor, effect) || effect.sharedWith.some((actor) => !view.find({ ...ref, actor }))
  );
}

function* remove(ref: EffectRef, name: Text | null, scope: Scope, options: ChangeOptions): Rule {
  const hanging = yield* read("dependants", ref.actor, (_, view) => dependants(ref, view));
  const now = yield* look("now", ({ clock }) => clock.now);
  const ended = yield* commit(
    ref.actor,
    name === null ? null : t("change.ends", { name }),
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
    const tidying = (view: WorldView): boolean => orphaned(other, view);
    const ending = endEffect(other, told ? null : other.name, scope, { ...options, tidying });
    const named = { name: `${other.actor} ${other.id}`, key: undefined };
    yield* other.actor === ref.actor ? branch(ending, named) : about(other.actor, ending, named);
  }
  const rounds = Math.floor((Math.min(now, ended.ends?.time ?? now) - ended.start) / ROUND_SECONDS);
  yield* enact(ended.atEnd, withVariables(scopeOf(ended, ref.actor, scope), { rounds }));
}

/** Ends an effect and all that hangs on it, and runs what each does as it ends. With no name, it says nothing. */
export const endEffect = (ref: EffectRef, name: Text | null, scope: Scope, options: ChangeOptions = {}): Rule =>
  concerning(ref, remove(ref, name, scope, options));

/** Frees these actors from a sustained power, which goes on for the rest. */
export function* release(root: EffectRef, actors: string[], scope: Scope): Rule {
  const hanging = yield* read("dependants", root.actor, (_, view) => dependants(root, view));
  yield* commit(root.actor, null, ({ system }) => {
    const effect = system.effects.find(({ id }) => id === root.id);
    if (effect) effect.released = [...(effect.released ?? []), ...actors];
  });
  for (const other of hanging.filter(({ actor }) => actors.includes(actor))) {
    const ending = endEffect(other, other.name, scope, { tidying: (view) => orphaned(other, view) });
    yield* about(other.actor, ending, { key: `${other.actor} ${other.id}` });
  }
}

/** Spends one use of each of these effects that has a number of uses, and ends those that run out. */
export function* useEffects(actor: string, ids: readonly (string | null)[], scope: Scope): Rule {
  const used = yield* read("uses", actor, ({ system }) =>
    system.effects
      .filter(({ id, uses }) => uses !== null && ids.includes(id))
      .map(({ id, name, uses }) => ({ id, name, last: uses === 1 })),
  );
  for (const { id, name, last } of used) {
    const spending = change(actor, t("change.used", { name }), ({ system }) => {
      for (const effect of system.effects) if (effect.id === id && effect.uses) effect.uses--;
    });
    yield* last ? branch(endEffect({ actor, id }, name, scope)) : concerning({ actor, id }, spending);
  }
}
