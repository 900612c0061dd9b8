import type { Item } from "../../core/actor.ts";
import { ROUND_SECONDS } from "../../core/clock.ts";
import { endEffect, sustain } from "../../core/lasting.ts";
import { branch, commit, look, say, show, type Rule } from "../../core/rule.ts";
import { about, amountOf, enact, withVariables, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { lengthText } from "../../core/verbs/subjects.ts";
import { ENDS_SUSTAINING } from "../conditions.ts";
import type { Power } from "../shapes.ts";
import { spendOverbleed, tellOverbleed } from "./overbleed.ts";
import type { Plan } from "./plan.ts";
import { replacedBy, slotsFull, sustainedBy, UPKEEP_ROUNDS, type Sustained } from "./psyker.ts";
import { canStretch, staysInRange } from "./range.ts";

interface Landing extends Plan {
  steps: number;
  turned: boolean;
  /** Table results stand between it and the card's title. */
  afterWarp: boolean;
}

function* withinRange({ caster, targets }: Scope, range: number): Rule<string[]> {
  const far = yield* look("far", (view) => view.outOfRange(caster, targets, range).map(({ uuid }) => uuid));
  for (const target of far) yield* about(target, say(t("dh.power.notReached"), "bad"));
  return targets.filter((target) => !far.includes(target));
}

/**
 * The slot that was free at the roll may have been filled since, or the power turned from its old targets.
 */
function* beginSustaining(item: Item<Power>, { threshold, overLimit }: Plan, scope: Scope): Rule<Scope> {
  const { caster, targets } = scope;
  const { old, full } = yield* commit(caster, null, (_, view) => {
    const sustained = sustainedBy(caster, view);
    return { old: replacedBy(item, targets, sustained)?.id ?? null, full: slotsFull(item, targets, sustained) };
  });
  if (full && !overLimit) {
    yield* say(t("dh.power.noSlot"), "bad");
    return scope;
  }
  if (old) yield* branch(endEffect({ actor: caster, id: old }, item.name, scope));
  return yield* sustain(scope, t("dh.power.sustained", { name: item.name }), ({ clock }) => ({
    statuses: ["sustaining"],
    brokenBy: ENDS_SUSTAINING,
    ...(staysInRange(item.system) && { range: scope.variables.range }),
    data: {
      threshold,
      discipline: item.system.discipline,
      upkeep: { time: clock.now + UPKEEP_ROUNDS * ROUND_SECONDS, anchor: caster, edge: "start" },
    } satisfies Sustained["data"],
  }));
}

/** A power that has manifested takes effect, once its overbleed is spent. */
export function* land(landing: Landing, outer: Scope, source: () => Item<Power>): Rule {
  const { steps, turned } = landing;
  const { caster } = outer;
  const item = source();
  const { name, img, system: power } = item;
  const { description } = power;
  if (description)
    yield* show({
      kind: "section",
      heading: { ...(landing.afterWarp && { title: name, img }), description },
      lines: [],
    });
  const targets = turned ? [caster] : landing.targets;
  const point = turned ? undefined : outer.point;
  let scope = withVariables({ ...outer, psychic: true, targets, point }, { overbleed: steps, turned: Number(turned) });
  if (power.mindPower || power.discipline === "telepathy") scope = withVariables(scope, { mindPower: 1 });
  scope = withVariables(scope, yield* spendOverbleed(power, steps, landing.stretch, scope));

  const range = yield* amountOf(power.range, scope, label("range"));
  scope = withVariables(scope, { range });
  yield* tellOverbleed(power, scope);
  if (steps && canStretch(power)) yield* say(t("dh.power.range", { length: lengthText(range, scope) }));
  if (landing.stretch) scope = { ...scope, targets: yield* withinRange(scope, range) };
  if (landing.sustain) scope = yield* beginSustaining(item, landing, scope);
  yield* enact(power.consequences, scope);
}
