import type { Aim } from "../../core/aim.ts";
import { asTerms, type Term } from "../../core/modifiers.ts";
import { enumerate } from "../../core/odds.ts";
import { dice, look, read, reportEach, roster, say, show, type Rule } from "../../core/rule.ts";
import { about, enact, type Scope } from "../../core/scope.ts";
import { defaults } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { askToRoll } from "../../core/verbs/flow.ts";
import { hasVanished, lengthText, tellOfOneAim } from "../../core/verbs/subjects.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Place, World } from "../../core/world.ts";
import { endOf, outlineFields, outsideCone, zoneFrom, type Outline, type Zone } from "../../core/zones.ts";
import { isHelpless } from "../conditions.ts";
import { noteFire } from "../manoeuvres/pinning.ts";
import type { Character, Weapon } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";
import { chanceOf, D100, takeTest } from "../trials/roll.ts";
import { targetOf, type Trial } from "../trials/target.ts";
import { receive, rollUndealt } from "./hits.ts";
import { rollLocation } from "./locations.ts";
import { flameFails, sufferMishap } from "./mishaps.ts";
import type { Volley } from "./volley.ts";
import { FARTHEST, isGun, type Arm } from "./weapons.ts";

const circle = (radius: number): Outline => ({ ...defaults(outlineFields), radius });
const cone = ({ range }: Weapon): Outline => ({ ...circle(range), shape: "cone" });

/** The least radius of a cloud of smoke, which is 3d10 metres across. */
const LEAST_SMOKE = 1.5;

export const coversArea = ({ blast, smoke }: Weapon): boolean => blast > 0 || smoke;

/** What the attacker places on the map for a readied weapon, if anything. */
export function aimFor(weapon: Weapon): Aim | undefined {
  const who = "everyone";
  if (weapon.flame) return weapon.range ? { ...cone(weapon), who, fromCaster: true, range: null } : undefined;
  if (!coversArea(weapon) || weapon.weaponClass === "meleeWeapon") return undefined;
  return { ...circle(weapon.blast || LEAST_SMOKE), who, fromCaster: false, range: weapon.range * FARTHEST || null };
}

/** Everyone in an area, each with the metres that would take them out of it. */
type Depths = Record<string, number>;

function depthIn({ at, radius, spread }: Zone, uuid: string, view: WorldView): number {
  const distance = view.distance(at, uuid) ?? 0;
  const place = view.world.place(uuid);
  if (spread?.shape !== "cone" || !place) return radius - distance;
  return Math.min(radius - distance, distance * Math.sin(-outsideCone(at, spread, place, view.world)));
}

/** One victim's death can set off a blast that hurts the next, so the order must not be that of the scene's list. */
const nearestFirst = (zone: Zone, view: WorldView): string[] =>
  view
    .caughtIn(zone)
    .map((uuid) => ({ uuid, distance: view.distance(zone.at, uuid) ?? 0 }))
    .sort((one, other) => one.distance - other.distance || (one.uuid < other.uuid ? -1 : 1))
    .map(({ uuid }) => uuid);

/** With no zone, the attacker has said who is in the area by targeting them, and `guess` says how deep each stands. */
function* depthsIn(zone: Zone | undefined, scope: Scope, guess: (index: number) => number): Rule<Depths> {
  return yield* look("caught", (view) => {
    const found = zone ? nearestFirst(zone, view) : scope.targets.filter((uuid) => view.alive(uuid));
    const depthOf = (uuid: string, index: number): number => (zone ? depthIn(zone, uuid, view) : guess(index));
    const present = found.filter((uuid) => !hasVanished(uuid, scope, view));
    return Object.fromEntries(present.map((uuid, index) => [uuid, Math.max(0, +depthOf(uuid, index).toFixed(2))]));
  });
}

function* victimsAmong(depths: Depths, scope: Scope): Rule<string[]> {
  const victims = yield* roster(Object.keys(depths));
  yield* noteFire(victims, scope);
  return victims;
}

interface Spot {
  at: Place;
  /** Players may be shown it. A hidden target's place would give it away. */
  known: boolean;
}

/** The point on the map, or else where the target stands. */
function spotOf(point: Scope["point"], target: string | undefined, view: WorldView): Spot | null {
  if (point) return { at: point.at, known: true };
  const place = target === undefined ? undefined : view.world.place(target);
  return place && target ? { at: { ...place, width: 0, height: 0 }, known: view.noticeable(target) } : null;
}

/** Clockwise from east, as angles on the map are. */
const COMPASS = ["east", "southEast", "south", "southWest", "west", "northWest", "north", "northEast"] as const;

interface Stray {
  metres: number;
  /** Its place in the compass. */
  point: number;
}

function* rollStray(): Rule<Stray> {
  const { total: metres } = yield* dice(1, 5);
  return { metres, point: (yield* dice(1, COMPASS.length)).total - 1 };
}

function landingOf(aimed: Place, { metres, point }: Stray, world: World): Place {
  const spread = { shape: "line", width: 0, direction: (point * 360) / COMPASS.length } as const;
  return endOf({ at: aimed, radius: metres, spread }, world);
}

/** Where a miss comes down, and how far that is from where it was aimed. */
function* scatter(aimed: Place | undefined, scope: Scope): Rule<{ at: Place | undefined; metres: number }> {
  const stray = yield* rollStray();
  const { metres, point } = stray;
  const where = { length: lengthText(metres, scope), direction: t(`dh.area.compass.${COMPASS[point]}`) };
  yield* show({ kind: "amount", label: t("dh.area.scatters", where), faces: [metres], total: metres });
  return { at: aimed && (yield* look("landing", ({ world }) => landingOf(aimed, stray, world))), metres };
}

/** Smoke counts as darkness. With no map it settles on those who were targeted. */
function* billow(at: Place | undefined, scope: Scope): Rule {
  const { total: across, faces } = yield* dice(3, 10);
  yield* show({ kind: "amount", label: t("dh.area.smoke"), faces, total: across });
  const lasting = yield* dice(2, 10);
  yield* show({ kind: "amount", label: label("rounds"), faces: lasting.faces, total: lasting.total });
  const murk = { do: "effect", statuses: ["inDarkness"], lasts: "rounds", duration: String(lasting.total) };
  if (!at) return yield* enact([{ do: "targets", then: [murk] }], scope);
  const cloud = { ...murk, radius: String(across / 2), around: "point", dismissible: true };
  yield* enact([cloud], { ...scope, subject: scope.caster, point: { at, toward: null } });
}

/** Nearer to where a blast goes off than this, flak armour is no better than usual. */
const CENTRE_METRES = 1;

const partAt = (distance: number): "blastCentre" | "blastEdge" =>
  distance < CENTRE_METRES ? "blastCentre" : "blastEdge";

/** The chance that a miss which was aimed at someone leaves them in each part of its blast. */
export function strayChances(
  victim: string,
  radius: number,
  view: WorldView,
): Record<ReturnType<typeof partAt>, number> {
  const chances = { blastCentre: 0, blastEdge: 0 };
  const aimed = spotOf(undefined, victim, view)?.at;
  enumerate(rollStray, (stray, chance) => {
    const at = aimed && landingOf(aimed, stray, view.world);
    if (at ? !view.inZone({ at, radius }, victim) : stray.metres > radius) return;
    chances[partAt(+((at && view.distance(at, victim)) ?? stray.metres).toFixed(2))] += chance;
  });
  return chances;
}

function* takeBlast(volley: Volley, radius: number, edge: number, scope: Scope): Rule {
  yield* receive({ ...volley, location: yield* rollLocation(), area: partAt(radius - edge), edge, certain: 0 }, scope);
}

/** A weapon with Blast or Smoke goes off where it was aimed or, after a miss, a little way from there. */
export function* detonate(volley: Volley, shot: { missed: boolean; at?: string | null }, scope: Scope): Rule {
  const { blast: radius = 0, smoke } = volley.hit;
  const spot = yield* look("spot", (view) => spotOf(scope.point, shot.at ?? scope.targets[0], view));
  const { at, metres } = shot.missed ? yield* scatter(spot?.at, scope) : { at: spot?.at, metres: 0 };
  if (smoke) yield* billow(spot?.known ? at : undefined, scope);
  if (!radius) return;

  yield* say(t("card.within", { length: lengthText(radius, scope) }));
  if (!at && !scope.targets.length) return yield* rollUndealt(volley, scope);
  if (!at && metres > radius) return yield* say(t("dh.area.wide"));
  const zone = at && { at, radius };
  if (zone && spot?.known) yield* reportEach("zones", zone);
  // With no map, the first target stands where it was aimed, and the rest are given the benefit of the doubt.
  const depths = yield* depthsIn(zone, scope, (index) => (index ? 0 : radius - metres));
  if (zone) yield* tellOfOneAim(scope);
  for (const subject of yield* victimsAmong(depths, scope)) {
    yield* about(subject, takeBlast(volley, radius, depths[subject] ?? 0, { ...scope, subject }));
  }
}

export interface Handling {
  untrained: boolean;
  unbraced: boolean;
  /** What a roll to hit would have needed, which is what confirms Righteous Fury. */
  target?: number;
}

/** What the firer's skill adds to the tests of those in the flame. */
const evasionTerms = (firer: Character, { untrained, unbraced }: Handling): Term[] =>
  asTerms([
    { label: t("dh.area.untrained"), value: untrained ? 20 : 0 },
    { label: t("dh.area.unbraced"), value: unbraced ? 30 : 0 },
    ...modifiersTo(firer, "flameEvasion"),
  ]);

const evasion = (terms: Term[]): Trial => ({ stat: "agility", terms, tags: [] });

/** The chance that someone in the cone fails to keep out of the fire. */
export const flameChance = (firer: Character, victim: Character, handling: Handling): number =>
  isHelpless(victim) ? 1 : 1 - chanceOf(targetOf(victim, evasion(evasionTerms(firer, handling))).value);

function* takeFlame(volley: Volley, terms: Term[], scope: Scope): Rule {
  const title = t("dh.area.evade");
  const helpless = yield* read("rooted", scope.subject, isHelpless);
  if (!helpless) {
    const [roll] = yield* askToRoll(scope.subject, title, D100.count, D100.sides);
    if ((yield* takeTest(evasion(terms), scope, { roll, title })).passed) return;
  }
  yield* receive(volley, scope);
}

/** Nobody rolls to hit. Each of those in the cone tests Agility to keep out of the fire. */
export function* flame(arm: Arm, handling: Handling, scope: Scope): Rule {
  const { system: weapon } = arm;
  if (isGun(weapon) && (yield* flameFails())) return yield* sufferMishap(arm, scope);
  const { target } = handling;
  const volley: Volley = { hit: weapon, count: 1, location: "body", melee: false, certain: 0, area: "flame" };
  if (target !== undefined) volley.target = target;
  const aimed = yield* look("cone", (view) => {
    const [own, spot] = [view.world.place(scope.caster), spotOf(scope.point, scope.targets[0], view)];
    const zone =
      weapon.range && own && spot?.at.scene === own.scene && zoneFrom(cone(weapon), own, spot.at, view.world);
    return zone ? { zone, known: spot.known } : null;
  });
  if (!aimed && !scope.targets.length) return yield* rollUndealt(volley, scope);
  if (weapon.range) yield* say(t("card.cone", { length: lengthText(weapon.range, scope) }));
  if (aimed?.known) yield* reportEach("zones", aimed.zone);

  const terms = yield* read("evasion", scope.caster, (firer: Character) => evasionTerms(firer, handling));
  const depths = yield* depthsIn(aimed?.zone, scope, () => 0);
  if (aimed) yield* tellOfOneAim(scope);
  for (const subject of yield* victimsAmong(depths, scope)) {
    yield* about(subject, takeFlame({ ...volley, edge: depths[subject] ?? 0 }, terms, { ...scope, subject }));
  }
}
