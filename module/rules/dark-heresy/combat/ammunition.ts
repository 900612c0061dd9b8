import { action } from "../../core/action.ts";
import { itemsOf, type ActorData, type Item } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { refuse } from "../../core/refusal.ts";
import {
  change,
  commit,
  look,
  read,
  report,
  say,
  type ChangeOptions,
  type ChangeText,
  type Rule,
} from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { t, type Text } from "../../core/text.ts";
import { checkAble } from "../conditions.ts";
import { spendRound, spendTurn } from "../round.ts";
import type { Character, CharacterData, Weapon } from "../shapes.ts";
import { statOf } from "../statistics.ts";
import { HARMLESS, takeTest } from "../trials/roll.ts";
import { dischargeOf } from "./readiness.ts";
import type { Arm } from "./weapons.ts";

const weaponIn = (draft: ActorData, id: string): Weapon =>
  itemsOf<Weapon>(draft, "dhWeapon").find((item) => item.id === id)?.system ?? refuse("refusal.itemGone");

type Edit = (weapon: Weapon) => void;

export const editWeapon = (
  id: string,
  text: ChangeText,
  { caster }: Scope,
  edit: Edit,
  options: ChangeOptions = {},
): Rule => change(caster, text, (draft) => edit(weaponIn(draft, id)), options);

/** Says what really left the clip, which is less when a GM lets a gun fire more than it holds. */
function firedText(id: string): ChangeText {
  const roundsIn = (items: Item[]): number =>
    (items.find((item) => item.id === id) as Item<Weapon> | undefined)?.system.clip.value ?? 0;
  return (_before, _after, items) => t("dh.weapon.fired", { count: roundsIn(items.before) - roundsIn(items.after) });
}

export const spareText = (count: number): Text => t("dh.weapon.spare", { count });

function* useUp(id: string, scope: Scope): Rule {
  const text = t("dh.weapon.usedUp", { name: yield* nameOf(id, scope) });
  yield* editWeapon(id, text, scope, (weapon) => (weapon.quantity = Math.max(0, weapon.quantity - 1)), { cost: true });
}

const roundFor = ({ caster }: Scope): Rule<string | null> => look("round", ({ clock }) => roundOf(clock, caster));

const nameOf = (id: string, { caster }: Scope): Rule<string> =>
  read("spent", caster, ({ items }) => items.find((item) => item.id === id)?.name ?? "");

/** Spends what an attack with a readied weapon uses: its shots, its charge, its grenade, or the thing thrown. */
export function* spendShots({ id, system, payload }: Arm, shots: number, scope: Scope): Rule {
  const { caster } = scope;
  if (system.clip.max) {
    const fire: Edit = (weapon) => {
      weapon.clip.value = Math.max(0, weapon.clip.value - shots);
      weapon.reloadProgress = 0;
    };
    yield* editWeapon(id, firedText(id), scope, fire, { cost: true, textKey: "dh.weapon.fired" });
  } else if (system.weaponClass === "thrownWeapon" && !system.natural) yield* useUp(id, scope);
  if (payload) yield* useUp(payload, scope);
  if (!system.recharge) return;
  yield* spendRound(caster, yield* roundFor(scope), [dischargeOf(id)]);
}

/** In Full Actions. Each point of `reloadSpeed` halves it, and what is less than a Half Action is free. */
function reloadTimeOf(actor: Character, { reloadTime }: Weapon): number {
  return Math.floor((2 * reloadTime) / 2 ** Math.max(0, statOf(actor, "reloadSpeed"))) / 2;
}

function* refill({ id, system }: Arm, scope: Scope): Rule {
  const { caster } = scope;
  const counts = yield* commit(caster, t("dh.weapon.reloaded"), (draft) => {
    const weapon = weaponIn(draft, id);
    const loaded = Math.max(0, Math.min(weapon.clip.max - weapon.clip.value, weapon.spareAmmunition ?? Infinity));
    weapon.clip.value += loaded;
    weapon.reloadProgress = 0;
    if (weapon.spareAmmunition !== null) weapon.spareAmmunition -= loaded;
    return { loaded: weapon.clip.value, spare: weapon.spareAmmunition };
  });
  const loaded = t("dh.weapon.loaded", { value: counts.loaded, max: system.clip.max });
  yield* say(counts.spare === null ? loaded : t("dh.weapon.stock", { loaded, spare: spareText(counts.spare) }));
  yield* report(counts);
}

/** In combat, a reload that takes several Full Actions takes a use of this action for each. */
export const reload = action<CharacterData, Weapon>()({
  options: {},
  item: "dhWeapon",
  plan({ actor, view, item: { name, system } }) {
    if (system.clip.value >= system.clip.max) refuse("dh.refusal.full", { name });
    if (system.spareAmmunition === 0) refuse("dh.refusal.noSpare", { name });
    return { round: roundOf(view.clock, actor.uuid), left: reloadTimeOf(actor, system) - system.reloadProgress };
  },
  check({ actor, item: { name, system } }) {
    checkAble(actor);
    if (system.jammed) refuse("dh.refusal.jammed", { name });
  },
  *run({ round, left }, scope, source) {
    yield* spendTurn(scope.caster, round, left >= 1 ? "fullAction" : left > 0 ? "halfAction" : "freeAction");
    if (!round || left <= 1) return yield* refill(source(), scope);
    const text = t("dh.weapon.reloading", { count: left - 1 });
    yield* editWeapon(source().id, text, scope, (weapon) => weapon.reloadProgress++);
  },
});

/** Clearing a jam wastes what was loaded. */
export const unjam = action<CharacterData, Weapon>()({
  options: {},
  item: "dhWeapon",
  plan: ({ item: { id, name, system } }) => (system.jammed ? id : refuse("dh.refusal.notJammed", { name })),
  check: ({ actor }) => checkAble(actor),
  *run(id, scope) {
    yield* spendTurn(scope.caster, yield* roundFor(scope), "fullAction");
    const trial = { stat: "ballisticSkill", terms: [], tags: [] };
    if (!(yield* takeTest(trial, scope, { ...HARMLESS, main: true })).passed) return;
    yield* editWeapon(id, t("dh.weapon.cleared"), scope, (weapon) => {
      weapon.jammed = false;
      weapon.clip.value = 0;
    });
  },
});
