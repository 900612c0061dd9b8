import type { ExportRequest } from "../../types/psykana.d.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { t, type Text } from "../rules/core/text.ts";
import { contextFor, libraryFor, packsOf, rulesetFor, tablesOf } from "./context.ts";
import { writeDocuments } from "./formats/documents.ts";
import { mapped } from "./formats/job.ts";
import { documentNameOf, spreadsheetFor } from "./formats/kinds.ts";
import type { ItemSource } from "./formats/reading.ts";
import { writeTables, type TableData } from "./formats/tables.ts";
import { paced } from "./pace.ts";
import type { Stored } from "./transaction.ts";

export const actorsOf = (ruleset: Ruleset): Actor.Stored[] =>
  game.actors.filter((actor) => actor.ruleset === ruleset && actor.isOwner);

/** The values that `from` may take. */
export function exportSources(kind: string, ruleset: Ruleset): [string, Text][] {
  const documents = kind === "tables" ? tablesOf(ruleset) : actorsOf(ruleset);
  return [
    ["world", t("exchange.world")],
    ["compendium", t("exchange.compendium")],
    ...documents.map(({ uuid, name }): [string, Text] => [uuid, name]),
  ];
}

async function gather({ kind, from = "world" }: ExportRequest, ruleset: Ruleset): Promise<object[]> {
  const documentName = documentNameOf(ruleset, kind);
  if (from === "compendium") {
    return (await Promise.all(packsOf(ruleset, documentName).map((pack) => pack.getDocuments()))).flat();
  }
  if (from === "world") {
    if (documentName === "Actor") return actorsOf(ruleset).filter(({ hasPlayerOwner }) => !hasPlayerOwner);
    return documentName === "Item" ? game.items.filter((item) => item.visible) : tablesOf(ruleset);
  }
  const found: unknown = await fromUuid(from);
  if (documentName === "RollTable") return found instanceof RollTable && found.visible ? [found] : [];
  if (!(found instanceof Actor && found.isOwner)) return [];
  return documentName === "Actor" ? [found] : found.items.contents;
}

/** CSV that imports again unchanged. With nothing to export it is the header alone, which serves as a template. */
export async function exportCsv(request: ExportRequest): Promise<string> {
  const ruleset = rulesetFor(request.kind, request.ruleset);
  if (request.kind === ("characters" as string)) refuse("invalid.choice", { value: request.kind });
  const spreadsheet = spreadsheetFor(ruleset, request.kind);
  const context = await contextFor(ruleset);
  const { compare } = new Intl.Collator(game.i18n.lang);
  const documents = ((await gather(request, ruleset)) as Stored[])
    .filter(({ type }) => !spreadsheet || type === spreadsheet.type)
    .toSorted((a, b) => compare(a.name, b.name));
  const sources: unknown[] = await paced(mapped(documents, (each) => ({ ...each.toObject(), uuid: each.uuid })));
  if (!spreadsheet) return paced(writeTables(sources as (TableData & { uuid: string })[], context));
  // Only a shipped item is sure to be known in the world that reads the file.
  const library = spreadsheet.lists && (await libraryFor(ruleset));
  return paced(writeDocuments(sources as ItemSource[], spreadsheet, context, library));
}
