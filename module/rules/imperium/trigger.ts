import type { Effect } from "../core/effects.ts";
import { concerning, endEffect } from "../core/lasting.ts";
import { branch, commit, read, say, type Rule } from "../core/rule.ts";
import type { Rules } from "../core/ruleset.ts";
import type { Scope } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import { t } from "../core/text.ts";
import { INCAPACITATING, type Character, type System } from "./character.ts";
import { circleOf, isAway } from "./circle.ts";
import { test } from "./d100.ts";
import { awaitsCollapse, collapse } from "./harm.ts";
import { newHelpers, noteHelpers, vanished } from "./helpers.ts";
import { causesOf, FROM_OUTSIDE, ongoingPowers } from "./persistent.ts";
import { interrupt } from "./ritual.ts";

/** A change in what threatens a persistent power or a ritual. Each remembers the causes that it has weathered. */
interface Shock extends Pick<Effect, "id" | "name" | "img"> {
  ritual: boolean;
  causes: string[];
  /** False when a cause has only gone, and must be forgotten so that it counts if it comes again. */
  fresh: boolean;
}

function shockTo({ id, name, img, data }: Effect, causes: string[], view: WorldView): Shock[] {
  const weathered = (data.weathered ?? []) as string[];
  const fresh = causes.some((cause) => !weathered.includes(cause));
  // An effect that has ended never returns, but an area can be entered again, and a module can set a condition again.
  const recurs = (cause: string): boolean =>
    cause.startsWith(FROM_OUTSIDE) ||
    view.holders().some((holder) => view.held(holder).some((held) => held.area && held.id === cause));
  const stale = weathered.some((cause) => !causes.includes(cause) && recurs(cause));
  return fresh || stale ? [{ id, name, img, causes, fresh, ritual: "ritual" in data }] : [];
}

function shocks(actor: Character, view: WorldView): Shock[] {
  const stuns = causesOf(actor, ["stunned"], view);
  const toPowers = ongoingPowers(actor.uuid, view).flatMap((power) => shockTo(power, stuns, view));
  const circle = circleOf(actor.uuid, view);
  if (circle?.leader.uuid !== actor.uuid) return toPowers;
  const breaks = circle.casters.flatMap(({ actor: caster, part }) => [
    ...causesOf(caster, INCAPACITATING, view),
    ...(part.data.left ? [part.id] : []),
    ...(!part.data.afar && isAway(caster.uuid, actor.uuid, view) ? [`${FROM_OUTSIDE}away ${caster.uuid}`] : []),
  ]);
  return [...toPowers, ...shockTo(circle.root, [...breaks, ...vanished(circle, view)], view)];
}

function* holdOn({ id, name }: Shock, scope: Scope): Rule {
  const { passed } = yield* test({ stat: "willpower", modifier: 0, tags: [], asked: false }, scope);
  if (passed) yield* say(t("imperium.card.holds"), "good");
  else yield* endEffect({ actor: scope.subject, id }, name, scope);
}

function* weather(shock: Shock, scope: Scope): Rule {
  const claimed = yield* commit(
    scope.subject,
    null,
    ({ system }) => {
      const effect = system.effects.find(({ id }) => id === shock.id);
      if (!effect || String(effect.data.weathered) === String(shock.causes)) return false;
      effect.data.weathered = shock.causes;
      return true;
    },
    { permanent: true },
  );
  if (!claimed) return;
  if (!shock.fresh) return yield* say(t("imperium.card.steady", { name: shock.name }));
  const caption = shock.ritual ? undefined : t("imperium.card.stunTest");
  const heading = { title: shock.name, img: shock.img, caption };
  yield* branch(shock.ritual ? interrupt(shock, scope) : holdOn(shock, scope), { heading });
}

/** Watches the actor rather than the cards, so that it does not matter how a stun came about. */
export const trigger: Rules<System>["trigger"] = {
  due: (actor, view) =>
    awaitsCollapse(actor) || shocks(actor, view).length > 0 || newHelpers(actor.uuid, view) !== null,
  *run(scope) {
    if (yield* read("felled", scope.subject, awaitsCollapse)) yield* collapse(scope);
    yield* noteHelpers(scope);
    for (const shock of yield* read("shocks", scope.subject, shocks))
      yield* branch(concerning({ actor: scope.subject, id: shock.id }, weather(shock, scope)));
  },
};
