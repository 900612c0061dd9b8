import type { Job } from "./formats/job.ts";

/** Told how much is done whenever a job pauses. It may throw, to abandon the job. */
export type Watcher = (done: number) => void;

const SLICE_MS = 20;

/** Lets the page draw and answer clicks. A timer would wait a second in a tab that is out of sight. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a job in slices, so that the page never freezes. */
export async function paced<T>(job: Job<T>, watcher?: Watcher): Promise<T> {
  let done = 0;
  for (;;) {
    await pause();
    watcher?.(done);
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = job.next();
      if (step.done) return step.value;
      done = step.value ?? done;
    }
  }
}
