import { byId, childrenOf, embeddedIn, kindOf } from "./hierarchy.ts";
import { type Data, deepClone, deepEqual, isEmpty, isPlain } from "./objects.ts";
import type { Source, Write } from "./protocol.ts";

/** Merges in place. Objects merge, arrays are replaced whole, and a document's embedded collections merge by id. */
export function applyChanges(target: Data, changes: Data, documentName?: string): Data {
  for (const [key, value] of Object.entries(changes)) {
    const child = documentName && embeddedIn(documentName, key);
    if (value === undefined || key.endsWith("__proto__")) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = isPlain(value) ? applyChanges({}, value) : deepClone(value);
    else if (child) mergeChildren(childrenOf(target, child), value as Source[], child);
    else if (isPlain(value)) target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

function mergeChildren(children: Source[], updates: Source[], documentName: string): void {
  const existing = byId(children);
  for (const update of updates) {
    const child = existing.get(update._id);
    if (child) applyChanges(child, update, documentName);
    else children.push(deepClone(update));
  }
}

/** The changes that turn one object into another. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, value] = [before[key], after[key]];
    if (isPlain(old) && isPlain(value)) {
      const inner = changesBetween(old, value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (value === undefined && old !== undefined) changes[`-=${key}`] = null;
    else if (!deepEqual(old, value)) changes[key] = value;
  }
  return changes;
}

/** Applies a write to one of a document's embedded collections. */
export function applyToChildren(parent: Data, { action, documentName, data }: Write): void {
  const children = childrenOf(parent, documentName);
  if (action !== "delete") return mergeChildren(children, data, documentName);
  const deleted = byId(data);
  parent[kindOf(documentName).collection] = children.filter((child) => !deleted.has(child._id));
}
