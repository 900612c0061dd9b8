import { action, type Call } from "../../core/action.ts";
import { itemsOf, type Item } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { tetherTo, type Effect } from "../../core/effects.ts";
import { beginEffect, endEffects } from "../../core/lasting.ts";
import { refuse } from "../../core/refusal.ts";
import { branch, look, read, say } from "../../core/rule.ts";
import { field } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { durationOf } from "../../core/verbs/lasting.ts";
import { locate } from "../../core/verbs/subjects.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Outline, Zone } from "../../core/zones.ts";
import { attackWith, type Retort } from "../combat/attack.ts";
import { isBurst, modesOf, type Mode } from "../combat/modes.ts";
import { planAttack, type AttackPlan } from "../combat/plan.ts";
import { checkWeapon, readied } from "../combat/readiness.ts";
import type { Arm } from "../combat/weapons.ts";
import { spendTurn, turnWarnings } from "../round.ts";
import type { Character, CharacterData, Weapon } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { asAttack, checkFree, figuresOf, MODIFIER, soleFoe, type DeedCall } from "./deed.ts";
import { aimAlong, checkDirected, fieldOfFire } from "./zone.ts";

const PENALTY = -20;
const RATES: Mode[] = ["standardAttack", "semiAuto", "fullAuto"];

/** `inside` is who stood in the cone when it was last looked at, and `looks` counts the times that this has changed. */
export type Watch = Effect & { data: { gun: string; mode: Mode; inside?: string[]; looks?: number } };

export const isWatch = (effect: Effect): effect is Watch => typeof effect.data.gun === "string";

export const watchOf = (actor: string, view: WorldView): Watch | undefined => view.held(actor).find(isWatch);

export const canSee = (watcher: string, foe: string, view: WorldView): boolean =>
  view.noticeable(foe) && !view.world.walled(watcher, foe);

/** The foes in the cone that the watcher can see. */
export const foesIn = (zone: Zone, watcher: string, view: WorldView): string[] =>
  view.caughtIn(zone).filter((uuid) => view.among("enemies", watcher, uuid) && canSee(watcher, uuid, view));

const ratesOf = (weapon: Weapon): Mode[] => modesOf(weapon).filter((mode) => RATES.includes(mode));

function checkLoaded(actor: Character, gun: Arm, mode: Mode, view: WorldView): void {
  checkFree(actor, "grappled");
  const ready = readied(actor, gun, { thrown: false, payload: "" });
  checkWeapon(actor, ready, isBurst(mode) ? gun.system[mode] : 1, view);
}

type WatchCall = Call<CharacterData, Weapon, { rateOfFire: string }>;

function planWatch({ actor, item, options, view }: WatchCall): {
  outline: Outline;
  mode: Mode;
  gist: Text;
  round: string | null;
} {
  const outline = fieldOfFire(actor, item, 1);
  const mode =
    ratesOf(item.system).find((rate) => !options.rateOfFire || rate === options.rateOfFire) ??
    refuse("dh.refusal.noMode", { name: item.name, mode: label(options.rateOfFire) });
  const gist = t("dh.fire.watch", { metres: outline.radius });
  return { outline, mode, gist, round: roundOf(view.clock, actor.uuid) };
}

export const overwatch = action<CharacterData, Weapon>()({
  /** Blank is the slowest that the gun has. */
  options: { rateOfFire: field.text() },
  item: "dhWeapon",
  title: ({ item }) => t("dh.fire.with", { action: label("overwatch"), name: item.name }),
  aim: ({ actor, item }) => aimAlong(fieldOfFire(actor, item, 1)),
  plan: planWatch,
  check(call) {
    checkLoaded(call.actor, call.item, planWatch(call).mode, call.view);
    checkDirected(call);
  },
  prompt: (call) => ({
    fields: ["rateOfFire"],
    choices: {
      rateOfFire: ratesOf(call.item.system).map((rate, index) => ({ value: index ? rate : "", label: label(rate) })),
    },
    terms: [],
    figures: figuresOf("fullAction", planWatch(call).gist),
    warnings: turnWarnings(call.actor, call.view, "fullAction", { attack: true }),
    confirm: t("dh.deed.confirm"),
  }),
  *run({ outline, mode, gist, round }, scope, source) {
    yield* say(gist);
    yield* spendTurn(scope.caster, round, "fullAction");
    yield* endEffects(scope, isWatch);
    const zone = yield* look("zone", (view) => locate(outline, "caster", scope, view));
    const duration = yield* durationOf({ lasts: "hours", duration: "max(1, @wb)" }, scope);
    yield* beginEffect(scope, t("change.effect", { what: [label("overwatch")], duration: duration.text }), (view) => ({
      ...duration.timing(view.clock),
      ...tetherTo(zone?.at, 0),
      name: label("overwatch"),
      origin: "overwatch",
      area: zone ? { ...zone, covers: "enemies" } : null,
      brokenBy: ["dead", "unconscious", "stunned", "grappled", "pinned"],
      dismissible: true,
      data: { gun: source().id, mode, inside: zone ? foesIn(zone, scope.caster, view) : [] },
    }));
  },
});

function postOf(actor: Character, view: WorldView): { watch: Watch; gun: Item<Weapon> } {
  const watch = watchOf(actor.uuid, view) ?? refuse("dh.fire.notWatching");
  const gun = itemsOf<Weapon>(actor, "dhWeapon").find(({ id }) => id === watch.data.gun);
  return { watch, gun: gun ?? refuse("refusal.itemGone") };
}

function planShot(call: DeedCall<{ modifier: number }>): AttackPlan {
  const { actor, view, options } = call;
  const { watch, gun } = postOf(actor, view);
  const aimed = asAttack({ actor, view, targets: [soleFoe(call)] }, { ...options, attackMode: watch.data.mode });
  return planAttack(aimed, gun, { terms: [{ label: label("overwatch"), value: PENALTY }], free: true });
}

function checkShot(call: DeedCall): void {
  const { actor, view } = call;
  const [{ watch, gun }, foe] = [postOf(actor, view), soleFoe(call)];
  checkLoaded(actor, gun, watch.data.mode, view);
  const { area } = watch;
  if (area?.at && !view.inZone({ ...area, at: area.at }, foe))
    refuse("dh.fire.outside", { name: view.publicName(foe) });
}

/** The shot that a watcher could take at this foe now. It refuses if there is none. */
export function shotAt(foe: string, actor: Character, view: WorldView): Retort {
  const call = { actor, view, targets: [foe], options: { modifier: 0 } };
  checkShot(call);
  const { gun } = postOf(actor, view);
  const arm = { ...gun, system: { ...gun.system, description: "" } };
  return { plan: planShot(call), arm, variables: variablesOf(actor) };
}

/** It has no dialog, so that one click answers a foe who steps into the cone. */
export const overwatchFire = action<CharacterData>()({
  options: MODIFIER,
  icon: "eye-target",
  plan: (call) => ({ shot: planShot(call), gun: postOf(call.actor, call.view).gun.id }),
  check: checkShot,
  *run({ shot, gun: id }, scope) {
    const find = (actor: Character): Arm | undefined => itemsOf<Weapon>(actor, "dhWeapon").find((gun) => gun.id === id);
    const gun = (yield* read("weapon", scope.caster, find)) ?? refuse("refusal.itemGone");
    yield* branch(endEffects(scope, isWatch));
    yield* attackWith(shot, gun, scope);
  },
});
