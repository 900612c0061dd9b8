import { itemsOf, type ActorData, type Item } from "../../core/actor.ts";
import { branch, change, read, say, type Rule } from "../../core/rule.ts";
import { enact, verb, type Scope } from "../../core/scope.ts";
import { field, type Consequence } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import { choiceOf, type Weapon } from "../shapes.ts";
import { editItem, heldIn, sideHit } from "./kit.ts";

/** What a victim's own weapons do to those who stand near. */

const intact = (actor: ActorData): Item<Weapon>[] =>
  itemsOf<Weapon>(actor, "dhWeapon").filter(({ system }) => !system.destroyed && !system.natural);

const hasRounds = ({ system }: Item<Weapon>): boolean => system.clip.value > 0 || (system.spareAmmunition ?? 0) > 0;

const isGrenade = ({ weaponClass, group, blast, quantity }: Weapon): boolean =>
  weaponClass === "thrownWeapon" && (group === "grenade" || blast > 0) && quantity > 0;

const isPowered = ({ powerField, shocking, type, primitive }: Weapon): boolean =>
  powerField || shocking || (type === "energy" && !primitive);

const isLoaded = ({ clip, jammed }: Weapon): boolean => clip.value > 0 && !jammed;

/** What each thing is that a row may ask after. The hand is the one that was hit. */
const CARRIED = {
  anyAmmunition: (actor) => intact(actor).some(hasRounds),
  anyGrenades: (actor) => intact(actor).some(({ system }) => isGrenade(system)),
  weaponInHand: (_, held) => held !== undefined,
  gunInHand: (_, held) => held !== undefined && isLoaded(held),
  grenadeInHand: (_, held) => held !== undefined && isGrenade(held),
} satisfies Record<string, (actor: ActorData, held?: Weapon) => boolean>;

export const ifCarrying = verb({
  fields: { belonging: choiceOf(CARRIED), then: field.consequences(), otherwise: field.consequences() },
  *run({ belonging, then, otherwise }, scope) {
    const has = yield* read("carrying", scope.subject, (actor) =>
      CARRIED[belonging](actor, heldIn(actor, sideHit(scope))?.system),
    );
    yield* enact(has ? then : otherwise, scope);
  },
});

/** The subject's ammunition is lost, and these steps follow, if it carries any. */
export const cookOff = verb({
  fields: { then: field.consequences() },
  *run({ then }, scope) {
    if (!(yield* read("ammunition", scope.subject, CARRIED.anyAmmunition))) return;
    yield* change(scope.subject, t("dh.injury.ammunitionLost"), (draft) => {
      for (const { system } of intact(draft)) {
        system.clip.value = 0;
        system.spareAmmunition &&= 0;
      }
    });
    yield* enact(then, scope);
  },
});

/** A powered weapon in the hand that was hit is destroyed, and these steps follow, if there is one. */
export const burstWeapon = verb({
  fields: { then: field.consequences() },
  *run({ then }, scope) {
    const held = yield* read("powered", scope.subject, (actor) => {
      const item = heldIn(actor, sideHit(scope));
      return item && isPowered(item.system) ? { id: item.id, name: item.name } : null;
    });
    if (!held) return;
    const text = t("dh.injury.destroyed", { name: held.name });
    yield* editItem(held.id, text, scope, (weapon: Weapon) => (weapon.destroyed = true));
    yield* enact(then, scope);
  },
});

interface Charge {
  id: string;
  name: string;
  blast: number;
  /** What a hit does. */
  then: Consequence[];
}

function chargeOf({ id, name, system }: Item<Weapon>): Charge {
  const { damage: amount, type, penetration, natures, blast, onHit } = system;
  const harm = amount.trim() === "0" ? [] : [{ do: "damage", amount, type, penetration, natures }];
  return { id, name, blast, then: [...harm, ...onHit] };
}

function* goOff({ id, name, blast, then }: Charge, all: boolean, scope: Scope): Rule {
  yield* editItem(id, t("dh.weapon.goesOff", { name }), scope, (grenade: Weapon) => {
    grenade.quantity = all ? 0 : Math.max(0, grenade.quantity - 1);
  });
  yield* enact([{ do: "area", around: "subject", radius: `${blast}`, then }], scope);
}

/** The subject's grenades go off where it stands, in one blast for each kind. */
export const detonate = verb({
  fields: { onlyHeld: field.flag() },
  *run({ onlyHeld }, scope) {
    const charges = yield* read("grenades", scope.subject, (actor) =>
      intact(actor)
        .filter((item) => isGrenade(item.system) && (!onlyHeld || item === heldIn(actor, sideHit(scope))))
        .map(chargeOf),
    );
    for (const charge of charges) yield* branch(goOff(charge, !onlyHeld, scope), { name: charge.id });
  },
});

/** A loaded gun in the hand that was hit fires once, and hits someone within the radius at random. */
export const strayShot = verb({
  fields: { radius: field.distance(field.formula("2d10")) },
  *run({ radius }, scope) {
    const gun = yield* read("gun", scope.subject, (actor) => {
      const item = heldIn(actor, sideHit(scope));
      return item && isLoaded(item.system) ? chargeOf(item) : null;
    });
    if (!gun) return;
    yield* say(t("dh.weapon.goesOff", { name: gun.name }), "bad");
    const fired = t("dh.weapon.fired", { count: 1 });
    yield* editItem(gun.id, fired, scope, ({ clip }: Weapon) => (clip.value = Math.max(0, clip.value - 1)));
    const own = { ...scope, caster: scope.subject };
    yield* enact([{ do: "area", radius, who: "others", pickOne: true, then: gun.then }], own);
  },
});
