import { SYSTEM_ID } from "../constants.ts";
import { entryContext } from "../engine/entries.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { mapped } from "./formats/job.ts";
import { kindsOf } from "./formats/kinds.ts";
import { libraryOf, type Library } from "./formats/library.ts";
import type { Context, ItemSource } from "./formats/reading.ts";
import { paced } from "./pace.ts";
import type { Shelf } from "./transaction.ts";

export const KINDS = [...new Set(RULESETS.flatMap(kindsOf))];

export const rulesetsFor = (kind: string): Ruleset[] => RULESETS.filter((ruleset) => kindsOf(ruleset).includes(kind));

/** Without an id, the world's default, or else the first that can take this kind. */
export function rulesetFor(kind: string, id?: string): Ruleset {
  if (!KINDS.includes(kind)) refuse("invalid.choice", { value: kind });
  const able = rulesetsFor(kind);
  const named = able.find((ruleset) => ruleset.id === (id ?? game.settings.get(SYSTEM_ID, "ruleset")));
  return named ?? (id ? undefined : able[0]) ?? refuse("invalid.choice", { value: id ?? kind });
}

export async function contextFor(ruleset: Ruleset): Promise<Context> {
  // Bare paragraphs, as most descriptions are, have nothing to remove, and ten thousand parses take seconds.
  const sanitize = (html: string): string => (/<(?!\/?p>)/.test(html) ? foundry.utils.cleanHTML(html) : html);
  const context = entryContext(ruleset, await ruleset.load());
  // Listing the skills searches the world, which is too slow to do for each row.
  let skills: string[] | undefined;
  const listed = context.skills;
  return { ...context, sanitize, ...(listed && { skills: () => (skills ??= listed()) }) };
}

/** The system's own compendia of one type for a ruleset. */
export const packsOf = (
  ruleset: Ruleset,
  documentName: Shelf["documentName"],
): foundry.documents.collections.CompendiumCollection.Any[] =>
  game.packs.filter(
    (pack) =>
      pack.documentName === documentName && pack.visible && pack.collection.startsWith(`${SYSTEM_ID}.${ruleset.id}-`),
  );

/** The world's tables for a ruleset. One that belongs to none may serve any. */
export const tablesOf = ({ id }: Ruleset): RollTable.Stored[] =>
  game.tables.filter((table) => table.visible && (table.ruleset?.id ?? id) === id);

export function mayCreate(documentName: Shelf["documentName"]): boolean {
  if (documentName === "RollTable") return game.user.isGM;
  return game.user.can(documentName === "Item" ? "ITEM_CREATE" : "ACTOR_CREATE");
}

/** The shipped items, from the packs that have any of `types`, and after them any `others`, which win. */
export async function libraryFor(ruleset: Ruleset, types?: string[], others: Item.Stored[] = []): Promise<Library> {
  const holds = ({ index }: { index: { contents: object[] } }): boolean =>
    !types || (index.contents as { type?: string }[]).some(({ type = "" }) => types.includes(type));
  const shipped: unknown[] = [];
  // One at a time, because Foundry builds a pack's documents without a pause.
  for (const pack of packsOf(ruleset, "Item").filter(holds)) shipped.push(...(await pack.getDocuments()));
  const documents = [...shipped, ...others] as { toObject(): ItemSource }[];
  return paced(libraryOf(await paced(mapped(documents, (item) => item.toObject()))));
}

/** The items that an actor's row may name: the world's own, and those of the compendia. */
export const everyItemFor = (ruleset: Ruleset): Promise<Library> =>
  libraryFor(
    ruleset,
    undefined,
    game.items.filter((item) => item.visible && item.ruleset === ruleset),
  );
