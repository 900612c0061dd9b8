import type { Call } from "../core/action.ts";
import type { Company } from "../core/effects.ts";
import { refuse } from "../core/refusal.ts";
import { look, say, type Rule } from "../core/rule.ts";
import { about, type Scope } from "../core/scope.ts";
import type { Stage } from "../core/stage.ts";
import { label, t, type Phrase, type Text } from "../core/text.ts";
import type { Figure } from "../core/views.ts";

/** A range of null or 0 is not measured. */
type Range = number | null;

function beyond(range: Range, caster: string, targets: string[], stage: Stage): { uuid: string; text: Phrase }[] {
  return targets.flatMap((uuid) => {
    if (!range || !stage.beyond(caster, uuid, range)) return [];
    const distance = Math.ceil((stage.distance(caster, uuid) ?? 0) * 10) / 10;
    return [{ uuid, text: t("wargame.outOfRange", { distance, range }) }];
  });
}

/** Refuses a target on the wrong side or too far away. It names nobody, because an overridden refusal is shown. */
export function checkAim(
  { name, range, targetSide }: { name: string; range: Range; targetSide: Company },
  { actor, targets, stage }: Pick<Call, "actor" | "targets" | "stage">,
): void {
  if (targets.some((uuid) => !stage.among(targetSide, actor.uuid, uuid))) {
    refuse(`wargame.aimedOnlyAt.${targetSide}`, { name });
  }
  if (range && beyond(range, actor.uuid, targets, stage).length) refuse("wargame.beyondRange", { name, range });
}

/** For a dialog, to say which targets are too far. */
export const rangeWarnings = (
  range: Range,
  { actor, targets, stage }: Pick<Call, "actor" | "targets" | "stage">,
): Text[] =>
  beyond(range, actor.uuid, targets, stage).map(({ uuid, text }) =>
    t("wargame.named", { name: stage.world.hidden(uuid) ? label("target") : stage.nameOf(uuid), text }),
  );

/** For the card of a GM who went ahead all the same. */
export function* warnOfRange(range: Range, { caster, targets }: Scope): Rule {
  const far = yield* look((stage) => beyond(range, caster, targets, stage));
  for (const { uuid, text } of far) yield* about(uuid, say(text, "bad"), { key: `range ${uuid}` });
}

export const rangeFigures = (range: number | null): Figure[] =>
  range ? [{ label: label("range"), value: t("unit.inches", { length: range }) }] : [];
