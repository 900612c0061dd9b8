import { action } from "../core/action.ts";
import type { Item } from "../core/actor.ts";
import { refuse } from "../core/refusal.ts";
import { change, read, table, type Rule } from "../core/rule.ts";
import { type Scope } from "../core/scope.ts";
import { field } from "../core/shape.ts";
import { label, t } from "../core/text.ts";
import { copyOf, knownBy, openRows, rollAbility } from "./charts.ts";
import { abilitiesOf } from "./psyker.ts";
import { gemini } from "./ruleset.ts";
import { ABILITY, type Ability, type Entitlement, type GeminiUnit } from "./shapes.ts";

export const REROLL_POINTS = 20;
const CHARTS = Object.keys(gemini.tables).filter((role) => role !== "perils" && role !== "psykerTypes");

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
    const known = yield* read("known", scope.caster, (actor) => knownBy(abilitiesOf(actor)));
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
    id: item.id,
    name: item.name,
    entitlement: entitlementOf(item),
    known: knownBy(abilitiesOf(actor)),
    choice: options.swapFor,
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
