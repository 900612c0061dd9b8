import type { Call } from "../../core/action.ts";
import type { Aim } from "../../core/aim.ts";
import type { Targeting } from "../../core/targeting.ts";
import { darkHeresy } from "../ruleset.ts";
import type { CharacterData, Weapon } from "../shapes.ts";

/** A weapon's area as the step that a power would have, so that its dialog too lists who will be caught. */
export function targetingOf(aim: Aim | undefined, call: Call<CharacterData, Weapon, unknown>): Targeting | undefined {
  const { actor, item, rules, view, targets, point } = call;
  if (!aim || (!point && !targets.length)) return undefined;
  const { radius, fromCaster, shape, coneAngle, who } = aim;
  // With nothing to measure from, the targets stand in for the point.
  const centre = !point && view.world.place(targets[0] ?? "") ? "target" : "point";
  const area = { do: "area", radius: String(radius), around: fromCaster ? "caster" : centre, shape, coneAngle, who };
  const consequences = [{ ...area, then: [{ do: "tell" }] }];
  return { actor, rules, view, targets, point, consequences, name: item.name, ruleset: darkHeresy };
}
