import type { Call } from "../core/action.ts";
import type { Company } from "../core/effects.ts";
import { refuse } from "../core/refusal.ts";
import { look, say, type Rule } from "../core/rule.ts";
import { about, type Scope } from "../core/scope.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Phrase, type Text } from "../core/text.ts";
import type { Figure } from "../core/views.ts";

/** A range of null or 0 is not measured. */
type Range = number | null;

function beyond(range: Range, caster: string, targets: string[], view: WorldView): { uuid: string; text: Phrase }[] {
  return view.outOfRange(caster, targets, range || Infinity).map(({ uuid, distance }) => ({
    uuid,
    text: t("wargame.outOfRange", { distance: Math.ceil(distance * 10) / 10, range: range ?? 0 }),
  }));
}

/** Refuses a target on the wrong side or too far away. It names nobody, because an overridden refusal is shown. */
export function checkAim(
  { name, range, targetSide }: { name: string; range: Range; targetSide: Company },
  { actor, targets, view }: Pick<Call, "actor" | "targets" | "view">,
): void {
  if (targets.some((uuid) => !view.among(targetSide, actor.uuid, uuid))) {
    refuse(`wargame.aimedOnlyAt.${targetSide}`, { name });
  }
  if (range && beyond(range, actor.uuid, targets, view).length) refuse("wargame.beyondRange", { name, range });
}

/** For a dialog, to say which targets are too far. */
export const rangeWarnings = (
  range: Range,
  { actor, targets, view }: Pick<Call, "actor" | "targets" | "view">,
): Text[] =>
  beyond(range, actor.uuid, targets, view).map(({ uuid, text }) =>
    t("wargame.named", { name: view.publicName(uuid), text }),
  );

/** For the card of a GM who went ahead all the same. */
export function* warnOfRange(range: Range, { caster, targets }: Scope): Rule {
  const far = yield* look("far", (view) => beyond(range, caster, targets, view));
  for (const { uuid, text } of far) yield* about(uuid, say(text, "bad"), { key: `range ${uuid}` });
}

export const rangeFigures = (range: number | null): Figure[] =>
  range ? [{ label: label("range"), value: t("unit.inches", { length: range }) }] : [];
