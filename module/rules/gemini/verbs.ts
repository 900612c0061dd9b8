import { look, read, say, type Rule } from "../core/rule.ts";
import { about, amountOf, enact, verb, type Scope, type Verb } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import type { Stage } from "../core/stage.ts";
import { t, type Phrase } from "../core/text.ts";
import { hasTrait } from "../core/verbs/subjects.ts";
import { slay } from "../wargame/casualties.ts";
import { hits } from "../wargame/hits.ts";
import { dispel, maintain, wounding } from "./maintain.ts";
import { unitOf } from "./psyker.ts";
import { resisted } from "./reactions.ts";
import { mentalDuel, mentalHits, psychicSave } from "./saves.ts";
import { inNullField, shielded } from "./shields.ts";

/** The wargame's own way to harm, with the chance to resist before it and what a wound ends after it. */
const harming = (harm: Verb): Verb => ({
  ...harm,
  *run(step, scope) {
    if (!(yield* resisted(scope))) yield* wounding(harm.run(step, scope), scope);
  },
});

/** The subject and everyone in its unit. */
const withUnit = verb({
  fields: { then: field.consequences() },
  *run({ then }, scope) {
    function* affect(subject: string): Rule {
      if (!(yield* shielded({ ...scope, subject }))) yield* enact(then, { ...scope, subject });
    }
    const [, ...others] = yield* read(scope.subject, ({ uuid }, stage) => unitOf(uuid, stage).map((unit) => unit.uuid));
    yield* enact(then, scope);
    for (const other of others) yield* about(other, affect(other));
  },
});

/** Clockwise from the right-hand edge of the map, whose top is north. */
const COMPASS = ["east", "southEast", "south", "southWest", "west", "northWest", "north", "northEast"];

function traces(radius: number, trait: string, exact: boolean, scope: Scope, stage: Stage): Phrase[] | null {
  const { caster } = scope;
  const here = stage.world.place(caster);
  if (!here) return null;
  const veiled = (uuid: string): boolean => stage.actor(uuid).statuses.includes("inMiasma") || inNullField(uuid, stage);
  if (veiled(caster)) return [];
  return stage.near(caster, radius).flatMap((uuid) => {
    const there = stage.world.place(uuid);
    if (!there || uuid === caster || veiled(uuid) || (trait && !hasTrait(uuid, trait, scope, stage))) return [];
    const eighths = Math.round((Math.atan2(there.y - here.y, there.x - here.x) * 4) / Math.PI);
    const direction = t(`gemini.compass.${COMPASS.at(eighths) ?? ""}`);
    const length = Math.round(stage.world.distance(here, there));
    return exact ? t("gemini.sense.at", { direction, length }) : t("gemini.sense.towards", { direction });
  });
}

/** Tells the caster alone where others are, hidden ones included, and never who they are. */
const sense = verb({
  fields: { radius: field.formula("12"), only: field.term("traits"), withDistance: field.flag() },
  *run({ radius, only, withDistance }, scope) {
    const reach = yield* amountOf(radius, scope);
    const found = yield* look((stage) => traces(reach, only, withDistance, scope, stage));
    const text = found?.length
      ? t("gemini.sense.found", { count: found.length, traces: found })
      : t(found ? "gemini.sense.nothing" : "gemini.sense.noToken");
    yield* about(scope.caster, say(text), { heading: { actor: scope.caster, secret: true } });
  },
});

export const geminiVerbs: Record<string, Verb> = {
  hits: harming(hits),
  slay: harming(slay),
  mentalHits,
  psychicSave,
  mentalDuel,
  maintain,
  dispel,
  withUnit,
  sense,
};
