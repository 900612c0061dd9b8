import type { Selection } from "../rules/core/actions/time.ts";
import { eventOf } from "../rules/core/schedule.ts";
import { causeOfAdvance, isByHand, now, storeClock } from "./clock.ts";
import { actorAt } from "./documents.ts";
import { findDue, type DueGroup } from "./due.ts";
import { openCards } from "./open-cards.ts";
import { intentOf, post } from "./post.ts";
import { review } from "./schedule.ts";
import { mirror } from "./store.ts";
import { dismissSummons, slainSummons } from "./summons.ts";
import type { Origin } from "./post.ts";
import { playStep } from "./time-cards.ts";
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

/** The effects that wait while the GM is asked whether they may kill. */
const heldEffects = (): string[] =>
  openCards().flatMap(({ cardData: { action, options }, author }) =>
    action === "lethal" && author?.isGM ? String(options.hold) : [],
  );

const selectionOf = (timed: boolean): Selection => ({ timed, held: heldEffects() });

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
    for (const group of groups) {
      const state = stateOf(group);
      if ((await playStep(group, selectionOf(timed), origin)) === "played") lastTried.set(group.key, state);
      review(group.actors);
    }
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
  const origin = { cause: skipped ? skippedBy || foundry.utils.randomID() : "", skipped };
  skipped = 0;
  await play(true, origin);
  await endSlainSummons(origin.cause);
}

/** For a tab that only stands by: what is due and has not been played. */
export async function overdueEvents(): Promise<string[]> {
  const { groups } = await findDue(selectionOf(true));
  if (!groups.length) skipped = 0;
  return groups.flatMap(({ due }) => due.map((entry) => eventOf(entry)));
}
