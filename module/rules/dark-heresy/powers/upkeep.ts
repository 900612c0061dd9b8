import { action } from "../../core/action.ts";
import { later, reached, ROUND_SECONDS, timesDue } from "../../core/clock.ts";
import { uniformFrom } from "../../core/ids.ts";
import { endEffect } from "../../core/lasting.ts";
import { LIMITS } from "../../core/limits.ts";
import { sumOf, type Term } from "../../core/modifiers.ts";
import { refuse } from "../../core/refusal.ts";
import { branch, change, commit, dice, read, report, reportEach, say, show, type Rule } from "../../core/rule.ts";
import type { Rules } from "../../core/ruleset.ts";
import type { Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import type { Stage } from "../../core/stage.ts";
import { t, type Text } from "../../core/text.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { modifiersOf } from "../statistics.ts";
import { isSustained, powerTerms, sustainedBy, UPKEEP_ROUNDS, type Sustained } from "./psyker.ts";
import { chanceToReach, quietRoll, rollLine } from "./roll.ts";

const INTERVAL = UPKEEP_ROUNDS * ROUND_SECONDS;

interface Upkeep {
  dice: number;
  terms: Term[];
  threshold: number;
}

/** The rolls that one power is owed: `times` of them, the first at `time`. */
interface Debt {
  id: string;
  name: Text;
  time: number;
  times: number;
}

/** A bonus that is good for one use, as Invocation's is, is kept for a new power. */
export function upkeepOf(actor: Character, { data }: Sustained, stage: Stage): Upkeep {
  const lasting = { ...actor, effects: actor.effects.filter(({ uses }) => uses === null) };
  const terms = powerTerms(actor, modifiersOf(lasting, data.discipline), stage);
  return { dice: actor.system.psyRating, terms, threshold: data.threshold };
}

export const chanceToKeep = ({ dice, terms, threshold }: Upkeep): number =>
  chanceToReach(dice, threshold - sumOf(terms));

/** Null if the power has ended. */
const readUpkeep = (id: string, caster: string): Rule<Upkeep | null> =>
  read(caster, (actor: Character, stage) => {
    const power = sustainedBy(caster, stage).find((held) => held.id === id);
    return power ? upkeepOf(actor, power, stage) : null;
  });

/** In order, because each loss eases the next roll. */
function* rollEach(powers: Pick<Debt, "id" | "name">[], scope: Scope): Rule {
  yield* report({ phenomena: [] });
  for (const { id, name } of powers) {
    const upkeep = yield* readUpkeep(id, scope.caster);
    if (!upkeep) continue;
    const result = yield* quietRoll(upkeep.dice, sumOf(upkeep.terms), upkeep.threshold);
    const verdict = t(result.success ? "dh.upkeep.kept" : "dh.upkeep.lost");
    yield* show(rollLine(t("dh.upkeep.of", { name }), result, upkeep.terms, verdict));
    yield* reportEach("kept", result.success);
    if (!result.success) yield* branch(endEffect({ actor: scope.caster, id }, name, scope));
  }
}

/** How many rolls pass before the first that fails, for a number in [0, 1). */
const passesBeforeFailure = (chance: number, uniform: number): number =>
  chance >= 1 ? Infinity : Math.floor(Math.log(1 - uniform) / Math.log(chance));

/**
 * Settles any number of rolls with one die. Each power's first failure is drawn from the exact chance of its roll; the
 * earliest happens, and as that changes the others' chances, theirs are drawn again from that moment.
 */
function* skipAhead(debts: Debt[], scope: Scope): Rule {
  const { total: seed } = yield* dice(1, LIMITS.faces);
  let open = debts.map((debt, age) => ({ ...debt, age, passed: 0 }));
  while (open.length) {
    const failures = [];
    for (const debt of open) {
      const upkeep = yield* readUpkeep(debt.id, scope.caster);
      const uniform = uniformFrom(`${seed} ${open.length} ${debt.age}`);
      const passes = debt.passed + (upkeep ? passesBeforeFailure(chanceToKeep(upkeep), uniform) : 0);
      if (passes < debt.times) failures.push({ ...debt, passes, at: debt.time + passes * INTERVAL });
    }
    const [lost] = failures.sort((first, second) => first.at - second.at);
    if (!lost) break;
    yield* say(t("dh.upkeep.lostAfter", { name: lost.name, roll: lost.passes + 1 }), "bad");
    yield* reportEach("kept", false);
    yield* branch(endEffect({ actor: scope.caster, id: lost.id }, lost.name, scope, { at: lost.at }));
    open = open
      .filter(({ id }) => id !== lost.id)
      .map((debt) => {
        const intervals = (lost.at - debt.time) / INTERVAL;
        return { ...debt, passed: Math.max(0, debt.age < lost.age ? Math.floor(intervals) + 1 : Math.ceil(intervals)) };
      });
  }
  for (const { name, times } of open) {
    yield* say(t("dh.upkeep.keptThrough", { name, count: times }), "good");
    yield* reportEach("kept", true);
  }
}

export const timekeeper: Required<Rules<CharacterData>>["timekeeper"] = {
  due: ({ uuid }, stage) => sustainedBy(uuid, stage).some(({ data }) => reached(data.upkeep, stage.clock)),
  *run(scope) {
    // The rolls are claimed on the actor first, so that no other card can make them too.
    const debts = yield* commit(
      scope.caster,
      null,
      ({ system }, { clock }) =>
        system.effects.filter(isSustained).flatMap(({ id, name, data }): Debt[] => {
          const { time } = data.upkeep;
          const times = timesDue(data.upkeep, INTERVAL, clock);
          data.upkeep = later(data.upkeep, times * INTERVAL);
          return times ? [{ id, name, time, times }] : [];
        }),
      { kept: true },
    );
    yield* debts.every(({ times }) => times === 1) ? rollEach(debts, scope) : skipAhead(debts, scope);
  },
};

/** Rolls now, for one power or for all. The next roll is then due ten rounds on. */
export const upkeepAction = action<CharacterData>()({
  options: { effect: field.text() },
  icon: "psychic-waves",
  plan({ actor, options, stage }) {
    const powers = sustainedBy(actor.uuid, stage).filter(({ id }) => !options.effect || id === options.effect);
    if (!powers.length) refuse(options.effect ? "refusal.effectGone" : "dh.refusal.nothingSustained");
    return powers.map(({ id, name }) => ({ id, name }));
  },
  *run(powers, scope) {
    yield* change(scope.caster, null, ({ system }, { clock }) => {
      for (const { id, data } of system.effects.filter(isSustained)) {
        if (powers.some((power) => power.id === id)) data.upkeep = { ...data.upkeep, time: clock.now + INTERVAL };
      }
    });
    yield* rollEach(powers, scope);
  },
});
