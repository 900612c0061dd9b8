import { action } from "../../core/action.ts";
import { later, ROUND_SECONDS } from "../../core/clock.ts";
import { concerning, endEffect, release } from "../../core/lasting.ts";
import { sumOf, type Term } from "../../core/modifiers.ts";
import { summarise } from "../../core/odds.ts";
import { straysOf } from "../../core/reach.ts";
import { refuse } from "../../core/refusal.ts";
import { branch, change, commit, pin, read, report, reportEach, say, show, type Rule } from "../../core/rule.ts";
import type { Entry, RulesetSchedule } from "../../core/schedule.ts";
import { about, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, t, type Text } from "../../core/text.ts";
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

/** A bonus that is good for one use, as Invocation's is, is kept for a new power. */
export function upkeepOf(actor: Character, { data }: Sustained, view: WorldView): Upkeep {
  const lasting = { ...actor, effects: actor.effects.filter(({ uses }) => uses === null) };
  const terms = powerTerms(actor, modifiersOf(lasting, data.discipline), view);
  return { dice: actor.system.psyRating, terms, threshold: data.threshold };
}

export const chanceToKeep = ({ dice, terms, threshold }: Upkeep): number =>
  chanceToReach(dice, threshold - sumOf(terms));

/** Null if the power has ended. */
const readUpkeep = (id: string, caster: string): Rule<Upkeep | null> =>
  read("upkeep", caster, (actor: Character, view) => {
    const power = sustainedBy(caster, view).find((held) => held.id === id);
    return power ? upkeepOf(actor, power, view) : null;
  });

/** Lets go of those who are out of range. Gives whether the power has anyone left. */
function* keepsTargets(id: string, name: Text, scope: Scope): Rule<boolean> {
  const root = { actor: scope.caster, id };
  const { far, all } = yield* pin(`strays ${id}`, (view) => straysOf(root, view));
  if (!far.length) return true;
  if (all) yield* say(t("dh.upkeep.outOfRange", { name }), "bad");
  else for (const uuid of far) yield* about(uuid, say(t("card.outOfReach"), "bad"), { key: `far ${id} ${uuid}` });
  yield* branch(all ? endEffect(root, name, scope) : release(root, far, scope), { name: "strays" });
  return !all;
}

function* rollUpkeep(id: string, name: Text, scope: Scope): Rule {
  if (!(yield* keepsTargets(id, name, scope))) {
    yield* report({ phenomena: [] });
    return yield* reportEach("kept", false);
  }
  const upkeep = yield* readUpkeep(id, scope.caster);
  if (!upkeep) return;
  const result = yield* quietRoll(upkeep.dice, sumOf(upkeep.terms), upkeep.threshold);
  const verdict = t(result.success ? "dh.upkeep.kept" : "dh.upkeep.lost");
  yield* show(rollLine(t("dh.upkeep.of", { name }), result, upkeep.terms, verdict));
  yield* report({ phenomena: [] });
  yield* reportEach("kept", result.success);
  if (!result.success) yield* branch(endEffect({ actor: scope.caster, id }, name, scope));
}

/** Claims rolls on the actor, so that no other card can make them too. Gives the power's name. */
const claim = ({ holder, id }: Entry, count: number): Rule<Text | null> =>
  commit(
    holder,
    null,
    ({ system }) => {
      const power = system.effects.filter(isSustained).find((held) => held.id === id);
      if (power) power.data.upkeep = later(power.data.upkeep, count * INTERVAL);
      return power?.name ?? null;
    },
    { permanent: true },
  );

export const upkeepRolls: RulesetSchedule<CharacterData> = {
  entries: ({ uuid }, view) =>
    sustainedBy(uuid, view).map(({ id, data, audience }) => {
      return { kind: "upkeep", holder: uuid, id, audience, title: label("upkeep"), due: data.upkeep, every: INTERVAL };
    }),
  *run(entry, scope) {
    const name = yield* claim(entry, 1);
    if (name !== null) yield* rollUpkeep(entry.id, name, scope);
  },
  uneventful: {
    count({ holder, id }, view, limit, firstDice) {
      const power = sustainedBy(holder, view).find((held) => held.id === id);
      if (!power || straysOf({ actor: holder, id }, view).far.length) return 0;
      const upkeep = upkeepOf(view.actor(holder), power, view);
      if (chanceToKeep(upkeep) === 1) return limit;
      const needed = upkeep.threshold - sumOf(upkeep.terms);
      let passed = 0;
      while (passed < limit && upkeep.dice && summarise(firstDice(passed, upkeep.dice, 10)).total >= needed) passed++;
      return passed;
    },
    *pass(entry, count) {
      const name = yield* claim(entry, count);
      if (name === null) return;
      yield* show({ kind: "text", text: t("dh.upkeep.keptThrough", { name, count }), tone: "good", tally: true });
    },
  },
};

/** Rolls now, for one power or for all. The next roll is then due ten rounds on. */
export const upkeepAction = action<CharacterData>()({
  options: { effect: field.text() },
  icon: "psychic-waves",
  plan({ actor, options, view }) {
    const powers = sustainedBy(actor.uuid, view).filter(({ id }) => !options.effect || id === options.effect);
    if (!powers.length) refuse(options.effect ? "refusal.effectGone" : "dh.refusal.nothingSustained");
    return powers.map(({ id, name }) => ({ id, name }));
  },
  *run(powers, scope) {
    yield* change(scope.caster, null, ({ system }, { clock }) => {
      for (const { id, data } of system.effects.filter(isSustained)) {
        if (powers.some((power) => power.id === id)) data.upkeep = { ...data.upkeep, time: clock.now + INTERVAL };
      }
    });
    // In order, because each loss eases the next roll.
    for (const { id, name } of powers) yield* concerning({ actor: scope.caster, id }, rollUpkeep(id, name, scope));
  },
});
