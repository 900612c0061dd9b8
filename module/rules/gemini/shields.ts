import { read, say, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import type { Stage } from "../core/stage.ts";
import { t, type Phrase } from "../core/text.ts";
import { carriedBy, unitOf } from "./psyker.ts";

function nullRadii(bearer: string, stage: Stage): number[] {
  const stored = stage.stored(bearer);
  return stored ? carriedBy(stored).flatMap(({ system }) => system.nullRadius ?? []) : [];
}

const bearers = new WeakMap<Stage, string[]>();

/** Found once for a card, because an ability that covers a crowd asks for each actor in it. */
function rodBearers(stage: Stage): string[] {
  const found = bearers.get(stage) ?? stage.world.present().filter((uuid) => nullRadii(uuid, stage).length);
  bearers.set(stage, found);
  return found;
}

/** Whether an actor carries a null rod, is in a unit with one, or stands in the field of one. */
export function inNullField(uuid: string, stage: Stage): boolean {
  if (!stage.stored(uuid)) return false;
  return [...new Set([uuid, ...rodBearers(stage)])].some((bearer) => {
    const radii = nullRadii(bearer, stage);
    if (!radii.length || !stage.alive(bearer)) return false;
    return stage.inRange(bearer, uuid, Math.max(...radii)) || unitOf(bearer, stage).some((unit) => unit.uuid === uuid);
  });
}

/** Why nothing reaches an actor. Stasis and limbo stop everything; a null field stops only what is psychic. */
export function shieldOf(uuid: string, stage: Stage, psychic = true): Phrase | null {
  const { statuses } = stage.actor(uuid);
  if (statuses.includes("inStasis")) return t("gemini.shield.stasis");
  if (statuses.includes("inLimbo")) return t("gemini.shield.limbo");
  return psychic && inNullField(uuid, stage) ? t("gemini.shield.nullField") : null;
}

/** For `Rules.shielded`. An ability's own targets were checked before it was paid for, or a GM waived that. */
export function* shielded({ subject, targets, psychic }: Scope): Rule<boolean> {
  if (psychic && targets.includes(subject)) return false;
  const shield = yield* read(subject, (_, stage) => shieldOf(subject, stage, psychic));
  if (shield) yield* say(shield);
  return shield !== null;
}
