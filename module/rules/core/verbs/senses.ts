import { bearingOf } from "../bearing.ts";
import { branch, look, say } from "../rule.ts";
import { amountOf, enact, onlyFor, verb, type Scope, type Verb } from "../scope.ts";
import { field, type Data } from "../shape.ts";
import { t, type Phrase } from "../text.ts";
import type { WorldView } from "../world-view.ts";
import { hasTrait, hasVanished, lengthText } from "./subjects.ts";

/** Whether something keeps an actor from sensing, and from being sensed. */
type Veil = (uuid: string, view: WorldView) => boolean;

const senseFields = {
  radius: field.distance(field.formula("12")),
  only: field.term("traits"),
  withDistance: field.flag(),
};

type Search = Omit<Data<typeof senseFields>, "radius"> & { reach: number; veiled: Veil };

/** Nearest first, so that the order does not tell the hidden from the rest. Null when the caster has no token. */
function tracesOf({ reach, only, withDistance, veiled }: Search, scope: Scope, view: WorldView): Phrase[] | null {
  const { caster } = scope;
  const here = view.world.place(caster);
  if (!here) return null;
  if (veiled(caster, view)) return [];
  return view
    .near(caster, reach)
    .filter((uuid) => uuid !== caster && !veiled(uuid, view) && !hasVanished(uuid, scope, view))
    .filter((uuid) => !only || hasTrait(uuid, only, scope, view))
    .flatMap((uuid) => view.world.place(uuid) ?? [])
    .map((there) => ({ bearing: bearingOf(here, there), length: Math.round(view.world.distance(here, there)) }))
    .sort((first, second) => (withDistance ? first.length - second.length : 0) || compareBearings(first, second))
    .map(({ bearing, length }) =>
      withDistance && length ? t("sense.at", { bearing, length: lengthText(length, scope) }) : bearing,
    );
}

const compareBearings = (first: { bearing: Phrase }, second: { bearing: Phrase }): number =>
  first.bearing.key.localeCompare(second.bearing.key, "en");

/** Tells the caster alone where others are, hidden ones included, and never who they are. */
export const senseUnless = (veiled: Veil): Verb<typeof senseFields> =>
  verb({
    fields: senseFields,
    *run({ radius, only, withDistance }, scope) {
      const search = { reach: yield* amountOf(radius, scope), only, withDistance, veiled };
      const traces = yield* look("traces", (view) => tracesOf(search, scope, view));
      const text = traces?.length
        ? t("sense.found", { count: traces.length, traces })
        : t(traces ? "sense.nothing" : "sense.noToken");
      yield* onlyFor(scope.caster, say(text));
    },
  });

export const sense = senseUnless(() => false);

/** What its steps put on the card, and any effect that they begin, is for the caster and the GM. The subject stays the same. */
export const whisper = verb({
  fields: { then: field.consequences() },
  *run({ then }, scope) {
    // Under the caster's name, its lines would seem to be about the caster.
    yield* branch(enact(then, scope), { heading: { actor: scope.caster, secret: true, title: t("card.whispered") } });
  },
});
