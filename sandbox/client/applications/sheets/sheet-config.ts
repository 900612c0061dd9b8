import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Data, Sheet } from "../host.ts";
import { JournalEntrySheet } from "./journal-sheet.ts";
import { MacroConfig } from "./macro-sheet.ts";
import { RollTableSheet } from "./roll-table-sheet.ts";

export type SheetClass = new (options: Data) => Sheet;
export type SheetOptions = { types?: string[]; makeDefault?: boolean };
type Named = { documentName: string };

let registered: (SheetOptions & Named & { sheet: SheetClass })[] = [
  { documentName: "RollTable", sheet: RollTableSheet },
  { documentName: "JournalEntry", sheet: JournalEntrySheet },
  { documentName: "Macro", sheet: MacroConfig },
];

export const DocumentSheetConfig = {
  registerSheet({ documentName }: Named, _scope: string, sheet: SheetClass, options: SheetOptions = {}): void {
    if (!(sheet.prototype instanceof DocumentSheetV2)) throw new Error(`${sheet.name} must extend DocumentSheetV2`);
    registered.push({ ...options, documentName, sheet });
  },

  unregisterSheet({ documentName }: Named, _scope: string, sheet: SheetClass): void {
    registered = registered.filter((entry) => entry.documentName !== documentName || entry.sheet !== sheet);
  },

  sheetClassFor({ documentName, type = "base" }: Named & { type?: string }): SheetClass | undefined {
    const suited = registered.filter(
      (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
    );
    return (suited.findLast((entry) => entry.makeDefault) ?? suited.at(-1))?.sheet;
  },
};
