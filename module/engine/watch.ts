import { checkFormat } from "../format.ts";
import { warn } from "../localize.ts";
import { pendingChanges } from "../rules/core/card/lines.ts";
import { reasonAgainst, Refusal } from "../rules/core/refusal.ts";
import { t } from "../rules/core/text.ts";
import { everyActor, holdersIn } from "./actor-index.ts";
import { attend } from "./attend.ts";
import { checkedByGM, redraw } from "./cards.ts";
import { roundChange } from "./clock.ts";
import { currentCard } from "./current-card.ts";
import { cardAt, type CardMessage } from "./documents.ts";
import { openCards } from "./open-cards.ts";
import { enqueue } from "./queue.ts";
import { isRevealed } from "./readers.ts";
import { cardOf, cardsWithReplies, discard, ordersIn, repliesTo, unheardReplies, type SignedOrder } from "./replies.ts";
import { redrawFollowers, revealFollowers } from "./reveal.ts";
import { onScheduleChange, review } from "./schedule.ts";
import { openSeals } from "./send.ts";
import { inThisTab, isWorkingTab } from "./tab.ts";
import { overdueEvents, playDue } from "./time.ts";
import { runnerOf } from "./users.ts";
import { delay, until } from "./waiting.ts";

/** Sets this client to work when documents change. */

/** One look at the schedule serves a whole burst of changes. */
const SETTLING_MS = 50;
/** How long a user's other tabs leave work to the one that should do it, which may have been closed. */
const STANDBY_MS = 1500;

/** How long time waits for a card that another player is writing. */
const WRITING_MS = 3000;

/** One bad card or failed write must not stop the rest. */
async function guarded(job: () => Promise<unknown>): Promise<void> {
  try {
    await job();
  } catch (error) {
    warn(error instanceof Refusal ? error.text : t("refusal.notSaved", { reason: String(error) }));
  }
}

const asWorkingTab = (job: () => Promise<unknown>): Promise<void> =>
  guarded(() => enqueue(async () => isWorkingTab() && job()));

/** It was interrupted, has been sent something, is behind its receipts, or was run by a player and has yet to be checked. */
function needsRunner(message: CardMessage): boolean {
  if (!runnerOf(message)?.isSelf) return false;
  const { state } = message.cardData;
  const unchecked = state === "waiting" && game.user.isGM && !checkedByGM(message);
  const replies = game.user.isGM ? repliesTo(message.id ?? "") : unheardReplies(message);
  const behind =
    state === "waiting" &&
    pendingChanges(currentCard(message).lines).length !== pendingChanges(message.card.lines).length;
  return ["new", "writing", "undoing"].includes(state) || unchecked || behind || replies.length > 0;
}

const neglectedCards = (): CardMessage[] =>
  [...new Set([...openCards(), ...cardsWithReplies().flatMap((id) => cardAt(id) ?? [])])].filter(needsRunner);

async function standBy(): Promise<void> {
  const undone = async (): Promise<string[]> => [
    ...neglectedCards().map(({ id }) => id ?? ""),
    ...(await enqueue(overdueEvents)),
  ];
  const before = await undone();
  if (!before.length) return;
  await delay(STANDBY_MS);
  if ((await undone()).some((work) => before.includes(work))) await takeCharge();
}

const isBeingWritten = ({ cardData, author, isAuthor }: CardMessage): boolean =>
  cardData.state === "writing" && !isAuthor && author?.active === true;

async function keepTime(): Promise<void> {
  if (reasonAgainst(checkFormat)) return;
  // Another player's card may be about to show a part for this client, which must not be played as an entry first.
  if (!game.users.activeGM) await until(() => !openCards().some(isBeingWritten), WRITING_MS);
  await roundChange();
  await (isWorkingTab() ? asWorkingTab(async () => roundChange() ?? playDue()) : guarded(standBy));
}

/** Finishes whatever was interrupted or sent while its runner was away, and then whatever time has brought. */
export async function catchUp(): Promise<void> {
  if (reasonAgainst(checkFormat)) return;
  for (const message of neglectedCards()) await asWorkingTab(async () => needsRunner(message) && attend(message));
  const orphans = cardsWithReplies().flatMap((id) => (cardAt(id) ? [] : repliesTo(id)));
  const mine = orphans.filter(({ isAuthor }) => game.user.isActiveGM || (isAuthor && !game.users.activeGM));
  if (mine.length) await asWorkingTab(() => discard(mine));
  await keepTime();
}

async function takeCharge(): Promise<void> {
  await guarded(() => inThisTab(() => Promise.resolve()));
  await attendAll();
}

/** With no GM online, any waiting card may have a part for this client, or no longer wait for someone who has left. */
async function attendAll(): Promise<void> {
  if (!game.users.activeGM) for (const message of openCards()) await asWorkingTab(() => attend(message));
  for (const message of openCards()) void guarded(() => openSeals(message));
  await catchUp();
}

export async function watchWorld(): Promise<void> {
  const soon = foundry.utils.debounce(() => void keepTime(), SETTLING_MS);
  onScheduleChange(soon);
  Hooks.on("updateWorldTime", () => soon());

  /** Another user has done something to a card. */
  const respond = (message: CardMessage | undefined, signed?: SignedOrder): void => {
    if (!message) return;
    if (!isWorkingTab()) return soon();
    if (game.users.activeGM) void asWorkingTab(async () => needsRunner(message) && attend(message));
    else void asWorkingTab(() => attend(message, signed));
  };
  const note = (message: CardMessage, userId: string): void => {
    if (userId !== game.user.id) respond(message);
    else if (!isWorkingTab()) soon();
    void guarded(() => openSeals(message));
  };
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (message.isCard) note(message, userId);
    if (!message.isReply) return;
    const [signed] = ordersIn([message]);
    if (userId !== game.user.id) respond(cardAt(cardOf(message)), signed);
    if (signed?.order.kind === "undo") redraw(cardAt(cardOf(message)));
  });
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
    if (!message.isCard) return;
    note(message, userId);
    if (!("whisper" in changes) || !isRevealed(message)) return;
    redrawFollowers(message);
    void asWorkingTab(() => revealFollowers(message));
  });
  Hooks.on("updateActor", (_actor, _changes, options, userId) => {
    if (game.users.activeGM) return;
    const message = cardAt((options as { psykanaCard?: string }).psykanaCard ?? "");
    if (message && runnerOf(message)?.id !== userId) redraw(message);
    if (userId !== game.user.id) respond(message);
  });
  Hooks.on("userConnected", (user) => {
    void attendAll();
    // A card's buttons depend on who is online. Those further back are drawn when they are scrolled to.
    for (const { dataset } of document.querySelectorAll<HTMLElement>("#chat .chat-log [data-message-id]")) {
      const message = cardAt(dataset.messageId ?? "");
      if (message?.cardData.state === "waiting" || (user.isGM && !game.user.isGM)) redraw(message);
    }
  });

  review(everyActor());
  await takeCharge();
  // Read now, so that the first click does not have to.
  holdersIn();
}
