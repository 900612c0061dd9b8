import { originOf, type Actor, type Item } from "../core/actor.ts";
import { isUnnamed } from "../core/effects.ts";
import { effectsPanel } from "../core/panels.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t } from "../core/text.ts";
import type { Panel, SheetRow, SheetView, Vital } from "../core/views.ts";
import { inPlay } from "../wargame/in-play.ts";
import { rangeFigures } from "../wargame/range.ts";
import { inPlayRow, manifestButton, standingText, turnPanel } from "../wargame/sheet.ts";
import { inCombat, turnOf } from "../wargame/turns.ts";
import { castingOf, chanceOfPerils, hasCast } from "./manifest.ts";
import { powersOf } from "./primaris.ts";
import { POWER, type Power, type Unit } from "./ruleset.ts";
import { sequence, settingsOf, SUPPRESSED } from "./suppression.ts";
import { TILE_VALUES, tileValue } from "./tile.ts";

/** A power is always cast, so its row gives the chance of a peril in place of a chance of success. */
function describe(
  actor: Actor<Unit>,
  power: Item<Power>,
  view: WorldView,
): Pick<SheetRow, "tags" | "figures" | "risk"> {
  const { discipline, primaris, house, range, maximumUses } = power.system;
  const casting = castingOf(actor, power.system, view);
  // Counting a secret marker here would tell which power left it.
  const placed = inPlay(actor.uuid, view).filter((effect) => effect.origin === originOf(power) && !isUnnamed(effect));
  const left = Math.max(0, (maximumUses ?? 0) - placed.length);
  return {
    tags: [
      ...(discipline ? [discipline] : []),
      ...(primaris ? [label("primaris")] : []),
      ...(maximumUses === null ? [] : [t("blackReach.usesOf", { left, count: maximumUses })]),
      ...(house ? [label("house")] : []),
    ],
    figures: [...rangeFigures(range), { label: label("markerCost"), value: casting.cost }],
    risk: { label: label("perils"), chance: chanceOfPerils(casting) },
  };
}

function supplyPanel(actor: Actor<Unit>, view: WorldView): Panel {
  const { title: turn, ...panel } = turnPanel(sequence, actor, view);
  const count = settingsOf(view).supplyRecovery;
  // Having cast is no business of an observer's, since it may have been in secret.
  const able = view.owned(actor.uuid) && actor.system.psykerLevel > 0 && view.alive(actor.uuid);
  const note = inCombat(turnOf(actor.uuid, view)) ? "blackReach.supplyInCombat" : "blackReach.supplyByHand";
  return {
    ...panel,
    title: able ? t(hasCast(actor, view) ? "blackReach.hasCast" : "blackReach.mayCast") : label("supplyPhase"),
    note: t(note, { turn, count }),
  };
}

function psychicPanels(actor: Actor<Unit>, view: WorldView): Panel[] {
  const markers = inPlay(actor.uuid, view).map((effect) => inPlayRow(effect, t("blackReach.recover"), view));
  const rows = powersOf(actor).map((power): SheetRow => {
    const { id, name, img } = power;
    return { name, img, item: id, ...describe(actor, power, view), button: manifestButton(power) };
  });
  return [
    supplyPanel(actor, view),
    { title: label("powers"), rows, empty: t("wargame.noPowers"), adds: POWER },
    ...(markers.length ? [{ title: t("blackReach.placedMarkers"), rows: markers, running: true, pinned: true }] : []),
  ];
}

function unitPanels(actor: Actor<Unit>, view: WorldView): Panel[] {
  // The markers have their own counter at the top of the sheet.
  const { rows = [], ...effects } = effectsPanel(actor, view);
  const shown = rows.filter(({ buttons }) => buttons?.[0]?.options?.effect !== SUPPRESSED);
  const buttons = [{ action: "harm", label: label("harm"), icon: "heart-crack" }];
  return [
    { ...effects, rows: shown },
    { title: label("profile"), fields: ["side", "psykerLevel", "costReduction"], buttons },
  ];
}

export const vitals = (): Vital[] => [{ path: "wounds" }, { path: "suppressed.value", label: label("suppressed") }];

export function sheet(actor: Actor<Unit>, view: WorldView): SheetView {
  const level = actor.system.psykerLevel;
  const unit = unitPanels(actor, view);
  return {
    subtitle: [...standingText(actor, view), ...(level ? [t("wargame.psykerOfLevel", { level })] : [])],
    vitals: vitals(),
    used: hasCast(actor, view) ? [t("blackReach.powerUsed")] : [],
    stats: TILE_VALUES.map((stat) => ({
      path: `tile.${stat}`,
      label: label(stat),
      short: label(stat),
      value: tileValue(actor, stat),
    })),
    tabs:
      level || actor.items.length || inPlay(actor.uuid, view).length
        ? [
            { id: "powers", panels: psychicPanels(actor, view) },
            { id: "profile", panels: unit },
          ]
        : [{ id: "profile", panels: [supplyPanel(actor, view), ...unit] }],
    preview: (item) => describe(actor, { ...item, id: "", system: item.system as Power }, view),
  };
}
