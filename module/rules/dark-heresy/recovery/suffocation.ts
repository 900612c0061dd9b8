import { action } from "../../core/action.ts";
import { ROUND_SECONDS } from "../../core/clock.ts";
import { iconPath } from "../../core/ids.ts";
import { refuse } from "../../core/refusal.ts";
import { read, say } from "../../core/rule.ts";
import { enact, verb } from "../../core/scope.ts";
import { field, type Consequence } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { immunityTo } from "../traits/immunity.ts";

const ROUNDS_IN_A_MINUTE = 60 / ROUND_SECONDS;

/** Both stages have the status, so ending it lets the subject breathe and wake. */
const WITHOUT_AIR = { do: "effect", lasts: "untilEnded", brokenBy: ["dead"], dismissible: true };

const BLACKOUT = {
  ...WITHOUT_AIR,
  statuses: ["suffocating", "unconscious"],
  repeat: [
    {
      do: "when",
      amount: "@rounds",
      atLeast: "@their.tb",
      then: [{ do: "die" }],
    },
  ],
};

/** Breath lasts Toughness Bonus minutes, or twice that many rounds under exertion. */
const holdingBreath = (exertion: boolean): Consequence => ({
  ...WITHOUT_AIR,
  statuses: ["suffocating"],
  everyRounds: String(exertion ? 1 : ROUNDS_IN_A_MINUTE),
  repeat: [
    {
      do: "test",
      stat: "toughness",
      tags: ["suffocation"],
      fail: [{ do: "counter", counter: "fatigue", amount: "1" }],
    },
    {
      do: "when",
      amount: "@rounds",
      atLeast: `${exertion ? 2 : ROUNDS_IN_A_MINUTE} * @their.tb`,
      then: [{ do: "end" }, BLACKOUT],
    },
  ],
});

const fields = { exertion: field.flag() };

export const suffocate = verb({
  fields,
  *run({ exertion }, scope) {
    const { immune, already } = yield* read("breath", scope.subject, (actor: Character) => ({
      immune: immunityTo(actor, "suffocation") !== undefined,
      already: actor.statuses.includes("suffocating"),
    }));
    if (immune) yield* say(t("dh.aid.needsNoAir"));
    if (immune || already) return;
    const origin = { identifier: "suffocating", name: label("suffocating"), img: iconPath("drowning") };
    yield* enact([holdingBreath(exertion)], { ...scope, origin });
  },
});

export const holdBreath = action<CharacterData>()({
  options: fields,
  icon: "drowning",
  plan: ({ actor, options }) => (actor.statuses.includes("suffocating") ? refuse("dh.refusal.suffocating") : options),
  prompt: () => ({ fields: ["exertion"], terms: [], figures: [], warnings: [], confirm: label("holdBreath") }),
  run: (plan, scope) => enact([{ do: "suffocate", ...plan }], scope),
});
