import { loadEngine } from "../engine/load.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Shape } from "../rules/core/shape.ts";

/** Holds what a sheet or a macro writes to an actor or an item to the same standard. */

type Values = Record<string, unknown>;

interface Typed {
  type: string;
  ruleset: Ruleset | undefined;
  _source: object;
  system: object;
  updateSource(changes: never): unknown;
}

const shapeOf = ({ actors, items }: Ruleset, type: string): Shape => actors[type] ?? items[type] ?? {};

/** Only plain changes are read. A data model, or v14's replacement of the whole field, is left to Foundry. */
function systemIn(data: object): Values | undefined {
  const { system } = data as { system?: Values | null };
  return system && Object.getPrototypeOf(system) === Object.prototype ? system : undefined;
}

/** Data with `_stats` is a document that exists already: a copy, a compendium's, or an export. */
export const isWholeDocument = (data: object): boolean => "_stats" in data;

export async function acceptNew(document: Typed, data: object): Promise<void> {
  const [{ ruleset, type }, system] = [document, systemIn(data)];
  if (!ruleset || !system || isWholeDocument(data)) return;
  const { acceptEntry } = await loadEngine();
  document.updateSource({ system: await acceptEntry(ruleset, shapeOf(ruleset, type), system) } as never);
}

/** What a card writes has been worked out by the rules, and what the importer writes has been checked by its preview. */
export async function acceptChanges(document: Typed, changes: object, options: object): Promise<void> {
  const [{ ruleset, type }, system] = [document, systemIn(changes)];
  const { psykanaCard, psykanaImport } = options as Values;
  if (!ruleset || !system || psykanaCard || psykanaImport) return;
  const { acceptEntry } = await loadEngine();
  const stored = (document._source as { system: Values }).system;
  Object.assign(system, await acceptEntry(ruleset, shapeOf(ruleset, type), system, stored, document.system));
}
