export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Merges objects deeply. Where both give some other value, the second wins and `onClash` is told. */
export function merge(first: Data, second: Data, onClash?: (path: string) => void): Data {
  const merged = { ...first };
  for (const [key, value] of Object.entries(second)) {
    const old = Object.hasOwn(first, key) ? first[key] : undefined;
    if (isData(old) && isData(value)) {
      merged[key] = merge(old, value, (path) => onClash?.(`${key}.${path}`));
      continue;
    }
    if (old !== undefined && old !== value) onClash?.(key);
    merged[key] = value;
  }
  return merged;
}
