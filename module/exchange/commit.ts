import type { Imported, ImportOptions } from "../../types/psykana.d.ts";
import type { Item } from "../rules/core/actor.ts";
import { checkAdmission } from "../rules/core/admission.ts";
import { slugify } from "../rules/core/ids.ts";
import { describeProblem, type Problem } from "../rules/core/parse.ts";
import { Refusal, refuse } from "../rules/core/refusal.ts";
import type { Shape } from "../rules/core/shape.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { t } from "../rules/core/text.ts";
import { CLASH_CHOICES, renamer } from "./formats/clashes.ts";
import { settable } from "./formats/columns.ts";
import { mapped, type Job } from "./formats/job.ts";
import { shapeOf } from "./formats/kinds.ts";
import { picked } from "./formats/paths.ts";
import type { Context } from "./formats/reading.ts";
import { replacementOf, type Named, type Replacement } from "./formats/replacing.ts";
import { RowReader } from "./formats/row.ts";
import type { TableData } from "./formats/tables.ts";
import { paced, type Watcher } from "./pace.ts";
import type { Incoming, Preview } from "./preview.ts";
import { shelfOf, Transaction, type Shelf, type Source, type Stored } from "./transaction.ts";

interface Step {
  source: Incoming;
  id: string;
  uuid: string;
  /** The document that has its name, unless both are kept. */
  old?: Stored;
  replacement?: Replacement;
  action: keyof Imported;
}

type Write = { shelf: Shelf } & ({ create: Source[] } | { update: Source[] } | { remove: Stored[] });

const withId = (source: object): Source => ({ ...source, _id: foundry.utils.randomID() });

/** Rules tell items apart by identifier, so the one that is kept beside another needs its own. */
function renamed(source: Incoming, name: string): Incoming {
  const identified = "system" in source && source.system.identifier;
  return identified
    ? { ...source, name, system: { ...source.system, identifier: slugify(name) } }
    : { ...source, name };
}

/** Gives a function that refuses a replacement whose new values do not fit the ones that stay. */
function fitChecker(context: Context): (old: Named, fresh: Named) => void {
  const readers = new Map<string, RowReader<Shape>>();
  return (old, fresh) => {
    const { type = "", name } = old;
    if (!fresh.system) return;
    const shape = settable(shapeOf(context.ruleset, type));
    const reader = readers.get(type) ?? new RowReader(shape, context);
    readers.set(type, reader);
    const problemsOf = ({ system }: Named): Problem[] =>
      reader.check(picked(system as object, Object.keys(shape))).problems;
    const problem = problemsOf(fresh).find(({ path }) => !problemsOf(old).some((known) => known.path === path));
    if (problem) refuse("exchange.refusal.misfit", { name, problem: describeProblem(problem) });
  };
}

function* stepsOf({ drafts, clashes, shelf, context }: Preview, choices: ImportOptions["clashes"]): Job<Step[]> {
  const rename = yield* renamer([...shelf.documents.contents, ...drafts.map(({ source }) => source)]);
  const checkFit = fitChecker(context);
  return yield* mapped(drafts, (draft, index): Step => {
    const { source } = draft;
    const choice = (Array.isArray(choices) ? choices[index] : choices) ?? "keepBoth";
    if (!CLASH_CHOICES.includes(choice)) refuse("invalid.choice", { value: choice });
    const old = shelf.documents.get(clashes[index]?.id ?? "");
    if (old && choice !== "keepBoth") {
      const step = { source, old, id: old.id, uuid: old.uuid };
      if (choice === "skip") return { ...step, action: "skipped" };
      if (!old.isOwner) refuse("refusal.notOwner", { name: old.name });
      const stored = old.toObject() as unknown as Named;
      const replacement = replacementOf(stored, draft);
      checkFit(stored, replacement.document);
      for (const each of replacement.within) if (each.old) checkFit(each.old, each.source);
      return { ...step, replacement, action: "replaced" };
    }
    const id = foundry.utils.randomID();
    const uuid = [shelf.parent?.uuid, shelf.documentName, id].filter(Boolean).join(".");
    return { source: old ? renamed(source, rename(source.name)) : source, id, uuid, action: "created" };
  });
}

/** A batch is checked against the actor as it was, so a limit on powers must be counted here. */
async function checkBearer({ actor }: Preview, steps: Step[]): Promise<void> {
  if (!actor) return;
  const { rules, world } = await actor.game();
  const replaced = new Set(steps.filter(({ action }) => action === "replaced").map(({ id }) => id));
  const staged = new WorldView(world).actor(actor.uuid);
  const bearer = { ...staged, items: staged.items.filter(({ id }) => !replaced.has(id)) };
  const admit = ({ id, source, replacement, action }: Step): void => {
    if (action === "skipped") return;
    const item = { id, img: "", ...(replacement?.document ?? source) } as unknown as Item;
    checkAdmission(rules, bearer, item);
    bearer.items.push(item);
  };
  await paced(mapped(steps, admit));
}

/** It keeps its id, its folder and its owners. Sending a name or a picture has the directory drawn again. */
function changesTo(old: { name: string; img?: unknown }, document: Named): Source {
  const fields = "system" in document ? ["system"] : ["formula", "description", "flags"];
  const shown = (["name", "img"] as const).filter((key) => document[key] !== old[key]);
  return structuredClone(picked(document, ["_id", ...shown, ...fields])) as Source;
}

function linked(row: object, uuids: Map<string, string | undefined>): object {
  const { leadsTo, ...rest } = row as TableData["results"][number];
  return leadsTo ? { ...rest, documentUuid: uuids.get(leadsTo) ?? null } : rest;
}

/** A replaced table gets new rows. A replaced actor gets the file's items, and keeps any others. */
function writesWithin(old: Stored, { within }: Replacement, uuids: Map<string, string | undefined>): Write[] {
  if (old instanceof RollTable) {
    const shelf = shelfOf("TableResult", old.results, old);
    return [
      { shelf, create: within.map(({ source }) => withId(linked(source, uuids))) },
      { shelf, remove: shelf.documents.contents },
    ];
  }
  if (!within.length) return [];
  const shelf = shelfOf("Item", (old as unknown as Actor).items, old);
  return [
    { shelf, create: within.flatMap((each) => (each.old ? [] : withId(structuredClone(each.source)))) },
    { shelf, update: within.flatMap((each) => (each.old ? changesTo(each.old, each.source) : [])) },
  ];
}

function* writesOf({ drafts, shelf }: Preview, steps: Step[]): Job<Write[]> {
  const uuids = new Map(drafts.map(({ source }, index) => [source.name, steps[index]?.uuid]));
  const create: Source[] = [];
  const update: Source[] = [];
  const within: Write[] = [];
  for (const { id, old, replacement, source } of steps) {
    const rows = "results" in source && { results: source.results.map((row) => linked(row, uuids)) };
    if (!old) create.push({ ...structuredClone(source), ...rows, _id: id });
    else if (replacement) {
      update.push(changesTo(old, replacement.document));
      within.push(...writesWithin(old, replacement, uuids));
    }
    yield;
  }
  // What adds comes before what overwrites, so that the likeliest failure finds nothing yet changed.
  return [{ shelf, create }, ...within, { shelf, update }];
}

const entriesOf = (write: Write): unknown[] =>
  "create" in write ? write.create : "update" in write ? write.update : write.remove;

/** What would become of each draft. Refuses what the rules or the user's rights do not allow. */
export async function planOf(preview: Preview, clashes: ImportOptions["clashes"], watcher?: Watcher): Promise<Step[]> {
  const { problems } = preview;
  if (problems[0]) {
    const { row = "", column = "", text } = problems[0];
    const first = row ? t("exchange.at", { row, column, text }) : text;
    refuse("exchange.refusal.problems", { count: problems.length, first });
  }
  const steps = await paced(stepsOf(preview, clashes), watcher);
  await checkBearer(preview, steps);
  return steps;
}

/** Writes what a preview showed: all of it, or none. */
export async function commit(preview: Preview, { clashes, onProgress }: ImportOptions = {}): Promise<Imported> {
  const steps = await planOf(preview, clashes);
  const writes = await paced(writesOf(preview, steps));
  const total = writes.reduce((sum, write) => sum + entriesOf(write).length, 0);
  const transaction = new Transaction((written) => onProgress?.(written, total));
  try {
    for (const write of writes) {
      if ("create" in write) await transaction.create(write.shelf, write.create);
      else if ("update" in write) await transaction.update(write.shelf, write.update);
      else await transaction.delete(write.shelf, write.remove);
    }
  } catch (error) {
    const reason = error instanceof Refusal ? error.text : error instanceof Error ? error.message : String(error);
    refuse((await transaction.rollBack()) ? "exchange.refusal.rolledBack" : "exchange.refusal.partly", { reason });
  }
  const uuidsOf = (wanted: keyof Imported): string[] =>
    steps.filter(({ action }) => action === wanted).map(({ uuid }) => uuid);
  return { created: uuidsOf("created"), replaced: uuidsOf("replaced"), skipped: uuidsOf("skipped") };
}
