import type { Actor, Item } from "../core/actor.ts";
import type { Effect } from "../core/effects.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Text } from "../core/text.ts";
import type { Button, Panel, SheetRow, Stat, Vital } from "../core/views.ts";
import { modelsLeft } from "./casualties.ts";
import { characteristic, saveOf, SAVES } from "./characteristics.ts";
import { CHARACTERISTICS, type Soldier, type Unit } from "./profile.ts";
import { phasesIn, phaseText, sideText, turnText, type Sequence } from "./sequence.ts";
import { inCombat, presentOf } from "./turns.ts";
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

/** A secret casting spends points too, so one who may only observe a unit sees just its Wounds. */
export const vitalsSeen = (vitals: Vital[], { uuid }: Actor, view: WorldView): Vital[] =>
  vitals.filter(({ path }) => path === "wounds" || view.owned(uuid));

/** Whether the unit is out of the game, and its side. */
export const standingText = ({ uuid, statuses }: Actor, view: WorldView): Text[] => [
  ...(statuses.includes("dead") ? [t("wargame.isEliminated")] : []),
  sideText(view.world.side(uuid)),
];

/** Where play has got to, with the buttons that move it on. In a combat, the tracker begins each turn. */
export function turnPanel<S extends Soldier>(sequence: Sequence<S>, { uuid }: Actor<S>, view: WorldView): Panel {
  const present = presentOf(uuid, view);
  const { turn, phase } = present;
  const [{ turnAction, phases }, max] = [sequence, phasesIn(sequence, present)];
  const next = phases.length > 1 ? label("nextPhase") : t("wargame.nextSide");
  const buttons: Button[] = [];
  if (phase + 1 < max)
    buttons.push({ action: "nextPhase", label: next, icon: "forward-step", options: { from: phase } });
  if (!inCombat(turn)) {
    buttons.push({ action: turnAction, label: label(turnAction), icon: "rotate", options: { from: turn.number } });
  }
  if (!max) return { title: turnText(turn), buttons };
  const acting = present.side === view.world.side(uuid) ? "wargame.ownSideActs" : "wargame.otherSideActs";
  const note = t(acting, { turn: turnText(turn) });
  return { title: phaseText(sequence, present), note, progress: { value: phase + 1, max }, buttons };
}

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
  fields: ["side", ...more, "unitKind", "models", "armourSave", "invulnerableSave"],
  buttons: [{ action: "harm", label: label("harm"), icon: "heart-crack" }],
});

/** A power in play with the targets that it holds and that everyone can see, and a button that ends it. */
export function inPlayRow({ id, name, img, targets }: Effect, ending: Text, view: WorldView): SheetRow {
  const seen = targets.filter(
    (uuid) => view.noticeable(uuid) && view.held(uuid).some(({ source }) => source?.id === id),
  );
  return {
    name,
    img,
    tags: seen.flatMap((uuid) => view.nameOf(uuid) || []),
    buttons: [{ action: "end", label: ending, options: { effect: id } }],
  };
}

export const manifestButton = ({ id }: Item): Button => ({ action: "manifest", label: label("manifest"), item: id });
