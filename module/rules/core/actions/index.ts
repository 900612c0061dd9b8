import { action, type Action } from "../action.ts";
import { endEffect, endEffects } from "../lasting.ts";
import { takeUpAction } from "../offers.ts";
import { refuse } from "../refusal.ts";
import { report } from "../rule.ts";
import { enact } from "../scope.ts";
import { field } from "../shape.ts";
import { label, t } from "../text.ts";
import { damage } from "../verbs/harm.ts";
import { afflict } from "../verbs/lasting.ts";
import { drawAction } from "./draw.ts";
import { endEverywhere } from "./end-everywhere.ts";
import { lethal, time } from "./time.ts";

const test = action()({
  options: { stat: field.term("tests", { open: true, required: true }), modifier: field.number(0, -1000, 1000) },
  title: ({ options }) => t("card.test", { stat: label(options.stat) }),
  plan: ({ options }) => options,
  *run(plan, scope) {
    const result = yield* scope.rules.test({ ...plan, tags: [], asked: false }, scope);
    yield* report({ ...result, success: result.passed });
  },
});

const end = action()({
  options: { effect: field.text() },
  plan({ actor, options }) {
    const effect = actor.system.effects.find(({ id }) => id === options.effect) ?? refuse("refusal.effectGone");
    return { id: effect.id, name: effect.name };
  },
  check({ actor, options, view }) {
    // What acts on the actor comes first, because there a secret goes unnamed.
    const effect = [...actor.effects, ...view.held(actor.uuid)].find(({ id }) => id === options.effect);
    if (effect && !effect.dismissible) refuse("refusal.gmEnds", { name: effect.name });
  },
  run: ({ id, name }, scope) => endEffect({ actor: scope.caster, id }, name, scope),
});

/** A click on a condition in the token HUD. It leaves no card that could be revealed, so it is never a secret. */
const condition = action()({
  options: { status: field.term("statuses", { required: true }), active: field.flag(true) },
  silent: true,
  title: ({ options }) => label(options.status),
  plan: ({ options }) => options,
  check({ actor, options: { status, active } }) {
    const kept = actor.effects.find(
      ({ statuses, area, dismissible }) => !area && !dismissible && statuses.includes(status),
    );
    if (!active && kept) refuse("refusal.gmEnds", { name: kept.name });
  },
  run: ({ status, active }, scope) =>
    active
      ? afflict(status, scope, true, { overt: true })
      : endEffects(scope, ({ statuses, area }) => !area && statuses.includes(status)),
});

/** Damage or healing by hand. */
const harm = action()({
  options: { healing: field.flag(), ...damage.fields },
  title: ({ options }) => label(options.healing ? "heal" : "damage"),
  plan: ({ options }) => options,
  check({ actor, options, view }) {
    if (options.healing && !view.alive(actor.uuid)) refuse("refusal.pastHealing", { name: view.nameOf(actor.uuid) });
  },
  prompt: ({ options, rules }) => ({
    fields: [
      "healing",
      "amount",
      ...(options.healing || !rules.terms.damageTypes.length ? [] : Object.keys(damage.fields).slice(1)),
    ],
    terms: [],
    figures: [],
    warnings: [],
  }),
  run: ({ healing, ...blow }, scope) =>
    enact([healing ? { do: "heal", amount: blow.amount } : { do: "damage", ...blow }], scope),
});

/** What every ruleset can do. A ruleset may replace any of them. */
export const coreActions: Record<string, Action> = {
  test,
  end,
  endEverywhere,
  condition,
  harm,
  takeUp: takeUpAction,
  draw: drawAction,
  time,
  lethal,
};
