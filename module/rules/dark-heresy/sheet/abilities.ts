import type { Item } from "../../core/actor.ts";
import { label, t, type Text } from "../../core/text.ts";
import { modifierText } from "../../core/verbs/lasting.ts";
import type { Panel, SheetRow } from "../../core/views.ts";
import { fearIgnoredBy } from "../mind/fear.ts";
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
  const { tags = [], buttons = [], ...row } = abilityRow(item);
  const { category, severity } = item.system;
  if (category === "disorder") {
    const resist = { action: "resistDisorder", label: t("dh.mind.resist"), item: item.id };
    return { ...row, tags: [label(severity), ...tags], buttons: [resist, ...buttons] };
  }
  return {
    ...row,
    tags: category === "creatureTrait" ? tags : [label(category), ...tags],
    buttons: category === "malignancy" ? buttons.map((use) => ({ ...use, label: t("dh.mind.trigger") })) : buttons,
  };
}

/** What Insanity and Corruption have left on a character, besides traits. */
function mindNote(actor: Character): Pick<Panel, "note"> {
  const [rating, used] = [fearIgnoredBy(actor), actor.system.mutationTests.map(({ id }) => label(id))];
  if (!used.length) return rating ? { note: t("dh.mind.numb", { rating }) } : {};
  return { note: rating ? t("dh.mind.numbAndTested", { rating, used }) : t("dh.mind.tested", { used }) };
}

export const traitsPanel = (actor: Character): Panel => ({
  title: t("dh.traits.title"),
  ...mindNote(actor),
  rows: sorted<Trait>(actor, "dhTrait").map(traitRow),
  empty: t("dh.traits.none"),
  adds: "dhTrait",
});
