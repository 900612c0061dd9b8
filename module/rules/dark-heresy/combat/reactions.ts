import { itemsOf, recordAttempt } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { askUnless, branch, change, dice, newId, read, say, show, type Rule } from "../../core/rule.ts";
import { enact, type Scope } from "../../core/scope.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import { incapacity } from "../conditions.ts";
import { reactionsLeft, type Reaction } from "../round.ts";
import type { Character, CharacterData, Weapon } from "../shapes.ts";
import { bonusOf, statOf } from "../statistics.ts";
import { D100, takeTest, type Rolled } from "../trials/roll.ts";
import { targetOf, type Trial } from "../trials/target.ts";
import { editWeapon } from "./ammunition.ts";
import { reactingBlind } from "./circumstances.ts";
import { parryingArm, parryOf } from "./weapons.ts";

/** What a defender needs to know of an attack. The attacker is the scope's caster. */
export interface Threat {
  melee: boolean;
  /** It cannot be parried. */
  flexible?: boolean;
  /** The id of the attacker's weapon, if a power field could destroy it: an item that has no such field itself. */
  breakable?: string | undefined;
  /** For an area: how many metres the subject must move to be out of it. */
  edge?: number | undefined;
  /** More than one hit can be avoided, so the degrees of a Dodge count. */
  several?: boolean;
}

interface Defences {
  /** Best first. */
  trials: Trial[];
  round: string | null;
  /** A talent adds a reaction, so one choice can outlast another. */
  spare?: boolean;
  powerField?: boolean;
  counters?: boolean;
}

const EXTRA: Partial<Record<string, Reaction>> = { dodge: "extraDodge", parry: "extraParry" };
const POWER_FIELD_CHANCE = 75;

export const canReact = (actor: Character): boolean => !incapacity(actor) && statOf(actor, "noReactions") <= 0;

/** What would pay for a test of this kind. A talent's goes first, since the round's own can be anything. */
function meansFor(actor: Character, stat: string, round: string | null): Reaction | undefined {
  const left = reactionsLeft(actor, round);
  return canReact(actor) ? [EXTRA[stat], "reaction" as const].find((kind) => kind && left[kind]) : undefined;
}

const plainTrial = (stat: string): Trial => ({ stat, terms: [], tags: [] });

function defencesOf(actor: Character, wanted: Trial[], view: WorldView): Defences {
  const round = roundOf(view.clock, actor.uuid);
  const { extraDodge, extraParry } = reactionsLeft(actor, round);
  const trials = wanted
    .filter(({ stat }) => meansFor(actor, stat, round))
    .map((trial) => ({ ...trial, terms: [...trial.terms, ...reactingBlind(actor, trial.stat)] }))
    .sort((first, second) => targetOf(actor, second).value - targetOf(actor, first).value);
  return { trials, round, ...(extraDodge + extraParry > 0 && { spare: true }) };
}

function defencesAgainst({ melee, flexible, edge = 0 }: Threat, actor: Character, view: WorldView): Defences {
  const arm = melee && !flexible && statOf(actor, "noParry") <= 0 ? parryingArm(actor) : undefined;
  const dodge = edge <= bonusOf(actor, "agility") ? [plainTrial("dodge")] : [];
  if (!arm) return defencesOf(actor, dodge, view);
  const parry = { ...plainTrial("parry"), terms: [{ label: arm.name, value: parryOf(arm.system) ?? 0 }] };
  return {
    ...defencesOf(actor, [...dodge, parry], view),
    powerField: arm.system.powerField,
    counters: statOf(actor, "counterAttack") > 0 && statOf(actor, "noAttacks") <= 0,
  };
}

/** What pays is settled as it is spent, because another card may have spent something since the offer. */
function* spend(subject: string, stat: string, round: string | null): Rule {
  if (!round) return;
  const id = yield* newId();
  yield* change(
    subject,
    null,
    (draft, view) => {
      const kind = meansFor(view.actor<CharacterData>(subject), stat, round) ?? "reaction";
      recordAttempt(draft, { id: `${id}${kind}`, kind, period: round });
    },
    { cost: true },
  );
}

type Reacted = Rolled & { stat: string; defences: Defences };

/** Null when the subject cannot react, or chooses not to. */
function* offer(
  find: (actor: Character, view: WorldView) => Defences,
  manner: { prompt: Text; decline: Text; several?: boolean | undefined },
  scope: Scope,
): Rule<Reacted | null> {
  const { prompt, decline, several } = manner;
  const { subject } = scope;
  const defences = yield* read("reactions", subject, find);
  const { trials, round, spare } = defences;
  const [best] = trials;
  if (!best) return null;
  const choices = [
    ...trials.map(({ stat }) => ({ id: stat, label: label(stat) })),
    { id: "none", label: decline, diceless: true },
  ];
  const outdated = (view: WorldView): boolean =>
    trials.some(({ stat }) => !meansFor(view.actor<CharacterData>(subject), stat, round));
  const answer = yield* askUnless(outdated, { actor: subject, prompt, choices, fallback: best.stat, dice: D100 });
  if (!answer && spare && round) {
    const stillOpen = (actor: Character, view: WorldView): Defences => {
      const now = find(actor, view);
      return { ...now, round, trials: now.trials.filter(({ stat }) => meansFor(actor, stat, round)) };
    };
    return yield* offer(stillOpen, manner, scope);
  }
  const trial = trials.find(({ stat }) => stat === answer?.choice);
  if (!trial) return null;
  yield* branch(spend(subject, trial.stat, round), { consentOf: subject });
  const degreesCount = several === true && trial.stat === "dodge";
  const rolled = yield* takeTest(trial, scope, { roll: answer?.faces[0], degreesCount, provisional: true });
  return { ...rolled, stat: trial.stat, defences };
}

function* shatter(id: string, scope: Scope): Rule {
  const name = yield* read("breakable", scope.caster, (actor) => {
    const item = itemsOf<Weapon>(actor, "dhWeapon").find((held) => held.id === id);
    return item && !item.system.destroyed ? item.name : null;
  });
  if (name === null) return;
  const { total, faces } = yield* dice(D100.count, D100.sides);
  yield* show({ kind: "amount", label: t("dh.reaction.powerField", { chance: POWER_FIELD_CHANCE }), faces, total });
  if (total > POWER_FIELD_CHANCE) return;
  yield* editWeapon(id, t("dh.reaction.shattered", { name }), scope, (weapon) => (weapon.destroyed = true));
}

/** How many hits the subject avoids. A Parry stops one; a Dodge avoids one, and one more for each degree. */
export function* react(threat: Threat, scope: Scope): Rule<number> {
  const find = (actor: Character, view: WorldView): Defences => defencesAgainst(threat, actor, view);
  const reacted = yield* offer(
    find,
    { prompt: t("dh.hit.react"), decline: t("dh.hit.stand"), several: threat.several },
    scope,
  );
  if (!reacted?.passed) return 0;
  const { stat, degrees, defences } = reacted;
  if (threat.edge !== undefined) yield* say(t("dh.reaction.toEdge"));
  if (stat === "dodge") return 1 + degrees;
  if (defences.powerField && threat.breakable) yield* branch(shatter(threat.breakable, scope), { name: "powerField" });
  if (defences.counters) yield* enact([{ do: "strikeBack" }], scope);
  return 1;
}

/** Whether the subject spends a reaction on an Agility test to slip a grab, and passes it. */
export function* slipAway(scope: Scope): Rule<boolean> {
  const find = (actor: Character, view: WorldView): Defences => defencesOf(actor, [plainTrial("agility")], view);
  return (
    (yield* offer(find, { prompt: t("dh.grapple.react"), decline: t("dh.grapple.submit") }, scope))?.passed ?? false
  );
}
