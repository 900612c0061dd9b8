import type { Effect, EffectRef } from "./effects.ts";
import { pin, say, type Rule } from "./rule.ts";
import type { Scope } from "./scope.ts";
import { t } from "./text.ts";
import type { WorldView } from "./world-view.ts";

/** A sustained power that has a `range` measures it again whenever it acts, and whenever its ruleset tests it. */

const outOfReach = (holder: string, { range, released }: Effect, uuid: string, view: WorldView): boolean =>
  range !== undefined && (released?.includes(uuid) === true || view.beyond(holder, uuid, range));

/** Whether the power that the scope hangs on still reaches its subject. If not, the card says so. */
export function* stillReaches({ source, subject, caster }: Scope): Rule<boolean> {
  if (!source || subject === caster) return true;
  const far = yield* pin("reach", (view) => {
    const root = view.find(source);
    return root !== undefined && outOfReach(root.holder, root.effect, subject, view);
  });
  if (far) yield* say(t("card.outOfReach"), "bad");
  return !far;
}

export interface Strays {
  /** Those whom a sustained power no longer reaches. */
  far: string[];
  /** It reaches nobody else. */
  all: boolean;
}

/** A power is on those who hold its effects or, if only its caster does, on those whom it was aimed at. */
export function straysOf(ref: EffectRef, view: WorldView): Strays {
  const { holder = "", effect: root } = view.find(ref) ?? {};
  if (root?.range === undefined) return { far: [], all: false };
  const bound = view
    .holders()
    .filter((uuid) => uuid !== holder && view.held(uuid).some(({ source }) => source?.id === root.id));
  const aimed = root.targets.filter((uuid) => !root.released?.includes(uuid));
  const subjects = bound.length ? [...bound, ...aimed.filter((uuid) => uuid === holder)] : aimed;
  const far = subjects.filter((uuid) => outOfReach(holder, root, uuid, view));
  return { far, all: far.length > 0 && far.length === subjects.length };
}
