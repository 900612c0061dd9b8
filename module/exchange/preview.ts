import type { ImportRequest } from "../../types/psykana.d.ts";
import { PsykanaActor } from "../documents/actor.ts";
import { checkFormat } from "../format.ts";
import { localize } from "../localize.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { label, t } from "../rules/core/text.ts";
import { contextFor, everyItemFor, libraryFor, mayCreate, rulesetFor, tablesOf } from "./context.ts";
import { readCharacter } from "./formats/characters.ts";
import { findClashes } from "./formats/clashes.ts";
import { readDocuments } from "./formats/documents.ts";
import type { Job } from "./formats/job.ts";
import { companionsOf, documentNameOf, spreadsheetFor } from "./formats/kinds.ts";
import type { ActorSource, Context, ItemSource, Reading } from "./formats/reading.ts";
import { readTables, type TableData } from "./formats/tables.ts";
import { checkSize, decode, IMPORT_LIMITS } from "./formats/text.ts";
import { paced, type Watcher } from "./pace.ts";
import { shelfOf, type Shelf, type Stored } from "./transaction.ts";

export type Incoming = ItemSource | ActorSource | TableData;

export interface Preview extends Reading<Incoming> {
  context: Context;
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
  if (!given || documentNameOf(rulesetFor(kind), kind) !== "Item") return undefined;
  const found = typeof given === "string" ? await fromUuid(given) : given;
  const actor = found instanceof PsykanaActor ? found : undefined;
  if (!actor?.ruleset) refuse("refusal.actorGone");
  return actor.isOwner ? actor : refuse("refusal.notOwner", { name: actor.name });
}

async function readerOf(request: ImportRequest, context: Context): Promise<Job<Reading<Incoming>>> {
  const { kind, source, name, answers = {}, mechanics } = request;
  const { ruleset } = context;
  const text = await textOf(source);
  const spreadsheet = spreadsheetFor(ruleset, kind);
  if (spreadsheet) {
    const types = [spreadsheet, ...companionsOf(ruleset, spreadsheet)].map(({ type }) => type);
    const library = await (spreadsheet.lists ? everyItemFor(ruleset) : libraryFor(ruleset, types));
    return readDocuments(text, spreadsheet, context, { library, mechanics: mechanics !== false });
  }
  if (kind === "tables") {
    const fileName = ((isBlob(source) && source.name) || "").replace(/\.\w+$/, "");
    return readTables(text, context, name?.trim() || fileName.trim() || localize(t("exchange.untitled")));
  }
  const reader = (await ruleset.characterReader?.()) ?? refuse("exchange.refusal.unknownExport");
  return readCharacter(text, context, { reader, library: await libraryFor(ruleset), answers });
}

function shelfFor(ruleset: Ruleset, kind: string, actor?: PsykanaActor): Shelf {
  if (actor) return shelfOf("Item", actor.items, actor);
  const documentName = documentNameOf(ruleset, kind);
  if (!mayCreate(documentName)) refuse("exchange.refusal.notAllowed");
  return shelfOf(documentName, { Actor: game.actors, Item: game.items, RollTable: game.tables }[documentName]);
}

/** Reads and checks everything, and writes nothing. */
export async function preview(request: ImportRequest, watcher?: Watcher): Promise<Preview> {
  const { kind } = request;
  checkFormat();
  const actor = await bearerOf(request);
  const ruleset = rulesetFor(kind, request.ruleset ?? actor?.ruleset?.id);
  if (actor && actor.ruleset !== ruleset) {
    refuse("exchange.refusal.otherRuleset", { name: actor.name, ruleset: label(ruleset.id) });
  }
  const shelf = shelfFor(ruleset, kind, actor);
  const context = { ...(await contextFor(ruleset)), pasted: typeof request.source === "string" };
  const reading = await paced(await readerOf(request, context), watcher);
  const { drafts, problems } = reading;
  const limit = IMPORT_LIMITS.carried;
  if (actor && drafts.length > limit) refuse("exchange.refusal.tooManyItems", { limit });
  problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  const existing = kind === "tables" ? (tablesOf(ruleset) as unknown as Stored[]) : shelf.documents.contents;
  const clashes = await paced(
    findClashes(
      drafts.map(({ source }) => source),
      existing.filter(({ visible }) => visible),
    ),
  );
  return Object.assign(reading, { context, shelf, actor, clashes });
}
