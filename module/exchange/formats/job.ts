/** Long work, which yields wherever it may be paused. It may say how much of it is done, from 0 to 1. */
export type Job<T = void> = Generator<number | undefined, T, undefined>;

/** Maps a list, and may be paused after each entry. */
export function* mapped<T, R>(entries: readonly T[], map: (entry: T, index: number) => R): Job<R[]> {
  const results: R[] = [];
  for (const [index, entry] of entries.entries()) {
    results.push(map(entry, index));
    yield;
  }
  return results;
}
