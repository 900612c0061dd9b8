import { attemptsIn, itemsOf, type Item } from "../../core/actor.ts";
import { combatOf } from "../../core/clock.ts";
import { refuse } from "../../core/refusal.ts";
import { field, type Data } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import type { Prompt } from "../../core/views.ts";
import type { WorldView } from "../../core/world-view.ts";
import { hit, type Character, type Weapon } from "../shapes.ts";
import { inUse, statOf } from "../statistics.ts";
import { isMelee, rangeOf, type Arm } from "./weapons.ts";

/** How a weapon is used, where there is more than one way. */
export const weaponOptions = {
  thrown: field.flag(),
  /** The id of the grenade that a launcher fires. Blank is the first. */
  payload: field.text(),
};

const grenadesOf = (actor: Character): Item<Weapon>[] =>
  itemsOf<Weapon>(actor, "dhWeapon").filter(
    (item) => inUse(item) && item.system.group === "grenade" && item.system.quantity > 0,
  );

function loaded(actor: Character, launcher: Arm, payload: string): Arm {
  const grenade = grenadesOf(actor).find(({ id }) => !payload || id === payload);
  if (!grenade) return payload ? refuse("dh.refusal.noSuchGrenade", { name: launcher.name }) : launcher;
  const warhead = Object.entries(grenade.system).filter(([key]) => key in hit || key === "blast" || key === "smoke");
  return { ...launcher, payload: grenade.id, system: { ...launcher.system, ...Object.fromEntries(warhead) } };
}

/** The weapon as this attack uses it: with its range worked out, thrown if it is to be, and with its grenade in it. */
export function readied(actor: Character, arm: Arm, { thrown, payload }: Data<typeof weaponOptions>): Arm {
  const system = { ...arm.system, range: rangeOf(arm.system, actor), rangePerStrength: 0 };
  if (thrown && system.weaponClass !== "thrownWeapon") {
    system.weaponClass = system.throwable ? "thrownWeapon" : refuse("dh.refusal.notThrown", { name: arm.name });
  }
  return system.firesGrenades ? loaded(actor, { ...arm, system }, payload) : { ...arm, system };
}

/** The part of the attack dialog that asks for `weaponOptions`. */
export function weaponPrompt(actor: Character, weapon: Weapon): Required<Pick<Prompt, "fields" | "choices">> {
  const payload = grenadesOf(actor).map(({ id, name, system }, index) => ({
    value: index ? id : "",
    label: t("dh.weapon.counted", { name, quantity: system.quantity }),
  }));
  const fields = [
    ...(weapon.throwable && isMelee(weapon) ? ["thrown"] : []),
    ...(weapon.firesGrenades && payload.length ? ["payload"] : []),
  ];
  return { fields, choices: { payload } };
}

/** The kind of attempt that notes a round in which a weapon that must recharge was fired. */
export const dischargeOf = (id: string): string => `fired ${id}`;

/** Outside combat there is always time to recharge. */
export function isRecharging(actor: Character, { id, system }: Arm, { clock }: WorldView): boolean {
  const combat = system.recharge ? combatOf(clock, actor.uuid) : undefined;
  if (!combat) return false;
  return [combat.round, combat.round - 1].some((round) => attemptsIn(actor, dischargeOf(id), `${combat.id}:${round}`));
}

/** Refuses if the state of a readied weapon forbids these shots. */
export function checkWeapon(actor: Character, arm: Arm, shots: number, view: WorldView): void {
  const { name, system: weapon } = arm;
  if (weapon.destroyed) refuse("dh.refusal.destroyed", { name });
  if (!weapon.equipped) refuse("dh.refusal.stowed", { name });
  if (!weapon.quantity) refuse("dh.refusal.noneLeft", { name });
  if (weapon.jammed) refuse("dh.refusal.jammed", { name });
  if (weapon.clip.max && weapon.clip.value < shots)
    refuse("dh.refusal.ammunition", { name, shots, left: weapon.clip.value });
  if (weapon.firesGrenades && !arm.payload) refuse("dh.refusal.noGrenade", { name });
  if (isRecharging(actor, arm, view)) refuse("dh.refusal.recharging", { name });
  if (weapon.flame && statOf(actor, "flamesDoused")) refuse("dh.refusal.doused", { name });
  if (!weapon.natural && statOf(actor, "bareHanded")) refuse("dh.refusal.bareHanded");
}
