import { action } from "./action.ts";
import type { Effect, Offer } from "./effects.ts";
import { beginEffect, concerning, scopeOf } from "./lasting.ts";
import { stillReaches } from "./reach.ts";
import { refuse } from "./refusal.ts";
import { askUnless, say, type Rule } from "./rule.ts";
import { about, enact, verb, type Scope } from "./scope.ts";
import { field } from "./shape.ts";
import { t } from "./text.ts";
import { durationFields, durationOf } from "./verbs/lasting.ts";
import type { Button } from "./views.ts";
import type { WorldView } from "./world-view.ts";

type Offering = Effect & { offer: Offer };

const isOffering = (effect: Effect): effect is Offering => effect.offer !== undefined;

const standing = (holder: string, id: string, view: WorldView): Offering | undefined =>
  view
    .actor(holder)
    .effects.filter(isOffering)
    .find((effect) => effect.id === id);

function* takeUp({ subject, consequences }: Offer, outer: Scope): Rule {
  const scope = { ...outer, subject, running: null, offered: true };
  function* ifInRange(): Rule {
    if (yield* stillReaches(scope)) yield* enact(consequences, scope);
  }
  yield* subject === scope.caster ? ifInRange() : about(subject, ifInRange());
}

/** Gives the caster a button that runs these steps: once on this card, and on the sheet for as long as it lasts. */
export const offer = verb({
  fields: {
    name: field.text(),
    newTargets: field.flag(),
    ...durationFields,
    lasts: { ...durationFields.lasts, initial: "sustained" as typeof durationFields.lasts.initial },
    onClick: field.consequences(),
  },
  *run(step, scope) {
    const { caster, subject, variables, targets } = scope;
    const own = { ...scope, subject: caster };
    const name = step.name || scope.origin.name;
    const made: Offer = { name, subject, newTargets: step.newTargets, consequences: step.onClick };

    function* make(): Rule {
      const duration = yield* durationOf(step, own);
      // The card's own button says all there is to say of an offer that lasts as long as its power.
      const obvious = !made.newTargets && step.lasts === "sustained" && scope.source !== null;
      const text = obvious ? null : t("change.offer", { name, duration: duration.text });
      const { id } = yield* beginEffect(own, text, ({ clock }) => ({
        ...{ offer: made, variables, targets, dismissible: true },
        ...duration.timing(clock),
      }));
      // An answer to a card carries no targets.
      if (made.newTargets) return;
      const choices = [{ id: "takeUp", label: name }];
      const question = { actor: caster, prompt: t("card.offered"), choices, fallback: "takeUp", optional: true };
      if (yield* askUnless((view) => !standing(caster, id, view), question)) yield* takeUp(made, scope);
    }
    yield* subject === caster ? make() : about(caster, make(), { follows: subject });
  },
});

const offering = (holder: string, id: string, view: WorldView): Offering =>
  standing(holder, id, view) ?? refuse("refusal.effectGone");

/** The sheet's button for an offer. */
export const takeUpAction = action()({
  options: { effect: field.text() },
  icon: "psychic-waves",
  title: ({ actor, options, view }) => offering(actor.uuid, options.effect, view.landed).offer.name,
  // The card's own view leaves a secret unnamed, and what follows from this one goes only to its audience.
  plan: ({ actor, options, view }) => offering(actor.uuid, options.effect, view.landed),
  check({ actor, options, targets, view }) {
    const { name, newTargets } = offering(actor.uuid, options.effect, view).offer;
    if (newTargets && !targets.length && view.world.place(actor.uuid)) refuse("refusal.offerUnaimed", { name });
  },
  run(effect, outer) {
    const scope = scopeOf(effect, outer.caster, outer);
    const targets = effect.offer.newTargets ? outer.targets : effect.targets;
    function* rule(): Rule {
      // A card with no lines at all would show its title to everyone.
      yield* say(t("card.offeredBy", { name: effect.name }));
      yield* takeUp(effect.offer, { ...scope, targets });
    }
    return concerning({ actor: outer.caster, id: effect.id }, rule());
  },
});

/** With an icon, for a row that has no room for their names. */
export const offerButtons = (effects: Effect[], icon?: string): Button[] =>
  effects
    .filter(isOffering)
    .map(({ id, offer }) => ({ action: "takeUp", label: offer.name, ...(icon && { icon }), options: { effect: id } }));
