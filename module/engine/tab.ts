import { SYSTEM_ID } from "../constants.ts";
import { checkFormat } from "../format.ts";
import { enqueue } from "./queue.ts";

/** A user can be connected in several tabs, on several machines. The one that was last opened or used does the work. */
const TAB = foundry.utils.randomID();

export const isWorkingTab = (): boolean => game.user.getFlag(SYSTEM_ID, "tab") === TAB;

/** By how much this machine's clock is ahead of the server's. */
let skew = 0;

async function claim(): Promise<void> {
  await game.user.update({ flags: { [SYSTEM_ID]: { tab: TAB } } }, { diff: false });
  skew = Date.now() - (game.user._stats.modifiedTime ?? Date.now());
}

/** A message this old may have been followed by writes that a tab which was frozen has yet to hear of. */
const LATE_MS = 2000;

/** The answer to any write comes after all that the server had sent before it. */
export async function awaitBacklog({ _stats }: ChatMessage): Promise<void> {
  if (Date.now() - skew - (_stats.createdTime ?? 0) > LATE_MS) await claim();
}

/** Takes the work over from this user's other tabs, and queues a job. */
export const inThisTab = <T>(job: () => Promise<T>): Promise<T> =>
  enqueue(async () => {
    checkFormat();
    if (!isWorkingTab()) await claim();
    return job();
  });
