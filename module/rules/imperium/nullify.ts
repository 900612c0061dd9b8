import { action, type Call } from "../core/action.ts";
import type { CommonItemSystem } from "../core/actor.ts";
import { endEffect } from "../core/lasting.ts";
import { asTerms, sumOf, type Term } from "../core/modifiers.ts";
import { offerReaction, type Offer } from "../core/reactions.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import { look, read, report, reportEach, say, type Rule } from "../core/rule.ts";
import { about, type Scope } from "../core/scope.ts";
import { field, type Data } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import { checkAble, has, settingsOf, type Character, type System } from "./character.ts";
import { checkFree } from "./circle.ts";
import { testTerms } from "./d100.ts";
import { chosenMethod, methodOption, type Method } from "./methods.ts";
import { ongoingPowers, type Ongoing } from "./persistent.ts";
import { difficultyTerm } from "./target.ts";
import { chartOf, psychicOdds, psychicTest, WARP_TABLES } from "./warp.ts";

/** A shaman nullifies exactly as a psyker does. A Wyrd has only the one power. */
export const nullifyingMethods = (actor: Character): Method[] => [
  ...(has(actor, "psyker", "shaman") ? (["psyker"] as const) : []),
  ...(has(actor, "sorcerer") ? (["sorcery"] as const) : []),
];

export const nullifyingTerms = (actor: Character, difficulty = 0, method: Method = "psyker"): Term[] =>
  asTerms([...testTerms(actor, "willpower", ["nullifying"]), difficultyTerm(difficulty, method)]);

/** Those near enough to sense a caster. With no token to measure from, the party and the targets. */
export function witnesses(caster: string, targets: string[], view: WorldView): string[] {
  const { world } = view;
  return world.place(caster)
    ? view.near(caster, settingsOf(view).nullifyReach || Infinity)
    : [...world.party(), ...targets];
}

const choiceLabel = (method: Method): Term["label"] =>
  method === "sorcery" ? t("imperium.nullify.bySorcery") : t("imperium.nullify.plain");

function offerTo(actor: Character, caster: string, view: WorldView): Offer | undefined {
  const methods = nullifyingMethods(actor);
  const { nullifies } = actor.system;
  const minded =
    nullifies === "askAboutAnyone" || (nullifies !== "neverNullifies" && view.among("enemies", caster, actor.uuid));
  if (!methods.length || !minded || reasonAgainst(() => checkAble(actor))) return undefined;
  const chance = Math.round(100 * psychicOdds(sumOf(nullifyingTerms(actor)), "psyker").success);
  return {
    prompt: t("imperium.nullify.offer"),
    choices: methods.map((id) => ({ id, label: t("imperium.nullify.choice", { choice: choiceLabel(id), chance }) })),
    standing: nullifies === "alwaysAgainstEnemies" ? methods[0] : undefined,
  };
}

function* contest(method: Method, scope: Scope): Rule<number> {
  const terms = yield* read("terms", scope.subject, (actor: Character) => nullifyingTerms(actor));
  const result = yield* psychicTest({ name: choiceLabel(method), terms, method, main: false }, scope);
  yield* reportEach("nullifiers", { actor: scope.subject, method, ...result });
  return result.success ? result.margin : 0;
}

/** Offers every other psyker the attempt, except those casting too, and gives the sum of their margins. */
export function* nullification(casting: string[], scope: Scope): Rule<number> {
  const { caster, targets } = scope;
  const candidates = yield* look("witnesses", (view) =>
    witnesses(caster, targets, view).filter((uuid) => !casting.includes(uuid)),
  );
  const attempts = yield* offerReaction(
    {
      candidates,
      offer: (actor: Character, view) => offerTo(actor, caster, view),
      respond: ({ choice }, reacting) => contest(choice as Method, reacting),
      inVain: (margin) => margin === 0,
    },
    scope,
  );
  return attempts.reduce((sum, { result }) => sum + result, 0);
}

const options = { holder: field.text(), effect: field.text(), method: methodOption };

const ongoingIn = ({
  view,
  options: { holder, effect },
}: Call<System, CommonItemSystem, Data<typeof options>>): Ongoing =>
  ongoingPowers(holder, view).find(({ id }) => id === effect) ?? refuse("refusal.effectGone");

/** An action spent against a persistent power that is already in effect. */
export const nullify = action<System>()({
  options,
  tables: WARP_TABLES,
  icon: "magic-shield",
  title: (call) => t("imperium.nullify.title", { name: ongoingIn(call).name }),
  plan(call) {
    const { actor, options } = call;
    const { id, name, data } = ongoingIn(call);
    if (options.holder === actor.uuid) refuse("imperium.refusal.ownPower", { name });
    const method = chosenMethod(options.method, nullifyingMethods(actor));
    return { ref: { actor: options.holder, id }, name, method, terms: nullifyingTerms(actor, data.difficulty, method) };
  },
  check({ actor, options, view }) {
    checkFree(actor, view);
    const open = nullifyingMethods(actor);
    if (!open.length) refuse("imperium.refusal.cannotNullify");
    const method = chosenMethod(options.method, open);
    if (!open.includes(method)) refuse("imperium.refusal.nullifyMethod", { method: label(method) });
  },
  odds: ({ terms, method }) => psychicOdds(sumOf(terms), method),
  prompt(call) {
    const open = nullifyingMethods(call.actor);
    const chosen = chosenMethod(call.options.method, open);
    const termsBy = (method: Method): Term[] => nullifyingTerms(call.actor, ongoingIn(call).data.difficulty, method);
    const rows = open.map((method) => ({
      value: method,
      label: choiceLabel(method),
      odds: psychicOdds(sumOf(termsBy(method)), method),
      selected: method === chosen,
    }));
    const figures = [{ label: t("imperium.card.target"), value: sumOf(termsBy(chosen)) }];
    return { fields: [], chart: chartOf(rows, "method"), terms: termsBy(chosen), figures, warnings: [] };
  },
  *run({ ref, name, method, terms }, scope) {
    yield* say(t("imperium.card.actions", { count: 1 }));
    const result = yield* psychicTest({ name: choiceLabel(method), terms, method, main: true }, scope);
    yield* report({ ...result, method });
    if (result.success) yield* about(ref.actor, endEffect(ref, name, scope));
  },
});
