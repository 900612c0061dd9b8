import { refuse } from "../../core/refusal.ts";
import type { Speller, Spreadsheet } from "../../core/spreadsheet.ts";
import { entriesIn, isNothing, type Wording } from "../../core/wording.ts";
import { LOCATIONS, type Location } from "../shapes.ts";
import { carriedSpellers, flagsAndModifiers } from "./kit.ts";

const PARTS: Record<string, readonly Location[]> = {
  allLocations: LOCATIONS,
  bothArms: ["rightArm", "leftArm"],
  bothLegs: ["rightLeg", "leftLeg"],
  ...Object.fromEntries(LOCATIONS.map((location) => [location, [location]])),
};
const PART_NAMES = Object.keys(PARTS);
const FLAGS = ["primitive", "flak"];

/** The points at every location, from `Arms, Body, Legs` and one figure for them, or from `Arms 2, Body 3`. */
function coverIn(cell: string, points: string, wording: Wording): Record<string, number> {
  const values = Object.fromEntries(LOCATIONS.map((location) => [`armour.${location}`, 0]));
  const entries = entriesIn(cell.replace(/ (?:and|&) |[/+]/gi, ",")).map((entry) => ({
    part: wording.choice(PART_NAMES, entry.replace(/[\d():]/g, "")),
    figure: /\d+/.exec(entry)?.[0],
  }));
  for (const [index, { part }] of entries.entries()) {
    // In "Arms, Body 3" the figure is for both.
    const figure = entries.slice(index).find((later) => later.figure)?.figure ?? points;
    if (!part) refuse("exchange.cell.locations", { value: cell });
    if (!figure) refuse("exchange.cell.noPoints");
    for (const location of PARTS[part] ?? []) values[`armour.${location}`] = Number(figure);
  }
  return values;
}

const locations: Speller = (cell, wording, { armourPoints = "" }) => {
  const points = isNothing(armourPoints) ? "" : String(wording.whole(armourPoints));
  return { values: coverIn(cell, points, wording) };
};

const armourPoints: Speller = (cell, wording, row) => {
  if (!isNothing(row.locations ?? "")) return { values: {} };
  return /\p{L}/u.test(cell) ? { values: coverIn(cell, "", wording) } : refuse("exchange.cell.noLocations");
};

const group: Speller = (cell, wording) => {
  const flag = wording.choice(FLAGS, cell);
  return { values: flag ? { [flag]: true } : {}, words: flag || wording.is("plainArmour", cell) ? "" : cell };
};

export const armourSheet: Spreadsheet = {
  kind: "armour",
  type: "dhArmour",
  spellers: {
    ...{ ...carriedSpellers, locations, armourPoints },
    ...{ qualities: flagsAndModifiers(FLAGS), modifiers: flagsAndModifiers([]), group },
    weaponClass: (cell, wording) => ({ values: {}, words: wording.is("armourClass", cell) ? "" : cell }),
  },
  claims: (row, wording) => wording.is("armourClass", row.weaponClass) || !isNothing(row.locations ?? ""),
};
