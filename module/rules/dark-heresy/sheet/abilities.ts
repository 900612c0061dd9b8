import type { Item } from "../../core/actor.ts";
import { label, t, type Text } from "../../core/text.ts";
import { modifierText } from "../../core/verbs/lasting.ts";
import type { Panel, SheetRow } from "../../core/views.ts";
import type { Ability, Trait } from "../shapes-traits.ts";
import type { Character } from "../shapes.ts";
import { rowOf, sorted } from "./rows.ts";

function auraTags({ aura }: Ability): Text[] {
  return aura.radius ? aura.modifiers.map((modifier) => t("dh.traits.nearby", { what: modifierText(modifier) })) : [];
}

/** The row of a talent or a trait. */
export const abilityRow = (item: Item<Ability>): SheetRow => ({
  ...rowOf(item),
  tags: [...item.system.modifiers.map(modifierText), ...auraTags(item.system)],
  buttons: item.system.onUse.length ? [{ action: "use", label: label("use"), item: item.id }] : [],
});

function traitRow(item: Item<Trait>): SheetRow {
  const { tags = [], ...row } = abilityRow(item);
  const { category } = item.system;
  return { ...row, tags: category === "creatureTrait" ? tags : [label(category), ...tags] };
}

export const traitsPanel = (actor: Character): Panel => ({
  title: t("dh.traits.title"),
  rows: sorted<Trait>(actor, "dhTrait").map(traitRow),
  empty: t("dh.traits.none"),
  adds: "dhTrait",
});
