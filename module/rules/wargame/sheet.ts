import type { Actor, Item } from "../core/actor.ts";
import type { Effect } from "../core/effects.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Text } from "../core/text.ts";
import type { Button, Panel, SheetRow, Stat } from "../core/views.ts";
import { modelsLeft } from "./casualties.ts";
import { characteristic, saveOf, SAVES } from "./characteristics.ts";
import { CHARACTERISTICS, type Unit } from "./profile.ts";
import { TESTED } from "./unit.ts";

export const profileStats = (actor: Actor<Unit>): Stat[] =>
  CHARACTERISTICS.map((stat) => ({
    path: `profile.${stat}`,
    label: label(stat),
    short: t(`wargame.short.${stat}`),
    value: characteristic(actor, stat),
    ...(TESTED.includes(stat) && {
      button: { action: "test", label: t("card.test", { stat: label(stat) }), options: { stat } },
    }),
  }));

/** The unit's kind, the models that a squad has left, and its saves. */
export function unitSubtitle(actor: Actor<Unit>): Text[] {
  const { unitKind, models } = actor.system;
  const saves = SAVES.flatMap((save) => {
    const needs = saveOf(actor, save);
    return needs === null ? [] : [t("wargame.needs", { name: label(save), needs })];
  });
  const squad = models > 1 ? [t("wargame.modelsLeft", { left: modelsLeft(actor.system), models })] : [];
  return [label(unitKind), ...squad, ...saves];
}

/** `more` are the ruleset's own fields. */
export const profilePanel = (...more: string[]): Panel => ({
  title: label("profile"),
  note: t("wargame.profileNote"),
  fields: [...more, "unitKind", "models", "armourSave", "invulnerableSave"],
  buttons: [{ action: "harm", label: label("harm"), icon: "heart-crack" }],
});

/** A power in play with the targets that everyone can see, and a button that ends it. */
export function inPlayRow({ id, name, img, targets }: Effect, ending: Text, view: WorldView): SheetRow {
  const seen = targets.filter((uuid) => view.noticeable(uuid));
  return {
    name,
    img,
    tags: seen.flatMap((uuid) => view.nameOf(uuid) || []),
    buttons: [{ action: "end", label: ending, options: { effect: id } }],
  };
}

export const manifestButton = ({ id }: Item): Button => ({ action: "manifest", label: label("manifest"), item: id });
