import { identityOf, itemsOf, type ActorData } from "../core/actor.ts";
import type { Effect } from "../core/effects.ts";
import { sumOf, type Term } from "../core/modifiers.ts";
import { refuse } from "../core/refusal.ts";
import type { Data } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { t } from "../core/text.ts";
import { checkAble, current, has, powersOf, settingsOf, type Character, type Power, type System } from "./character.ts";
import { METHODS, type Method } from "./methods.ts";
import type { ritualItem } from "./ruleset.ts";

export const SPAN_BONUS = 10;
const CASTER_BONUS = 20;

/** A caster's part in a ritual. A helper's has the leader's as its source. Only a GM lets one join from `afar`. */
export type Part = Effect & { data: { ritual: string; method: Method; left?: boolean; afar?: boolean } };

/** A ritual under way, and everyone in it. */
export interface Circle {
  /** The leader comes first. */
  casters: { actor: Character; part: Part }[];
  leader: Character;
  root: Part;
  method: Method;
  /** When the last caster arrived. Time counts from then, because all must be there throughout. */
  since: number;
  seconds: number;
  spans: number;
}

export const partOf = (uuid: string, view: WorldView): Part | undefined =>
  view.held(uuid).find((effect): effect is Part => "ritual" in effect.data);

export const copyOf = (actor: ActorData, identity: string): Power | undefined =>
  powersOf(actor).find((power) => identityOf(power) === identity);

/** The ritual that an actor leads or has joined. */
export function circleOf(uuid: string, view: WorldView): Circle | undefined {
  const own = partOf(uuid, view);
  const leader = own?.source?.actor ?? uuid;
  const root = own && partOf(leader, view);
  if (!root) return undefined;
  const casters = [...new Set([leader, ...view.holders()])].flatMap((holder) => {
    const part = partOf(holder, view);
    return part && (holder === leader || part.source?.id === root.id)
      ? [{ actor: view.actor<System>(holder), part }]
      : [];
  });
  const { method } = root.data;
  const since = Math.max(...casters.map(({ part }) => part.start));
  const seconds = Math.max(0, view.clock.now - since);
  const spans = Math.floor(seconds / METHODS[method].span);
  return { casters, leader: view.actor(leader), root, method, since, seconds, spans };
}

export const isAway = (caster: string, leader: string, view: WorldView): boolean =>
  view.beyond(leader, caster, settingsOf(view).immediateVicinity);

/** Refuses a caster who is unable to act, or whose actions all go to a ritual. */
export function checkFree(actor: Character, view: WorldView): void {
  checkAble(actor);
  if (partOf(actor.uuid, view)) refuse("imperium.refusal.inRitual");
}

/** Refuses a caster who lacks the power or is too far from the leader, and gives that caster's copy of it. */
export function checkCaster(actor: Character, { root, leader }: Circle, view: WorldView): Power {
  const power = copyOf(actor, root.data.ritual) ?? refuse("imperium.refusal.lacksPower");
  const reach = settingsOf(view).immediateVicinity;
  if (isAway(actor.uuid, leader.uuid, view)) refuse("imperium.refusal.notPresent", { reach });
  return power;
}

export function castingWillpower(actor: Character, power: Power | undefined): number {
  const willpower = current(actor, "willpower");
  return power?.system.learning === "partlyLearnt" ? Math.floor(willpower / 2) : willpower;
}

export function pooledWillpower(casters: Character[], identity: string): Term {
  const each = casters.map((actor) => ({ value: castingWillpower(actor, copyOf(actor, identity)) }));
  return casters.every((actor) => has(actor, "shaman"))
    ? { label: t("imperium.term.highestWillpower"), value: Math.max(...each.map(({ value }) => value)) }
    : { label: t("imperium.term.meanWillpower"), value: Math.floor(sumOf(each) / each.length) };
}

export const ritualLength = (spans: number, method: Method): Term["label"] => {
  const minutes = (spans * METHODS[method].span) / 60;
  return minutes % 60 ? t("duration.minutes", { count: minutes }) : t("duration.hours", { count: minutes / 60 });
};

/** Helpers and items add nothing until the first span is over. */
export function ritualTerms(casters: Character[], spans: number, method: Method): Term[] {
  if (!spans) return [];
  const items = casters.flatMap((actor) => itemsOf<Data<typeof ritualItem>>(actor, "imperiumRitualItem"));
  return [
    { label: t("imperium.term.ritual", { time: ritualLength(spans, method) }), value: spans * SPAN_BONUS },
    { label: t("imperium.term.furtherCasters"), value: (casters.length - 1) * CASTER_BONUS },
    ...items
      .filter(({ system }) => system.laidOut)
      .map(({ name, system: { quantity, ritualBonus } }) => ({
        label: quantity > 1 ? t("imperium.term.several", { name, quantity }) : name,
        value: quantity * ritualBonus,
      })),
  ];
}
