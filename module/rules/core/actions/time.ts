import { action } from "../action.ts";
import type { Card } from "../card/card.ts";
import { keyOf, lookKind } from "../card/keys.ts";
import type { Clock } from "../clock.ts";
import { offerReprieve } from "../conditions.ts";
import { playEntry } from "../events.ts";
import { look, say } from "../rule.ts";
import { isLate, isSkipped, Timeline, type Entry, type Scheduled } from "../schedule.ts";
import { about } from "../scope.ts";
import { field } from "../shape.ts";
import { t } from "../text.ts";
import type { WorldView } from "../world-view.ts";
import type { World } from "../world.ts";

/** Names an effect's entries, which wait while the GM is asked whether one of them may kill. */
export const holdOf = ({ holder, id }: Entry): string => `${holder} ${id}`;

export interface Selection {
  /** False leaves out all that time brings, and keeps what a change has set off. */
  timed: boolean;
  /** Effects that wait, and actors for whom time does. */
  held: string[];
}

/** What waits for a card that asks whether an effect may kill. Nothing does once that effect has been ended. */
export function heldBy({ options, targets }: Pick<Card, "options" | "targets">, world: Pick<World, "actor">): string[] {
  const holds = (uuid: string): boolean =>
    world.actor(uuid)?.system.effects.some(({ id }) => id === options.effect) ?? false;
  return options.effect && !targets.some(holds) ? [] : [String(options.hold), ...targets];
}

export const selecting =
  ({ timed, held }: Selection) =>
  (entry: Entry): boolean =>
    (entry.due === null || (timed && !held.includes(entry.holder))) && !held.includes(holdOf(entry));

const keyOfEntry = (nth: number): string => keyOf("", lookKind("entry", null), nth);

/** A late roll shares its card only with its like, because a secret's summary may come between it and anything else. */
const endsCard = (last: Scheduled, next: Scheduled, clock: Clock): boolean =>
  last.every !== undefined &&
  last.kind !== "turn" &&
  isLate(last, clock) &&
  next.due !== null &&
  (next.kind !== last.kind || next.at.now !== last.at.now);

/** Plays what has just fallen due for its targets, in order. It stops at anything that belongs in a summary. */
export const time = action()({
  options: { timed: field.flag(true), held: field.list(field.text()) },
  icon: "sands-of-time",
  title: () => "",
  plan: ({ options }) => options,
  *run(selection, scope) {
    const timeline = new Timeline(scope.targets, scope.rules, selecting(selection));
    let last: Scheduled | undefined;
    const next = ({ landed }: WorldView): Scheduled | null => {
      const [entry, { clock }] = [timeline.first(landed), landed.world];
      if (!entry || isSkipped(entry, clock) || (last && endsCard(last, entry, clock))) return null;
      timeline.take(entry);
      return entry;
    };
    for (let entry; (entry = yield* look("entry", next));) {
      if (entry.due) last = entry;
      yield* playEntry(entry, scope);
    }
  },
});

/** How many entries a card of this action has played. */
export function entriesOn({ journal }: Card): number {
  let count = 0;
  while (journal.entries[keyOfEntry(count)]) count++;
  return count;
}

/** A card of this action, made ready to go on with what has fallen due since it ran out of entries. */
export function reopened(card: Card, actors: string[]): Card {
  const { [keyOfEntry(entriesOn(card))]: _end, ...entries } = card.journal.entries;
  const journal = { ...card.journal, entries };
  return { ...card, state: "new", journal, targets: [...new Set([...card.targets, ...actors])] };
}

/** The entry at which a skip stopped, with the dice that it had there. Its harm waits for the GM. A trait's has no `effect`. */
export const lethal = action()({
  options: { hold: field.text(), effect: field.text(), seed: field.number() },
  icon: "death-skull",
  gm: true,
  title: () => "",
  plan({ options: { hold, seed }, targets, rules, view }) {
    const entry = new Timeline(targets, rules, (other) => holdOf(other) === hold).first(view);
    return { entry: entry ?? null, seed };
  },
  *run({ entry, seed }, scope) {
    if (!entry) return;
    yield* say(t("time.lethal"), "gm");
    yield* playEntry(entry, scope, { seed, manual: true });
    // Skipped time asks nothing, so what a death would have offered is offered here.
    const fallen = yield* look("fallen", (view) => [...new Set(view.replaced)].filter((uuid) => !view.alive(uuid)));
    for (const subject of fallen) yield* about(subject, offerReprieve({ ...scope, subject }), { follows: subject });
  },
});
