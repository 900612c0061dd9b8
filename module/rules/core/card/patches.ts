import type { Expiry } from "../expiry.ts";
import { same } from "../same.ts";

/** Steps into an object by key, and into a list of records by id. */
type Path = string[];

export type Patch =
  | { path: Path; delta: number; period?: string }
  | { path: Path; from: unknown; to: unknown }
  | { path: Path; added: string }
  | { path: Path; removed: Identified; index: number; expiry?: Expiry };

/** The part of a number's change that could not be taken back, and the limit at which the number stopped. */
export interface Remainder {
  path: Path;
  delta: number;
  stoppedAt: number;
}

interface Identified {
  id: string;
}

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null && !Array.isArray(value);
const isRecordList = (value: unknown): value is Identified[] =>
  Array.isArray(value) && value.every((entry) => isTree(entry) && typeof entry.id === "string");

/** A `value` with a `period` beside it is an allowance. What was spent in one period is not given back in another. */
const periodOf = (group: unknown, key: string | undefined): string | undefined =>
  key === "value" && isTree(group) && typeof group.period === "string" ? group.period : undefined;

/** What changed, in a form that can be reversed after other changes have been made. */
export function difference(before: unknown, after: unknown, path: Path = []): Patch[] {
  if (before === after) return [];
  if (typeof before === "number" && typeof after === "number") return [{ path, delta: after - before }];
  if (isTree(before) && isTree(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) => {
      const [patches, period] = [difference(before[key], after[key], [...path, key]), periodOf(after, key)];
      return period === undefined ? patches : patches.map((patch) => ({ ...patch, period }));
    });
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

/** One list of patches after another. A number that both move gets one patch, so that a receipt stays short. */
export function joined(first: readonly Patch[], second: readonly Patch[]): Patch[] {
  const patches = [...first];
  for (const patch of second) {
    const index = patches.findLastIndex(({ path }) => same(path, patch.path));
    const earlier = patches[index];
    if (earlier && "delta" in earlier && "delta" in patch)
      patches[index] = { ...patch, delta: earlier.delta + patch.delta };
    else patches.push(patch);
  }
  return patches;
}

function follow(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((node, step) => {
    if (isRecordList(node)) return node.find(({ id }) => id === step);
    return isTree(node) && Object.hasOwn(node, step) ? node[step] : undefined;
  }, root);
}

/** Whether a record that this patch added is gone again. */
export const isLost = (root: object, patch: Patch): boolean =>
  "added" in patch && follow(root, [...patch.path, patch.added]) === undefined;

function assign(root: object, path: Path, value: unknown): void {
  const [parent, key] = [follow(root, path.slice(0, -1)), path.at(-1)];
  if (isTree(parent) && key !== undefined && key !== "__proto__") parent[key] = value;
}

/** A counter stops at 0 and at its maximum. The numbers within an effect, such as its times, have no limits. */
function withinLimits(wanted: number, value: number, root: object, path: Path): number {
  if (path.includes("effects")) return wanted;
  const max = path.at(-1) === "value" ? follow(root, [...path.slice(0, -1), "max"]) : undefined;
  return Math.max(Math.min(0, value), Math.min(wanted, typeof max === "number" ? Math.max(max, value) : Infinity));
}

function reverseOne(root: object, patch: Patch): Remainder[] {
  const { path } = patch;
  const value = follow(root, path);
  if ("added" in patch || "removed" in patch) {
    if (!isRecordList(value)) return [];
    const index = value.findIndex(({ id }) => id === ("added" in patch ? patch.added : patch.removed.id));
    if ("added" in patch && index >= 0) value.splice(index, 1);
    if ("removed" in patch && index < 0) value.splice(patch.index, 0, patch.removed);
  } else if (!("delta" in patch)) {
    if (same(value, patch.to)) assign(root, path, patch.from);
  } else if (typeof value === "number") {
    const stoppedAt = withinLimits(value - patch.delta, value, root, path);
    assign(root, path, stoppedAt);
    const delta = stoppedAt - (value - patch.delta);
    if (delta) return [{ path, delta, stoppedAt }];
  }
  return [];
}

/** Whether a patch is to the allowance of a period that has since given way to another. */
export const hasLapsed = (root: object, patch: Patch): boolean =>
  "period" in patch && patch.period !== periodOf(follow(root, patch.path.slice(0, -1)), patch.path.at(-1));

/**
 * Takes the patches back, in place. A number moves back by as much as it moved, as far as its limits allow. Another
 * value that someone has changed since stays.
 */
export function reverse(root: object, patches: readonly Patch[]): Remainder[] {
  // A maximum goes back first, because it limits its value.
  const isMaximum = ({ path }: Patch): number => Number(path.at(-1) === "max" && !path.includes("items"));
  const ordered = patches.toReversed().sort((first, second) => isMaximum(second) - isMaximum(first));
  return ordered.filter((patch) => !hasLapsed(root, patch)).flatMap((patch) => reverseOne(root, patch));
}

/**
 * A value that a later patch has replaced stays, and that patch now leads back to what was there before both. Gives the
 * patches that are left to reverse.
 */
export function handOn(patches: readonly Patch[], later: readonly Patch[]): Patch[] {
  const left = patches.toReversed().filter((patch) => {
    const heir = "from" in patch && later.find(({ path }) => same(path, patch.path));
    if (!heir || !("from" in heir) || !same(heir.from, patch.to)) return true;
    heir.from = patch.from;
    return false;
  });
  return left.reverse();
}

/** Takes patches back from the records that later patches removed, so that undoing those restores them as they were. */
export function reverseInRemoved(later: readonly Patch[], patches: readonly Patch[]): void {
  for (const removal of later) {
    if (!("removed" in removal)) continue;
    const prefix = [...removal.path, removal.removed.id];
    const within = patches.filter(({ path }) => same(path.slice(0, prefix.length), prefix));
    reverse(
      removal.path.reduceRight<object>((inner, step) => ({ [step]: inner }), [removal.removed]),
      within,
    );
  }
}

/** Takes out of a change what its undo never took back, so that Undo and Apply again end where they began. */
export function allowFor(remainders: readonly Remainder[], before: object, after: object): Remainder[] {
  return remainders.flatMap((remainder) => {
    const { path, delta, stoppedAt } = remainder;
    const value = follow(after, path);
    if (follow(before, path) !== stoppedAt || typeof value !== "number" || (value - stoppedAt) * delta <= 0) {
      return [remainder];
    }
    const allowed = Math.sign(delta) * Math.min(Math.abs(delta), Math.abs(value - stoppedAt));
    assign(after, path, value - allowed);
    return allowed === delta ? [] : [{ ...remainder, delta: delta - allowed }];
  });
}
