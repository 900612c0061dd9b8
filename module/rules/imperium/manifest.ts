import { action, type Call } from "../core/action.ts";
import { identityOf } from "../core/actor.ts";
import { aimOf } from "../core/aim.ts";
import { withLanding, type Targeting } from "../core/targeting.ts";
import { endEffect } from "../core/lasting.ts";
import { asTerms, sumOf, type Term } from "../core/modifiers.ts";
import type { Odds } from "../core/odds.ts";
import { refuse } from "../core/refusal.ts";
import { branch, pin, report, say, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { field, type Data } from "../core/shape.ts";
import { label, t, type Text } from "../core/text.ts";
import type { Figure, Prompt } from "../core/views.ts";
import { checkAble, current, INCAPACITATING, type Power, type PowerSystem, type System } from "./character.ts";
import { checkCaster, circleOf, partOf, type Circle } from "./circle.ts";
import { boltFigures, chanceToDeliver, checkTargets, deliver, deliveryOptions, type Aim } from "./delivery.ts";
import { checkMethod, chosenMethod, isWyrd, methodOption, methodsFor, type Method } from "./methods.ts";
import { nullification } from "./nullify.ts";
import { imperium } from "./ruleset.ts";
import { castingTerms, NOMINAL_DIFFICULTY, ownDifficulty } from "./target.ts";
import { chartOf, psychicOdds, psychicTest, WARP_TABLES } from "./warp.ts";

export const castOptions = {
  method: methodOption,
  concentrate: field.flag(),
  /** Used only when a variable Difficulty cannot be worked out from the targets. */
  difficulty: field.number(NOMINAL_DIFFICULTY, 0, 1000),
  modifier: field.number(0, -1000, 1000),
  /** Of attempts to nullify that were rolled away from the card. */
  nullifyMargins: field.list(field.number(0, 0, 1000)),
  ...deliveryOptions,
};

export type CastCall = Omit<Call<System, PowerSystem, Data<typeof castOptions>>, "rules">;

export interface Casting {
  method: Method;
  terms: Term[];
  nullified: number;
  aim: Aim;
  notes: Text[];
  ritual: { id: string; name: Text; casters: string[] } | null;
}

/** The ritual that this casting completes. */
function ritualFor({ actor, item, view }: CastCall): Circle | undefined {
  const circle = circleOf(actor.uuid, view);
  return circle?.leader.uuid === actor.uuid && circle.root.data.ritual === identityOf(item) ? circle : undefined;
}

function openMethods(call: CastCall): Method[] {
  const ritual = ritualFor(call);
  if (ritual) return [ritual.method];
  return isWyrd(call.item) ? ["wyrd"] : methodsFor(call.actor, call.item);
}

function notesOn(power: PowerSystem, method: Method, concentrate: boolean, ritual: boolean): Text[] {
  const count = power.castingActions + Number(concentrate);
  const cost = ritual ? t("imperium.card.byRitual") : t("imperium.card.actions", { count });
  return [
    t(power.house ? "imperium.card.housePower" : "imperium.card.method", { method: label(method), cost }),
    ...(concentrate ? [t(power.subtle ? "imperium.card.subtle" : "imperium.card.obvious")] : []),
  ];
}

export function planCasting(call: CastCall, method = chosenMethod(call.options.method, openMethods(call))): Casting {
  const { actor, item, targets, view, options } = call;
  const { concentrate, rangeBand, touched } = options;
  const circle = ritualFor(call);
  const casters = circle?.casters.map((caster) => caster.actor) ?? [];
  const difficulty = ownDifficulty(actor, item, targets, view) ?? options.difficulty;
  const ritual = circle && { casters, spans: circle.spans };
  const terms = castingTerms(actor, item, { method, difficulty, concentrate, ritual });
  return {
    method,
    notes: notesOn(item.system, method, concentrate, circle !== undefined),
    terms: asTerms([...terms, { label: label("modifier"), value: options.modifier }]),
    nullified: options.nullifyMargins.reduce((sum, margin) => sum + margin, 0),
    aim: { rangeBand, touched, difficulty, willpower: current(actor, "willpower") },
    ritual: circle ? { id: circle.root.id, name: circle.root.name, casters: casters.map(({ uuid }) => uuid) } : null,
  };
}

function checkFinishing(ritual: Circle, method: Method, { view, options }: CastCall): void {
  if (options.concentrate) refuse("imperium.refusal.ritualConcentration");
  if (method !== ritual.method) refuse("imperium.refusal.ritualMethod", { method: label(ritual.method) });
  if (!ritual.seconds) refuse("imperium.refusal.ritualJustBegun");
  for (const { actor } of ritual.casters) checkCaster(actor, ritual, view);
}

function check(call: CastCall): void {
  const { actor, item, targets, view, options } = call;
  const ritual = ritualFor(call);
  const method = chosenMethod(options.method, openMethods(call));
  checkAble(actor);
  checkMethod(actor, item, method);
  if (options.concentrate && method === "wyrd") refuse("imperium.refusal.wyrdBoost");
  if (ritual) checkFinishing(ritual, method, call);
  else if (partOf(actor.uuid, view)) refuse("imperium.refusal.inRitual");
  checkTargets(actor, item, targets, view);
}

/** The card may wait for nullifiers for a long time, so this is asked before and after. */
const hindrances = ({ caster }: Scope): Rule<string[]> =>
  pin("hindrances", ({ landed }) => landed.actor(caster).statuses.filter((status) => INCAPACITATING.includes(status)));

export function* cast(plan: Casting, scope: Scope, source: () => Power): Rule {
  const { method, ritual } = plan;
  for (const note of plan.notes) yield* say(note);
  // Spent at once, so that it cannot be used again while nullifiers make up their minds.
  if (ritual) yield* branch(endEffect({ actor: scope.caster, id: ritual.id }, ritual.name, scope));
  const before = yield* hindrances(scope);
  const nullified = plan.nullified + (yield* nullification(ritual?.casters ?? [], scope));
  const fallen = (yield* hindrances(scope)).find((status) => !before.includes(status));
  if (fallen) {
    yield* report({ success: false, method, nullified });
    return yield* say(t("imperium.card.casterFell", { status: label(fallen) }), "bad");
  }
  const terms = [...plan.terms, { label: t("imperium.term.nullified"), value: -nullified }];
  const result = yield* psychicTest({ name: t("imperium.card.psychicTest"), terms, method, main: true }, scope);
  yield* report({ ...result, method, nullified });
  if (result.success) yield* branch(deliver(source, plan.aim, scope));
}

function oddsOfCasting({ terms, nullified, method, aim }: Casting, { actor, item, targets, view }: CastCall): Odds {
  const hit = chanceToDeliver(actor, item.system, targets, aim, view);
  return withLanding(psychicOdds(sumOf(terms) - nullified, method), hit);
}

/** However it is delivered, a power that is not cast on its caster happens to each target. */
function targetingOf({ actor, item, targets, point, view, rules }: Call<System, PowerSystem, unknown>): Targeting {
  const { delivery, limit, consequences } = item.system;
  const casting = { actor, view, rules, ruleset: imperium, name: item.name };
  if (delivery === "onCaster" || point) return { ...casting, targets: [], point, consequences };
  return { ...casting, targets, consequences: [{ do: "targets", limit: String(limit), then: consequences }] };
}

function prompt(call: CastCall): Prompt {
  const { actor, item, targets, view, options } = call;
  const { delivery } = item.system;
  const plan = planCasting(call);
  const measured = targets.length > 0 && targets.every((uuid) => view.distance(actor.uuid, uuid) !== null);
  const shown = {
    concentrate: options.concentrate || (plan.method !== "wyrd" && !plan.ritual),
    difficulty: ownDifficulty(actor, item, targets, view) === undefined,
    rangeBand: delivery === "asBolt" && !measured,
    touched: delivery === "byTouch",
    modifier: true,
  };
  const rows = [...new Set([...openMethods(call), plan.method])].map((method) => ({
    value: method,
    label: label(method),
    odds: oddsOfCasting(planCasting(call, method), call),
    selected: method === plan.method,
  }));
  const figures: Figure[] = [
    { label: t("imperium.card.target"), value: sumOf(plan.terms) - plan.nullified },
    ...(delivery === "asBolt" ? boltFigures(actor, targets[0] ?? "", plan.aim, view) : []),
  ];
  const warnings = [
    ...(delivery === "asBolt" ? [t("imperium.warning.lineOfSight")] : []),
    ...(plan.method === "sorcery" ? [t("imperium.warning.sorcery")] : []),
  ];
  const fields = Object.entries(shown).flatMap(([name, show]) => (show ? [name] : []));
  return { fields, chart: chartOf(rows, "method"), terms: plan.terms, figures, warnings };
}

export const manifest = action<System, PowerSystem>()({
  options: castOptions,
  item: "imperiumPower",
  tables: WARP_TABLES,
  // A bolt or a touch has to hit someone.
  aim: ({ actor, item: { system: power }, rules }) =>
    ["onCaster", "atRange"].includes(power.delivery)
      ? aimOf(power.consequences, rules.variables(actor), null)
      : undefined,
  plan: (call) => planCasting(call),
  check,
  prompt,
  odds: (plan, _, call) => oddsOfCasting(plan, call),
  targeting: targetingOf,
  run: cast,
});
