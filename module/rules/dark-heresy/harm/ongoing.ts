import { action } from "../../core/action.ts";
import { roundOf } from "../../core/clock.ts";
import { refuse } from "../../core/refusal.ts";
import { branch, dice, look, read, say, show, type Rule } from "../../core/rule.ts";
import { enact, verb, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { afflict } from "../../core/verbs/lasting.ts";
import { checkAble, incapacity } from "../conditions.ts";
import { spendTurn, turnWarnings } from "../round.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { grantOf } from "../statistics.ts";
import { chanceOf, D100, HARMLESS, takeTest } from "../trials/roll.ts";
import { targetOf, type Trial } from "../trials/target.ts";

/** Blood Loss and fire: what each does every round, and the way to put a fire out. */

/** Two wounds bleed no faster than one, so of the effects that give a condition only the oldest acts. */
export const actsFor = (status: string, { subject, running }: Scope): Rule<boolean> =>
  read("oldest", subject, ({ effects }) => {
    const giving = effects.filter(({ statuses, repeat, area }) => repeat && !area && statuses.includes(status));
    return !giving.slice(1).some(({ id }) => id === running?.id);
  });

const BLEEDS_TO_DEATH = 10;

function* holdsOn(): Rule<boolean> {
  const { total } = yield* dice(D100.count, D100.sides);
  const success = total > BLEEDS_TO_DEATH;
  yield* show({
    ...{ kind: "roll", label: label("bloodLoss"), faces: [total], terms: [], total, success },
    target: { label: t("dh.injury.mustExceed"), value: BLEEDS_TO_DEATH },
    notes: [t(success ? "dh.injury.holdsOn" : "dh.injury.bleedsOut")],
  });
  return success;
}

export const bleed = verb({
  fields: {},
  *run(_, scope) {
    if (!(yield* actsFor("bloodLoss", scope)) || (yield* holdsOn())) return;
    const name = yield* read(
      "secondRoll",
      scope.subject,
      (actor: Character) => grantOf(actor, "bloodLossReroll")?.label,
    );
    if (name) yield* say(t("dh.reroll.by", { name }));
    if (!name || !(yield* holdsOn())) yield* enact([{ do: "die" }], scope);
  },
});

const FIRE_DAMAGE = { do: "damage", amount: "1d10", type: "energy", ignoresArmour: true, natures: ["fire"] };

export const burn = verb({
  fields: {},
  *run(_, outer) {
    // Once it has caught, a fire is no longer the work of whatever lit it.
    const scope = { ...outer, caster: outer.subject, psychic: false };
    const { subject } = scope;
    if (!(yield* actsFor("onFire", scope))) return;
    yield* enact([FIRE_DAMAGE], scope);
    if (!(yield* read("alive", subject, (_actor, view) => view.alive(subject)))) return;
    yield* enact([{ do: "counter", counter: "fatigue" }], scope);
    if (!(yield* read("able", subject, (actor: Character) => !incapacity(actor)))) return;
    if ((yield* takeTest({ stat: "willpower", terms: [], tags: [] }, scope)).passed) return;
    yield* say(t("dh.injury.panics"), "bad");
    yield* spendTurn(subject, yield* look("round", ({ clock }) => roundOf(clock, subject)), "fullAction");
  },
});

const SMOTHERING: Trial = {
  stat: "agility",
  terms: [{ label: label("hardTest"), value: -20 }],
  tags: ["catchingFire"],
};

export const putOutFire = action<CharacterData>()({
  options: {},
  icon: "flame",
  plan({ actor, view }) {
    if (!actor.statuses.includes("onFire")) refuse("dh.injury.notOnFire", { name: actor.name });
    const target = targetOf(actor, SMOTHERING).value;
    return { round: roundOf(view.clock, actor.uuid), prone: actor.statuses.includes("prone"), target };
  },
  check: ({ actor }) => checkAble(actor),
  odds: ({ target }) => ({ success: chanceOf(target) }),
  prompt({ actor, view }) {
    const { terms, value } = targetOf(actor, SMOTHERING);
    const figures = [{ label: label("target"), value }];
    return { fields: [], terms, figures, warnings: turnWarnings(actor, view, "fullAction") };
  },
  *run({ round, prone }, scope) {
    yield* spendTurn(scope.caster, round, "fullAction");
    if (!prone) yield* branch(afflict("prone", scope, true));
    const { passed } = yield* takeTest(SMOTHERING, scope, { ...HARMLESS, main: true, degreesCount: false });
    if (passed) yield* enact([{ do: "end", statuses: ["onFire"] }], scope);
  },
});
