import { attemptsIn, recordAttempt } from "../../core/actor.ts";
import { ROUND_SECONDS } from "../../core/clock.ts";
import { eachRound } from "../../core/conditions.ts";
import type { Effect } from "../../core/effects.ts";
import { iconPath, stableId } from "../../core/ids.ts";
import { beginEffect } from "../../core/lasting.ts";
import { ask, change, newId, pin as keep, read, say, type Rule } from "../../core/rule.ts";
import { amountOf, enact, verb, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import { actsFor } from "../harm/ongoing.ts";
import type { Character } from "../shapes.ts";
import { immunityTo } from "../traits/immunity.ts";
import { D100, takeTest } from "../trials/roll.ts";

const PINNED = { identifier: "pinned", name: label("pinned"), img: iconPath("pin") };
const LULL_BONUS = 30;

/** It is the subject's own, so fire from any quarter renews the one effect, and its tests name no gunman. */
function* pinDown(scope: Scope): Rule {
  const text = t("change.effect", { what: [label("pinned")], duration: label("untilEnded") });
  yield* beginEffect({ ...scope, caster: scope.subject, origin: PINNED, psychic: false }, text, ({ clock }) => {
    const statuses = ["pinned"];
    const repeat = eachRound(statuses, scope.rules, scope.subject, clock);
    return { statuses, repeat, brokenBy: ["dead"], data: { firstTest: repeat?.next.time } };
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

const pinningOf = ({ effects }: Character): Effect | undefined =>
  effects.find(({ statuses, repeat, area }) => repeat && !area && statuses.includes("pinned"));

const FIRED_ON = "firedOn";
const testAt = (uuid: string, time: number): string => stableId(`${uuid} ${time}`);

/**
 * Notes a shot at those of these who are pinned, against their next test. The shooter keeps the note, so that a miss
 * needs nobody's consent. A hidden shooter keeps none, because the test would give it away.
 */
export function* noteFire(victims: string[], { caster }: Scope): Rule {
  const tests = yield* keep(`underFire ${stableId(`${caster} ${victims.join()}`)}`, (view) =>
    victims.flatMap((uuid) => {
      const repeat = view.noticeable(caster) && view.stored(uuid) && pinningOf(view.actor(uuid))?.repeat;
      return repeat ? testAt(uuid, repeat.next.time) : [];
    }),
  );
  if (!tests.length) return;
  const id = yield* newId();
  yield* change(
    caster,
    null,
    (draft) => {
      for (const period of tests) recordAttempt(draft, { id: `${id}${period}`, kind: FIRED_ON, period });
    },
    { cost: true },
  );
}

function wasFiredOn(actor: Character, view: WorldView): boolean {
  const next = pinningOf(actor)?.repeat?.next;
  if (!next) return false;
  // By the time of a test, the effect's repeat has been moved on to the next.
  const time = next.time - ROUND_SECONDS;
  if (actor.effects.some(({ data }) => data.firstTest === time)) return true;
  return view.world.present().some((uuid) => {
    const shooter = view.stored(uuid);
    return shooter && attemptsIn(shooter, FIRED_ON, testAt(actor.uuid, time)) > 0;
  });
}

/** The test to get free. Unless a shot is on record, the button that is clicked says whether there was one. */
export const unpin = verb({
  fields: {},
  *run(_, scope) {
    const { subject } = scope;
    const { pinned, immune, underFire } = yield* read("pinned", subject, (actor: Character, view) => ({
      immune: immunityTo(actor, "pinned") !== undefined,
      underFire: wasFiredOn(actor, view),
      pinned: actor.statuses.includes("pinned"),
    }));
    if (!pinned || !(yield* actsFor("pinned", scope))) return;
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
    yield* enact([{ do: "end", statuses: ["pinned"] }], scope);
  },
});
