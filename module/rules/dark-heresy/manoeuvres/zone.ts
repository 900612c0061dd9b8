import type { Call } from "../../core/action.ts";
import type { Aim } from "../../core/aim.ts";
import { refuse } from "../../core/refusal.ts";
import type { Outline } from "../../core/zones.ts";
import { isGun, rangeOf, type Arm } from "../combat/weapons.ts";
import type { Character } from "../shapes.ts";

const FIELD_OF_FIRE = 45;

/** The cone that a gun covers, out to this share of its range. */
export function fieldOfFire(actor: Character, gun: Arm, share: number): Outline {
  if (!isGun(gun.system)) refuse("dh.fire.notGun", { name: gun.name });
  const range = rangeOf(gun.system, actor) || refuse("dh.fire.noRange", { name: gun.name });
  return { shape: "cone", coneAngle: FIELD_OF_FIRE, lineWidth: 1, radius: range * share };
}

export const aimAlong = (outline: Outline): Aim => ({ ...outline, who: "others", fromCaster: true, range: null });

/** A character with no token is played on a real table or in the mind, where the players say where the cone lies. */
export function checkDirected({
  actor,
  point,
  targets,
  view,
}: Pick<Call, "actor" | "point" | "targets" | "view">): void {
  if (!point && !targets.length && view.world.place(actor.uuid)) refuse("dh.fire.noDirection");
}
