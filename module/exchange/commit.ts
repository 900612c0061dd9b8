import type { Imported, ImportOptions } from "../../types/psykana.d.ts";
import type { Item } from "../rules/core/actor.ts";
import { checkAdmission } from "../rules/core/admission.ts";
import { slugify } from "../rules/core/ids.ts";
import { Refusal, refuse } from "../rules/core/refusal.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { t } from "../rules/core/text.ts";
import { CLASH_CHOICES, findClashes, renamer } from "./formats/clashes.ts";
import type { ItemSource } from "./formats/reading.ts";
import type { TableData } from "./formats/tables.ts";
import type { Incoming, Preview } from "./preview.ts";
import { shelfOf, Transaction, type Shelf, type Source, type Stored } from "./transaction.ts";

interface Step {
  source: Incoming;
  id: string;
  uuid: string;
  /** The document that has its name, unless both are kept. */
  old?: Stored;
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

function stepsOf({ drafts, clashes, shelf }: Preview, choices: ImportOptions["clashes"]): Step[] {
  const rename = renamer([...shelf.documents.contents, ...drafts.map(({ source }) => source)].map(({ name }) => name));
  return drafts.map(({ source }, index): Step => {
    const choice = (Array.isArray(choices) ? choices[index] : choices) ?? "keepBoth";
    if (!CLASH_CHOICES.includes(choice)) refuse("invalid.choice", { value: choice });
    const old = shelf.documents.get(clashes[index]?.id ?? "");
    if (old && choice !== "keepBoth") {
      if (choice === "replace" && !old.isOwner) refuse("refusal.notOwner", { name: old.name });
      return { source, old, id: old.id, uuid: old.uuid, action: choice === "skip" ? "skipped" : "replaced" };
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
  for (const { id, source, action } of steps) {
    if (action === "skipped") continue;
    const item = { id, img: "", ...source } as unknown as Item;
    checkAdmission(rules, bearer, item);
    bearer.items.push(item);
  }
}

/** What the file gives is laid over the old document, which keeps its id, its owners and what the system tracks. */
function changesTo(old: Stored, source: Incoming): Source {
  const { system, flags } = old.toObject() as Source & Record<"system" | "flags", object>;
  const common = { _id: old.id, name: source.name, ...(source.img && { img: source.img }) };
  if ("system" in source) return { ...common, system: { ...system, ...source.system } };
  return { ...common, formula: source.formula, description: source.description, flags: { ...flags, ...source.flags } };
}

/** A replaced table gets new rows. A replaced character gets the file's items, and keeps any others. */
function writesWithin(old: Stored, source: Incoming): Write[] {
  if ("results" in source) {
    const shelf = shelfOf("TableResult", (old as unknown as RollTable).results, old);
    return [
      { shelf, create: source.results.map(withId) },
      { shelf, remove: shelf.documents.contents },
    ];
  }
  if (!("items" in source)) return [];
  const shelf = shelfOf("Item", (old as unknown as Actor).items, old);
  const clashes = findClashes(source.items, shelf.documents.contents);
  const changed = (item: ItemSource, index: number): Source[] =>
    clashes[index] ? [changesTo(clashes[index], item)] : [];
  return [
    { shelf, create: source.items.filter((_item, index) => !clashes[index]).map(withId) },
    { shelf, update: source.items.flatMap(changed) },
  ];
}

function linked(table: TableData, uuids: Map<string, string | undefined>): TableData {
  const results = table.results.map(({ leadsTo, ...row }) =>
    leadsTo ? { ...row, documentUuid: uuids.get(leadsTo) ?? null } : row,
  );
  return { ...table, results };
}

function writesOf({ drafts, shelf }: Preview, steps: Step[]): Write[] {
  const uuids = new Map(drafts.map(({ source }, index) => [source.name, steps[index]?.uuid]));
  const create: Source[] = [];
  const update: Source[] = [];
  const within: Write[] = [];
  for (const { id, old, action, source: draft } of steps) {
    const source = "results" in draft ? linked(draft, uuids) : structuredClone(draft);
    if (!old) create.push({ ...source, _id: id });
    else if (action === "replaced") {
      update.push(changesTo(old, source));
      within.push(...writesWithin(old, source));
    }
  }
  // What adds comes before what overwrites, so that the likeliest failure finds nothing yet changed.
  return [{ shelf, create }, ...within, { shelf, update }];
}

const entriesOf = (write: Write): unknown[] =>
  "create" in write ? write.create : "update" in write ? write.update : write.remove;

/** What would become of each draft. Refuses what the rules or the user's rights do not allow. */
export async function planOf(preview: Preview, clashes: ImportOptions["clashes"]): Promise<Step[]> {
  const { problems } = preview;
  if (problems[0]) {
    const { row = "", column = "", text } = problems[0];
    const first = row ? t("exchange.at", { row, column, text }) : text;
    refuse("exchange.refusal.problems", { count: problems.length, first });
  }
  const steps = stepsOf(preview, clashes);
  await checkBearer(preview, steps);
  return steps;
}

/** Writes what a preview showed: all of it, or none. */
export async function commit(preview: Preview, { clashes, onProgress }: ImportOptions = {}): Promise<Imported> {
  const steps = await planOf(preview, clashes);
  const writes = writesOf(preview, steps);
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
