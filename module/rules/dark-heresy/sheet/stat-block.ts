import { itemsOf } from "../../core/actor.ts";
import { label, t } from "../../core/text.ts";
import type { Panel, SheetRow, SheetView, StatBlock } from "../../core/views.ts";
import { movementOf, PACES, type Pace } from "../movement.ts";
import type { Character, Weapon } from "../shapes.ts";

/** An item's name is enough to run a creature by. The rest is a hover or a click away. */
const brief = (row: SheetRow): SheetRow => (row.item ? { ...row, tags: [], figures: [], inputs: [] } : row);
const namesOnly = (panel: Panel): Panel => ({ ...panel, rows: (panel.rows ?? []).map(brief) });
const tiles = (panel: Panel): Panel => ({ ...namesOnly(panel), tiled: true });

/** Only a weapon that has been put away or dropped needs its box. */
function inHand(actor: Character, panel: Panel): Panel {
  const held = itemsOf<Weapon>(actor, "dhWeapon").flatMap(({ id, system }) => (system.equipped ? id : []));
  const rows = (panel.rows ?? []).map((row) =>
    held.includes(row.item ?? "") ? { ...row, inputs: (row.inputs ?? []).filter((path) => path !== "equipped") } : row,
  );
  return { ...panel, rows };
}

/** The vitals that a creature has no use for until they are above 0. */
function unused({ system }: Character): string[] {
  const { corruption, insanity, psyRating } = system;
  const counts = { fate: system.fate.max, corruption, insanity, psyRating };
  return Object.entries(counts).flatMap(([path, count]) => (count ? [] : path));
}

/** What it takes to run a creature, picked from the panels of its full sheet. */
export function statBlockOf(
  actor: Character,
  tabs: SheetView["tabs"],
  { actions, cover }: Record<"actions" | "cover", Panel>,
): StatBlock {
  const panels = tabs.flatMap((tab) => tab.panels).filter(({ pinned }) => !pinned);
  const listing = (...types: string[]): Panel[] => types.flatMap((type) => panels.filter(({ adds }) => adds === type));
  const effects = panels.filter(({ running }) => running);
  const powers = { title: label("powers"), rows: listing("dhPower").flatMap(({ rows = [] }) => rows), adds: "dhPower" };
  // Powers fill the first column, so the actions then go in the second.
  const psychic = powers.rows.length > 0;
  const paces = (Object.keys(PACES) as Pace[]).map((pace) => movementOf(actor, pace)).join("/");
  return {
    path: "compactSheet",
    chosen: actor.system.compactSheet,
    subtitle: [t("dh.traits.paces", { name: label("movement"), paces })],
    spareVitals: unused(actor),
    columns: [
      [...listing("dhWeapon").map((panel) => inHand(actor, panel)), powers, ...(psychic ? [] : [actions])],
      [
        ...listing("dhSkill", "dhTrait", "dhTalent").map(tiles),
        ...listing("dhArmour").map(namesOnly),
        cover,
        ...effects,
        ...(psychic ? [actions] : []),
      ],
    ],
  };
}
