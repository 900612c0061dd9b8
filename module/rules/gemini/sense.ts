import { look, say } from "../core/rule.ts";
import { amountOf, onlyFor, verb, type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { t, type Phrase } from "../core/text.ts";
import { hasTrait } from "../core/verbs/subjects.ts";
import { inNullField } from "./shields.ts";

/** Clockwise from the right-hand edge of the map, whose top is north. */
const COMPASS = ["east", "southEast", "south", "southWest", "west", "northWest", "north", "northEast"];

const VEILS = ["inMiasma", "inLimbo"];

function traces(radius: number, trait: string, exact: boolean, scope: Scope, view: WorldView): Phrase[] | null {
  const { caster } = scope;
  const here = view.world.place(caster);
  if (!here) return null;
  const veiled = (uuid: string): boolean =>
    view.actor(uuid).statuses.some((status) => VEILS.includes(status)) || inNullField(uuid, view);
  if (veiled(caster)) return [];
  return view.near(caster, radius).flatMap((uuid) => {
    const there = view.world.place(uuid);
    if (!there || uuid === caster || veiled(uuid) || (trait && !hasTrait(uuid, trait, scope, view))) return [];
    const eighths = Math.round((Math.atan2(there.y - here.y, there.x - here.x) * 4) / Math.PI);
    const direction = t(`gemini.compass.${COMPASS.at(eighths) ?? ""}`);
    const length = Math.round(view.world.distance(here, there));
    return exact ? t("gemini.sense.at", { direction, length }) : t("gemini.sense.towards", { direction });
  });
}

/** Tells the caster alone where others are, hidden ones included, and never who they are. */
export const sense = verb({
  fields: { radius: field.distance(field.formula("12")), only: field.term("traits"), withDistance: field.flag() },
  *run({ radius, only, withDistance }, scope) {
    const reach = yield* amountOf(radius, scope);
    const found = yield* look("traces", (view) => traces(reach, only, withDistance, scope, view));
    const text = found?.length
      ? t("gemini.sense.found", { count: found.length, traces: found })
      : t(found ? "gemini.sense.nothing" : "gemini.sense.noToken");
    yield* onlyFor(scope.caster, say(text));
  },
});
