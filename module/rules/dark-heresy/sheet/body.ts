import { iconPath } from "../../core/ids.ts";
import { label, t } from "../../core/text.ts";
import type { Figure, Panel, SheetRow } from "../../core/views.ts";
import type { WorldView } from "../../core/world-view.ts";
import { weightCarriedBy } from "../load.ts";
import { movementOf, PACES, type Pace } from "../movement.ts";
import { spellOf } from "../recovery/convalescence.ts";
import { stateOf } from "../recovery/health.ts";
import { hoursRested } from "../recovery/resting.ts";
import type { Character } from "../shapes.ts";
import { carryingLimitOf } from "../statistics.ts";

const LIFTING = 2;
const PUSHING = 4;

const kilograms = (weight: number): Figure["value"] => t("dh.body.kilograms", { weight });

function movementRow(actor: Character): SheetRow {
  const figures = (Object.keys(PACES) as Pace[]).map((pace) => ({
    label: t(`dh.body.${pace}`),
    value: t("unit.metres", { length: movementOf(actor, pace) }),
  }));
  return { name: label("movement"), img: iconPath("walking-boot"), figures };
}

function loadRow(actor: Character): SheetRow {
  const [carried, limit] = [weightCarriedBy(actor), carryingLimitOf(actor)];
  const overloaded = carried > limit;
  const figures: Figure[] = [
    { label: t("dh.body.carried"), value: kilograms(carried), ...(overloaded && { tone: "bad" }) },
    { label: t("dh.body.limit"), value: kilograms(limit) },
    { label: t("dh.body.lift"), value: kilograms(limit * LIFTING) },
    { label: t("dh.body.push"), value: kilograms(limit * PUSHING) },
  ];
  return { name: t("dh.body.load"), img: iconPath("backpack"), tags: overloaded ? [label("overloaded")] : [], figures };
}

export const burdenPanels = (actor: Character): Panel[] => [
  { title: t("dh.body.title"), rows: [movementRow(actor), loadRow(actor)] },
  { title: t("dh.body.money"), fields: ["thrones"] },
];

export function healthPanel(actor: Character, view: WorldView): Panel {
  const state = stateOf(actor);
  const hours = state === "unhurt" ? 0 : hoursRested(actor);
  return {
    title: t("dh.body.health"),
    note: hours ? t("dh.rest.progress", { state: label(state), hours, spell: spellOf(actor, view) }) : label(state),
    fields: state === "unhurt" ? [] : ["treated"],
    buttons: [{ action: "holdBreath", label: label("holdBreath"), icon: "lungs" }],
  };
}
