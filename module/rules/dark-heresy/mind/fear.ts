import { action } from "../../core/action.ts";
import { refuse } from "../../core/refusal.ts";
import { read, say } from "../../core/rule.ts";
import { amountOf, enact, verb } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { t } from "../../core/text.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { fearRatingOf, statOf } from "../statistics.ts";

const WORST_FEAR = 4;
const INSANITY_FOR_EACH_RATING = 20;

/** The highest Fear rating that a character is too far gone to feel. */
export const fearIgnoredBy = ({ system }: Character): number =>
  Math.min(WORST_FEAR, Math.floor(system.insanity / INSANITY_FOR_EACH_RATING));

const isUnmoved = (actor: Character, rating: number): boolean =>
  rating <= fearIgnoredBy(actor) || statOf(actor, "fearImmunity") > 0 || actor.statuses.includes("frenzied");

/** A Fear test against this rating. What a failure brings is up to the Fear table, so that a GM can replace it. */
export const frighten = verb({
  fields: { fearRating: field.formula("1") },
  *run(step, scope) {
    const rating = Math.min(WORST_FEAR, yield* amountOf(step.fearRating, scope));
    const unmoved = yield* read("fearless", scope.subject, (actor: Character) => isUnmoved(actor, rating));
    if (unmoved || rating < 1) return yield* say(t("dh.fear.immune"));
    const fail = [{ do: "draw", table: "fear", modifier: "10 * @degrees" }];
    yield* enact([{ do: "test", stat: "willpower", modifier: `${10 - 10 * rating}`, tags: ["fear"], fail }], scope);
  },
});

/** A frightening creature makes its targets test, or with no targets all its enemies. */
export const frightenAction = action<CharacterData>()({
  options: {},
  icon: "terror",
  plan: ({ actor }) => fearRatingOf(actor) || refuse("dh.refusal.notFrightening", { name: actor.name }),
  *run(_, scope) {
    const then = [{ do: "frighten", fearRating: String(yield* read("fearRating", scope.caster, fearRatingOf)) }];
    yield* enact([scope.targets.length ? { do: "targets", then } : { do: "area", who: "enemies", then }], scope);
  },
});
