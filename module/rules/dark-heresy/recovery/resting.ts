import type { ActorData } from "../../core/actor.ts";
import { later, type Moment } from "../../core/clock.ts";
import type { Effect } from "../../core/effects.ts";
import { commit, read, say, type Rule } from "../../core/rule.ts";
import type { Entry, RulesetSchedule } from "../../core/schedule.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Rested } from "../shapes-recovery.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { statOf } from "../statistics.ts";
import { nursed } from "./care.ts";
import { healingOf, patientsOf, spellOf, type Nursing, type Regimen } from "./convalescence.ts";
import { stateOf } from "./health.ts";

/**
 * A rest is an effect with an entry on the timeline for each hour. The hours that count towards healing are kept on
 * the actor, so that seven rests of a day heal as one of a week does.
 */

export const HOUR = 3600;
export const REST = "rest";

export interface Resting extends Effect {
  data: { regimen: Regimen; nextHour: Moment };
}

export const isResting = (effect: Effect): effect is Resting => effect.origin === REST && "regimen" in effect.data;

const restOf = ({ system }: ActorData): Resting | undefined => system.effects.find(isResting);

export const hoursRested = ({ system }: ActorData<CharacterData>): number => system.rested[0]?.hours ?? 0;

const hoursToHealing = (actor: Character, view: WorldView): number =>
  stateOf(actor) === "unhurt" ? Infinity : spellOf(actor, view) - hoursRested(actor);

/** How a spell was spent, and who gave the last of its care. */
type Spell = Nursing & Pick<Rested, "carer">;

/** Counts hours on the actor, and gives how the spell was spent if they complete one. Undo gives no hour back. */
function countHours({ holder }: Entry, count: number): Rule<Spell | null> {
  const countOn = (draft: ActorData<CharacterData>, view: WorldView): Spell | null => {
    const rest = restOf(draft);
    if (!rest) return null;
    const { regimen } = rest.data;
    rest.data.nextHour = later(rest.data.nextHour, count * HOUR);

    const actor = view.actor<CharacterData>(holder);
    const [before = { id: REST, hours: 0, inBed: 0, tended: 0 }] = draft.system.rested;
    const tended = patientsOf(regimen, view).includes(holder);
    const carer = tended ? regimen.carer : before.carer;
    const spell: Rested = {
      id: REST,
      hours: before.hours + count,
      inBed: before.inBed + (regimen.bedRest ? count : 0),
      tended: before.tended + (tended ? count : 0),
      ...(carer && { carer }),
    };
    const left = hoursToHealing(actor, view) - count;
    draft.system.rested = left > 0 && left < Infinity ? [spell] : [];
    const mostly = (hours: number): boolean => hours > spell.hours / 2;
    return left > 0 ? null : { inBed: mostly(spell.inBed), tended: mostly(spell.tended), ...(carer && { carer }) };
  };
  return commit(holder, null, countOn, { permanent: true });
}

function* restAnHour(entry: Entry, scope: Scope): Rule {
  const spell = yield* countHours(entry, 1);
  const { relief, amount, ...care } = yield* read("recovery", entry.holder, (actor: Character, view) => {
    const carer = spell?.tended && spell.carer && view.stored(spell.carer) ? spell.carer : "";
    const regimen = restOf(actor)?.data.regimen;
    return {
      relief: Math.min(actor.system.fatigue, statOf(actor, "fatigueRecovery", 1)),
      amount: spell ? healingOf(actor, spell, view) : 0,
      carer,
      carerFate: regimen?.carer === carer && regimen.carerFate === true,
    };
  });
  if (relief > 0) yield* scope.rules.adjust("fatigue", -relief, scope);
  if (!spell) return;
  if (amount) yield* scope.rules.heal(care.carer ? yield* nursed(amount, care, scope) : amount, scope);
  else yield* say(t("dh.rest.noHealing"), "bad");
}

export const isRestHour = ({ kind, id }: Entry): boolean => kind === "span" && id === REST;

export const restHours: RulesetSchedule<CharacterData> = {
  entries(actor) {
    const rest = restOf(actor);
    if (!rest?.ends || rest.data.nextHour.time > rest.ends.time) return [];
    const { audience, data } = rest;
    // The id is not the effect's, so that an hour has the same dice whichever rest it is part of.
    return [
      {
        kind: "span",
        holder: actor.uuid,
        id: REST,
        title: t("dh.rest.hour"),
        due: data.nextHour,
        every: HOUR,
        unit: "hours",
        audience,
      },
    ];
  },
  run: restAnHour,
  uneventful: {
    count({ holder }, view, limit, _dice, passed) {
      const actor = view.actor<CharacterData>(holder);
      return actor.system.fatigue ? 0 : Math.max(0, Math.min(limit, hoursToHealing(actor, view) - passed - 1));
    },
    *pass(entry, count) {
      yield* countHours(entry, count);
    },
  },
};
