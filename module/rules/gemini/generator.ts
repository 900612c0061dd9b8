import { action } from "../core/action.ts";
import type { Item } from "../core/actor.ts";
import { iconPath, slugify } from "../core/ids.ts";
import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import {
  change,
  commit,
  dice,
  loadItem,
  newId,
  read,
  report,
  say,
  show,
  table,
  within,
  type Rule,
} from "../core/rule.ts";
import { amountOf, type Scope } from "../core/scope.ts";
import { defaults, field } from "../core/shape.ts";
import { rowAt, type Row, type Table } from "../core/tables.ts";
import { label, t } from "../core/text.ts";
import { repetitions } from "../core/verbs/subjects.ts";
import { abilitiesOf, carriedBy } from "./psyker.ts";
import { gemini } from "./ruleset.ts";
import {
  ABILITY,
  abilityShape,
  PSYKER_TYPE,
  type Ability,
  type Entitlement,
  type GeminiUnit,
  type PsykerType,
  type UnitData,
} from "./shapes.ts";
import { preparationOf, prepare, succeeds, unprepared } from "./wargear.ts";

export const REROLL_POINTS = 20;
const CHARTS = Object.keys(gemini.tables).filter((role) => role !== "perils" && role !== "psykerTypes");

/** The names of the abilities that a psyker has, and the documents that they were copied from. */
type Known = string[];

const knownBy = (abilities: Item<Ability>[]): Known =>
  abilities.flatMap(({ name, system }) => [name, system.rolled.document]);

const isKnown = ({ name, document }: Row, known: Known): boolean =>
  known.includes(name) || known.includes(document ?? name);

const sidesOf = ({ rows }: Table, { firstRows }: Entitlement): number =>
  Math.min(firstRows ?? LIMITS.faces, rows.at(-1)?.range[1] ?? 1);

/** The rows that a psyker may roll and does not have, each ability once. */
function openRows(chart: Table, entitlement: Entitlement, known: Known): Row[] {
  const open = chart.rows.filter(
    (row) => row.document && row.range[0] <= sidesOf(chart, entitlement) && !isKnown(row, known),
  );
  return open.filter((row, index) => open.findIndex(({ document }) => document === row.document) === index);
}

function* copyOf(document: string, rolled: Partial<Ability["rolled"]> = {}): Rule<Item<Ability>> {
  const item = yield* loadItem<Ability>(document, ABILITY);
  const system = { ...item.system, rolled: { ...defaults(abilityShape).rolled, generated: true, ...rolled, document } };
  return { ...item, id: yield* newId(), system };
}

/** One roll on a chart. A duplicate is replaced at random, and the player may later swap that for any other. */
function* rollAbility(entitlement: Entitlement, known: Known): Rule<Item<Ability>[]> {
  const chart = yield* table(entitlement.table);
  const { faces, total } = yield* dice(1, sidesOf(chart, entitlement));
  const row = rowAt(chart, total);
  yield* show({ kind: "amount", label: row.name, faces, total });
  const document = row.document ?? refuse("gemini.refusal.noAbility", { table: chart.name, row: row.name });
  if (!isKnown(row, known)) return [yield* copyOf(document, entitlement)];

  const open = openRows(chart, entitlement, known);
  const other = open.length ? open[(yield* dice(1, open.length)).total - 1] : undefined;
  yield* say(other ? t("gemini.generator.duplicate", { name: other.name }) : t("gemini.generator.exhausted"));
  return other?.document ? [yield* copyOf(other.document, { ...entitlement, freeChoice: true })] : [];
}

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
    const { name, system } = actor;
    if (generated(actor).length || system.psiPoints.max) refuse("gemini.refusal.generated", { name });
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

function entitlementOf({ name, system: { rolled } }: Item<Ability>): Entitlement {
  return { table: rolled.table || refuse("gemini.refusal.notRolled", { name }), firstRows: rolled.firstRows };
}

function* replace(old: Pick<Item, "id" | "name">, gained: Item<Ability>, points: number, { caster }: Scope): Rule {
  const text = t(points ? "gemini.change.rerolled" : "gemini.change.swapped", {
    old: old.name,
    name: gained.name,
    points,
  });
  yield* change<GeminiUnit>(caster, text, (draft) => {
    draft.items = [...draft.items.filter(({ id }) => id !== old.id), gained];
    draft.system.extraPoints += points;
  });
}

/** Discards a rolled ability and buys another roll on the same rows. */
export const buyReroll = action<GeminiUnit, Ability>()({
  options: {},
  item: ABILITY,
  title: () => label("buyReroll"),
  plan: ({ item }) => ({ id: item.id, name: item.name, entitlement: entitlementOf(item) }),
  prompt: ({ item }) => ({
    fields: [],
    terms: [],
    figures: [{ label: label("extraPoints"), value: `+${REROLL_POINTS}` }],
    warnings: [t("gemini.warning.discard", { name: item.name })],
  }),
  *run({ entitlement, ...old }, scope) {
    const known = yield* read(scope.caster, (actor) => knownBy(abilitiesOf(actor)));
    for (const gained of yield* rollAbility(entitlement, known)) yield* replace(old, gained, REROLL_POINTS, scope);
  },
});

/** The free choice that a duplicate roll earns. */
export const swapAbility = action<GeminiUnit, Ability>()({
  options: { swapFor: field.text() },
  item: ABILITY,
  tables: CHARTS,
  title: () => label("swapAbility"),
  plan: ({ actor, item, options }) => ({
    ...{ id: item.id, name: item.name, entitlement: entitlementOf(item) },
    ...{ known: knownBy(abilitiesOf(actor)), choice: options.swapFor },
  }),
  check({ item }) {
    if (!item.system.rolled.freeChoice) refuse("gemini.refusal.noFreeChoice", { name: item.name });
  },
  prompt({ actor, item }, tables) {
    const entitlement = entitlementOf(item);
    const chart = tables[entitlement.table];
    const rows = chart ? openRows(chart, entitlement, knownBy(abilitiesOf(actor))) : [];
    const keep = { value: "", label: t("gemini.generator.keep", { name: item.name }) };
    const swapFor = [keep, ...rows.map(({ identifier, name }) => ({ value: identifier, label: name }))];
    return {
      fields: ["swapFor"],
      choices: { swapFor },
      terms: [],
      figures: [],
      warnings: [],
      confirm: t("gemini.generator.take"),
    };
  },
  *run({ entitlement, known, choice, ...old }, scope) {
    if (!choice) {
      return yield* change(scope.caster, t("gemini.change.kept", { name: old.name }), (draft) => {
        for (const { id, system } of abilitiesOf(draft)) if (id === old.id) system.rolled.freeChoice = false;
      });
    }
    const row = openRows(yield* table(entitlement.table), entitlement, known).find(
      ({ identifier }) => identifier === choice,
    );
    const document = row?.document ?? refuse("invalid.choice", { value: choice });
    yield* replace(old, yield* copyOf(document, entitlement), 0, scope);
  },
});
