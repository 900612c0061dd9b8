import { itemsOf, type Item } from "../../core/actor.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { branch, look, read, roster, say, type Rule } from "../../core/rule.ts";
import { verb, type Scope } from "../../core/scope.ts";
import { defaults } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import { hasVanished, pickOne } from "../../core/verbs/subjects.ts";
import type { WorldView } from "../../core/world-view.ts";
import { asAttack } from "../manoeuvres/deed.ts";
import type { Character, Weapon } from "../shapes.ts";
import { spendShots } from "./ammunition.ts";
import { freeAttack, retort } from "./attack.ts";
import { checkWeapon, readied, weaponOptions } from "./readiness.ts";
import { FARTHEST, isGun } from "./weapons.ts";

/** The first gun in hand that could fire. */
const readyGun = (actor: Character, view: WorldView): Item<Weapon> | undefined =>
  itemsOf<Weapon>(actor, "dhWeapon")
    .filter(({ system }) => isGun(system))
    .find((gun) => !reasonAgainst(() => checkWeapon(actor, readied(actor, gun, defaults(weaponOptions)), 1, view)));

/** All who tie for nearest. The hidden and those behind walls are passed over, because a shot at one would give it away. */
function nearestTo({ range }: Weapon, scope: Scope, view: WorldView): string[] {
  const { subject } = scope;
  const others = view
    .near(subject, range * FARTHEST || Infinity)
    .filter((uuid) => uuid !== subject && view.noticeable(uuid) && !hasVanished(uuid, scope, view))
    .filter((uuid) => !view.world.walled(subject, uuid))
    .map((uuid) => ({ uuid, distance: view.distance(subject, uuid) ?? Infinity }));
  const least = Math.min(...others.map(({ distance }) => distance));
  return others.flatMap(({ uuid, distance }) => (distance === least ? uuid : []));
}

function* fireAt(victim: string, gun: Item<Weapon>, scope: Scope): Rule {
  const shot = yield* read("shot", scope.subject, (actor: Character, view) =>
    freeAttack(asAttack({ actor, view, targets: [victim] }), gun),
  );
  // A card of an earlier release did not keep the gun with the shot.
  yield* retort({ ...shot, arm: gun }, scope);
}

/** A gun that the subject holds goes off at the nearest creature, as one shot of the subject's own. */
export const discharge = verb({
  fields: {},
  *run(_, outer) {
    const gun = yield* read("gun", outer.subject, (actor: Character, view) => {
      const found = readyGun(actor, view);
      return found ? { ...found, system: { ...found.system, description: "" } } : null;
    });
    if (!gun) return;
    const origin = { identifier: gun.system.identifier, name: gun.name, img: gun.img };
    const scope = { ...outer, caster: outer.subject, origin, psychic: false, source: null, running: null };
    const nearest = yield* pickOne(yield* look("nearest", (view) => nearestTo(gun.system, scope, view)));
    const victim = (yield* roster(nearest ? [nearest] : [])).at(-1);
    yield* say(t(victim ? "dh.weapon.goesOff" : "dh.weapon.goesOffHarmlessly", { name: gun.name }), "bad");
    yield* branch(victim ? fireAt(victim, gun, scope) : spendShots(gun, 1, scope), { key: `shot ${victim ?? ""}` });
  },
});
