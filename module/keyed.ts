import { deletionOf } from "./compat.ts";

/**
 * JSON strings by key. Foundry replaces an array whole and merges an object into the old one, so this is the form in
 * which an update can carry just the entries that changed.
 */
export type Keyed = Record<string, string>;

export function keyedChanges(before: Keyed, after: Keyed): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const key of Object.keys(before)) if (!(key in after)) Object.assign(changes, deletionOf(key));
  for (const [key, value] of Object.entries(after)) if (before[key] !== value) changes[key] = value;
  return changes;
}
