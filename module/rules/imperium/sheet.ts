import { itemsOf, type Item } from "../core/actor.ts";
import { effectsPanel } from "../core/panels.ts";
import type { Data } from "../core/shape.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, signed, t, type Text } from "../core/text.ts";
import type { Panel, SheetRow, SheetView, Vital } from "../core/views.ts";
import { abilitiesOf, CHARACTERISTICS, current } from "./character.ts";
import type { Ability, Character, PowerSystem } from "./character.ts";
import { allowance, startingPowers } from "./learning.ts";
import { nullifyingMethods } from "./nullify.ts";
import type { ritualItem } from "./ruleset.ts";
import { castingOdds, costFigure, difficultyFigure, powersPanel, powerTags } from "./sheet-powers.ts";
import { ongoingPanels, ritualPanels } from "./sheet-running.ts";

const rowOf = ({ id, name, img }: Item): SheetRow => ({ item: id, name, img });

const abilityText = ({ system: { ability, discipline } }: Ability): Text =>
  discipline ? t("imperium.sheet.ability", { ability: label(ability), discipline: label(discipline) }) : label(ability);

function abilityPanels(actor: Character): Panel[] {
  const allowed = allowance(actor);
  return [
    {
      title: label("abilities"),
      note: allowed ? t("imperium.sheet.allowance", { taken: startingPowers(actor).length, allowed }) : undefined,
      rows: abilitiesOf(actor).map(rowOf),
      empty: t("imperium.sheet.noAbilities"),
      adds: "imperiumAbility",
    },
    ...(nullifyingMethods(actor).length ? [{ title: t("imperium.sheet.nullifying"), fields: ["nullifies"] }] : []),
    {
      title: t("imperium.sheet.ritualItems"),
      rows: itemsOf<Data<typeof ritualItem>>(actor, "imperiumRitualItem").map((item) => ({
        ...rowOf(item),
        figures: [{ label: label("ritualBonus"), value: signed(item.system.ritualBonus) }],
        inputs: ["quantity", "laidOut"],
      })),
      empty: t("imperium.sheet.noRitualItems"),
      adds: "imperiumRitualItem",
    },
  ];
}

const attributesPanel = (actor: Character): Panel => ({
  title: label("chaosAttributes"),
  rows: itemsOf<Item["system"]>(actor, "imperiumAttribute").map(rowOf),
  empty: t("imperium.sheet.noAttributes"),
  adds: "imperiumAttribute",
});

const previewFor =
  (actor: Character, view: WorldView): SheetView["preview"] =>
  ({ name, img, type, system }) => {
    if (type === "imperiumAbility") return { tags: [label((system as Ability["system"]).ability)] };
    if (type !== "imperiumPower") return {};
    const power = system as PowerSystem;
    const learnt = { id: "", name, img, type, system: { ...power, learning: "learnt" as const } };
    return {
      ...castingOdds(actor, learnt, view),
      tags: powerTags(power),
      figures: [costFigure(power), difficultyFigure(power)],
    };
  };

export const vitals = (actor: Character): Vital[] => [
  { path: "wounds", button: { action: "harm", label: label("harm"), icon: "heart-crack" } },
  { path: "armour", value: current(actor, "armour") },
  ...["lostWillpower", "insanity", "experience"].map((path) => ({ path })),
];

export function sheet(actor: Character, view: WorldView): SheetView {
  const powers = [...ritualPanels(actor, view), powersPanel(actor, view), ...ongoingPanels(actor, view)];
  return {
    subtitle: abilitiesOf(actor).map(abilityText),
    vitals: vitals(actor),
    used: [],
    stats: CHARACTERISTICS.map((stat) => ({
      path: `characteristics.${stat}`,
      label: label(stat),
      short: t(`imperium.short.${stat}`),
      value: current(actor, stat),
      button: { action: "test", label: t("card.test", { stat: label(stat) }), options: { stat } },
    })),
    tabs: [
      { id: "powers", panels: powers },
      { id: "abilities", panels: abilityPanels(actor) },
      { id: "effects", panels: [effectsPanel(actor, view), attributesPanel(actor)] },
    ],
    preview: previewFor(actor, view),
  };
}
