import { commit, say, type Rule } from "../core/rule.ts";
import type { Entry, RulesetSchedule } from "../core/schedule.ts";
import { signed, t } from "../core/text.ts";
import type { WorldView } from "../core/world-view.ts";
import type { System } from "./character.ts";
import { circleOf, partOf, SPAN_BONUS, type Circle } from "./circle.ts";
import { METHODS } from "./methods.ts";

/** A ritual's spans on the timeline. A casting counts them from the clock, so it never waits for one to be played. */

function ritualLedBy(uuid: string, view: WorldView): Circle | undefined {
  return partOf(uuid, view)?.source ? undefined : circleOf(uuid, view);
}

/** The leader keeps a time and not a count, because a helper's arrival begins the count again. */
const spansPlayed = ({ root, since, method }: Circle): number =>
  Math.max(0, Math.floor((Number(root.data.playedUntil ?? since) - since) / METHODS[method].span));

function* completeSpans({ holder, id, due, every = 0 }: Entry, count: number): Rule {
  const spans = yield* commit(
    holder,
    null,
    ({ system }, view) => {
      const circle = ritualLedBy(holder, view);
      const root = system.effects.find((effect) => effect.id === id);
      if (!circle || !root || !due) return null;
      const until = due.time + (count - 1) * every;
      root.data.playedUntil = until;
      return Math.floor((until - circle.since) / every);
    },
    { permanent: true },
  );
  if (spans) yield* say(t("imperium.ritual.grows", { bonus: signed(spans * SPAN_BONUS) }), "good");
}

export const schedule: RulesetSchedule<System> = {
  entries({ uuid }, view) {
    const circle = ritualLedBy(uuid, view);
    if (!circle) return [];
    const { id, name, audience } = circle.root;
    const every = METHODS[circle.method].span;
    const due = { time: circle.since + (spansPlayed(circle) + 1) * every, anchor: null, edge: "start" } as const;
    return [{ kind: "span", holder: uuid, id, audience, title: name, due, every }];
  },
  run: (entry) => completeSpans(entry, 1),
  // A span rolls nothing, so a skip takes them all in one stride.
  uneventful: { count: (_entry, _view, limit) => limit, pass: completeSpans },
};
