import type { Answer } from "../core/card/lines.ts";
import { endEffects } from "../core/lasting.ts";
import { offerReaction, type Offer } from "../core/reactions.ts";
import { change, dice, look, read, report, say, show, within, type Pool, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Text } from "../core/text.ts";
import { characteristic } from "../wargame/characteristics.ts";
import { barredBy, endsWhen, wounding } from "./maintain.ts";
import { abilitiesOf, costOf, isHelpless, spend, spentText, type Unit } from "./psyker.ts";
import type { GeminiUnit } from "./shapes.ts";
import { inNullField } from "./shields.ts";
import { hoodOf } from "./wargear.ts";

export const canReact = (actor: Unit, view: WorldView): boolean => !isHelpless(actor) && !inNullField(actor.uuid, view);

/** One side of a contest: a die plus Leadership, shown under the actor's name. */
export function contend(actor: string, name: Text, die: Rule<Pool>): Rule<number> {
  function* roll(): Rule<number> {
    const { faces, total: rolled } = yield* die;
    const value = yield* read<GeminiUnit, number>("leadership", actor, (unit) => characteristic(unit, "leadership"));
    const total = rolled + value;
    yield* show({ kind: "roll", label: name, faces, terms: [{ label: label("leadership"), value }], total });
    return total;
  }
  return within(roll(), { heading: { actor } });
}

function hoodOffer(actor: Unit, view: WorldView): Offer | undefined {
  const hood = hoodOf(actor);
  if (!hood || !canReact(actor, view)) return undefined;
  return {
    prompt: t("gemini.hood.offer"),
    choices: [{ id: "hood", label: t("gemini.hood.use") }],
    standing: hood.system.reactsUnasked ? "hood" : undefined,
  };
}

/** Only one wearer may try, so the enemy's are asked in turn, best Leadership first. Gives whether it was negated. */
export function* negatedByHood(scope: Scope): Rule<boolean> {
  const { caster } = scope;
  const wearers = yield* look("wearers", (view) =>
    [...new Set([...view.world.present(), ...scope.targets])]
      .filter((uuid) => view.alive(uuid) && view.among("enemies", caster, uuid))
      .map((uuid) => view.actor<GeminiUnit>(uuid))
      .filter(hoodOf)
      .sort((first, second) => characteristic(second, "leadership") - characteristic(first, "leadership"))
      .map(({ uuid }) => uuid),
  );
  for (const wearer of wearers) {
    const respond = (): Rule => say(t("gemini.hood.raised"));
    if (!(yield* offerReaction({ candidates: [wearer], offer: hoodOffer, respond }, scope)).length) continue;
    const attack = yield* contend(caster, t("gemini.hood.against"), dice(1, 6));
    const negated = (yield* contend(wearer, label("psychicHood"), dice(1, 6))) > attack;
    yield* report({ negated });
    yield* say(t(negated ? "gemini.hood.negated" : "gemini.hood.held"), negated ? "bad" : "good");
    return negated;
  }
  return false;
}

function defences(actor: Unit, view: WorldView): { id: string; name: string; count: number }[] {
  return abilitiesOf(actor)
    .filter(({ system }) => system.resistsAttacks && !barredBy(actor.uuid, system, view))
    .map(({ id, name, system }) => ({ id, name, count: costOf(actor, system) ?? 0 }))
    .filter(({ count }) => count <= actor.system.psiPoints.value);
}

function resistOffer(actor: Unit, view: WorldView): Offer | undefined {
  const choices = defences(actor, view).map(({ id, ...price }) => ({ id, label: t("gemini.resist.use", price) }));
  return choices.length && canReact(actor, view) ? { prompt: t("gemini.resist.offer"), choices } : undefined;
}

function* resist({ choice }: Answer, scope: Scope): Rule {
  const { subject } = scope;
  const count = (yield* read("defences", subject, defences)).find(({ id }) => id === choice)?.count ?? 0;
  yield* change<GeminiUnit>(subject, spentText(), (draft) => spend(draft, count));
  yield* say(t("gemini.resist.done"), "good");
  yield* endEffects(scope, (effect) => endsWhen(effect, "usesAbility"));
}

/** Offers the subject any ability that shrugs off a psychic attack. Gives whether one was used. */
function* resisted(scope: Scope): Rule<boolean> {
  const reaction = { candidates: [scope.subject], offer: resistOffer, respond: resist };
  return scope.psychic && (yield* offerReaction(reaction, scope)).length > 0;
}

/** Does the subject harm, with the chance to resist before it and what a wound ends after it. */
export function* harming(harm: Rule<unknown>, scope: Scope): Rule {
  if (!(yield* resisted(scope))) yield* wounding(harm, scope);
}
