import { look, say } from "../core/rule.ts";
import { about, amountOf, verb, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import type { Stage } from "../core/stage.ts";
import { t, type Phrase } from "../core/text.ts";
import { hasTrait } from "../core/verbs/subjects.ts";
import { inNullField } from "./shields.ts";

/** Clockwise from the right-hand edge of the map, whose top is north. */
const COMPASS = ["east", "southEast", "south", "southWest", "west", "northWest", "north", "northEast"];

const VEILS = ["inMiasma", "inLimbo"];

function traces(radius: number, trait: string, exact: boolean, scope: Scope, stage: Stage): Phrase[] | null {
  const { caster } = scope;
  const here = stage.world.place(caster);
  if (!here) return null;
  const veiled = (uuid: string): boolean =>
    stage.actor(uuid).statuses.some((status) => VEILS.includes(status)) || inNullField(uuid, stage);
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
export const sense = verb({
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
