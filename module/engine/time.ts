import { heldBy, type Selection } from "../rules/core/actions/time.ts";
import { eventOf } from "../rules/core/schedule.ts";
import { causeOfAdvance, isByHand, now, storeClock } from "./clock.ts";
import { actorAt, type CardMessage } from "./documents.ts";
import { findDue, type DueGroup } from "./due.ts";
import { openCards } from "./open-cards.ts";
import { intentOf, post } from "./post.ts";
import { review } from "./schedule.ts";
import { mirror } from "./store.ts";
import { dismissSummons, slainSummons } from "./summons.ts";
import type { Origin } from "./post.ts";
import { playSteps } from "./time-cards.ts";
import { whereaboutsOf } from "./tokens.ts";

/** Plays whatever has come due for the actors that this client writes. Call these in the queue. */

/** Each step moves its entries on, so only a fault could reach this. */
const MOST_STEPS = 200;

/** The seconds that a GM has let pass, and that have yet to be played. */
let skipped = 0;
/** The card that took those seconds, if one did. */
let skippedBy = "";

Hooks.on("updateWorldTime", (_time, delta, options) => {
  if (!isByHand(options) || delta <= 0) return;
  skippedBy = skipped ? "" : causeOfAdvance(options);
  skipped += delta;
});

const heldFor = ({ cardData }: CardMessage): string[] => heldBy(cardData, { actor: (uuid) => actorAt(uuid)?.snapshot });

/** The cards that ask the GM whether an effect may kill. */
const lethalCards = (): CardMessage[] =>
  openCards().filter(
    (message) => message.cardData.action === "lethal" && message.author?.isGM && heldFor(message).length,
  );

const selectionOf = (timed: boolean): Selection => ({ timed, held: lethalCards().flatMap(heldFor) });

/** A skip that stopped for such a card. What it has yet to play is part of it, while the clock stands where it left it. */
let stoppedSkip: (Origin & { playedAt: number }) | undefined;

function takeOrigin(): Origin {
  const seconds = skipped;
  skipped = 0;
  if (seconds) return { cause: skippedBy || foundry.utils.randomID(), skipped: seconds };
  const { cause = "", skipped: earlier = 0 } = stoppedSkip?.playedAt === now() ? stoppedSkip : {};
  return { cause, skipped: earlier };
}

/** How things stood when each group last got a card, so that a write which keeps failing does not flood the log. */
const lastTried = new Map<string, unknown[]>();

const stateOf = ({ due, actors }: DueGroup): unknown[] => [
  now(),
  ...due.map((entry) => eventOf(entry)),
  ...actors.map((uuid) => actorAt(uuid)?.snapshot),
];

function isStuck(group: DueGroup): boolean {
  const [state, earlier] = [stateOf(group), lastTried.get(group.key)];
  return state.length === earlier?.length && state.every((part, index) => part === earlier[index]);
}

async function play(timed: boolean, origin: Origin): Promise<void> {
  const changed = new Set<string>();
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const found = await findDue(selectionOf(timed));
    for (const uuid of found.changed) changed.add(uuid);
    const groups = found.groups.filter((group) => !isStuck(group));
    if (!groups.length) break;
    const states = groups.map((group) => [group.key, stateOf(group)] as const);
    const overtaken = await playSteps(groups, selectionOf(timed), origin);
    for (const [key, state] of states) if (!overtaken.includes(key)) lastTried.set(key, state);
    review(groups.flatMap(({ actors }) => actors));
  }
  await mirror(changed);
  await dismissSummons();
}

/** A summoned creature that is killed ends the effect that held it. */
async function endSlainSummons(cause: string): Promise<void> {
  for (const { actor, effect } of game.user.isActiveGM ? slainSummons() : []) {
    const { ruleset } = actor;
    if (!ruleset) continue;
    const intent = intentOf(ruleset, actor, "end", { effect, targets: [] });
    await post(
      { ruleset, intent, whereabouts: whereaboutsOf(actor), mode: "gm", override: true, origin: { cause, skipped: 0 } },
      true,
    );
    await dismissSummons();
  }
}

/** What a change has set off, such as a stun that breaks a power. Undoing the `cause` undoes it too. */
export async function playAftermath(cause: string): Promise<void> {
  await play(false, { cause, skipped: 0 });
  await endSlainSummons(cause);
}

export async function playDue(): Promise<void> {
  if (game.user.isActiveGM) await storeClock();
  const origin = takeOrigin();
  await play(true, origin);
  const asking = lethalCards().at(-1);
  stoppedSkip = asking && {
    cause: asking.card.cause,
    skipped: asking.card.skipped,
    playedAt: asking.cardData.playedAt,
  };
  await endSlainSummons(origin.cause);
}

/** For a tab that only stands by: what is due and has not been played. */
export async function overdueEvents(): Promise<string[]> {
  const { groups } = await findDue(selectionOf(true));
  if (!groups.length) skipped = 0;
  return groups.flatMap(({ due }) => due.map((entry) => eventOf(entry)));
}
