import { label, t } from "../../core/text.ts";
import type { Panel, SheetRow, SheetView } from "../../core/views.ts";
import type { StatBlock } from "../../core/stat-block.ts";
import { movementOf, PACES, type Pace } from "../movement.ts";
import type { Character } from "../shapes.ts";
import { coverPanel } from "./cover.ts";

/** Its name is enough to run it by. What it does is a hover or a click away. */
const tile = ({ tags: _tags, figures: _figures, ...row }: SheetRow): SheetRow => row;
const tiles = (panel: Panel): Panel => ({ ...panel, rows: (panel.rows ?? []).map(tile), tiled: true });

/** The vitals that a creature has no use for until they are above 0. */
function unused({ system }: Character): string[] {
  const { corruption, insanity, psyRating } = system;
  const counts = { fate: system.fate.max, corruption, insanity, psyRating };
  return Object.entries(counts).flatMap(([path, count]) => (count ? [] : path));
}

/** What it takes to run a creature, picked from the panels of its full sheet. */
export function statBlockOf(actor: Character, tabs: SheetView["tabs"]): StatBlock {
  const panels = tabs.flatMap((tab) => tab.panels).filter(({ pinned }) => !pinned);
  const listing = (...types: string[]): Panel[] => types.flatMap((type) => panels.filter(({ adds }) => adds === type));
  const effects = panels.filter(({ running }) => running);
  const powers = listing("dhPower").map(({ progress: _progress, note: _note, ...panel }) => panel);
  const paces = (Object.keys(PACES) as Pace[]).map((pace) => movementOf(actor, pace)).join("/");
  return {
    path: "compactSheet",
    chosen: actor.system.compactSheet,
    subtitle: [t("dh.traits.paces", { name: label("movement"), paces })],
    spareVitals: unused(actor),
    columns: [
      [...listing("dhWeapon"), ...powers, ...listing("dhArmour"), coverPanel(actor), ...effects],
      listing("dhSkill", "dhTrait", "dhTalent").map(tiles),
    ],
  };
}
