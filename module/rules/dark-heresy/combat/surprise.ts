import { combatOf, isCurrent, nextTurn, type Clock, type Moment } from "../../core/clock.ts";
import type { Effect } from "../../core/effects.ts";
import { change, type Rule } from "../../core/rule.ts";
import type { Entry } from "../../core/schedule.ts";
import { label } from "../../core/text.ts";
import type { WorldView } from "../../core/world-view.ts";
import type { Character } from "../shapes.ts";

/** The surprised miss their first turn. A GM often marks them before the fight begins, so its end is set once it has. */

const MARK = "surprise";

const isOpenEnded = ({ statuses, ends, area, source }: Effect): boolean =>
  statuses.length === 1 && statuses.includes("surprised") && !ends && !area && !source;

export function surpriseEntries({ uuid, system }: Character, { world: { clock } }: WorldView): Entry[] {
  const effect = combatOf(clock, uuid) && system.effects.find(isOpenEnded);
  if (!effect) return [];
  const { id, audience } = effect;
  return [{ kind: "turn", holder: uuid, id: `${MARK} ${id}`, title: label("surprised"), due: null, audience }];
}

export const isSurprise = ({ id }: Entry): boolean => id.startsWith(MARK);

const endOfFirstTurn = (clock: Clock, uuid: string): Moment =>
  isCurrent(clock, uuid) ? { time: clock.now, anchor: uuid, edge: "end" } : nextTurn(clock, uuid, "end");

export const timeSurprise = ({ holder }: Entry): Rule =>
  change(
    holder,
    null,
    ({ system }, { world: { clock } }) => {
      const combat = combatOf(clock, holder)?.id;
      for (const effect of system.effects.filter(isOpenEnded))
        effect.ends = { ...endOfFirstTurn(clock, holder), ...(combat && { combat }) };
    },
    { permanent: true },
  );
