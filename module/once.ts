/** Keeps a job's result, but not its failure. Even an `import()` of what is loaded waits for a later task each time. */
export function once<T>(job: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= job().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}
