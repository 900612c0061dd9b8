import type { ExportRequest } from "../../types/psykana.d.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { t, type Text } from "../rules/core/text.ts";
import { contextFor, packsOf, rulesetFor, tablesOf } from "./context.ts";
import { writePowers } from "./formats/powers.ts";
import type { ItemSource } from "./formats/reading.ts";
import { writeTables, type TableData } from "./formats/tables.ts";
import type { Stored } from "./transaction.ts";

export const actorsOf = (ruleset: Ruleset): Actor.Stored[] =>
  game.actors.filter((actor) => actor.ruleset === ruleset && actor.isOwner);

/** The values that `from` may take. */
export function exportSources(kind: ExportRequest["kind"], ruleset: Ruleset): [string, Text][] {
  const documents = kind === "powers" ? actorsOf(ruleset) : tablesOf(ruleset);
  return [
    ["world", t("exchange.world")],
    ["compendium", t("exchange.compendium")],
    ...documents.map(({ uuid, name }): [string, Text] => [uuid, name]),
  ];
}

async function gather({ kind, from = "world" }: ExportRequest, ruleset: Ruleset): Promise<object[]> {
  if (from === "world") return kind === "powers" ? game.items.filter((item) => item.visible) : tablesOf(ruleset);
  if (from === "compendium") {
    const packs = packsOf(ruleset, kind === "powers" ? "Item" : "RollTable");
    return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  }
  const found: unknown = await fromUuid(from);
  if (kind === "powers") return found instanceof Actor && found.isOwner ? found.items.contents : [];
  return found instanceof RollTable && found.visible ? [found] : [];
}

/** CSV that imports again unchanged. With nothing to export it is the header alone, which serves as a template. */
export async function exportCsv(request: ExportRequest): Promise<string> {
  const ruleset = rulesetFor(request.kind, request.ruleset);
  const context = await contextFor(ruleset);
  const documents = (await gather(request, ruleset)) as Stored[];
  const sources: unknown[] = documents
    .filter(({ type }) => request.kind === "tables" || type === ruleset.power)
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .map((document) => ({ ...document.toObject(), uuid: document.uuid }));
  if (request.kind === "powers") return writePowers(sources as ItemSource[], context);
  return writeTables(sources as (TableData & { uuid: string })[], context);
}
