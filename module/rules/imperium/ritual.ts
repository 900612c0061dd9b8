import { action, type Call } from "../core/action.ts";
import { identityOf } from "../core/actor.ts";
import type { EffectRef } from "../core/effects.ts";
import { beginEffect, endEffect } from "../core/lasting.ts";
import { sumOf, type Term } from "../core/modifiers.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import { ask, branch, change, look, read, say, type Rule } from "../core/rule.ts";
import { about, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Text } from "../core/text.ts";
import type { Character, PowerSystem, System } from "./character.ts";
import { checkCaster, checkFree, circleOf, isAway, partOf, ritualLength, type Circle, type Part } from "./circle.ts";
import { checkMethod, chosenMethod, methodOption, methodsFor, type Method } from "./methods.ts";
import { castingTerms, NOMINAL_DIFFICULTY, ownDifficulty } from "./target.ts";
import { chartOf, overload, psychicOdds } from "./warp.ts";

/** The lengths, in spans, that the dialog gives odds for. */
const FORECAST = [1, 2, 3, 6, 12];

export function checkJoining(actor: Character, circle: Circle, view: WorldView): void {
  const { method, spans } = circle;
  checkFree(actor, view);
  const power = checkCaster(actor, circle, view);
  const open = methodsFor(actor, power);
  if (open.includes("wyrd")) refuse("imperium.refusal.wyrdBoost");
  if (!open.length) checkMethod(actor, power, method);
  if (!open.some((own) => (own === "sorcery") === (method === "sorcery"))) refuse("imperium.refusal.mixedMethods");
  if (spans) refuse("imperium.refusal.tooLate");
}

const ritualLedBy = (leader: string, view: WorldView): Circle =>
  circleOf(leader, view) ?? refuse("imperium.refusal.noRitual");

type Invitation = Pick<Part, "name" | "img" | "data"> & { source: EffectRef };

const invitation = ({ leader, root: { id, name, img, data } }: Circle): Invitation => ({
  name,
  img,
  data: { ritual: data.ritual, method: data.method },
  source: { actor: leader.uuid, id },
});

function* takePart(invited: Invitation, scope: Scope): Rule {
  yield* beginEffect(scope, t("imperium.change.joins"), (view) => ({
    ...invited,
    root: true,
    statuses: ["inRitual"],
    data: { ...invited.data, afar: isAway(scope.subject, invited.source.actor, view) },
  }));
}

/** The offer stays on the card, so the rules are checked again when it is taken up. */
function* invite({ actor: leader, id }: EffectRef, scope: Scope): Rule {
  const choices = [{ id: "join", label: label("joinRitual") }];
  yield* ask({ actor: scope.subject, prompt: t("imperium.ritual.invite"), choices, fallback: "join", optional: true });
  const verdict = yield* read("invitation", scope.subject, (actor: Character, view) => {
    const circle = circleOf(leader, view);
    if (circle?.root.id !== id) return t("imperium.refusal.noRitual");
    return reasonAgainst(() => checkJoining(actor, circle, view)) ?? invitation(circle);
  });
  yield* "key" in verdict ? say(verdict, "bad") : takePart(verdict, scope);
}

type BeginCall = Call<System, PowerSystem, { method: string }>;

const methodIn = ({ actor, item, options }: BeginCall): Method => chosenMethod(options.method, methodsFor(actor, item));

function termsAfter(spans: number, call: BeginCall): Term[] {
  const { actor, item, targets, view } = call;
  const difficulty = ownDifficulty(actor, item, targets, view) ?? NOMINAL_DIFFICULTY;
  return castingTerms(actor, item, { method: methodIn(call), difficulty, ritual: { casters: [actor], spans } });
}

export const beginRitual = action<System, PowerSystem>()({
  options: { method: methodOption },
  item: "imperiumPower",
  title: ({ item }) => t("imperium.ritual.title", { name: item.name }),
  plan: (call) => ({ ritual: identityOf(call.item), method: methodIn(call) }),
  check(call) {
    checkFree(call.actor, call.view);
    checkMethod(call.actor, call.item, methodIn(call));
    if (methodIn(call) === "wyrd") refuse("imperium.refusal.wyrdBoost");
  },
  prompt(call) {
    const method = methodIn(call);
    const open = methodsFor(call.actor, call.item);
    const rows = FORECAST.map((spans) => ({
      value: spans,
      label: ritualLength(spans, method),
      odds: psychicOdds(sumOf(termsAfter(spans, call)), method),
      selected: false,
    }));
    return {
      fields: open.length > 1 ? ["method"] : [],
      choices: { method: open.map((value) => ({ value, label: label(value) })) },
      chart: chartOf(rows),
      terms: termsAfter(0, call),
      figures: [],
      warnings: [t("imperium.warning.interruption")],
      confirm: label("beginRitual"),
    };
  },
  *run(data, scope) {
    yield* say(t("imperium.ritual.begun", { method: label(data.method), span: ritualLength(1, data.method) }));
    const root = yield* beginEffect(scope, t("imperium.change.leads"), () => ({
      root: true,
      statuses: ["inRitual"],
      data,
    }));
    const eligible = yield* look("eligible", (view) => {
      const circle = circleOf(scope.caster, view);
      return [...new Set([...view.world.present(), ...view.world.party()])].filter(
        (uuid) =>
          circle &&
          view.among("allies", scope.caster, uuid) &&
          !reasonAgainst(() => checkJoining(view.actor(uuid), circle, view)),
      );
    });
    for (const subject of eligible) yield* about(subject, invite(root, { ...scope, subject }), { consentOf: subject });
  },
});

export const joinRitual = action<System>()({
  options: { leader: field.text() },
  icon: "candles",
  title: ({ options, view }) => ritualLedBy(options.leader, view).root.name,
  plan: ({ options, view }) => invitation(ritualLedBy(options.leader, view)),
  check: ({ actor, options, view }) => checkJoining(actor, ritualLedBy(options.leader, view), view),
  run: takePart,
});

/** Ends the ritual that the scope's subject leads, who alone suffers the overload. */
export function* interrupt({ id, name }: { id: string; name: Text }, scope: Scope): Rule {
  yield* say(t("imperium.ritual.interrupted"), "bad");
  yield* overload(1, scope);
  yield* branch(endEffect({ actor: scope.subject, id }, name, scope));
}

/** A helper cannot write to the leader, so only marks its own part, and the leader's trigger does the rest. */
export const interruptRitual = action<System>()({
  options: {},
  icon: "candles",
  plan({ actor, view }) {
    const { id, name, source } = partOf(actor.uuid, view) ?? refuse("imperium.refusal.noRitual");
    return { id, name, leads: !source };
  },
  prompt: () => ({
    fields: [],
    terms: [],
    figures: [],
    warnings: [t("imperium.warning.interruption")],
    confirm: label("interruptRitual"),
  }),
  *run(plan, scope) {
    if (plan.leads) return yield* interrupt(plan, scope);
    yield* change(scope.subject, t("imperium.change.leaves", { name: plan.name }), ({ system }) => {
      for (const part of system.effects) if (part.id === plan.id) part.data.left = true;
    });
  },
});
