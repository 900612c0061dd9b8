import { action } from "../core/action.ts";
import type { Item } from "../core/actor.ts";
import { iconPath, slugify } from "../core/ids.ts";
import { refuse } from "../core/refusal.ts";
import { commit, loadItem, newId, report, say, within, type Rule } from "../core/rule.ts";
import { amountOf, type Scope } from "../core/scope.ts";
import { defaults, field } from "../core/shape.ts";
import { label, t } from "../core/text.ts";
import { repetitions } from "../core/verbs/subjects.ts";
import { copyOf, knownBy, rollAbility, type Known } from "./charts.ts";
import { preparationOf, prepare, succeeds, unprepared } from "./preparation.ts";
import { abilitiesOf, carriedBy } from "./psyker.ts";
import {
  ABILITY,
  abilityShape,
  PSYKER_TYPE,
  type Ability,
  type GeminiUnit,
  type PsykerType,
  type UnitData,
} from "./shapes.ts";

function* slotsOf({ name, count, ...price }: PsykerType["codexSlots"][number]): Rule<Item<Ability>[]> {
  const slots: Item<Ability>[] = [];
  for (let number = 1; number <= count; number++) {
    const title = count > 1 ? `${name} ${number}` : name;
    const blank = { ...defaults(abilityShape), ...price, identifier: slugify(title), aimedAt: "aimMany" as const };
    const system = { ...blank, houseCost: price.psiCost !== null, rolled: { ...blank.rolled, generated: true } };
    slots.push({ id: yield* newId(), name: title, img: iconPath("spell-book"), type: ABILITY, system });
  }
  return slots;
}

function* rollAbilities(type: PsykerType, kept: Known, scope: Scope): Rule<Item<Ability>[]> {
  const gained: Item<Ability>[] = [];
  function* rollOn({ count, ...entitlement }: PsykerType["chartRolls"][number]): Rule {
    for (let left = yield* repetitions(count, scope); left > 0; left--) {
      gained.push(...(yield* rollAbility(entitlement, [...kept, ...knownBy(gained)])));
    }
  }
  for (const rolls of type.chartRolls) yield* within(rollOn(rolls), { heading: { title: label(rolls.table) } });
  for (const slot of type.codexSlots) gained.push(...(yield* slotsOf(slot)));
  for (const document of type.grantedAbilities) gained.push(yield* copyOf(document));
  return gained.filter(({ name }) => !kept.includes(name));
}

const generated = (actor: UnitData): Item<Ability>[] =>
  abilitiesOf(actor).filter(({ system }) => system.rolled.generated);

/** Rolls a whole psyker. Abilities that were added by hand stay; those of an earlier generation go. */
export const generate = action<GeminiUnit>()({
  options: { psykerType: field.link("Item") },
  icon: "rolling-dices",
  plan: ({ actor, options }) => ({
    document: options.psykerType || refuse("gemini.refusal.noType"),
    kept: knownBy(abilitiesOf(actor).filter(({ system }) => !system.rolled.generated)),
    wargear: carriedBy(actor).filter(unprepared).map(preparationOf),
  }),
  check({ actor }) {
    const { system } = actor;
    if (generated(actor).length || system.psiPoints.max) refuse("gemini.refusal.generated");
  },
  *run({ document, kept, wargear }, scope) {
    const { name, system: type } = yield* loadItem<PsykerType>(document, PSYKER_TYPE);
    const { spendsPoints, psiTests, randomAbility, greyKnight } = type;
    const points = Math.max(0, yield* amountOf(type.psiPointsRoll, scope, label("psiPoints")));
    const protectedPsyker = yield* succeeds(type.protectedChance, label("protectedPsyker"));
    const gained = yield* rollAbilities(type, kept, scope);
    const abilities = gained.map((ability) => ability.name);
    const protection = t(protectedPsyker ? "gemini.protected" : "gemini.unprotected");

    yield* commit<GeminiUnit, null>(
      scope.caster,
      t("gemini.change.generated", { name, protection, count: points }),
      (draft) => {
        const replaced = new Set<Item>(generated(draft));
        const profile = { spendsPoints, psiTests, randomAbility, greyKnight, protectedPsyker, psykerType: name };
        draft.items = [...draft.items.filter((item) => !replaced.has(item)), ...gained];
        Object.assign(draft.system, profile, { psiPoints: { value: points, max: points } });
        return null;
      },
    );
    yield* say(t("gemini.generator.abilities", { abilities }));
    if (type.codexSlots.length) yield* say(t("gemini.generator.slots"));
    yield* report({ psykerType: name, psiPoints: points, protected: protectedPsyker, abilities });
    for (const gear of wargear) yield* prepare(gear, scope);
  },
});
