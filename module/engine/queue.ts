let tail: Promise<unknown> = Promise.resolve();

/** Runs this client's jobs one after another. */
export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = tail.then(job);
  tail = result.catch(() => undefined);
  return result;
}

/** Fails only once every write has come back. The next job would otherwise repeat those that are still on their way. */
export async function together(writes: Promise<void>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
