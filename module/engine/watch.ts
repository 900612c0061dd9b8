import type { PsykanaMessage } from "../documents/chat-message.ts";
import { checkFormat } from "../format.ts";
import { warn } from "../localize.ts";
import { reasonAgainst, Refusal } from "../rules/core/refusal.ts";
import { t } from "../rules/core/text.ts";
import { checkedByGM, lacksProof, rewrite } from "./checked.ts";
import { enqueue } from "./queue.ts";
import { cardsWithReplies, discard, repliesTo } from "./replies.ts";
import { run, runnerOf } from "./run.ts";
import { reveal } from "./send.ts";
import { passTime } from "./time.ts";

/** One sweep serves a whole burst of changes. */
const SETTLING_MS = 50;

const EVENTS = [
  "updateWorldTime",
  "updateCombat",
  "deleteCombat",
  "deleteCombatant",
  "updateActor",
  "deleteActor",
  "createToken",
  "updateToken",
  "deleteToken",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "deleteActiveEffect",
  "userConnected",
] as const;

function unfinished(message: PsykanaMessage): boolean {
  if (!message.isCard) return false;
  const { state } = message.cardData;
  return (
    ["new", "writing", "undoing"].includes(state) || (state === "waiting" && !checkedByGM(message) && game.user.isGM)
  );
}

/** Cards that may need their runner, kept as they change so that a long chat log is read only once. */
const open = new Set<PsykanaMessage>(game.messages.filter(unfinished));

/** One bad card or failed write must not stop the rest. */
async function guarded(job: () => Promise<void>): Promise<void> {
  try {
    await job();
  } catch (error) {
    warn(error instanceof Refusal ? error.text : t("refusal.notSaved", { reason: String(error) }));
  }
}

/** Finishes whatever was interrupted or sent while its runner was away, and then whatever time has brought. */
export async function catchUp(): Promise<void> {
  if (reasonAgainst(checkFormat)) return;
  const cards = new Set([...open].filter(unfinished));
  for (const id of cardsWithReplies()) {
    const message = game.messages.get(id);
    if (message?.isCard) cards.add(message);
    else if (game.user.isActiveGM) await guarded(() => enqueue(() => discard(repliesTo(id))));
  }
  for (const message of cards) if (runnerOf(message)?.isSelf) await guarded(() => run(message));
  await guarded(() => enqueue(passTime));
}

async function renewProof(message: PsykanaMessage): Promise<void> {
  if (!lacksProof(message)) return;
  checkFormat(message.cardData.format);
  await enqueue(async () => lacksProof(message) && rewrite(message, {}));
}

export function watchWorld(): Promise<void> {
  const soon = foundry.utils.debounce(() => void catchUp(), SETTLING_MS);
  for (const event of EVENTS) Hooks.on(event, () => soon());
  const note = (message: PsykanaMessage, userId: string): void => {
    if (unfinished(message)) open.add(message);
    else open.delete(message);
    void guarded(() => reveal(message));
    void guarded(() => renewProof(message));
    if (userId !== game.user.id && (message.isReply || open.has(message))) soon();
  };
  Hooks.on("createChatMessage", (message, _options, userId) => note(message, userId));
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => note(message, userId));
  Hooks.on("deleteChatMessage", (message) => void open.delete(message));
  for (const message of game.messages) void guarded(() => reveal(message));
  return catchUp();
}
