import type { Actor } from "./actor.ts";
import { iconPath } from "./ids.ts";
import { timeLeft } from "./panels.ts";
import type { Ruleset } from "./ruleset.ts";
import { label, type Text } from "./text.ts";
import type { Mark } from "./views.ts";
import type { WorldView } from "./world-view.ts";

/** Until the last of the effects that give it ends. One that has no set end leaves nothing to count. */
function timeWith(status: string, { uuid, effects }: Actor, view: WorldView): { lasts?: Text } {
  const causes = effects.filter(({ statuses }) => statuses.includes(status));
  const endless = causes.some(({ ends }) => !ends) || view.stored(uuid)?.outsideStatuses.includes(status);
  const [last] = causes.sort((first, second) => (second.ends?.time ?? 0) - (first.ends?.time ?? 0));
  return last && !endless ? { lasts: timeLeft(last, view.clock) } : {};
}

/** The actor's conditions. Sustaining is left to the slots, and another module's statuses to that module. */
export const conditionMarks = (actor: Actor, view: WorldView, { statuses }: Ruleset): Mark[] =>
  actor.statuses.flatMap((status) => {
    const icon = status === "sustaining" ? undefined : statuses[status]?.icon;
    return icon ? { name: label(status), img: iconPath(icon), ...timeWith(status, actor, view) } : [];
  });
