import { action } from "../../core/action.ts";
import { itemsOf } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { refuse } from "../../core/refusal.ts";
import { change, look, read, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t, type Text } from "../../core/text.ts";
import { checkAble } from "../conditions.ts";
import { spendRound } from "../round.ts";
import type { CharacterData, Weapon } from "../shapes.ts";
import { HARMLESS, takeTest } from "../trials/roll.ts";
import { dischargeOf } from "./readiness.ts";
import type { Arm } from "./weapons.ts";

export const editWeapon = (id: string, text: Text, { caster }: Scope, edit: (weapon: Weapon) => void): Rule =>
  change(caster, text, (draft) => {
    edit(itemsOf<Weapon>(draft, "dhWeapon").find((item) => item.id === id)?.system ?? refuse("refusal.itemGone"));
  });

function* useUp(id: string, scope: Scope): Rule {
  const text = t("dh.weapon.usedUp", { name: yield* nameOf(id, scope) });
  yield* editWeapon(id, text, scope, (weapon) => (weapon.quantity = Math.max(0, weapon.quantity - 1)));
}

const nameOf = (id: string, { caster }: Scope): Rule<string> =>
  read("spent", caster, ({ items }) => items.find((item) => item.id === id)?.name ?? "");

/** Spends what an attack with a readied weapon uses: its shots, its charge, its grenade, or the thing thrown. */
export function* spendShots({ id, system, payload }: Arm, shots: number, scope: Scope): Rule {
  const { caster } = scope;
  if (system.clip.max) {
    const text = t("dh.weapon.fired", { count: shots });
    yield* editWeapon(id, text, scope, ({ clip }) => (clip.value = Math.max(0, clip.value - shots)));
  } else if (system.weaponClass === "thrownWeapon" && !system.natural) yield* useUp(id, scope);
  if (payload) yield* useUp(payload, scope);
  if (!system.recharge) return;
  yield* spendRound(caster, yield* look("firedIn", ({ clock }) => roundOf(clock, caster)), [dischargeOf(id)]);
}

export const reload = action<CharacterData, Weapon>()({
  options: {},
  item: "dhWeapon",
  plan({ item: { id, name, system } }) {
    if (system.clip.value >= system.clip.max) refuse("dh.refusal.full", { name });
    return system.spareAmmunition === 0 ? refuse("dh.refusal.noSpare", { name }) : id;
  },
  check({ actor, item: { name, system } }) {
    checkAble(actor);
    if (system.jammed) refuse("dh.refusal.jammed", { name });
  },
  run: (id, scope) =>
    editWeapon(id, t("dh.weapon.reloaded"), scope, (weapon) => {
      const loaded = Math.max(0, Math.min(weapon.clip.max - weapon.clip.value, weapon.spareAmmunition ?? Infinity));
      weapon.clip.value += loaded;
      if (weapon.spareAmmunition !== null) weapon.spareAmmunition -= loaded;
    }),
});

/** Clearing a jam wastes what was loaded. */
export const unjam = action<CharacterData, Weapon>()({
  options: {},
  item: "dhWeapon",
  plan: ({ item: { id, name, system } }) => (system.jammed ? id : refuse("dh.refusal.notJammed", { name })),
  check: ({ actor }) => checkAble(actor),
  *run(id, scope) {
    const trial = { stat: "ballisticSkill", terms: [], tags: [] };
    if (!(yield* takeTest(trial, scope, { ...HARMLESS, main: true })).passed) return;
    yield* editWeapon(id, t("dh.weapon.cleared"), scope, (weapon) => {
      weapon.jammed = false;
      weapon.clip.value = 0;
    });
  },
});
