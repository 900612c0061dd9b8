import { itemsOf, type ActorData, type Item } from "../../core/actor.ts";
import { change, read, say, type Rule } from "../../core/rule.ts";
import { amountOf, enact, verb, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { LOCATIONS, type Armour, type Character, type Location, type Weapon } from "../shapes.ts";
import { inUse, unwardedArmourAt } from "../statistics.ts";
import { locationHit } from "./criticals.ts";

/** What an injury does to the things that its victim holds and wears. Nothing is deleted. */

export type Side = "right" | "left";

export const sideHit = (scope: Scope): Side => (locationHit(scope)?.startsWith("left") ? "left" : "right");

const needsBothHands = ({ weaponClass, twoHanded }: Weapon): boolean =>
  twoHanded || weaponClass === "basicWeapon" || weaponClass === "heavyWeapon";

/** The right hand holds the first equipped weapon. The left shares it if it takes two, and otherwise holds the second. */
export function heldIn(actor: ActorData, side: Side): Item<Weapon> | undefined {
  const [first, second] = itemsOf<Weapon>(actor, "dhWeapon").filter(
    (item) => inUse(item) && !item.system.natural && item.system.quantity > 0,
  );
  return side === "right" || (first && needsBothHands(first.system)) ? first : second;
}

export const editItem = (id: string, text: Text, { subject }: Scope, edit: (system: never) => unknown): Rule =>
  change(subject, text, ({ items }) => {
    const item = items.find((held) => held.id === id);
    if (item) edit(item.system as never);
  });

export function* letGo(side: Side, destroyed: boolean, scope: Scope): Rule {
  const held = yield* read("held", scope.subject, (actor) => {
    const item = heldIn(actor, side);
    return item ? { id: item.id, name: item.name } : null;
  });
  if (!held) return;
  const text = t(destroyed ? "dh.injury.destroyed" : "dh.injury.drops", { name: held.name });
  yield* editItem(held.id, text, scope, (weapon: Weapon) => {
    if (destroyed) weapon.destroyed = true;
    else weapon.equipped = false;
  });
}

/** The hand that was hit drops its weapon, or has it destroyed. */
export const dropHeld = verb({
  fields: { destroyed: field.flag() },
  run: ({ destroyed }, scope) => letGo(sideHit(scope), destroyed, scope),
});

const place = field.choice("whereHit", ...LOCATIONS);
const placeOf = (location: typeof place.initial, scope: Scope): Location =>
  location === "whereHit" ? (locationHit(scope) ?? "body") : location;

export const ifArmoured = verb({
  fields: { location: place, then: field.consequences(), otherwise: field.consequences() },
  *run({ location, then, otherwise }, scope) {
    const at = placeOf(location, scope);
    const armoured = yield* read("armoured", scope.subject, (actor: Character) => unwardedArmourAt(actor, at) > 0);
    yield* enact(armoured ? then : otherwise, scope);
  },
});

function bestPiece(
  actor: ActorData,
  at: Location,
): { id: string; name: string; points: number; alone: boolean } | null {
  const [best] = itemsOf<Armour>(actor, "dhArmour")
    .filter((item) => inUse(item) && item.system.armour[at] > 0)
    .sort((first, second) => second.system.armour[at] - first.system.armour[at]);
  if (!best) return null;
  const { armour } = best.system;
  const alone = LOCATIONS.every((location) => location === at || !armour[location]);
  return { id: best.id, name: best.name, points: armour[at], alone };
}

/** The best piece at a location loses points there, or with no amount all of them. */
export const damageArmour = verb({
  fields: { location: place, amount: field.formula(), knockedOff: field.flag() },
  *run({ location, amount, knockedOff }, scope) {
    const at = placeOf(location, scope);
    const piece = yield* read("piece", scope.subject, (actor) => bestPiece(actor, at));
    if (!piece) return yield* say(t("dh.injury.noPiece", { location: label(at) }));
    const { id, name, points, alone } = piece;
    if (knockedOff && alone) {
      return yield* editItem(id, t("dh.injury.knockedOff", { name }), scope, (worn: Armour) => (worn.equipped = false));
    }
    const count = Math.min(points, amount ? yield* amountOf(amount, scope, label("armour")) : points);
    if (count < 1) return;
    const text = t("dh.injury.armourLost", { name, count, location: label(at) });
    yield* editItem(id, text, scope, ({ armour }: Armour) => (armour[at] = Math.max(0, armour[at] - count)));
  },
});
