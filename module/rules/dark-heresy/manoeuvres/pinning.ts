import { nextTurn, ROUND_SECONDS } from "../../core/clock.ts";
import type { Effect } from "../../core/effects.ts";
import { iconPath } from "../../core/ids.ts";
import { beginEffect } from "../../core/lasting.ts";
import { ask, read, say, type Rule } from "../../core/rule.ts";
import { amountOf, enact, verb, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import type { Character } from "../shapes.ts";
import { immunityTo } from "../traits/immunity.ts";
import { D100, takeTest } from "../trials/roll.ts";

const PINNED = { identifier: "pinned", name: label("pinned"), img: iconPath("pin") };
const LULL_BONUS = 30;

/** It is the subject's own, so fire from any quarter renews the one effect, and its tests name no gunman. */
function* pinDown(scope: Scope): Rule {
  const text = t("change.effect", { what: [label("pinned")], duration: label("untilEnded") });
  yield* beginEffect({ ...scope, caster: scope.subject, origin: PINNED, psychic: false }, text, ({ clock }) => {
    const next = nextTurn(clock, scope.subject, "end");
    return {
      statuses: ["pinned"],
      brokenBy: ["dead"],
      repeat: { next, every: ROUND_SECONDS, left: null, consequences: [{ do: "unpin" }] },
      data: { firstTest: next.time },
    };
  });
}

/** A Pinning test. Someone who is pinned already takes none, and counts as fired on. */
export const pin = verb({
  fields: { modifier: field.formula() },
  *run(step, scope) {
    const { immune, pinned } = yield* read("pinning", scope.subject, (actor: Character) => ({
      immune: immunityTo(actor, "pinned") !== undefined,
      pinned: actor.effects.some(({ origin, repeat }) => origin === PINNED.identifier && repeat !== null),
    }));
    if (immune) return yield* say(t("dh.pinning.immune"));
    const test = { stat: "willpower", modifier: yield* amountOf(step.modifier, scope), tags: ["pinning"], asked: true };
    if (pinned || !(yield* scope.rules.test(test, scope)).passed) yield* pinDown(scope);
  },
});

/** By the time of a test, the effect's repeat has been moved on to the next. */
const isFirstTest = ({ repeat, data: { firstTest } }: Effect): boolean =>
  typeof firstTest === "number" && repeat?.next.time === firstTest + ROUND_SECONDS;

/** The test to get free. The first follows fire for certain; after that, the button that is clicked says whether it does. */
export const unpin = verb({
  fields: {},
  *run(_, scope) {
    const { subject } = scope;
    const { pinned, immune, underFire } = yield* read("pinned", subject, (actor: Character) => ({
      immune: immunityTo(actor, "pinned") !== undefined,
      underFire: actor.effects.some(isFirstTest),
      pinned: actor.statuses.includes("pinned"),
    }));
    if (!pinned) return;
    if (!immune) {
      const choices = [
        ...(underFire ? [] : [{ id: "lull", label: t("dh.pinning.lullChoice", { bonus: LULL_BONUS }) }]),
        { id: "underFire", label: t("dh.pinning.underFire") },
      ];
      const fallback = underFire ? "underFire" : "lull";
      const answer = yield* ask({ actor: subject, prompt: t("dh.pinning.prompt"), choices, fallback, dice: D100 });
      const terms = answer.choice === "lull" ? [{ label: t("dh.pinning.lull"), value: LULL_BONUS }] : [];
      const trial = { stat: "willpower", terms, tags: ["pinning"] };
      if (!(yield* takeTest(trial, scope, { roll: answer.faces[0] })).passed) return;
    }
    yield* enact([scope.running ? { do: "end" } : { do: "end", statuses: ["pinned"] }], scope);
  },
});
