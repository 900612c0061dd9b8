import { SYSTEM_ID } from "../constants.ts";
import { entryContext } from "../engine/entries.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import type { Context } from "./formats/reading.ts";

export const KINDS = ["powers", "tables", "characters"] as const;
export type Kind = (typeof KINDS)[number];

export const rulesetsFor = (kind: Kind): Ruleset[] =>
  RULESETS.filter((ruleset) => kind !== "characters" || ruleset.characterReader);

/** Without an id, the world's default, or else the first that can take this kind. */
export function rulesetFor(kind: Kind, id?: string): Ruleset {
  if (!KINDS.includes(kind)) refuse("invalid.choice", { value: kind });
  const able = rulesetsFor(kind);
  const named = able.find((ruleset) => ruleset.id === (id ?? game.settings.get(SYSTEM_ID, "ruleset")));
  return named ?? (id ? undefined : able[0]) ?? refuse("invalid.choice", { value: id ?? kind });
}

export async function contextFor(ruleset: Ruleset): Promise<Context> {
  // Bare paragraphs, as most descriptions are, have nothing to remove, and ten thousand parses take seconds.
  const sanitize = (html: string): string => (/<(?!\/?p>)/.test(html) ? foundry.utils.cleanHTML(html) : html);
  return { ...entryContext(ruleset, await ruleset.load()), sanitize };
}

/** The system's own compendia of one type for a ruleset. */
export const packsOf = (
  ruleset: Ruleset,
  documentName: "Item" | "RollTable",
): foundry.documents.collections.CompendiumCollection.Any[] =>
  game.packs.filter(
    (pack) =>
      pack.documentName === documentName && pack.visible && pack.collection.startsWith(`${SYSTEM_ID}.${ruleset.id}-`),
  );

/** The world's tables for a ruleset. One that belongs to none may serve any. */
export const tablesOf = ({ id }: Ruleset): RollTable.Stored[] =>
  game.tables.filter((table) => table.visible && (table.ruleset?.id ?? id) === id);

export function mayCreate(kind: Kind): boolean {
  return kind === "tables" ? game.user.isGM : game.user.can(kind === "powers" ? "ITEM_CREATE" : "ACTOR_CREATE");
}
