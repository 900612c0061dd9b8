import { read, say, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import { t, type Phrase } from "../core/text.ts";
import { carriedBy, unitOf } from "./psyker.ts";

function nullRadii(bearer: string, view: WorldView): number[] {
  const stored = view.stored(bearer);
  return stored ? carriedBy(stored).flatMap(({ system }) => system.nullRadius ?? []) : [];
}

const bearers = new WeakMap<WorldView, string[]>();

/** Found once for a card, because an ability that covers a crowd asks for each actor in it. */
function rodBearers(view: WorldView): string[] {
  const found = bearers.get(view) ?? view.world.present().filter((uuid) => nullRadii(uuid, view).length);
  bearers.set(view, found);
  return found;
}

/** Whether an actor carries a null rod, is in a unit with one, or stands in the field of one. */
export function inNullField(uuid: string, view: WorldView): boolean {
  if (!view.stored(uuid)) return false;
  return [...new Set([uuid, ...rodBearers(view)])].some((bearer) => {
    const radii = nullRadii(bearer, view);
    if (!radii.length || !view.alive(bearer)) return false;
    return view.inRange(bearer, uuid, Math.max(...radii)) || unitOf(bearer, view).some((unit) => unit.uuid === uuid);
  });
}

/** Why nothing reaches an actor. Stasis and limbo stop everything; a null field stops only what is psychic. */
export function shieldOf(uuid: string, view: WorldView, psychic = true): Phrase | null {
  const { statuses } = view.actor(uuid);
  if (statuses.includes("inStasis")) return t("gemini.shield.stasis");
  if (statuses.includes("inLimbo")) return t("gemini.shield.limbo");
  return psychic && inNullField(uuid, view) ? t("gemini.shield.nullField") : null;
}

/** For `Rules.shielded`. An ability's own targets were checked before it was paid for, or a GM waived that. */
export function* shielded({ subject, targets, psychic }: Scope): Rule<boolean> {
  if (psychic && targets.includes(subject)) return false;
  const shield = yield* read("shield", subject, (_, view) => shieldOf(subject, view, psychic));
  if (shield) yield* say(shield);
  return shield !== null;
}
