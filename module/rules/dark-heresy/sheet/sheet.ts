import { effectsPanel } from "../../core/panels.ts";
import type { WorldView } from "../../core/world-view.ts";
import { label, t } from "../../core/text.ts";
import type { Panel, SheetView } from "../../core/views.ts";
import { advancementPanels, creationPanels } from "../career/panels.ts";
import type { Character, Power } from "../shapes.ts";
import { fearRatingOf } from "../statistics.ts";
import { traitsPanel } from "./abilities.ts";
import { actionsPanel } from "./actions.ts";
import { coverPanel } from "./cover.ts";
import { burdenPanels, healthPanel } from "./body.ts";
import { emergencyPanels } from "./emergency.ts";
import { statsOf, usedThisRound, VITALS } from "./header.ts";
import { kitPreview } from "./kit-facts.ts";
import { armourPanel, gearPanel, weaponsPanel } from "./kit.ts";
import { powerPanels, summariser } from "./powers.ts";
import { skillPanels } from "./skills.ts";
import { statBlockOf } from "./stat-block.ts";

const NATURE: Panel[] = [
  { title: t("dh.sheet.nature"), fields: ["kind", "fearRating", "notable"] },
  { title: t("dh.sheet.naturalArmour"), fields: ["armour"] },
];

function conditionPanel(actor: Character, view: WorldView): Panel {
  const rating = fearRatingOf(actor);
  const frighten = { action: "frighten", label: t("dh.fear.button", { rating }), icon: "ghost" };
  return { ...effectsPanel(actor, view), buttons: rating ? [frighten] : [] };
}

export function sheetOf(actor: Character, view: WorldView): SheetView {
  const { kind, psyRating } = actor.system;
  const summarise = summariser(actor, view);
  const powers = { id: "powers", panels: powerPanels(actor, view, summarise) };
  const [weapons, actions, cover] = [weaponsPanel(actor, view), actionsPanel(actor, view), coverPanel(actor)];
  const combat = {
    id: "combat",
    // What a turn is spent on comes first.
    panels: [
      ...creationPanels(actor),
      weapons,
      actions,
      cover,
      armourPanel(actor),
      gearPanel(actor),
      ...burdenPanels(actor),
    ],
  };
  const psychic = psyRating > 0 || actor.items.some(({ type }) => type === "dhPower");
  const tabs = [
    ...(psychic ? [powers, combat] : [combat, powers]),
    { id: "skills", panels: skillPanels(actor) },
    {
      id: "effects",
      panels: [
        ...emergencyPanels(actor),
        conditionPanel(actor, view),
        healthPanel(actor, view),
        traitsPanel(actor),
        ...NATURE,
      ],
    },
    { id: "advancement", panels: advancementPanels(actor) },
  ];
  return {
    subtitle: [label("dark-heresy"), label(kind), ...(psyRating ? [label("psyker")] : [])],
    vitals: VITALS,
    stats: statsOf(actor),
    used: usedThisRound(actor, view),
    tabs,
    statBlock: statBlockOf(actor, tabs, { actions, cover }),
    preview({ type, system }) {
      if (type !== "dhPower") return kitPreview(actor, { type, system }) ?? {};
      const summary = summarise(system as Power);
      return { ...summary, tags: [label((system as Power).discipline), ...summary.tags] };
    },
  };
}
