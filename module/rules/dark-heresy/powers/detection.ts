import { bearingOf } from "../../core/bearing.ts";
import { asTerms } from "../../core/modifiers.ts";
import { ask, look, read, say, type Rule } from "../../core/rule.ts";
import { amountOf, onlyFor, withVariables, type Scope } from "../../core/scope.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, t, type Text } from "../../core/text.ts";
import { incapacity } from "../conditions.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";
import { D100, HARMLESS, takeTest } from "../trials/roll.ts";
import { basisOf } from "../trials/target.ts";

const PSYNISCIENCE = { stat: "psyniscience" };
const REACH = "(@their.perb + 1d10) * (1 + @degrees)";

/** Null beyond reach. A caster who is out of sight is placed, but not named. */
function trace(caster: string, seeker: string, reach: number, view: WorldView): Text | null {
  const [from, to] = [view.world.place(seeker), view.world.place(caster)];
  const distance = Math.round(view.distance(seeker, caster) ?? Infinity);
  if (!from || !to || distance > reach) return null;
  if (view.inSight(caster)) return t("dh.detect.source", { name: view.nameOf(caster), distance });
  return t("dh.detect.unseenSource", { distance, bearing: bearingOf(from, to) });
}

function* detect(scope: Scope): Rule {
  const { caster, subject } = scope;
  const choices = [{ id: "detect", label: t("card.test", { stat: label("psyniscience") }) }];
  const question = { actor: subject, prompt: t("dh.detect.prompt"), choices, fallback: "detect", dice: D100 };
  const { faces } = yield* ask({ ...question, optional: true });
  const terms = yield* read("concealment", caster, (actor: Character) => asTerms(modifiersTo(actor, "toBeDetected")));
  const manner = { ...HARMLESS, roll: faces[0] };
  const { passed, degrees } = yield* takeTest({ ...PSYNISCIENCE, terms, tags: [] }, scope, manner);
  if (!passed) return;

  const reach = yield* amountOf(REACH, withVariables(scope, { degrees }), t("dh.detect.reach"));
  const source = yield* read("trace", caster, (_, view) => trace(caster, subject, reach, view));
  yield* source ? say(source, "good") : say(t("dh.detect.beyond", { reach }));
}

/** Each other psyker in the scene who is trained in Psyniscience may try to trace the power, unseen by the other players. */
export function* offerDetection(scope: Scope): Rule {
  const psykers = yield* look("psykers", (view) =>
    view.near(scope.caster).filter((uuid) => {
      const actor = view.actor<CharacterData>(uuid);
      return uuid !== scope.caster && actor.system.psyRating > 0 && !incapacity(actor) && basisOf(actor, PSYNISCIENCE);
    }),
  );
  for (const subject of psykers) yield* onlyFor(subject, detect({ ...scope, subject }), `detect ${subject}`);
}
