/** Steps into an object by key, and into a list of records by id. */
type Path = string[];

export type Patch =
  | { path: Path; delta: number }
  | { path: Path; from: unknown; to: unknown }
  | { path: Path; added: string }
  | { path: Path; removed: Identified; index: number };

interface Identified {
  id: string;
}

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null && !Array.isArray(value);
const isRecordList = (value: unknown): value is Identified[] =>
  Array.isArray(value) && value.every((entry) => isTree(entry) && typeof entry.id === "string");
export const same = (first: unknown, second: unknown): boolean =>
  first === second || JSON.stringify(first) === JSON.stringify(second);

/** What changed, in a form that can be reversed after other changes have been made. */
export function difference(before: unknown, after: unknown, path: Path = []): Patch[] {
  if (before === after) return [];
  if (typeof before === "number" && typeof after === "number") return [{ path, delta: after - before }];
  if (isTree(before) && isTree(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) => difference(before[key], after[key], [...path, key]));
  }
  if (isRecordList(before) && isRecordList(after)) {
    const remaining = new Map(after.map((entry) => [entry.id, entry]));
    const patches = before.map((entry, index): Patch[] => {
      const kept = remaining.get(entry.id);
      remaining.delete(entry.id);
      return kept ? difference(entry, kept, [...path, entry.id]) : [{ path, removed: entry, index }];
    });
    // Reversal runs backwards, and must put the first of several removed records back first.
    return [...patches.reverse().flat(), ...[...remaining.keys()].map((added) => ({ path, added }))];
  }
  return same(before, after) ? [] : [{ path, from: before, to: after }];
}

function follow(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((node, step) => {
    if (isRecordList(node)) return node.find(({ id }) => id === step);
    return isTree(node) && Object.hasOwn(node, step) ? node[step] : undefined;
  }, root);
}

function reverseOne(root: object, patch: Patch): void {
  const value = follow(root, patch.path);
  if ("added" in patch || "removed" in patch) {
    if (!isRecordList(value)) return;
    const index = value.findIndex(({ id }) => id === ("added" in patch ? patch.added : patch.removed.id));
    if ("added" in patch && index >= 0) value.splice(index, 1);
    if ("removed" in patch && index < 0) value.splice(patch.index, 0, patch.removed);
    return;
  }
  const parent = follow(root, patch.path.slice(0, -1));
  const key = patch.path.at(-1);
  if (!isTree(parent) || key === undefined || key === "__proto__") return;
  if (!("delta" in patch)) {
    if (same(value, patch.to)) parent[key] = patch.from;
  } else if (typeof value === "number") {
    // Wounds that have healed since must not come back a second time.
    const max = key === "value" && patch.delta < 0 && typeof parent.max === "number" ? parent.max : Infinity;
    parent[key] = Math.min(value - patch.delta, Math.max(max, value));
  }
}

/** Takes the patches back, in place. A number moves back by as much as it moved; another value that someone has changed since stays. */
export function reverse(root: object, patches: readonly Patch[]): void {
  for (const patch of patches.toReversed()) reverseOne(root, patch);
}
