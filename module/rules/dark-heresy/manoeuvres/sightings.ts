import { endEffects } from "../../core/lasting.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { askUnless, branch, commit, look, read, say, within, type Rule } from "../../core/rule.ts";
import { same } from "../../core/same.ts";
import type { Entry } from "../../core/schedule.ts";
import type { Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import { retort } from "../combat/attack.ts";
import type { Character } from "../shapes.ts";
import { canSee, foesIn, isWatch, shotAt, watchOf, type Watch } from "./overwatch.ts";

/** Whoever is on overwatch is offered the shot when a foe steps into the cone. */

const MARK = "sighting";

const sighted = ({ area, caster }: Watch, view: WorldView): string[] =>
  area?.at ? foesIn({ ...area, at: area.at }, caster, view) : [];

export function sightingEntries({ uuid, system }: Character, view: WorldView): Entry[] {
  const watch = system.effects.some(isWatch) && watchOf(uuid, view);
  if (!watch || same(sighted(watch, view), watch.data.inside ?? [])) return [];
  const id = `${MARK} ${watch.id} ${watch.data.looks ?? 0}`;
  return [{ kind: "turn", holder: uuid, id, title: label("overwatch"), due: null, audience: watch.audience }];
}

export const isSighting = ({ id }: Entry): boolean => id.startsWith(MARK);

function* offerShot(foe: string, scope: Scope): Rule {
  const { subject: watcher } = scope;
  // A client that cannot read the scene's walls makes the offer, and names nobody.
  const name = yield* look("sighted", (view) =>
    view.world.walled(watcher, foe) === false ? view.nameOf(foe) : label("target"),
  );
  const tooLate = (view: WorldView): boolean =>
    !view.alive(foe) ||
    !canSee(watcher, foe, view) ||
    reasonAgainst(() => shotAt(foe, view.actor(watcher), view)) !== undefined;
  const choices = [{ id: "fire", label: t("dh.fire.shoot", { name }) }];
  const question = { actor: watcher, prompt: t("dh.fire.offer"), choices, fallback: "fire", optional: true };
  const heading = { actor: watcher, secret: true, title: t("dh.fire.enters", { name }) };
  if (!(yield* within(askUnless(tooLate, question), { heading }))) return;
  const shot = yield* read("watchShot", watcher, (actor: Character, view) => shotAt(foe, actor, view));
  yield* say(t("dh.fire.firesAt", { name, weapon: shot.arm.name }));
  yield* branch(endEffects(scope, isWatch));
  yield* retort(shot, scope);
}

export function* playSighting({ holder }: Entry, scope: Scope): Rule {
  const newcomers = yield* commit(
    holder,
    null,
    ({ system }, view) => {
      const watch = system.effects.find(isWatch);
      if (!watch) return [];
      const { inside: before = [], looks = 0 } = watch.data;
      const inside = sighted(watch, view);
      Object.assign(watch.data, { inside, looks: looks + 1 });
      return inside.filter((uuid) => !before.includes(uuid));
    },
    { permanent: true },
  );
  for (const foe of newcomers) yield* branch(offerShot(foe, scope), { key: foe });
}
