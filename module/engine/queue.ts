import type { PsykanaActor } from "../documents/actor.ts";

export const QUERY_TIMEOUT = 15_000;

/** The one user who changes an actor: the active GM, or else the first of its owners who is online. */
export function writerOf(actor: PsykanaActor | undefined): User | undefined {
  if (game.users.activeGM) return game.users.activeGM;
  const owners = game.users.filter((user) => user.active && actor?.testUserPermission(user, "OWNER") === true);
  return owners.sort((first, second) => (first.id < second.id ? -1 : 1))[0];
}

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

const lent = new Map<string, () => void>();

/** Holds this client's queue for another user, until they return it or are taken to have left. */
export function grantTurn({ id }: { id: string }): Promise<boolean> {
  return new Promise((granted) => {
    void enqueue(async () => {
      await new Promise<void>((release) => {
        lent.set(id, release);
        setTimeout(release, QUERY_TIMEOUT);
        granted(true);
      });
      lent.delete(id);
    });
  });
}

export function returnTurn({ id }: { id: string }): void {
  lent.get(id)?.();
}

/**
 * Runs a job in the queue of an actor's writer. With no GM online that can be another owner, who cannot update this
 * user's card and must not be asked to relay updates, so this client borrows a turn in that queue.
 */
export async function inTurn<T>(actor: PsykanaActor | undefined, job: () => Promise<T>): Promise<T> {
  const writer = writerOf(actor);
  if (!writer || writer.isSelf) return enqueue(job);
  const turn = { id: foundry.utils.randomID() };
  // If the writer has just left, the ledger still keeps anything from being applied twice.
  await writer.query("psykana.grantTurn", turn, { timeout: QUERY_TIMEOUT }).catch(() => undefined);
  try {
    return await job();
  } finally {
    writer.query("psykana.returnTurn", turn).catch(() => undefined);
  }
}
