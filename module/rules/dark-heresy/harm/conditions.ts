import { eachRound } from "../../core/conditions.ts";
import { change, pin, read, say, type Rule } from "../../core/rule.ts";
import type { Rules } from "../../core/ruleset.ts";
import type { Scope } from "../../core/scope.ts";
import { t } from "../../core/text.ts";
import { afflict } from "../../core/verbs/lasting.ts";
import { offerBurning } from "../fate/burn.ts";
import type { Character } from "../shapes.ts";
import { grantOf } from "../statistics.ts";
import { immunityTo, shrugsOff } from "../traits/immunity.ts";
import { takeTest } from "../trials/roll.ts";
import { SHELTER_METRES } from "./cover.ts";
import { isPotent } from "./criticals.ts";

const EACH_ROUND = { bloodLoss: [{ do: "bleed" }], onFire: [{ do: "burn" }], pinned: [{ do: "unpin" }] };

/** No immunity to these holds against psychic, force or holy harm. */
const WAIVED = ["stunned", "bloodLoss"];

function* shakesOffStun(scope: Scope): Rule<boolean> {
  // A card from before stuns could be shaken off has no such read in its journal, and can still make a pin.
  const name = yield* pin("hardiness", (view) => grantOf(view.actor(scope.subject), "shrugOffStun")?.label ?? null);
  if (!name || !(yield* takeTest({ stat: "toughness", terms: [], tags: [] }, scope)).passed) return false;
  yield* say(t("dh.injury.shakenOff", { name }), "good");
  return true;
}

function* resists(status: string, scope: Scope): Rule<boolean> {
  const waived = WAIVED.includes(status) && isPotent(scope);
  if (!waived && (yield* shrugsOff([status], scope))) return true;
  return status === "stunned" && (yield* shakesOffStun(scope));
}

export const conditions: Rules["conditions"] = {
  resists,
  eachRound: EACH_ROUND,
  atTurnEnd: ["pinned"],
  tethers: { inCover: SHELTER_METRES },
  reprieve: offerBurning,
};

/** The conditions that should act each round and do not, because they came from an area, a module or an older release. */
const idle = (actor: Character): string[] =>
  Object.keys(EACH_ROUND).filter(
    (status) =>
      actor.statuses.includes(status) &&
      !actor.statuses.includes("dead") &&
      !actor.effects.some(({ statuses, repeat, area }) => repeat && !area && statuses.includes(status)) &&
      !immunityTo(actor, status),
  );

function* rouse(status: string, scope: Scope): Rule {
  const { subject, rules } = scope;
  const id = yield* read("idleEffect", subject, ({ uuid }, view) => {
    return view.held(uuid).find(({ statuses, area }) => !area && statuses.includes(status))?.id ?? null;
  });
  if (id === null) return yield* afflict(status, scope, true);
  yield* change(subject, null, ({ system }, { clock }) => {
    const effect = system.effects.find((held) => held.id === id);
    if (effect) effect.repeat ??= eachRound(effect.statuses, rules, subject, clock);
  });
}

export const idleConditions = {
  due: (actor: Character): boolean => idle(actor).length > 0,
  *run(scope: Scope): Rule {
    for (const status of yield* read("idle", scope.subject, idle)) yield* rouse(status, scope);
  },
};
