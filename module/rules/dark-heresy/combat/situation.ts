import { itemsOf } from "../../core/actor.ts";
import { combatOf } from "../../core/clock.ts";
import { isUnnamed, type Effect } from "../../core/effects.ts";
import { asTerms, type Term } from "../../core/modifiers.ts";
import { remembered } from "../../core/remembered.ts";
import { t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import { incapacity, isHelpless } from "../conditions.ts";
import type { Character, CharacterData, Weapon } from "../shapes.ts";
import { ARMS_REACH, inUse, modifiersTo, statOf } from "../statistics.ts";
import { isMelee } from "./weapons.ts";

/** What the scene says of an attack. */
export interface Situation {
  /** As far as the user may know it. Undefined when there is no target, or none that the table can see. */
  target: Character | undefined;
  /** From −3 to +3. */
  size: number;
  /** How many of the attacker's side there are to each of the target's, rounded down. */
  outnumbered: number;
  /** One of the attacker's side is locked in melee with the target. */
  inMelee: boolean;
  /** A foe is locked in melee with the attacker. */
  engaged: boolean;
}

const MOST_SIZE = 3;

const MOVING = ["running", "charging"];

function exposingStats({ statuses }: Character, melee: boolean): string[] {
  if (melee) return ["toBeStruck"];
  return MOVING.some((status) => statuses.includes(status)) ? ["toBeShot", "toBeShotMoving"] : ["toBeShot"];
}

/** What the target's own state adds to a roll to hit it. */
export const exposureOf = (target: Character, melee: boolean): Term[] =>
  asTerms(modifiersTo(target, ...exposingStats(target, melee))).map(({ label: name, value }) => ({
    label: t("dh.term.theirs", { name }),
    value,
  }));

function without(actor: Character, secret: (effect: Effect) => boolean, view: WorldView): Character {
  const effects = actor.effects.filter((effect) => !secret(effect));
  const statuses = [...(view.stored(actor.uuid)?.outsideStatuses ?? []), ...effects.flatMap((each) => each.statuses)];
  return { ...actor, effects, statuses: [...new Set(statuses)] };
}

/** What anyone can tell by looking: not its talents, its traits, its nature or its secret effects. */
function outwardly(actor: Character, view: WorldView): Character {
  const system = { ...actor.system, kind: "person", psyRating: 0 } as const;
  return { ...without(actor, isUnnamed, view), items: [], system };
}

/** Those within reach who could join in. A hidden token or a secret effect would be given away, so neither counts. */
const fightersBy = (uuid: string, view: WorldView): Character[] =>
  view
    .near(uuid, ARMS_REACH)
    .filter((other) => other !== uuid && view.noticeable(other))
    .map((other) => without(view.actor<CharacterData>(other), ({ audience }) => audience !== null, view))
    .filter((other) => !incapacity(other));

const wieldsMeleeWeapon = (actor: Character): boolean =>
  itemsOf<Weapon>(actor, "dhWeapon").some((item) => inUse(item) && isMelee(item.system));

/** Standing close is not enough, or no shot would be point blank. */
const isEngaged = (attacker: string, view: WorldView): boolean =>
  combatOf(view.clock, attacker) !== undefined &&
  fightersBy(attacker, view).some((other) => view.among("enemies", attacker, other.uuid) && wieldsMeleeWeapon(other));

function survey(attacker: string, victim: string, view: WorldView): Situation {
  const engaged = isEngaged(attacker, view);
  // The modifiers are on the card for all to read. A hidden attacker's card is a secret as a whole.
  if (!victim || (!view.noticeable(victim) && view.noticeable(attacker) && view.world.place(victim)))
    return { target: undefined, size: 0, outnumbered: 0, inMelee: false, engaged };

  const actual = view.actor<CharacterData>(victim);
  const target = view.observed(victim) ? actual : outwardly(actual, view);
  const sideOf = (own: string, beside: string): number =>
    fightersBy(beside, view).filter(({ uuid }) => uuid !== own && view.among("allies", own, uuid)).length;
  const helpers = view.among("enemies", attacker, victim) ? sideOf(attacker, victim) : 0;
  return {
    target,
    size: Math.max(-MOST_SIZE, Math.min(MOST_SIZE, statOf(actual, "size"))),
    outnumbered: helpers && Math.floor((1 + helpers) / (1 + sideOf(victim, attacker))),
    inMelee: helpers > 0 && !isHelpless(target),
    engaged,
  };
}

const surveys = (): Map<string, Situation> => new Map();

/** A dialog asks once for each way of attacking, so the answer is kept with the view. */
export const situationOf = (attacker: string, victim: string | null, view: WorldView): Situation =>
  remembered(view.derived(surveys), `${attacker} ${victim ?? ""}`, () => survey(attacker, victim ?? "", view));
