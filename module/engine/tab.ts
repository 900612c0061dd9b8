import { SYSTEM_ID } from "../constants.ts";
import { checkFormat } from "../format.ts";
import { enqueue } from "./queue.ts";

/** A user can be connected in several tabs, on several machines. The one that was last opened or used does the work. */
const TAB = foundry.utils.randomID();

export const isWorkingTab = (): boolean => game.user.getFlag(SYSTEM_ID, "tab") === TAB;

/** Takes the work over from this user's other tabs, and queues a job. */
export const inThisTab = <T>(job: () => Promise<T>): Promise<T> =>
  enqueue(async () => {
    checkFormat();
    if (!isWorkingTab()) await game.user.setFlag(SYSTEM_ID, "tab", TAB);
    return job();
  });
