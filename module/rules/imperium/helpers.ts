import { same } from "../core/same.ts";
import type { EffectRef } from "../core/effects.ts";
import { change, read, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import { circleOf, type Circle } from "./circle.ts";

/** A helper's part in a ritual. The leader keeps a list, because a helper who is deleted leaves no trace. */
interface Helper extends EffectRef {
  placed: boolean;
}

const remembered = ({ root }: Circle): Helper[] => (root.data.helpers ?? []) as Helper[];

/** The parts of the helpers whose actor or token has been deleted. One that was cut and pasted is still there. */
export const vanished = (circle: Circle, view: WorldView): string[] =>
  remembered(circle).flatMap((helper) => {
    const holder = view.find(helper)?.holder;
    if (!holder) return view.stored(helper.actor) ? [] : helper.id;
    return helper.placed && view.world.place(circle.leader.uuid) && !view.world.place(holder) ? helper.id : [];
  });

/** The list that a leader should be keeping, when it is not the one kept. */
export function newHelpers(uuid: string, view: WorldView): { root: string; helpers: Helper[] } | null {
  const circle = circleOf(uuid, view);
  if (circle?.leader.uuid !== uuid || vanished(circle, view).length) return null;
  const helpers = circle.casters
    .slice(1)
    .map(({ actor, part }) => ({ actor: actor.uuid, id: part.id, placed: view.world.place(actor.uuid) !== undefined }))
    .sort((first, second) => (first.id < second.id ? -1 : 1));
  return same(helpers, remembered(circle)) ? null : { root: circle.root.id, helpers };
}

export function* noteHelpers({ subject }: Scope): Rule {
  const found = yield* read("helpers", subject, (_, view) => newHelpers(subject, view));
  if (!found) return;
  yield* change(
    subject,
    null,
    ({ system }) => {
      for (const { id, data } of system.effects) if (id === found.root) data.helpers = found.helpers;
    },
    { permanent: true },
  );
}
