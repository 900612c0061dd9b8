import type { Ruleset } from "../../rules/core/ruleset.ts";
import type { Shape } from "../../rules/core/shape.ts";
import type { Spreadsheet } from "../../rules/core/spreadsheet.ts";
import { SPREADSHEETS } from "../../rules/spreadsheets.ts";

export const spreadsheetsOf = ({ id, power }: Ruleset): Spreadsheet[] =>
  SPREADSHEETS[id] ?? [{ kind: "powers", type: power }];

/** Tables and other systems' characters have none. */
export const spreadsheetFor = (ruleset: Ruleset, kind: string): Spreadsheet | undefined =>
  spreadsheetsOf(ruleset).find((each) => each.kind === kind);

/** The other subtypes whose rows may stand in the same sheet. */
export const companionsOf = (ruleset: Ruleset, main: Spreadsheet): Spreadsheet[] =>
  spreadsheetsOf(ruleset).filter((each) => each.type !== main.type && each.claims && main.claims);

export const kindsOf = (ruleset: Ruleset): string[] => [
  ...spreadsheetsOf(ruleset).map(({ kind }) => kind),
  "tables",
  ...(ruleset.characterReader ? ["characters"] : []),
];

export function documentNameOf(ruleset: Ruleset, kind: string): "Actor" | "Item" | "RollTable" {
  if (kind === "tables") return "RollTable";
  return Object.hasOwn(ruleset.items, spreadsheetFor(ruleset, kind)?.type ?? "") ? "Item" : "Actor";
}

export const shapeOf = ({ actors, items }: Ruleset, type: string): Shape => actors[type] ?? items[type] ?? {};
