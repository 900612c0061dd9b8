import { effectsPanel } from "../../core/panels.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, t } from "../../core/text.ts";
import type { Panel, SheetView, Vital } from "../../core/views.ts";
import { CHARACTERISTICS, type Character, type Power } from "../shapes.ts";
import { characteristicOf, fearRatingOf } from "../statistics.ts";
import { kitPanels, skillPanels } from "./kit.ts";
import { powerPanels, summariser } from "./powers.ts";

const NATURE: Panel[] = [
  { title: t("dh.sheet.nature"), fields: ["kind", "fearRating"] },
  { title: t("dh.sheet.naturalArmour"), fields: ["armour"] },
];

const points = (counter: string): Vital => ({
  path: counter,
  button: {
    action: "gain",
    label: t("dh.points.gain", { counter: label(counter) }),
    icon: "plus",
    options: { counter },
  },
});

function conditionPanel(actor: Character, view: WorldView): Panel {
  const rating = fearRatingOf(actor);
  const frighten = { action: "frighten", label: t("dh.fear.button", { rating }), icon: "ghost" };
  return { ...effectsPanel(actor, view), buttons: rating ? [frighten] : [] };
}

export function sheetOf(actor: Character, view: WorldView): SheetView {
  const { kind, psyRating } = actor.system;
  const summarise = summariser(actor, view);
  const powers = { id: "powers", panels: powerPanels(actor, view, summarise) };
  const combat = { id: "combat", panels: kitPanels(actor, view) };
  const psychic = psyRating > 0 || actor.items.some(({ type }) => type === "dhPower");
  return {
    subtitle: [label("dark-heresy"), label(kind), ...(psyRating ? [label("psyker")] : [])],
    vitals: [
      { path: "wounds", button: { action: "harm", label: label("harm"), icon: "heart-crack" } },
      { path: "critical" },
      points("fatigue"),
      { path: "fate" },
      points("corruption"),
      points("insanity"),
      { path: "psyRating" },
    ],
    stats: CHARACTERISTICS.map((stat) => ({
      path: `characteristics.${stat}`,
      label: label(stat),
      short: t(`dh.short.${stat}`),
      value: characteristicOf(actor, stat),
      button: { action: "test", label: t("card.test", { stat: label(stat) }), options: { stat } },
    })),
    tabs: [
      ...(psychic ? [powers, combat] : [combat, powers]),
      { id: "skills", panels: skillPanels(actor) },
      { id: "effects", panels: [conditionPanel(actor, view), ...NATURE] },
    ],
    preview({ type, system }) {
      if (type !== "dhPower") return {};
      const summary = summarise(system as Power);
      return { ...summary, tags: [label((system as Power).discipline), ...summary.tags] };
    },
  };
}
