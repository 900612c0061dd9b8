import { asTerms } from "../../core/modifiers.ts";
import { ask, branch, look, read, say, type Rule } from "../../core/rule.ts";
import { amountOf, withVariables, type Scope } from "../../core/scope.ts";
import type { Stage } from "../../core/stage.ts";
import { label, t, type Text } from "../../core/text.ts";
import { incapacity } from "../conditions.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";
import { D100, HARMLESS, takeTest } from "../trials/roll.ts";

const REACH = "(@their.perb + 1d10) * (1 + @degrees)";

/** Clockwise from the right, as angles run on a scene. */
const BEARINGS = ["east", "southEast", "south", "southWest", "west", "northWest", "north", "northEast"];

/** Null beyond reach. A hidden caster is placed, but not named. */
function trace(caster: string, seeker: string, reach: number, stage: Stage): Text | null {
  const [from, to] = [stage.world.place(seeker), stage.world.place(caster)];
  const distance = Math.round(stage.distance(seeker, caster) ?? Infinity);
  if (!from || !to || distance > reach) return null;
  if (!stage.world.hidden(caster)) return t("dh.detect.source", { name: stage.nameOf(caster), distance });
  const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
  return t("dh.detect.hiddenSource", { distance, bearing: t(`dh.bearing.${BEARINGS.at(eighths)}`) });
}

function* detect(scope: Scope): Rule {
  const { caster, subject } = scope;
  const choices = [{ id: "detect", label: t("card.test", { stat: label("psyniscience") }) }];
  const question = { actor: subject, prompt: t("dh.detect.prompt"), choices, fallback: "detect", dice: D100 };
  const { faces } = yield* ask({ ...question, optional: true });
  const terms = yield* read(caster, (actor: Character) => asTerms(modifiersTo(actor, "toBeDetected")));
  const manner = { ...HARMLESS, roll: faces[0] };
  const { passed, degrees } = yield* takeTest({ stat: "psyniscience", terms, tags: [] }, scope, manner);
  if (!passed) return;

  const reach = yield* amountOf(REACH, withVariables(scope, { degrees }), t("dh.detect.reach"));
  const source = yield* read(caster, (_, stage) => trace(caster, subject, reach, stage));
  yield* source ? say(source, "good") : say(t("dh.detect.beyond", { reach }));
}

/** Each other psyker in the scene may try to trace the power, unseen by the other players. */
export function* offerDetection(scope: Scope): Rule {
  const psykers = yield* look((stage) =>
    stage.near(scope.caster).filter((uuid) => {
      const actor = stage.actor<CharacterData>(uuid);
      return uuid !== scope.caster && actor.system.psyRating > 0 && !incapacity(actor);
    }),
  );
  for (const subject of psykers) {
    yield* branch(detect({ ...scope, subject }), {
      heading: { actor: subject, secret: true },
      key: `detect ${subject}`,
    });
  }
}
