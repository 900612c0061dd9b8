import { action } from "../../core/action.ts";
import type { Item } from "../../core/actor.ts";
import { repeats } from "../../core/admission.ts";
import { loadListed } from "../../core/catalogue.ts";
import { evaluate } from "../../core/formula.ts";
import { refuse } from "../../core/refusal.ts";
import { change, dice, newId, read, report, say, show, type Rule } from "../../core/rule.ts";
import { amountOf, withVariables, type Scope } from "../../core/scope.ts";
import { copy, field } from "../../core/shape.ts";
import { label, signed, t } from "../../core/text.ts";
import { CHARACTERISTICS, type Character, type CharacterData, type Power } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { BACKGROUNDS } from "./background.ts";
import { checkBlank } from "./blank.ts";
import { creationPrompt } from "./creation-prompt.ts";
import { firstPowerCount, loadPowers, withCharacteristics, type Characteristics } from "./grants.ts";
import { purchasesOf } from "./log.ts";
import { copyOf } from "./purchase.ts";
import type { Career, HomeWorld } from "./shapes.ts";

const FATE_DIE = 10;

function* startingKit(sources: Item<HomeWorld | Career>[], scope: Scope): Rule<Item[]> {
  const types = Object.keys(scope.ruleset.items).filter((type) => !BACKGROUNDS.includes(type));
  const kit: Item[] = [];
  for (const link of sources.flatMap(({ system }) => system.startingItems).filter(Boolean)) {
    const item = yield* copyOf(yield* loadListed<Item["system"]>(link, types, scope));
    if (!repeats(scope.rules, item, kit)) kit.push(item);
  }
  return kit;
}

/** The player's picks, and then the career's suggestions. The dice decide how many of them are learnt. */
function* powerCandidates(picks: string[], career: Career, kit: Item[], scope: Scope): Rule<Item<Power>[]> {
  if (!career.psyRating) return [];
  const powers = yield* loadPowers([...picks, ...career.firstPowers.filter(Boolean)], scope);
  const major = powers.find(({ system }) => system.discipline !== "minor");
  if (major) refuse("dh.career.refusal.notGranted", { name: major.name });
  return powers.filter((power) => !repeats(scope.rules, power, kit));
}

function* rollCharacteristics({ characteristicRoll, adjustments }: HomeWorld, scope: Scope): Rule<Characteristics> {
  const rolled = {} as Characteristics;
  for (const name of CHARACTERISTICS) {
    const { total, faces } = yield* evaluate(characteristicRoll, scope.variables);
    const [stat, shift] = [label(name), adjustments[name]];
    rolled[name] = Math.max(0, total + shift);
    const title = shift ? t("dh.career.creation.adjusted", { stat, shift: signed(shift) }) : stat;
    yield* show({ kind: "amount", label: title, faces, total: rolled[name] });
  }
  return rolled;
}

const fateOn = ({ fateRoll }: HomeWorld, roll: number): number | undefined =>
  fateRoll.toSorted((first, second) => first.rollUpTo - second.rollUpTo).find(({ rollUpTo }) => roll <= rollUpTo)?.fate;

function* rollFate(world: HomeWorld): Rule<number> {
  const { total: roll, faces } = yield* dice(1, FATE_DIE);
  const total = fateOn(world, roll) ?? 0;
  yield* show({ kind: "amount", label: label("fate"), faces, total });
  return total;
}

/** All is loaded and checked before the first die, and written in one change, so no character is ever half made. */
export const createCharacter = action<CharacterData>()({
  options: { homeWorld: field.text(), career: field.text(), powers: field.list(field.text()) },
  icon: "rolling-dices",
  lists: [...BACKGROUNDS, "dhPower"],
  plan({ actor, options }) {
    checkBlank(actor);
    return options.homeWorld && options.career ? options : refuse("dh.career.refusal.noBackground");
  },
  checkUndo(actor) {
    const latest = purchasesOf(actor).at(-1);
    if (latest) refuse("dh.career.refusal.builtOn", { name: latest.name });
  },
  prompt: (call, _tables, catalogue) => creationPrompt(call, catalogue),
  *run(chosen, scope) {
    const world = yield* copyOf(yield* loadListed<HomeWorld>(chosen.homeWorld, ["dhHomeWorld"], scope));
    const career = yield* copyOf(yield* loadListed<Career>(chosen.career, ["dhCareer"], scope));
    if (fateOn(world.system, FATE_DIE) === undefined) refuse("dh.career.refusal.fateGap", { name: world.name });
    const kit = yield* startingKit([world, career], scope);
    const candidates = yield* powerCandidates(chosen.powers, career.system, kit, scope);

    const characteristics = yield* rollCharacteristics(world.system, scope);
    const { variables, count } = yield* read("rolled", scope.subject, (blank: Character) => {
      const rolled = withCharacteristics(blank, characteristics);
      return { variables: variablesOf(rolled), count: firstPowerCount(career.system, rolled) };
    });
    const own = withVariables(scope, variables);
    const wounds = Math.max(1, yield* amountOf(world.system.woundsRoll, own, label("wounds")));
    const fate = yield* rollFate(world.system);
    const thrones = Math.max(0, yield* amountOf(career.system.thronesRoll, own, label("thrones")));
    const powers: Item[] = [];
    for (const power of candidates.slice(0, count)) powers.push(yield* copyOf(power, { gained: "creation" }));

    const { psyRating, startingExperience: amount } = career.system;
    const start = { id: yield* newId(), kind: "award" as const, name: label("startingExperience"), amount };
    const text = t("dh.career.creation.made", { career: career.name, world: world.name, amount });
    yield* change<CharacterData>(scope.subject, text, (draft) => {
      checkBlank(draft);
      const meters = { wounds: { value: wounds, max: wounds }, fate: { value: fate, max: fate } };
      Object.assign(draft.system, copy({ characteristics, ...meters, thrones, psyRating }));
      draft.system.experienceLog.push(start);
      draft.items.push(...copy([world, career, ...kit, ...powers]));
    });
    const [items, learnt] = [kit.map(({ name }) => name), powers.map(({ name }) => name)];
    const house = world.system.houseKit || career.system.houseKit;
    if (items.length) yield* say(t(house ? "dh.career.creation.houseKit" : "dh.career.creation.kit", { items }));
    if (learnt.length) yield* say(t("dh.career.learns", { powers: learnt }));
    yield* report({ characteristics, wounds, fate, thrones, items, powers: learnt });
  },
});
