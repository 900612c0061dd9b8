import type { ImportRequest } from "../../types/psykana.d.ts";
import { PsykanaActor } from "../documents/actor.ts";
import { checkFormat } from "../format.ts";
import { localize } from "../localize.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { label, t } from "../rules/core/text.ts";
import { contextFor, mayCreate, packsOf, rulesetFor, tablesOf, type Kind } from "./context.ts";
import { readCharacter } from "./formats/characters.ts";
import { findClashes } from "./formats/clashes.ts";
import { readPowers } from "./formats/powers.ts";
import type { ActorSource, ItemSource, Reading } from "./formats/reading.ts";
import { readTables, type TableData } from "./formats/tables.ts";
import { checkSize, decode } from "./formats/text.ts";
import { shelfOf, type Shelf, type Stored } from "./transaction.ts";

export type Incoming = ItemSource | ActorSource | TableData;

export interface Preview extends Pick<Reading<Incoming>, keyof Reading<Incoming>> {
  kind: Kind;
  shelf: Shelf;
  actor: PsykanaActor | undefined;
  /** For each draft, the document that had its name when the preview was made. */
  clashes: (Stored | undefined)[];
}

/** A file chosen in a detached window fails `instanceof`. */
const isBlob = (value: unknown): value is Blob & { name?: string } =>
  /^\[object (Blob|File)]$/.test(Object.prototype.toString.call(value));

async function textOf(source: ImportRequest["source"]): Promise<string> {
  const file: unknown = typeof source === "string" ? new Blob([source]) : source;
  if (!isBlob(file)) refuse("exchange.refusal.noSource");
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => refuse("exchange.refusal.unreadable"));
  const text = decode(new Uint8Array(bytes));
  return text.trim() ? text : refuse("exchange.refusal.noSource");
}

async function bearerOf({ actor: given, kind }: ImportRequest): Promise<PsykanaActor | undefined> {
  if (!given || kind !== "powers") return undefined;
  const found = typeof given === "string" ? await fromUuid(given) : given;
  const actor = found instanceof PsykanaActor ? found : undefined;
  if (!actor?.ruleset) refuse("refusal.actorGone");
  return actor.isOwner ? actor : refuse("refusal.notOwner", { name: actor.name });
}

async function read(request: ImportRequest, ruleset: Ruleset): Promise<Reading<Incoming>> {
  const { kind, source, name, answers = {} } = request;
  const text = await textOf(source);
  const context = await contextFor(ruleset);
  if (kind === "powers") return readPowers(text, context);
  if (kind === "tables") {
    const fileName = ((isBlob(source) && source.name) || "").replace(/\.\w+$/, "");
    return readTables(text, context, name?.trim() || fileName.trim() || localize(t("exchange.untitled")));
  }
  const reader = (await ruleset.characterReader?.()) ?? refuse("exchange.refusal.unknownExport");
  const packs = await Promise.all(packsOf(ruleset, "Item").map((pack) => pack.getDocuments()));
  const compendium = packs.flat().map((item) => item.toObject() as unknown as ItemSource);
  return readCharacter(text, context, { reader, compendium, answers });
}

function shelfFor(kind: Kind, actor?: PsykanaActor): Shelf {
  if (actor) return shelfOf("Item", actor.items, actor);
  if (!mayCreate(kind)) refuse("exchange.refusal.notAllowed");
  if (kind === "powers") return shelfOf("Item", game.items);
  return kind === "tables" ? shelfOf("RollTable", game.tables) : shelfOf("Actor", game.actors);
}

/** Reads and checks everything, and writes nothing. */
export async function preview(request: ImportRequest): Promise<Preview> {
  const { kind } = request;
  checkFormat();
  const actor = await bearerOf(request);
  const ruleset = rulesetFor(kind, request.ruleset ?? actor?.ruleset?.id);
  if (actor && actor.ruleset !== ruleset) {
    refuse("exchange.refusal.otherRuleset", { name: actor.name, ruleset: label(ruleset.id) });
  }
  const shelf = shelfFor(kind, actor);
  const { drafts, problems, notes, leftOut, questions } = await read(request, ruleset);
  problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  const clashes = findClashes(
    drafts.map(({ source }) => source),
    kind === "tables"
      ? (tablesOf(ruleset) as unknown as Stored[])
      : shelf.documents.contents.filter(({ visible }) => visible),
  );
  return { kind, shelf, actor, drafts, problems, notes, leftOut, questions, clashes };
}
