import { action } from "../../core/action.ts";
import { itemsOf } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { change, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t, type Text } from "../../core/text.ts";
import { checkAble } from "../conditions.ts";
import type { CharacterData, Weapon } from "../shapes.ts";
import { HARMLESS, takeTest } from "../trials/roll.ts";
import type { Arm } from "./weapons.ts";

export const editWeapon = (id: string, text: Text, { caster }: Scope, edit: (weapon: Weapon) => void): Rule =>
  change(caster, text, (draft) => {
    edit(itemsOf<Weapon>(draft, "dhWeapon").find((item) => item.id === id)?.system ?? refuse("refusal.itemGone"));
  });

export function* spendShots({ id, system }: Arm, shots: number, scope: Scope): Rule {
  if (!system.clip.max) return;
  const text = t("dh.weapon.fired", { count: shots });
  yield* editWeapon(id, text, scope, ({ clip }) => (clip.value = Math.max(0, clip.value - shots)));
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
